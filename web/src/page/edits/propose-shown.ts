import { until } from "../../followed";
import { verdictOf } from "../../matcher/codes";
import { commonText } from "../../messages/common";
import { editText } from "../../messages/edit";
import type { Playground } from "../../model/playground";
import type { List } from "../../model/project/list";
import { addressOf, type Row } from "../../model/project/rows";
import type { Workspace } from "../workspace/workspace";
import { propose } from "./propose";

/** The URLs of the open host among some rows, or all, that are blocked. The playground must be settled. */
function blockedUrls(playground: Playground, indexes: readonly number[] | null): string[] {
  const list = playground.list.peek() as List;
  const codes = playground.answers.peek()?.results.codes ?? [];
  return list
    .distinct(indexes)
    .filter((index) => verdictOf(codes[index] as number) === "blocked")
    .filter(playground.onOpenHost())
    .map((index) => addressOf(list.rows.at(index) as Row));
}

const settled = ({ isSettled, filter }: Playground, signal: AbortSignal): Promise<void> =>
  until(() => isSettled.value && !filter.isPending.value, signal);

export function proposeAllowingShown(workspace: Workspace): Promise<void> {
  const { playground, tasks } = workspace;
  return tasks.run("propose", async ({ signal }) => {
    await settled(playground, signal);
    const urls = blockedUrls(playground, playground.filter.indexes.peek());
    const language = playground.language.peek();
    propose(workspace, `${editText[language].wishes.allowed}: ${commonText[language].urls(urls.length)}`, {
      kind: "urls",
      urls,
      verdict: "allowed",
    });
  });
}

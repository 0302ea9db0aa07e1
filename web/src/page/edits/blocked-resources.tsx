import type { VNode } from "preact";
import { editText } from "../../messages/edit";
import { newlyIn } from "../../model/questions/changes";
import type { UrlChanges } from "../../model/questions/questions";
import { usePlayground, useText } from "../../ui/context";
import { useQuery } from "../workspace/use-query";

/** Scripts have no clicks, so blocking them would otherwise look free. */
export function BlockedResources({ changes }: { changes: UrlChanges }): VNode | null {
  const { questions } = usePlayground();
  const t = useText(editText);
  const { value: count, stale } = useQuery(
    (signal) => questions.countResources(changes.list.rows, newlyIn(changes, "blocked"), signal),
    [changes],
  );
  return count && !stale ? <b class="newly blocked">{t.blocksResources(count)}</b> : null;
}

import { MAX_PASTED_LINES } from "../limits";
import { Problem } from "../problem";
import { withWishes } from "./marking";
import type { Playground } from "./playground";
import type { Step } from "./work/history";
import type { Expectation } from "./work/marks";
import { NO_ROWS, Rows, rowsExpecting, withPathsOn } from "./work/rows";

/** This only says where a text is sent. The matcher reads it, and refuses what is wrong with it. */
export const isChecksFile = (text: string): boolean =>
  /^\s*must.?(allow|block)\s*:/im.test(text) && !/^\s*(user-agent|disallow)\s*:/im.test(text);

/** Joins the expectations of a checks file to the list, as one step. */
export async function addChecks(
  playground: Playground,
  text: string,
  signal: AbortSignal,
): Promise<{ step: Step | undefined; expectations: number; reversed: number }> {
  const { expectations, fault } = await playground.questions.readChecks(text, signal);
  if (fault) throw new Problem("broken-checks", JSON.stringify(fault));
  const rows = Rows.of(
    rowsExpecting(expectations.map((each) => ({ ...each, expectation: each.verdict as Expectation }))),
  );
  const wishes = playground.others.peek().length > 0 ? withPathsOn(playground.site.peek(), rows) : rows;
  const { urls, missing, reversed } = await withWishes(playground, wishes, signal);
  const [typed, added] = playground.work.peek().hasExampleRows ? [NO_ROWS, wishes.slice()] : [urls.typed, missing];
  const step = playground.changeUrls(
    added.length > MAX_PASTED_LINES
      ? { typed, marked: urls.marked.append(added) }
      : { ...urls, typed: typed.append(added) },
  );
  return { step, expectations: wishes.markCount, reversed };
}

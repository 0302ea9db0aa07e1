import { lineOf, verdictOf } from "../../matcher/codes";
import type { Verdict } from "../../matcher/robots";
import type { UrlChanges } from "./questions";

/** The rows that change from one deciding line to another. A line of 0 is no rule. */
export interface RuleChange {
  verdict: Verdict;
  before: number;
  after: number;
  indexes: number[];
}

/** The newly blocked come first, and among them the largest. */
export function changesByRule({ indexes, before, after }: UrlChanges): RuleChange[] {
  const groups = new Map<number, RuleChange>();
  for (const index of indexes) {
    const old = before.codes[index] as number;
    const now = after.codes[index] as number;
    const key = lineOf(old) * 2 ** 26 + now;
    if (!groups.get(key)?.indexes.push(index))
      groups.set(key, { verdict: verdictOf(now), before: lineOf(old), after: lineOf(now), indexes: [index] });
  }
  const rank = ({ verdict }: RuleChange): number => Number(verdict !== "blocked");
  return [...groups.values()].sort((a, b) => rank(a) - rank(b) || b.indexes.length - a.indexes.length);
}

export const newlyIn = ({ indexes, after }: UrlChanges, verdict: Verdict): number[] =>
  indexes.filter((index) => verdictOf(after.codes[index] as number) === verdict);

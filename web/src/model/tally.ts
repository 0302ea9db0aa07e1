import { lineOf, PENDING, verdictOf } from "../matcher/codes";
import type { Verdict } from "../matcher/robots";
import { type Expectation, isBlank } from "../state/state";

export interface RuleTally {
  verdict: Verdict;
  count: number;
}

export interface Tally {
  verdicts: Record<Verdict, number>;
  /** The rules that decide a URL, by line. */
  rules: Map<number, RuleTally>;
  /** How many expectations are not met. */
  broken: number;
}

/** One for each URL; empty where there are none at all. */
export type Expectations = readonly (Expectation | undefined)[];

/** A blank line of the list is no URL, and has no result. */
export function hasResult(url: string, code: number): boolean {
  return code !== PENDING && (verdictOf(code) !== "invalid" || !isBlank(url));
}

export function breaks(expectation: Expectation | undefined, code: number): boolean {
  return expectation !== undefined && verdictOf(code) !== expectation;
}

export function tallyOf(urls: readonly string[], codes: Int32Array, expectations: Expectations): Tally {
  const tally: Tally = {
    verdicts: { allowed: 0, blocked: 0, "out-of-scope": 0, invalid: 0 },
    rules: new Map(),
    broken: 0,
  };
  for (let index = 0; index < codes.length; index++) {
    const code = codes[index] as number;
    if (!hasResult(urls[index] as string, code)) continue;
    const verdict = verdictOf(code);
    const line = lineOf(code);
    tally.verdicts[verdict]++;
    if (breaks(expectations[index], code)) tally.broken++;
    if (line === 0) continue;
    const rule = tally.rules.get(line);
    if (rule) rule.count++;
    else tally.rules.set(line, { verdict, count: 1 });
  }
  return tally;
}

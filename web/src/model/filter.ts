import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { indexesWhere, sameItems } from "../lists";
import { lineOf, verdictOf } from "../matcher/codes";
import type { Verdict } from "../matcher/robots";
import type { Answers } from "./evaluator";
import { breaks, type Expectations, hasResult } from "./tally";

export type VerdictFilter = Verdict | "broken" | "";

/** Chooses the rows of the URL list that are shown. */
export class Filter {
  readonly verdict = signal<VerdictFilter>("");
  /** The line of the deciding rule, or 0 for any. */
  readonly line = signal(0);
  readonly text = signal("");
  /** The indexes of the URLs that pass; null without a filter. */
  readonly rows: ReadonlySignal<readonly number[] | null>;

  constructor(
    urls: ReadonlySignal<readonly string[]>,
    answers: ReadonlySignal<Answers | null>,
    expectations: ReadonlySignal<Expectations>,
  ) {
    const byText = computed(() => {
      const text = this.text.value.trim().toLowerCase();
      return text ? indexesWhere(urls.value, (url) => url.toLowerCase().includes(text)) : null;
    });
    // Rows come and go only on complete answers, so that they do not jump about while a list is checked.
    let settled: Answers | null = null;
    const codes = computed(() => {
      if (answers.value?.complete) settled = answers.value;
      return settled?.urls === urls.value ? settled.codes : null;
    });
    let previous: readonly number[] = [];
    this.rows = computed(() => {
      const verdict = this.verdict.value;
      const line = this.line.value;
      if (!verdict && !line) return byText.value;
      const [list, known, expected] = [urls.value, codes.value, expectations.value];
      const passes = (index: number): boolean => {
        const code = known?.[index];
        if (code === undefined || !hasResult(list[index] as string, code) || (line && lineOf(code) !== line))
          return false;
        return verdict === "broken" ? breaks(expected[index], code) : !verdict || verdictOf(code) === verdict;
      };
      const rows = byText.value?.filter(passes) ?? indexesWhere(list, (_, index) => passes(index));
      if (!sameItems(rows, previous)) previous = rows;
      return previous;
    });
  }

  toggleLine(line: number): void {
    this.line.value = this.line.value === line ? 0 : line;
  }

  clear(): void {
    this.verdict.value = "";
    this.line.value = 0;
    this.text.value = "";
  }
}

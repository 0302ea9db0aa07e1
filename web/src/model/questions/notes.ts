import type { Survey } from "../../matcher/operations";
import type { List } from "../work/list";
import type { Weights } from "../work/weights";

// A note is what Go has seen at a URL: a kind of concern and a line, in one number.

interface NoteSum {
  note: number;
  count: number;
  /** In visits. */
  weight: number;
}

/** The survey of a block, with its sums by note, and for each the row within the block that weighs most. */
export interface Surveyed {
  survey: Survey;
  sums: Map<number, NoteSum & { example: number }>;
}

/** A URL counts once. But a suggestion shows nothing, so a typed row with its URL speaks for it. */
const counts = (list: List, index: number): boolean =>
  !list.repeats.has(index) || list.rows.at(list.firstOf(index))?.from === "suggested";

/** `start` is the index of the block's first row. */
export function summed(survey: Survey, start: number, list: List, weights: Weights | null): Surveyed {
  const sums: Surveyed["sums"] = new Map();
  const visits = weights?.visits;
  survey.notes.forEach((note, i) => {
    const row = survey.rows[i] as number;
    if (!counts(list, start + row)) return;
    const sum = sums.get(note) ?? { note, count: 0, weight: 0, example: row };
    sum.count++;
    if (visits) sum.weight += weights.at(start + row, visits);
    if (weights && weights.at(start + row) > weights.at(start + sum.example)) sum.example = row;
    sums.set(note, sum);
  });
  return { survey, sums };
}

/** The notes of a whole list. There may be a million, so their rows are found only when asked for. */
export class Notes {
  readonly #sums = new Map<number, NoteSum & { example: number }>();

  /** Takes one survey for each block. */
  constructor(
    private readonly surveys: readonly Surveyed[],
    private readonly list: List,
    private readonly weights: Weights | null,
  ) {
    surveys.forEach(({ sums }, place) => {
      for (const { note, count, weight, example: row } of sums.values()) {
        const example = (list.rows.starts[place] as number) + row;
        const known = this.#sums.get(note) ?? { note, count: 0, weight: 0, example };
        known.count += count;
        known.weight += weight;
        known.example = this.#heavier(known.example, example);
        this.#sums.set(note, known);
      }
    });
  }

  get sums(): NoteSum[] {
    return Array.from(this.#sums.values(), ({ note, count, weight }) => ({ note, count, weight }));
  }

  countOf(notes: readonly number[]): number {
    return notes.reduce((sum, note) => sum + (this.#sums.get(note)?.count ?? 0), 0);
  }

  /** The row that weighs most, or else the first; -1 for none. */
  exampleOf(notes: readonly number[]): number {
    const examples = notes.flatMap((note) => this.#sums.get(note)?.example ?? []);
    return examples.reduce((a, b) => this.#heavier(a, b), examples[0] ?? -1);
  }

  rowsOf(notes: readonly number[]): number[] {
    const [wanted, indexes] = [new Set(notes), [] as number[]];
    this.surveys.forEach(({ survey }, place) => {
      survey.notes.forEach((note, i) => {
        const index = (this.list.rows.starts[place] as number) + (survey.rows[i] as number);
        if (wanted.has(note) && counts(this.list, index)) indexes.push(this.list.firstOf(index));
      });
    });
    return indexes;
  }

  #heavier(a: number, b: number): number {
    return this.weights && this.weights.at(b) > this.weights.at(a) ? b : a;
  }
}

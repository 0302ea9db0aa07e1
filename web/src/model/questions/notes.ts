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

/** With the row that weighs most, or else the first. */
interface Exemplified extends NoteSum {
  example: number;
  exampleWeight: number;
}

export type Sums = Map<number, Exemplified>;

/** A URL counts once. But a suggestion shows nothing, so a typed row with its URL speaks for it. */
const counts = (list: List, index: number): boolean =>
  !list.repeats.has(index) || list.rows.at(list.firstOf(index))?.from === "suggested";

/** Adds the survey of a block that begins at the index `start`. Examples are counted from the index `base`. */
export function addSurvey(
  sums: Sums,
  survey: Survey,
  { start, base }: { start: number; base: number },
  list: List,
  weights: Weights | null,
): void {
  const visits = weights?.visits;
  survey.notes.forEach((note, i) => {
    const index = start + (survey.rows[i] as number);
    if (!counts(list, index)) return;
    const sum = sums.get(note) ?? { note, count: 0, weight: 0, example: 0, exampleWeight: -Infinity };
    sum.count++;
    if (visits) sum.weight += weights.at(index, visits);
    const own = weights?.at(index) ?? 0;
    if (own > sum.exampleWeight) [sum.example, sum.exampleWeight] = [index - base, own];
    sums.set(note, sum);
  });
}

/** The notes of a whole list. There may be a million, so their rows are found only when asked for. */
export class Notes {
  readonly #sums: Sums;

  /** Takes one survey for each block, and the sums of the typed and of the imported rows, each from their own first. */
  constructor(
    private readonly list: List,
    private readonly surveys: readonly Survey[],
    typed: Sums,
    imported: Sums,
  ) {
    this.#sums = new Map(typed);
    for (const [note, sum] of imported) {
      const [own, other] = [{ ...sum, example: list.start + sum.example }, typed.get(note)];
      const heavier = other && other.exampleWeight >= own.exampleWeight ? other : own;
      this.#sums.set(note, {
        ...heavier,
        count: own.count + (other?.count ?? 0),
        weight: own.weight + (other?.weight ?? 0),
      });
    }
  }

  get sums(): NoteSum[] {
    return Array.from(this.#sums.values(), ({ note, count, weight }) => ({ note, count, weight }));
  }

  countOf(notes: readonly number[]): number {
    return notes.reduce((sum, note) => sum + (this.#sums.get(note)?.count ?? 0), 0);
  }

  /** The row that weighs most, or else the first; -1 for none. */
  exampleOf(notes: readonly number[]): number {
    const sums = notes.flatMap((note) => this.#sums.get(note) ?? []);
    return sums.sort((a, b) => b.exampleWeight - a.exampleWeight)[0]?.example ?? -1;
  }

  rowsOf(notes: readonly number[]): number[] {
    const [wanted, indexes] = [new Set(notes), [] as number[]];
    this.surveys.forEach((survey, place) => {
      survey.notes.forEach((note, i) => {
        const index = (this.list.rows.starts[place] as number) + (survey.rows[i] as number);
        if (wanted.has(note) && counts(this.list, index)) indexes.push(this.list.firstOf(index));
      });
    });
    return indexes;
  }
}

import { codeOfVerdict, lineOf, placeOfVerdict } from "../../matcher/codes";
import { VERDICTS, type Verdict } from "../../matcher/operations";
import { isVisits } from "../sources/columns";
import type { Measure, Weighing } from "../sources/measures";
import type { List } from "./list";

/** What some URLs weigh, by each measure in turn. */
export type Load = { measure: Measure; sum: number }[];

export interface WeightTally {
  allowed: Load;
  blocked: Load;
  ofLine(line: number): Load;
}

/** What the rows of a list weigh. A typed row shows the weight of its URL, which counts at the imported row. */
export class Weights {
  constructor(
    readonly list: List,
    readonly crawler: string,
    readonly all: readonly Weighing[],
  ) {}

  get visits(): Weighing | undefined {
    return this.all.find(({ kind }) => isVisits(kind));
  }

  withoutRequests(): Weights {
    const others = this.all.filter(({ kind }) => kind !== "requests");
    return new Weights(this.list, this.crawler, others);
  }

  at(index: number, weighing = this.all[0]): number {
    return weighing?.values[this.list.placeOf(index)] ?? 0;
  }

  sumOf(indexes: readonly number[], { values }: Weighing): number {
    const { start } = this.list;
    let sum = 0;
    for (const index of indexes) if (index >= start) sum += values[index - start] ?? 0;
    return sum;
  }

  loadOf(indexes: readonly number[]): Load {
    return this.all.map((measure) => ({ measure, sum: this.sumOf(indexes, measure) }));
  }

  /** Takes one code for each row. */
  tally(codes: Int32Array): WeightTally {
    const imported = codes.subarray(this.list.start);
    const sums = this.all.map((measure) => ({ measure, ...sumsOf(imported, measure.values) }));
    const ofVerdict = (verdict: Verdict): Load =>
      sums.map(({ measure, byVerdict }) => ({ measure, sum: byVerdict[codeOfVerdict(verdict)] as number }));
    return {
      allowed: ofVerdict("allowed"),
      blocked: ofVerdict("blocked"),
      ofLine: (line) => sums.map(({ measure, byLine }) => ({ measure, sum: byLine[line] ?? 0 })),
    };
  }
}

/** It runs over a million rows at each key, so it keeps to typed arrays. */
function sumsOf(codes: Int32Array, values: Float64Array): Record<"byVerdict" | "byLine", Float64Array> {
  let highest = 0;
  for (let place = 0; place < values.length; place++) highest = Math.max(highest, codes[place] as number);
  const [byVerdict, byLine] = [new Float64Array(VERDICTS.length), new Float64Array(lineOf(highest) + 1)];
  for (let place = 0; place < values.length; place++) {
    const code = codes[place] as number;
    const weight = values[place] as number;
    (byVerdict[placeOfVerdict(code)] as number) += weight;
    (byLine[lineOf(code)] as number) += weight;
  }
  return { byVerdict, byLine };
}

/** The heaviest of some rows, or without weights the first. */
export function examplesAmong(indexes: readonly number[], weights: Weights | null, count: number): number[] {
  const best = indexes.slice(0, count);
  if (!weights) return best;
  const heaviestFirst = (a: number, b: number): number => weights.at(b) - weights.at(a);
  best.sort(heaviestFirst);
  let lightest = weights.at(best.at(-1) ?? 0);
  for (let i = count; i < indexes.length; i++) {
    if (weights.at(indexes[i] as number) <= lightest) continue;
    best[count - 1] = indexes[i] as number;
    lightest = weights.at(best.sort(heaviestFirst)[count - 1] as number);
  }
  return best;
}

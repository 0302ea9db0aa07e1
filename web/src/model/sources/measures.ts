import { type Column, canWeigh, type Figures, together } from "./figures";
import type { VisitRole } from "./headings";
import { isVisits, VISIT_ROLES } from "./headings";
import type { Member } from "./join";
import { eachRequest } from "./logs";
import { numberIn } from "./numbers";
import { BLOCK_ROWS, cellsIn, type Source, type SourceColumn } from "./source";

/** What URLs can be weighed by. "requests" are those of the chosen crawler. */
export interface Measure {
  kind: VisitRole | "requests" | "other";
  key: string;
  header: string;
}

/** No column has this key, since theirs are in lower case. */
export const REQUESTS: Measure = { kind: "requests", key: "Requests", header: "" };

const measureOf = ({ kind, key, header }: Column): Measure => ({
  kind: isVisits(kind) ? kind : "other",
  key,
  header,
});

/** All that the user can choose from. */
export const possibleMeasures = ({ columns, log }: Figures): Measure[] => [
  ...columns.filter(canWeigh).map(measureOf),
  ...(log ? [REQUESTS] : []),
];

/** The one that the user chose comes first. Visits and requests count unasked. */
export function measuresOf(figures: Figures): Measure[] {
  if (figures.weight === "") return [];
  const all = possibleMeasures(figures);
  const of = (kind: Measure["kind"]): Measure | undefined => all.find((measure) => measure.kind === kind);
  const chosen = all.find(({ key }) => key === figures.weight);
  const visits = chosen && isVisits(chosen.kind) ? chosen : VISIT_ROLES.map(of).find(Boolean);
  return [...new Set([chosen, visits, of("requests")])].filter((measure) => measure !== undefined);
}

/** The imported URLs by one measure. */
export interface Weighing extends Measure {
  /** By the place of each URL. */
  values: Float64Array;
  total: number;
  /** A cell that could be read in two ways, or "". */
  doubtful: string;
}

export async function weigh(
  figures: Figures,
  measure: Measure,
  crawler: string,
  pace: () => Promise<void>,
): Promise<Weighing> {
  const column = figures.columns.find(({ key }) => key === measure.key);
  const values = column ? await figuresIn(figures, column, pace) : await requestsOf(figures, crawler, pace);
  let total = 0;
  for (let place = 0; place < values.length; place++) total += values[place] ||= 0;
  const doubts = (column?.parts ?? []).flatMap(({ member, columns }) =>
    columns.map((at) => figures.sources[member]?.content.columns[at]?.doubtful),
  );
  return { ...measure, values, total, doubtful: doubts.find(Boolean) ?? "" };
}

async function figuresIn(figures: Figures, { parts }: Column, pace: () => Promise<void>): Promise<Float64Array> {
  let values: Float64Array | undefined;
  for (const { member, columns } of parts) {
    let highest: Float64Array | undefined;
    for (const column of columns) highest = merged(highest, await sumsIn(figures, member, column, pace), false);
    values = merged(values, highest as Float64Array, (figures.sources[member] as Source).isAdded);
  }
  return values as Float64Array;
}

function merged(known: Float64Array | undefined, own: Float64Array, isAdded: boolean): Float64Array {
  return known?.map((value, place) => together(value, own[place] as number, isAdded)) ?? own;
}

/** The rows of one URL add up. */
async function sumsIn(
  { sources, joined }: Figures,
  member: number,
  column: number,
  pace: () => Promise<void>,
): Promise<Float64Array> {
  const { content } = sources[member] as Source;
  const { places } = joined.members[member] as Member;
  const { mark } = content.columns[column] as SourceColumn;
  const sums = new Float64Array(joined.size).fill(Number.NaN);
  for (const [at, block] of content.blocks.entries()) {
    cellsIn(block, column).forEach((cell, row) => {
      const place = places[at * BLOCK_ROWS + row] as number;
      sums[place] = together(sums[place] as number, numberIn(cell, mark), true);
    });
    await pace();
  }
  return sums;
}

/** The logs that count all add up. */
async function requestsOf(figures: Figures, crawler: string, pace: () => Promise<void>): Promise<Float64Array> {
  const { sources, joined } = figures;
  const sums = new Float64Array(joined.size);
  for (const [member, names] of figures.crawlerNames) {
    const { places } = joined.members[member] as Member;
    const isChosen = names.map((name) => name.toLowerCase() === crawler.toLowerCase());
    for (const [at, block] of (sources[member] as Source).content.blocks.entries()) {
      eachRequest(block, (row, who, count) => {
        const place = places[at * BLOCK_ROWS + row] as number;
        if (isChosen[who]) sums[place] = (sums[place] as number) + count;
      });
      await pace();
    }
  }
  return sums;
}

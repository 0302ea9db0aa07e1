import { type ColumnName, columnNames, holdsNumbers, isCount, rivalColumns, VISIT_KEYS } from "./columns";
import type { VisitRole } from "./headings";
import type { Joined } from "./join";
import { countedNames, type LogSummary, summaryOfLogs } from "./log-summary";
import { addRequestsAt, REQUEST_HEADERS, type Requests } from "./logs";
import { type DecimalMark, numberIn } from "./numbers";
import { type Outvoted, outvotedLogs } from "./overlap";
import { type Content, cellAt, type Source, type SourceColumn } from "./source";

/** A column of one source, or its rival columns, of which the highest counts for each URL. */
export interface Part {
  member: number;
  columns: readonly number[];
}

/** Takes one more table's figure for a URL into what the others have. NaN is no figure. */
export function together(known: number, own: number, isAdded: boolean): number {
  if (Number.isNaN(known) || Number.isNaN(own)) return Number.isNaN(own) ? known : own;
  return isAdded ? known + own : Math.max(known, own);
}

/** The columns with one key in all sources. */
export interface Column extends ColumnName {
  header: string;
  /** No source has it as a column: it only holds the highest figure of rivals. */
  isDerived: boolean;
  isSummed: boolean;
  holdsNumbers: boolean;
  /** Those that count, the highest rank first. Those that are added to the others come last. */
  parts: readonly Part[];
}

/** What a column says of a URL. */
export interface Cell {
  /** What its rows say, each text once, in the newest source that says anything. Rates of several stand side by side. */
  texts: string[];
  mark: DecimalMark | null;
  /** In a column that adds up, the figure that counts; NaN in another, and where no cell is a number. */
  sum: number;
}

/** All that is derived from the cells and counts of some sources. */
export class Figures {
  /** The logs that count, added up. */
  readonly log: LogSummary | null;
  /** For each of them by its place, the names of its crawlers; "" for one whose requests do not count. */
  readonly crawlerNames: ReadonlyMap<number, readonly string[]>;

  constructor(
    readonly sources: readonly Source[],
    readonly joined: Joined,
    /** The key of the column that the user has chosen as the weight; "" for none, and null for no choice. */
    readonly weight: string | null,
    readonly columns: readonly Column[],
    /** The places of the logs that count. */
    readonly logs: readonly number[],
    readonly outvoted: Outvoted,
  ) {
    const [counting, spelled] = [logs.map((member) => sources[member] as Source), new Map<string, string>()];
    this.log = logs.length > 0 ? summaryOfLogs(counting) : null;
    this.crawlerNames = new Map(logs.map((member, i) => [member, countedNames(counting[i] as Source, spelled)]));
  }

  cellAt(place: number, { parts, isSummed, kind }: Column): Cell {
    const cell: Cell = { texts: [], mark: null, sum: Number.NaN };
    for (const { member, columns } of parts) {
      const { content, isAdded } = this.sources[member] as Source;
      const rows = this.joined.rowsOf(place, member);
      let highest = Number.NaN;
      for (const column of columns) {
        const { mark } = content.columns[column] as SourceColumn;
        const texts = rows.map((row) => cellAt(content, row, column)).filter(Boolean);
        const [shown] = cell.texts;
        if (!shown) Object.assign(cell, { texts: texts.length > 1 ? [...new Set(texts)] : texts, mark });
        // The position in one table does not go with the clicks of two.
        else if (kind === "rate" && texts[0] && texts[0] !== shown) cell.texts[0] = `${shown} / ${texts[0]}`;
        let own = Number.NaN;
        for (const text of isSummed ? texts : []) own = together(own, numberIn(text, mark), true);
        highest = together(highest, own, false);
      }
      cell.sum = together(cell.sum, highest, isAdded);
    }
    return cell;
  }

  requestsAt(place: number): Requests {
    const sums: Requests = new Map();
    for (const [member, names] of this.crawlerNames)
      for (const row of this.joined.rowsOf(place, member))
        addRequestsAt((this.sources[member] as Source).content, names, row, sums);
    return sums;
  }

  /** How many of a source's cells are left out of sums, as they are no numbers. */
  leftOutOf(member: number): number {
    const parts = this.columns.flatMap((column) => (column.isSummed ? column.parts : []));
    const summed = new Set(parts.flatMap((part) => (part.member === member ? part.columns : [])));
    const columns = this.sources[member]?.content.columns ?? [];
    return columns.reduce((sum, { others }, at) => sum + (summed.has(at) ? others : 0), 0);
  }
}

export const canWeigh = (column: Pick<Column, "kind" | "holdsNumbers">): boolean =>
  isCount(column.kind) || (column.kind === "other" && column.holdsNumbers);

export function figuresOf(sources: readonly Source[], joined: Joined, weight: string | null): Figures {
  const at = (member: number): Source => sources[member] as Source;
  const byRank = (a: number, b: number): number => at(b).rank - at(a).rank || b - a;
  const logs = sources.flatMap(({ content }, member) => (content.log ? member : [])).sort(byRank);
  const outvoted = outvotedLogs(sources, joined, logs);
  const inTurn = ({ isSummed, parts }: Column): Part[] => {
    const ranked = parts.toSorted((a, b) => byRank(a.member, b.member));
    return isSummed ? ranked.sort((a, b) => Number(at(a.member).isAdded) - Number(at(b.member).isAdded)) : ranked;
  };
  const columns = columnsOf(sources, weight)
    // An export of ours has these from the logs, which say it better.
    .filter(({ header }) => logs.length === 0 || !REQUEST_HEADERS.some((own) => own === header))
    .map((column) => ({ ...column, parts: inTurn(column) }));
  const counting = logs.filter((member) => !outvoted.has(member));
  return new Figures(sources, joined, weight, columns, counting, outvoted);
}

/** Those of the derived columns. The page translates them. */
export const HIGHEST_HEADERS: Record<VisitRole, string> = {
  clicks: "Clicks (highest)",
  sessions: "Sessions (highest)",
  views: "Views (highest)",
  traffic: "Traffic (highest)",
};

/** A column as one source has it. `places` are those among the source's own. */
type Offered = Omit<Column, "isSummed" | "parts"> & { places: readonly number[] };

function offeredBy(content: Content): Offered[] {
  const highest = [...rivalColumns(content)].map(([kind, places]) => ({
    key: VISIT_KEYS[kind],
    kind,
    header: HIGHEST_HEADERS[kind],
    isDerived: true,
    holdsNumbers: true,
    places,
  }));
  const plain = columnNames(content).map((name, place) => {
    const own = content.columns[place] as SourceColumn;
    return { ...name, header: own.header, isDerived: false, holdsNumbers: holdsNumbers(own), places: [place] };
  });
  return [...highest, ...plain];
}

function columnsOf(sources: readonly Source[], weight: string | null): Column[] {
  const columns = new Map<string, Column>();
  sources.forEach(({ content, uncounted }, member) => {
    for (const own of offeredBy(content)) {
      const known = columns.get(own.key);
      const facts = {
        kind: known && isCount(known.kind) ? known.kind : own.kind,
        holdsNumbers: own.holdsNumbers || Boolean(known?.holdsNumbers),
      };
      const { header, isDerived } = known && !known.isDerived ? known : own;
      const counted = own.places.filter((place) => !uncounted.includes(place));
      columns.set(own.key, {
        ...facts,
        key: own.key,
        header,
        isDerived,
        isSummed: isCount(facts.kind) || (own.key === weight && canWeigh(facts)),
        parts: [...(known?.parts ?? []), ...(counted.length > 0 ? [{ member, columns: counted }] : [])],
      });
    }
  });
  return [...columns.values()].filter(({ parts }) => parts.length > 0);
}

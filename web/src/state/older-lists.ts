import { MAX_PASTED_LINES, MAX_URLS } from "../limits";
import { expectationOf, marking } from "../model/project/marks";
import { NO_URLS, type Urls } from "../model/project/project";
import { isBlank, type Row, Rows, rowOf } from "../model/project/rows";
import { columnNames, isCount } from "../model/sources/columns";
import { ContentBuilder, contentOfUrls } from "../model/sources/content-builder";
import { REQUEST_HEADERS } from "../model/sources/logs";
import { REQUESTS } from "../model/sources/measures";
import { type DecimalMark, numberIn, plainNumber } from "../model/sources/numbers";
import { type Content, type LogFacts, SUGGESTIONS_ID, sourceOf } from "../model/sources/source";
import { Problem } from "../problem";
import { type Fields, fields, text } from "./fields";
import { pageSpeller } from "./older-pages";
import { withRolesAsRead } from "./older-tables";
import { restoreRows } from "./stored";
import { restoreLog } from "./stored-sources";

// Versions 1 and 2 held one list, with imported cells on its rows. Here those rows become sources.

/** Where a page had several rows in one import, each of its numbers came with their sum. */
type OlderCell = string | [text: string, pageSum: number];

export interface OlderRow extends Row {
  /** A JSON array in the order of the list's columns, or empty. */
  cells: string;
}

export interface OlderColumns {
  header: string[];
  urlColumn: number;
  /** Those in whose numbers a point is the decimal mark. */
  typed?: number[];
  /** The chosen one, or -1 for none. */
  weight?: number;
  log?: object;
}

export function olderRows(stored: Fields): OlderRow[] {
  const rows = restoreRows(stored);
  const letters = text(stored.sources ?? "");
  if (rows.length > MAX_URLS + 1) throw new Problem("too-many-urls");
  const cells = stored.cells ? text(stored.cells).split("\n") : [];
  const fromOf = (letter?: string): Row["from"] => (letter === "m" ? "sitemap" : letter === "s" ? "suggested" : "");
  return rows.map((row, i) => ({ ...row, from: fromOf(letters[i]), cells: cells[i] ?? "" }));
}

export function urlsOfOlderList(rows: OlderRow[], columns: OlderColumns | null, site: string): Urls {
  const isImported = ({ url, cells, from }: OlderRow): boolean => !isBlank(url) && Boolean((columns && cells) || from);
  const plain = rows.filter((row) => !isImported(row));
  const isLong = plain.length > MAX_PASTED_LINES;
  const imported = rows.filter((row) => (isLong ? !isBlank(row.url) : isImported(row)));
  const listed = (from: Row["from"]): OlderRow[] => imported.filter((row) => row.from === from);
  const urlsIn = (some: OlderRow[]): string[] => some.map(({ url }) => url).filter((url) => !isBlank(url));
  const { contents, weight } = columns ? contentsOf(imported, columns, site) : { contents: [], weight: null };
  const all = [
    ...contents,
    contentOfUrls("list", isLong ? urlsIn(plain) : []),
    contentOfUrls("sitemap", urlsIn(listed("sitemap"))),
    contentOfUrls("suggested", urlsIn(listed("suggested"))),
  ];
  // What is expected of every URL of a sitemap came with it.
  const isShared = ({ crawler }: { crawler: string }): boolean =>
    listed("sitemap").every(({ marks }) => expectationOf(marks, crawler) === "allowed");
  const expects = listed("sitemap")[0]?.marks.find(isShared)?.crawler ?? "";
  const withoutShared = marking(expects, null);
  const sources = all
    .filter(({ rowCount }) => rowCount > 0)
    .map((content, i) => ({
      ...sourceOf(content.kind === "suggested" ? SUGGESTIONS_ID : `older ${content.kind}`, "", content),
      rank: i + 1,
      expects: content.kind === "sitemap" ? expects : "",
    }));
  const marked = imported.map(({ url, marks, from }) => rowOf(url, from === "sitemap" ? withoutShared(marks) : marks));
  return {
    ...NO_URLS,
    typed: Rows.of(isLong ? [] : plain.map(({ url, marks }) => rowOf(url, marks))),
    ...(sources.length > 0 && { sources, weight, marked: Rows.of(marked.filter(({ marks }) => marks.length > 0)) }),
  };
}

const cellsOf = ({ cells }: OlderRow): OlderCell[] => (cells ? JSON.parse(cells) : []);
const textOf = (cell: OlderCell = ""): string => (typeof cell === "string" ? cell : cell[0]);

function contentsOf(
  rows: OlderRow[],
  columns: OlderColumns,
  site: string,
): { contents: Content[]; weight: string | null } {
  const { header, urlColumn, log, weight: chosen } = columns;
  const isOfLog = (name: string): boolean => log !== undefined && REQUEST_HEADERS.some((own) => own === name);
  const places = header.flatMap((name, place) => (place === urlColumn || isOfLog(name) ? [] : place));
  const requestPlace = log ? header.indexOf(REQUEST_HEADERS[1]) : -1;
  const pages = pagesOf(
    rows.filter(({ cells }) => cells),
    site,
  );
  const isLogged = (row: OlderRow): boolean => textOf(cellsOf(row)[requestPlace]) !== "";
  const isInTable = (row: OlderRow): boolean =>
    row.cells !== "" && (!isLogged(row) || places.some((place) => textOf(cellsOf(row)[place])));
  const build = (mended: Map<OlderRow, OlderCell[]>): Content => {
    const builder = new ContentBuilder();
    for (const row of rows.filter(isInTable)) {
      const cells = mended.get(row) ?? cellsOf(row);
      builder.add(
        row.url,
        places.map((place) => textOf(cells[place])),
      );
    }
    const markOf = (at: number): DecimalMark | null => (columns.typed?.includes(places[at] as number) ? "." : null);
    const names = places.map((place) => header[place] as string);
    const content = builder.finish(places.length > 0 ? "table" : "list", {
      header: names,
      urlHeader: header[urlColumn],
      urlColumn,
      markOf,
    });
    return withRolesAsRead(content);
  };
  const asStored = build(new Map());
  const names = columnNames(asStored);
  const mended = new Map<OlderRow, OlderCell[]>();
  names.forEach(({ kind }, at) => {
    if (isCount(kind) || places[at] === chosen)
      for (const page of pages)
        mendPage(page.filter(isInTable), places[at] as number, asStored.columns[at]?.mark ?? null, mended);
  });
  const logged = pages.flatMap((page) => page.findLast(isLogged) ?? []);
  const key = chosen === requestPlace ? REQUESTS.key : names[places.indexOf(chosen ?? -1)]?.key;
  return {
    contents: [
      mended.size > 0 ? build(mended) : asStored,
      ...(log ? [logOf(logged, requestPlace, restoreLog(fields(log)))] : []),
    ],
    weight: chosen === -1 ? "" : (key ?? null),
  };
}

/** The rows of each URL. */
function pagesOf(rows: OlderRow[], site: string): OlderRow[][] {
  const pageOf = pageSpeller(
    rows.map(({ url }) => url),
    site,
  );
  const pages = new Map<string, OlderRow[]>();
  for (const row of rows) {
    const key = pageOf(row.url);
    if (!pages.get(key)?.push(row)) pages.set(key, [row]);
  }
  return [...pages.values()];
}

/** A page weighed what its last row said, and now weighs the sum of its rows. Where those differ, one row keeps it. */
function mendPage(page: OlderRow[], place: number, mark: DecimalMark | null, mended: Map<OlderRow, OlderCell[]>): void {
  const cells = page.map((row) => cellsOf(row)[place] ?? "");
  const values = cells.map((cell) => numberIn(textOf(cell), mark));
  const last = cells.findLastIndex((cell, i) => typeof cell !== "string" || !Number.isNaN(values[i]));
  const weight = typeof cells[last] === "object" ? cells[last][1] : values[last];
  if (weight === undefined || weight === values.reduce((sum, value) => sum + (value || 0), 0)) return;
  page.forEach((row, i) => {
    const own = mended.get(row) ?? cellsOf(row);
    own[place] = i === 0 ? plainNumber(weight, mark ?? ".") : "";
    mended.set(row, own);
  });
}

function logOf(rows: OlderRow[], place: number, log: LogFacts): Content {
  const builder = new ContentBuilder();
  for (const row of rows) {
    const pairs = [...textOf(cellsOf(row)[place]).matchAll(/([^; ][^;]*): (\d+)(?=;|$)/g)].flatMap(
      ([, name, count]) => {
        const crawler = log.crawlers.findIndex((each) => each.name === name);
        return crawler < 0 ? [] : [crawler, Number(count)];
      },
    );
    builder.add(row.url, undefined, pairs);
  }
  return { ...builder.finish("log"), log };
}

import { isFigure, kindOf } from "../model/sources/columns";
import type { ContentBuilder } from "../model/sources/content-builder";
import type { DecimalMark } from "../model/sources/numbers";
import type { Choice } from "../model/sources/source";
import { Problem } from "../problem";
import { urlsIn } from "./basics/decoration";
import { type Found, NO_REMARKS, SHOWN_SKIPPED_ROWS } from "./basics/protocol";
import { ABSOLUTE, likenessWithin, RELATIVE, ROOTED, roleOf, sampleOf, type Table, urlTestFor } from "./basics/table";
import { additionsIn, unguarded } from "./own-export";
import { saysBlocked } from "./selections";

interface UrlColumn {
  table: Table;
  index: number;
  /** The table's header row; empty where it has none. */
  header: string[];
  width: number;
  score: number;
  /** The least likeness that counts as a URL here. "n/a" is none among full URLs. */
  threshold: number;
}

export function listIn(
  tables: Table[],
  choice: number | undefined,
  builder: ContentBuilder,
): Found & { choices: Choice[]; chosen: number } {
  const columns = withRoles(tables.flatMap(urlColumnsOf));
  const best = columns.reduce(
    (top, column) => (!column.table.isGuess && column.score > (top?.score ?? 0) ? column : top),
    columns[0],
  );
  const taken = columns[choice ?? -1] ?? best;
  if (!taken) throw new Problem("no-urls");
  const choices = columns.map(({ table, index, header, width }) => ({
    table: table.name,
    column: width > 1 ? index + 1 : 0,
    header: header[index] ?? "",
  }));
  return { ...extract(taken, builder), choices, chosen: columns.indexOf(taken) };
}

function urlColumnsOf(table: Table): UrlColumn[] {
  const rows = sampleOf(table);
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0);
  const columns: UrlColumn[] = [];
  for (let index = 0; index < width; index++) {
    const values = [...new Set(rows.map((cells) => cells[index] ?? ""))].map(likenessWithin).filter(Boolean);
    if (!values.some((value) => value >= (width > 1 ? ROOTED : RELATIVE))) continue;
    const threshold = values.filter((value) => value === ABSOLUTE).length > values.length / 2 ? ROOTED : RELATIVE;
    columns.push({
      table,
      index,
      header: width > 1 ? headerOf(rows, index) : headingOf(rows),
      width,
      threshold,
      score: values.reduce((a, b) => a + b),
    });
  }
  const isOneSite = ({ index }: UrlColumn): boolean => shareOfCommonestHost(rows, index) > 0.9;
  // In an export of backlinks, the linking pages are on many sites, and the pages that they lead to on one.
  const hasTargets = columns.some((column) => roleAt(column) !== "other" && isOneSite(column));
  const isLinking = ({ index }: UrlColumn): boolean => hasTargets && shareOfCommonestHost(rows, index) <= 0.5;
  return columns.map((column) => (isLinking(column) ? { ...column, score: 0 } : column));
}

const roleAt = ({ header, index }: UrlColumn): string | undefined => roleOf(header[index] ?? "");

function shareOfCommonestHost(rows: string[][], index: number): number {
  const hosts = rows.map((cells) => /^(?:https?:\/\/)?([^/]*)\//.exec(cells[index] ?? "")?.[1]);
  const counts = new Map<string, number>();
  for (const host of hosts) if (host !== undefined) counts.set(host, (counts.get(host) ?? 0) + 1);
  return Math.max(0, ...counts.values()) / Math.max(rows.length - 1, 1);
}

/** Beside a column that names the page, one that names something else is out. Between equals, the page wins. */
function withRoles(columns: UrlColumn[]): UrlColumn[] {
  if (!columns.some((column) => roleAt(column) === "page")) return columns;
  return columns.map((column) => ({
    ...column,
    score: roleAt(column) === "other" || column.score === 0 ? 0 : column.score + (roleAt(column) ? 0.5 : 0),
  }));
}

/** In a plain list, only a word that names the page is a heading. Any other may be a host. */
function headingOf([first = []]: string[][]): string[] {
  const [cell = ""] = first;
  return /^(?!www\.)[\w-]+\.(url|path|page|address|location)$/i.test(cell) ? first : [];
}

/** The header is the widest of the first rows. Title rows are narrower, and may name the site themselves. */
function headerOf(rows: string[][], index: number): string[] {
  const filled = (cells: string[]): number => cells.filter(Boolean).length;
  const isUrl = urlTestFor(rows.map((cells) => [cells[index] ?? ""]));
  const lastUrl = rows.findLastIndex((cells) => isUrl(cells[index] ?? ""));
  let header = [] as string[];
  let widest = 0;
  let urls = 0;
  for (const cells of rows.slice(0, lastUrl + 1)) {
    if (cells[0]?.startsWith("# ")) continue;
    if (isUrl(cells[index] ?? "") && ++urls > 1) break;
    if (cells[index] && !cells.some(isUrl) && filled(cells) > widest) header = cells;
    widest = Math.max(widest, filled(cells));
  }
  return header;
}

function extract(column: UrlColumn, builder: ContentBuilder): Found {
  const { table, index, header, width, threshold } = column;
  const headerText = header.join("\n");
  const additions = additionsIn(header);
  const own = additions && index < additions.from ? additions : null;
  const expected: Found["expected"] = [];
  const hasCells = (own?.from ?? width) > 1;
  const skipped: Found["remarks"]["skipped"] = [];
  const overlong: number[] = [];
  let row = 0;
  let skippedCount = 0;
  let cleanedCount = 0;
  let isAboveHeader = header.length > 0;
  let listsBlocked = true;

  function urlsOf(cell: string): string[] {
    if (own && cell && !isAboveHeader) return [cell];
    const like = isAboveHeader || /[\r\n]/.test(cell) ? 0 : likenessWithin(cell);
    if (like < threshold) return [];
    // What a program has listed is a URL as it stands, whatever it ends in.
    const isListed = table.kind !== "list" || (width > 1 && /^(https?:\/)?\/\S*$/.test(cell));
    const found = isListed ? [] : urlsIn(cell);
    if (found.length > 1 || (found.length === 1 && found[0] !== cell)) cleanedCount += found.length;
    return found.length > 0 ? found : [cell];
  }

  table.eachRow((all) => {
    row++;
    if (isAboveHeader && all.join("\n") === headerText) {
      isAboveHeader = false;
      return true;
    }
    const cells = own ? all.slice(0, own.from).map(unguarded) : all;
    if (header.length > 1 && all.slice(header.length).some(Boolean)) overlong.push(row);
    const found = urlsOf(cells[index] ?? "");
    if (found.length > 0) listsBlocked &&= own ? own.isBlocked(all) : saysBlocked(cells, header);
    for (const url of found) {
      builder.add(url, hasCells ? cells.toSpliced(index, 1) : undefined);
      for (const { column: at, crawler, expectationIn } of own?.expected ?? []) {
        const expectation = expectationIn(all[at] ?? "");
        if (expectation) expected.push({ url, crawler, expectation });
      }
    }
    if (found.length === 0 && all.some(Boolean) && ++skippedCount <= SHOWN_SKIPPED_ROWS)
      skipped.push({ row, text: all.filter(Boolean).join(" | ").slice(0, 200) });
    return true;
  });
  if (builder.rowCount === 0) throw new Problem("no-urls");
  const names = hasCells ? header.slice(0, own?.from).toSpliced(index, 1) : [];
  // An export of ours writes its figures with the decimal mark that goes with its delimiter.
  const ownMark = own && table.delimiter ? (table.delimiter === ";" ? "," : ".") : null;
  const markOf = (at: number): DecimalMark | null =>
    table.hasTypes ? "." : isFigure(kindOf(names[at] ?? "")) ? ownMark : null;
  const kind = table.kind === "list" ? (hasCells ? "table" : "list") : "sitemap";
  const urlHeader = hasCells ? header[index] : "";
  const content = builder.finish(kind, { header: names, urlHeader, urlColumn: index, markOf });
  return {
    content: listsBlocked ? { ...content, listsBlocked } : content,
    isIndex: table.kind === "sitemap-index",
    expected,
    remarks: { ...NO_REMARKS, ...table.remarks, skipped, skippedCount, cleanedCount, overlong },
  };
}

import Papa from "papaparse";
import type { Columns, CsvJob } from "./protocol";

/** What a spreadsheet could take for a formula, even after white space. A plain negative number is none. */
const FORMULA = /^(?!-\d+([.,]\d+)?$)(\s*[=+\-@＝＋－＠]|[\t\r])/;

const ROWS_AT_ONCE = 10_000;

export function writeCsv({ urls, columns, header, endings, endingOf, delimiter }: CsvJob): Blob {
  const lines = (rows: string[][]): string =>
    `${Papa.unparse(rows, { delimiter, quotes: true, escapeFormulae: FORMULA })}\r\n`;
  const importedCells = columns ? cellFinder(columns) : (url: string): string[] => [url];
  // Excel needs the BOM to read UTF-8.
  const parts = ["\uFEFF", lines([[...(columns?.header ?? ["URL"]), ...header]])];
  for (let start = 0; start < urls.length; start += ROWS_AT_ONCE) {
    const some = urls.slice(start, start + ROWS_AT_ONCE);
    parts.push(lines(some.map((url, i) => [...importedCells(url), ...(endings[endingOf[start + i] as number] ?? [])])));
  }
  return new Blob(parts, { type: "text/csv;charset=utf-8" });
}

/** Goes by URL, as the list may have been edited since. A URL that was imported twice gets each of its rows once. */
function cellFinder({ header, urlColumn, urls, rows }: Columns): (url: string) => string[] {
  const unused = new Map<string, string[]>();
  for (let i = urls.length - 1; i >= 0; i--) {
    const stack = unused.get(urls[i] as string) ?? [];
    stack.push(rows[i] as string);
    unused.set(urls[i] as string, stack);
  }
  return (url) => {
    const cells: string[] = JSON.parse(unused.get(url.trim())?.pop() ?? "[]");
    return header.map((_, i) => (i === urlColumn ? url : (cells[i] ?? "")));
  };
}

import type { ColumnKind } from "../model/sources/columns";
import { columnNames, isFigure } from "../model/sources/columns";
import type { Figures } from "../model/sources/figures";
import { countedNames } from "../model/sources/log-summary";
import { addRequestsAt, describeRequests, REQUEST_HEADERS, type Requests, totalOf } from "../model/sources/logs";
import { type DecimalMark, plainNumber, withMark } from "../model/sources/numbers";
import { cellAt, type Source, type SourceColumn } from "../model/sources/source";

/** Excel splits a CSV file at semicolons wherever numbers have a decimal comma. */
export type Delimiter = "," | ";";

const markFor = (delimiter: Delimiter): DecimalMark => (delimiter === ";" ? "," : ".");

/** The URLs and what was imported with them, as an export begins. */
export interface ImportedCells {
  header: string[];
  cellsAt(url: string, at: number): string[];
}

const requestCells = (requests: Requests): string[] =>
  requests.size > 0 ? [String(totalOf(requests)), describeRequests(requests)] : ["", ""];

// Excel in German would read 3.5 as the third of May, so figures get its decimal mark where their column proves which
// they have. All other cells stay as they came, since a version 1.10 is no 1,10, and a price of 1,299 no 1.299.
const exported = (text: string, kind: ColumnKind, from: DecimalMark | null, to: DecimalMark): string =>
  from && (isFigure(kind) || text.endsWith("%")) ? withMark(text, from, to) : text;

/** One row for each URL, by its place. */
export function cellsOfList(figures: Figures, delimiter: Delimiter): ImportedCells {
  const { sources, log } = figures;
  // An import of the export derives it again.
  const columns = figures.columns.filter(({ isDerived }) => !isDerived);
  const { urlHeader = "URL", urlColumn = 0 } = sources.find(({ content }) => content.columns.length > 0)?.content ?? {};
  const wanted = markFor(delimiter);
  return {
    header: [
      ...columns.map(({ header }) => header).toSpliced(urlColumn, 0, urlHeader),
      ...(log ? REQUEST_HEADERS : []),
    ],
    cellsAt(url, place) {
      const cells = columns.map((column) => {
        const { texts, mark, sum } = figures.cellAt(place, column);
        if (!Number.isNaN(sum)) return plainNumber(sum, wanted);
        return texts.map((text) => exported(text, column.kind, mark, wanted)).join(" | ");
      });
      return [...cells.toSpliced(urlColumn, 0, url), ...(log ? requestCells(figures.requestsAt(place)) : [])];
    },
  };
}

/** A source's own rows. */
export function cellsOfSource(source: Source, delimiter: Delimiter): ImportedCells {
  const { content } = source;
  const crawlers = countedNames(source);
  const { columns, urlHeader, urlColumn, log } = content;
  const names = columnNames(content);
  const wanted = markFor(delimiter);
  return {
    header: [
      ...columns.map(({ header }) => header).toSpliced(urlColumn, 0, urlHeader),
      ...(log ? REQUEST_HEADERS : []),
    ],
    cellsAt(url, row) {
      const cells = names.map(({ kind }, column) => {
        const { mark } = columns[column] as SourceColumn;
        return exported(cellAt(content, row, column), kind, mark, wanted);
      });
      return [
        ...cells.toSpliced(urlColumn, 0, url),
        ...(log ? requestCells(addRequestsAt(content, crawlers, row, new Map())) : []),
      ];
    },
  };
}

/** What a spreadsheet could take for a formula, even after white space. A dash or a negative number is none. */
const FORMULA = /^(?!-([\d.,]+ ?[%€]?)?$)(\s*[=+\-@＝＋－＠]|[\t\r])/;

const quoted = (cell: string): string => `"${FORMULA.test(cell) ? "'" : ""}${cell.replaceAll('"', '""')}"`;

const ROWS_AT_ONCE = 500;

/** `pace` is told how many rows are written. */
export async function writeCsv(
  rows: Iterable<string[]>,
  delimiter: Delimiter,
  pace: (count: number) => Promise<void>,
): Promise<Blob> {
  // Excel needs the BOM to read UTF-8.
  const parts = [new Blob(["\uFEFF"])];
  const lines = [] as string[];
  for (const row of rows) {
    if (lines.push(`${row.map(quoted).join(delimiter)}\r\n`) < ROWS_AT_ONCE) continue;
    await pace(ROWS_AT_ONCE * (parts.push(new Blob([lines.splice(0).join("")])) - 1));
  }
  return new Blob([...parts, lines.join("")], { type: "text/csv;charset=utf-8" });
}

import type { ImportedList } from "./protocol";

/** A sheet, a CSV file, a list or a sitemap, as rows of cells. */
export interface Table {
  name: string;
  kind: ImportedList["kind"];
  /** A second reading of the same text, which is offered but never taken unasked. */
  isGuess?: boolean;
  /** Stops when `visit` returns false. */
  eachRow(visit: (cells: string[]) => boolean): void;
}

export function tableOf(name: string, kind: Table["kind"], rows: string[][]): Table {
  return { name, kind, eachRow: (visit) => void rows.every(visit) };
}

const SAMPLE_ROWS = 2000;

export function sampleOf(table: Table): string[][] {
  const rows: string[][] = [];
  table.eachRow((cells) => !cells.some(Boolean) || rows.push(cells) < SAMPLE_ROWS);
  return rows;
}

export const RELATIVE = 1;
export const ROOTED = 2;
export const ABSOLUTE = 3;

/** How much a cell looks like a URL, from 0 to ABSOLUTE. It only finds the column; the matcher says what is valid. */
export function likeness(cell: string): number {
  if (/^https?:\/\/\S/i.test(cell)) return ABSOLUTE;
  const start = cell.slice(0, 300);
  if (/^\/(\S|$)/.test(start) || /^[\p{L}\d-]+(\.[\p{L}\d-]+)*\.\p{L}{2,}(:\d+)?([/?]|$)/u.test(start)) return ROOTED;
  return /^[^\s:]+\/\S*$/.test(start) && /\p{L}/u.test(start) ? RELATIVE : 0;
}

export const isUrl = (cell: string): boolean => likeness(cell) >= ROOTED;

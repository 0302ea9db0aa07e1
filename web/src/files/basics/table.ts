import { urlsIn } from "./decoration";
import type { Remarks } from "./protocol";

/** A sheet, a CSV file, a list or a sitemap, as rows of cells. */
export interface Table {
  name: string;
  kind: "list" | "sitemap" | "sitemap-index" | "log" | "har";
  /** What separates its cells, where it is text. */
  delimiter?: string;
  /** A second reading of the same text, which is offered but never taken unasked. */
  isGuess?: boolean;
  /** Its numbers are written by a program, so a point in them is a decimal point. */
  hasTypes?: boolean;
  remarks?: Partial<Remarks>;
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
  if (/^\/\/(html\b|body\b|head\b|\*|\w+\[|\s|$)/.test(start)) return 0; // an XPath or a comment
  if (/^\/(\S|$)/.test(start) || /^[\p{L}\d-]+(\.[\p{L}\d-]+)*\.\p{L}{2,}(:\d+)?([/?]|$)/u.test(start)) return ROOTED;
  return /^[^\s:]+\/\S*$/.test(start) && /\p{L}/u.test(start) ? RELATIVE : 0;
}

/** Also takes a URL that has other text around it. */
export function likenessWithin(cell: string): number {
  const plain = likeness(cell);
  return plain < ROOTED && /[/.]/.test(cell) && !cell.startsWith("//") && urlsIn(cell.slice(0, 2000)).length > 0
    ? ROOTED
    : plain;
}

export const isUrl = (cell: string): boolean => likeness(cell) >= ROOTED;

/** Beside real URLs, a word with a dot is rather a header, such as "page.url", than a host. */
export function urlTestFor(rows: string[][]): (cell: string) => boolean {
  const hasPath = (cell: string): boolean => cell.includes("/") && isUrl(cell);
  return rows.some((cells) => cells.some(hasPath)) ? hasPath : isUrl;
}

const wordsOf = (header: string): string => header.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[_\W]+/g, " ");

/** Whether a header names the page, or something that only leads to it or lies on it. */
export function roleOf(header: string): "page" | "other" | undefined {
  const words = wordsOf(header);
  if (
    /source|quell|refer+(er|ing)|linking|verlinkend|backlink|\b(from|von)$|queries|^query$|suchanfrage|keyword|verweis|herkunft|image|bild|xpath|link ?(path|pfad)|\b(img|src)\b/i.test(
      words,
    )
  )
    return "other";
  return /addres|adres|destination|target|\bziel|landing|\b(ur[il]s?|paths?|pages?|loc)\b|pfade?\b|seiten?\b/i.test(
    words,
  )
    ? "page"
    : undefined;
}

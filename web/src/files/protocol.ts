import type { ProblemCode } from "../problem";

export interface NamedData {
  name: string;
  data: Blob;
}

/** A place in a file that holds URLs. */
export interface Choice {
  /** The sheet or member of the archive; empty where the file is one table. */
  table: string;
  /** Counts from 1; 0 for a list that has no columns. */
  column: number;
  header: string;
}

/** The other cells of imported rows, which the export hands on. */
export interface Columns {
  header: string[];
  urlColumn: number;
  urls: string[];
  /** One for each URL, as JSON: a string is far cheaper to copy between threads than an array. */
  rows: string[];
}

export interface ImportedList {
  kind: "list" | "sitemap" | "sitemap-index";
  urls: string[];
  columns: Columns | null;
  choices: Choice[];
  chosen: number;
  skippedCount: number;
  /** The first of them. */
  skipped: { row: number; text: string }[];
}

export interface CsvJob {
  urls: readonly string[];
  columns: Columns | null;
  /** The cells that follow the imported ones. Many URLs have the same, so `endingOf` points into `endings`. */
  header: string[];
  endings: string[][];
  endingOf: Int32Array;
  delimiter: string;
}

export type FilesRequest = { read: NamedData; choice: number | undefined } | { write: CsvJob };

export type FilesReply =
  { progress: number } | { result: ImportedList | Blob } | { problem: ProblemCode; detail: string } | { error: string };

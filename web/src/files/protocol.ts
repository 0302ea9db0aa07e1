import type { Content, SourceBlock } from "../model/sources/source";
import type { Mark } from "../model/work/marks";
import type { ProblemCode } from "../problem";

export interface NamedData {
  name: string;
  data: Blob;
}

export interface Refusal {
  name: string;
  problem: ProblemCode;
  detail: string;
}

/** What the user must know about how a file was read. */
export interface Remarks {
  /** It is not Unicode, and was read as Windows-1252. */
  isLegacy: boolean;
  /** How many other languages' addresses a sitemap names beside its own. */
  alternates: number;
  /** The members of an archive that could not be read. */
  unread: Refusal[];
  /** How many URLs were taken out of other text. */
  cleanedCount: number;
  /** The rows that have more cells than the header, so that their URL may be cut or in another column. */
  overlong: number[];
  /** How many requests of a log have no User-Agent. */
  unnamed: number;
  skippedCount: number;
  /** The first of them. */
  skipped: { row: number; text: string }[];
}

export const SHOWN_SKIPPED_ROWS = 200;

export const NO_REMARKS: Remarks = {
  isLegacy: false,
  alternates: 0,
  unread: [],
  cleanedCount: 0,
  overlong: [],
  unnamed: 0,
  skippedCount: 0,
  skipped: [],
};

/** What a file holds. */
export interface Found {
  content: Content;
  /** Its URLs are those of sitemaps. */
  isIndex: boolean;
  /** What an export of ours expects of its URLs. */
  expected: (Mark & { url: string })[];
  remarks: Remarks;
}

export interface ReadFile extends Found {
  name: string;
  /** Is equal for the same bytes. */
  id: string;
}

/** One file that cannot be read does not spoil the others. */
export interface ReadFiles {
  read: ReadFile[];
  refused: Refusal[];
}

/** What has become of a file, without its blocks. */
export type Outcome = ReadFile | Refusal;

/** Takes the outcome and the blocks of each file. */
export const withBlocks = (outcomes: Outcome[], blocks: SourceBlock[][]): ReadFiles => ({
  read: outcomes.flatMap((each, i) =>
    "id" in each ? { ...each, content: { ...each.content, blocks: blocks[i] ?? [] } } : [],
  ),
  refused: outcomes.filter((each) => "problem" in each),
});

/** `names` answers a reply that has asked for them. */
export type FilesRequest = { read: NamedData[]; choice: number | undefined } | { names: string[] };

export type FilesReply =
  | { progress: number; share: number | undefined }
  | { headers: string[] }
  | { file: number; block: SourceBlock }
  | { result: Outcome[] }
  | { error: string };

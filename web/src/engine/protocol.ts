import type { Checked, Keys, Loss, Operations, Survey } from "../matcher/operations";
import type { Dialect } from "../matcher/robots";

// The private protocol between the page and its workers. The first message is the compiled
// WebAssembly module; after that, one request at a time.

/** All that a verdict depends on, apart from the URL. */
export interface Setup {
  source: Uint8Array;
  crawler: string;
  dialect: Dialect | "";
  site: string;
  aliases: readonly string[];
  status: number;
}

export interface Sample {
  /** A blank row is an empty URL. */
  urls: readonly string[];
  /** Those that expectations name. */
  crawlers: string[];
  /** For each of them in turn, the code of the verdict that is expected of each URL, or 0. */
  verdicts: Uint8Array;
}

/** A stretch of a URL list. The worker keeps it, so that it crosses only when it has changed. */
export interface Chunk {
  index: number;
  /** How many chunks the list has. */
  count: number;
  /** Is the same value for as long as the content is the same. */
  identity: object;
  content(): Sample;
}

type WithUrls = "check" | "writeChecks" | "keys" | "matching" | "forbidden" | "normalized" | "survey" | "losses";

export type Facts = Omit<Parameters<Operations["survey"]>[0], "urls" | "lengths">;

/** Go's operations, with URLs as plain lists. */
export interface WorkerOperations extends Omit<Operations, "open" | "select" | "codes" | WithUrls> {
  check(sample: Sample): Checked;
  checkChunk(): Checked;
  surveyChunk(facts: Facts): Survey;
  lossesInChunk(lines: Int32Array): Loss[];
  writeChecks(sample: Sample): ReturnType<Operations["writeChecks"]>;
  keys(urls: readonly string[]): Keys;
  /** 1 for each URL that a robots.txt pattern matches. */
  matchingInChunk(pattern: string): Uint8Array;
  /** 1 for each URL that the file forbids its crawler. */
  forbidden(requests: { urls: readonly string[]; crawlers: string[]; crawlerOf: Int32Array }): Uint8Array;
  /** One line for each URL. */
  normalized(urls: readonly string[]): string;
  /** True when the site is no address, and has been left out. */
  siteRejected(): boolean;
}

export type Call = {
  [Name in keyof WorkerOperations]: [Name, ...Parameters<WorkerOperations[Name]>];
}[keyof WorkerOperations];

export type Results<Calls extends Call[]> = { [I in keyof Calls]: ReturnType<WorkerOperations[Calls[I][0]]> };

/** Leaves out the source and the chunk's content where the worker has them already. */
export interface Request extends Omit<Setup, "source"> {
  source: Uint8Array | null;
  chunk: (Pick<Chunk, "index" | "count"> & { content: Sample | null }) | null;
  calls: Call[];
}

export type Reply = "received" | { results: unknown[] } | { error: string };

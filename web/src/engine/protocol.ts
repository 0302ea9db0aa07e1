import type { Operations } from "../matcher/operations";
import type { Dialect } from "../matcher/robots";

// The private protocol between the page and its workers. The first message is the compiled
// WebAssembly module; after that, one request at a time.

/** All that a verdict depends on, apart from the URL. */
export interface Setup {
  source: Uint8Array;
  crawler: string;
  dialect: Dialect | "";
  site: string;
  status: number;
}

/** A stretch of a URL list. The worker keeps it, so that it crosses only when it has changed. */
export interface Chunk {
  index: number;
  /** How many chunks the list has. */
  count: number;
  urls: readonly string[];
}

export interface WorkerOperations extends Omit<Operations, "open" | "select" | "verdicts" | "origins"> {
  check(urls: readonly string[]): Int32Array;
  checkChunk(): Int32Array;
  chunkOrigins(): string[];
  /** True when the site is no address, and has been left out. */
  siteRejected(): boolean;
}

export type Call = {
  [Name in keyof WorkerOperations]: [Name, ...Parameters<WorkerOperations[Name]>];
}[keyof WorkerOperations];

export type Results<Calls extends Call[]> = { [I in keyof Calls]: ReturnType<WorkerOperations[Calls[I][0]]> };

/** Leaves out the source and the URLs where the worker has them already. */
export interface Request extends Omit<Setup, "source"> {
  source: Uint8Array | null;
  chunk: (Omit<Chunk, "urls"> & { urls: Chunk["urls"] | null }) | null;
  calls: Call[];
}

export type Reply = "received" | { results: unknown[] } | { error: string };

import type {
  Batch,
  Checked,
  HostOutcome,
  Keys,
  Loss,
  Observation,
  Operations,
  OtherHost,
  Sum,
  Survey,
} from "../matcher/operations";
import type { Dialect } from "../matcher/robots";

// The private protocol between the page and its workers. The first message is the compiled
// WebAssembly module; after that, one request at a time.

/** One file as it is served. */
export interface HostSetup {
  source: Uint8Array;
  site: string;
  aliases: readonly string[];
  status: number;
  outcome: HostOutcome;
}

/** All that a verdict depends on, apart from the URL. Its own fields are those of the open host. */
export interface Setup extends HostSetup {
  crawler: string;
  dialect: Dialect | "";
  /** The hosts that are not open. */
  others: readonly HostSetup[];
  /** Files that only a report looks at. */
  behind?: readonly HostSetup[];
}

/** A blank row is an empty URL. URLs cross as bytes, which leave no garbage in a worker. */
export interface Sample extends Batch {
  /** Those that expectations name. */
  crawlers: string[];
  /** For each of them in turn, the code of the verdict that is expected of each URL, or 0. */
  verdicts: Uint8Array;
  /** 1 for each URL that may be doubted. */
  isPasted: Uint8Array;
  /** Is empty, or says of each URL what it is to a page. */
  resources: string[];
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

type OfChunks = "observe" | "survey" | "showing" | "losses" | "matching";

export type Facts = Omit<Parameters<Operations["observe"]>[0], "urls" | "lengths">;

/** Go's operations, and those of them that take the request's chunk. */
export interface WorkerOperations extends Omit<Operations, "open" | "keep" | "forget" | "select" | "codes" | OfChunks> {
  checkChunk(): Checked;
  keysOfChunk(): Keys;
  observeChunk(facts: Facts): Sum[];
  surveyChunk(asked: Facts & { names: string[] }): Survey;
  showingInChunk(asked: Facts & { observations: Observation[] }): Int32Array;
  lossesInChunk(lines: Int32Array): Loss[];
  /** 1 for each URL that a robots.txt pattern matches. */
  matchingInChunk(pattern: string): Uint8Array;
  /** True when the site is no address, and has been left out. */
  siteRejected(): boolean;
}

export type Call = {
  [Name in keyof WorkerOperations]: [Name, ...Parameters<WorkerOperations[Name]>];
}[keyof WorkerOperations];

export type Results<Calls extends Call[]> = { [I in keyof Calls]: ReturnType<WorkerOperations[Calls[I][0]]> };

/** Leaves out the source and the chunk's content where the worker has them already. */
export interface Request extends Omit<Setup, "source" | "others" | "behind"> {
  source: Uint8Array | null;
  others: OtherHost[];
  behind: OtherHost[];
  /** The files of those that the worker lacks. Before it takes number 0, it forgets all that it has. */
  files: { file: number; source: Uint8Array }[];
  chunk: (Pick<Chunk, "index" | "count"> & { content: Sample | null }) | null;
  calls: Call[];
}

export type Reply = "received" | { results: unknown[] } | { error: string };

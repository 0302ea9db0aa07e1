import type { Role } from "./headings";
import type { DecimalMark } from "./numbers";

// A source is what one import brought. It is never edited: the list and all figures are derived from it.

export const SOURCE_KINDS = ["list", "table", "sitemap", "log", "suggested", "resources"] as const;

export type SourceKind = (typeof SOURCE_KINDS)[number];

/** Every block of a source but the last has this many rows. */
export const BLOCK_ROWS = 2048;

export const CELL_BREAK = "\x1f";

/** A stretch of rows as a few long texts, since millions of short ones would fill the memory. */
export interface SourceBlock {
  /** One on each line. */
  readonly urls: string;
  /** For each column, its cells with CELL_BREAK between them. */
  readonly cells: readonly string[];
  /** In a log, three numbers in turn, in the order of the rows: a row, a crawler's place, and a count. */
  readonly requests?: readonly number[];
  /** For each three of those, the day of the last request: since 1970, by the log's clock, or 0. Logs from before version 4 have none. */
  readonly lastDays?: readonly number[];
}

export interface SourceColumn {
  readonly header: string;
  readonly role: Role;
  /** Null where neither the cells nor the file tell. */
  readonly mark: DecimalMark | null;
  /** How many cells are numbers, and how many hold something else. */
  readonly numbers: number;
  readonly others: number;
  /** A cell such as "1.204" that can be read in two ways, or "". */
  readonly doubtful: string;
}

export interface LoggedCrawler {
  readonly name: string;
  readonly requests: number;
  readonly bytes: number;
  readonly robotsFetchedAt: number;
  /** Whether its requests came from its operator's addresses. A log that has both kinds names the crawler twice. */
  readonly address?: "listed" | "unlisted";
  /** How many requests got each status. */
  readonly statuses?: Readonly<Record<string, number>>;
  /** The same figures for each origin, which is "" in a log without hosts. Logs from before version 4 have none. */
  readonly byHost?: Readonly<Record<string, HostRequests>>;
  /** The latest is the last. */
  readonly robotsAnswers?: readonly RobotsAnswer[];
}

export interface HostRequests {
  readonly requests: number;
  readonly bytes: number;
  readonly statuses: Readonly<Record<string, number>>;
}

/** How often a crawler got one status for a site's robots.txt, and when last. */
export interface RobotsAnswer {
  /** Is "" in a log without hosts. */
  readonly origin: string;
  readonly status: number;
  readonly count: number;
  readonly at: number;
}

/** What the user is shown of how a log was read, and can choose otherwise. */
export const SHOWN_ROLES = ["target", "query", "host", "agent", "status", "time", "address"] as const;

export type ShownRole = (typeof SHOWN_ROLES)[number];

/** What a server log says beyond its URLs. Times are in milliseconds since 1970, and 0 where the log has none. */
export interface LogFacts {
  readonly crawlers: readonly LoggedCrawler[];
  readonly browsers: number;
  readonly from: number;
  readonly to: number;
  /** The requests of crawlers and browsers in each hour since 1970. Logs from before version 4 have none. */
  readonly byHour?: Readonly<Record<string, number>>;
  /** The hosts whose scheme the log does not tell. Their URLs are written with https. */
  readonly schemeless: readonly string[];
  /** How far the log's clock is ahead of UTC. Without it, times show by the user's. */
  readonly offset?: number;
  /** The day of the address lists that it was compared with. */
  readonly rangesDate?: string;
  /** How a crawler's first request was read, with addresses masked. `field` is "" where there is none. */
  readonly reading?: readonly { role: ShownRole; field: string; value: string }[];
  /** The fields that the user has chosen, for as long as the file is at hand. It is not restored. */
  readonly chosen?: Partial<Record<ShownRole, string>>;
}

/** What a page needs a URL for, as internal/audit names it. */
export const RESOURCE_KINDS = ["script", "style", "data", "favicon", "image", "preview", "video"] as const;

export type ResourceKind = (typeof RESOURCE_KINDS)[number];

export interface Resource {
  readonly kind: ResourceKind;
  /** As it was written, so it may be relative. */
  readonly url: string;
}

export const ADDRESS_HINTS = ["base", "canonical", "og:url", "user", ""] as const;

/** All that is kept of a page's HTML, which is enough to resolve its URLs again for another address. */
export interface PageFacts {
  /** Is "" where nothing has told it. */
  readonly address: string;
  readonly toldBy: (typeof ADDRESS_HINTS)[number];
  /** A <base> that is itself relative, or "". */
  readonly base: string;
  readonly resources: readonly Resource[];
}

/** A place in a file that holds URLs. */
export interface Choice {
  /** The sheet or member of the archive; empty where the file is one table. */
  readonly table: string;
  /** Counts from 1; 0 for a list that has no columns. */
  readonly column: number;
  readonly header: string;
}

/** Rows of a file that are not in the list. */
export interface SkippedRows {
  readonly count: number;
  /** The first of them. `url` is the one in the row that is not tested, where that can be told. */
  readonly rows: readonly { row: number; text: string; url?: string }[];
}

/** Where the URLs of a list or table were taken from. */
export interface Choices {
  readonly all: readonly Choice[];
  readonly chosen: number;
  /** A file that can be read in another way is kept, packed and in base64. Else this is "". */
  readonly file: string;
  /** Only for a file that is no UTF-8: what it was read as, and whether that fails too. */
  readonly encoding?: string;
  readonly hasUnfitBytes?: boolean;
}

export interface Content {
  readonly kind: SourceKind;
  readonly rowCount: number;
  readonly blocks: readonly SourceBlock[];
  /** Without that of the URLs, which stood before the one at `urlColumn`. */
  readonly columns: readonly SourceColumn[];
  readonly urlHeader: string;
  readonly urlColumn: number;
  readonly log?: LogFacts;
  readonly page?: PageFacts;
  /** In a HAR file, the origin of the first document, whose resources the rows are. */
  readonly pageOrigin?: string;
  /** Every row says that robots.txt blocks it, as in a crawler's export of such URLs. */
  readonly listsBlocked?: boolean;
  /** The issue that an export of Search Console's page indexing report is about, in its own words. */
  readonly issue?: string;
  readonly choices?: Choices;
  /** Nothing settles which column holds the URLs, and the user has not yet said so. */
  readonly isUnconfirmed?: boolean;
  /** It was read in an encoding that the user chose, who has not yet said that its letters are right. */
  readonly hasUnconfirmedLetters?: boolean;
  /** The rows with a URL that is not in the list, until the user has dismissed them. */
  readonly untested?: SkippedRows;
}

export interface Source {
  /** Is equal for the same bytes. */
  readonly id: string;
  /** Empty for what was not a file. */
  readonly name: string;
  readonly content: Content;
  /** The origin that the user has chosen for its bare paths, or "". */
  readonly home: string;
  /** The newest has the highest. Of logs that overlap, only that one counts, and those of its group. */
  readonly rank: number;
  readonly group: string;
  /** The places of the columns whose figures are switched off. */
  readonly uncounted: readonly number[];
  /** A table's figures are added to those of the others, where else the highest would count. */
  readonly isAdded: boolean;
  /** The crawler that must be allowed all its URLs, as for a sitemap; or "". */
  readonly expects: string;
  /** In a log, the user has ticked out the requests from addresses that their operator does not list. */
  readonly skipsUnlisted?: boolean;
}

export const SUGGESTIONS_ID = "suggested";

export function sourceOf(id: string, name: string, content: Content): Source {
  return { id, name, content, home: "", rank: 0, group: id, uncounted: [], isAdded: false, expects: "" };
}

export const topRank = (sources: readonly Source[]): number => Math.max(0, ...sources.map(({ rank }) => rank)) + 1;

export const urlsIn = (block: SourceBlock): string[] => block.urls.split("\n");

export const blockAt = ({ blocks }: Content, row: number): SourceBlock =>
  blocks[Math.floor(row / BLOCK_ROWS)] as SourceBlock;

export const cellsIn = (block: SourceBlock, column: number): string[] => block.cells[column]?.split(CELL_BREAK) ?? [];

/** For the URLs and then for each column, once they have been looked at, where each row begins. */
const knownStarts = new WeakMap<SourceBlock, Uint32Array[]>();

function pieceAt(block: SourceBlock, at: number, row: number): string {
  const [text, sign] = at === 0 ? [block.urls, "\n"] : [block.cells[at - 1] ?? "", CELL_BREAK];
  const known = knownStarts.get(block) ?? [];
  if (!known[at]) {
    known[at] = startsIn(text, sign);
    knownStarts.set(block, known);
  }
  const starts = known[at];
  return text.slice(starts[row % BLOCK_ROWS], (starts[(row % BLOCK_ROWS) + 1] as number) - 1);
}

function startsIn(text: string, sign: string): Uint32Array {
  const starts = new Uint32Array(BLOCK_ROWS + 1).fill(text.length + 1, 1);
  let row = 1;
  for (let at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, at + 1)) starts[row++] = at + 1;
  return starts;
}

export const urlAt = (content: Content, row: number): string => pieceAt(blockAt(content, row), 0, row);

export const cellAt = (content: Content, row: number, column: number): string =>
  pieceAt(blockAt(content, row), column + 1, row);

/** True for Search Console's exports "Blocked by robots.txt" and "Indexed, though blocked by robots.txt", in English and German. */
export const reportsBlocks = ({ issue = "" }: Content): boolean => /robots\.txt/i.test(issue) && /block/i.test(issue);

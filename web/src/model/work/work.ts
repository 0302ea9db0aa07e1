import { sameItems } from "../../lists";
import type { Dialect } from "../../matcher/robots";
import type { Source, SourceKind } from "../sources/source";
import { NO_ROWS, Rows, rowOf } from "./rows";

/** The text that Compare starts from. */
export interface Baseline {
  /** May be empty. */
  readonly name: string;
  readonly source: Uint8Array;
  /**
   * A "fixed" one was opened or pinned, and stays. The others stand in while there is none:
   * an "example" until the user edits a text, and the "earlier" text until the next paste.
   */
  readonly kind: "fixed" | "example" | "earlier";
  /** The text was not edited from it, so it may be another site's. */
  readonly isForeign?: boolean;
}

/** What a site answered when it was loaded. */
export interface Visit {
  readonly site: string;
  readonly source: Uint8Array;
  readonly status: number;
  /** In milliseconds since 1970. */
  readonly at: number;
}

/** What the author of an exercise has written in the Embed menu. */
export interface ExerciseDraft {
  readonly start: string;
  readonly hint: string;
  readonly solution: string;
  readonly locksUrls: boolean;
}

export interface SourceName {
  readonly name: string;
  readonly kind: SourceKind;
}

/** All that the list of URLs is derived from. */
export interface Urls {
  /** The lines of the editor. */
  readonly typed: Rows;
  readonly sources: readonly Source[];
  /** What the user expects of imported URLs. These stay in the list when their source goes. */
  readonly marked: Rows;
  /** The key of the column that the user has chosen as the weight; "" for none, and null for no choice. */
  readonly weight: string | null;
  /** The sources that stayed behind when the work was passed on. */
  readonly absent: readonly SourceName[];
  /** The URLs that the user has kept as they are written, in spite of a doubt. */
  readonly kept: readonly string[];
}

/** One robots.txt with all that belongs to it. The page, embeds, links, offline files and autosave hold this value. */
export interface Work extends Urls {
  readonly robots: Uint8Array;
  /** Where the text came from, such as a file's name; may be empty. */
  readonly name: string;
  /** What the user has called the work. */
  readonly title: string | null;
  /** Nobody has touched the typed URLs since they came with an example. */
  readonly hasExampleRows: boolean;
  readonly crawler: string;
  /** Empty for the crawler's own. */
  readonly dialect: Dialect | "";
  readonly site: string;
  /** The sites whose /robots.txt redirects to this file. */
  readonly aliases: readonly string[];
  /** Tests the paths of other sites' URLs against this file too. */
  readonly anyOrigin: boolean;
  readonly status: number;
  readonly baseline: Baseline | null;
  readonly visit: Visit | null;
  /** The HTML or headers for the indexing check. */
  readonly pastedPage: string;
  /** The URL that it was pasted for, or "". */
  readonly pastedFor: string;
  readonly exercise: Partial<ExerciseDraft> | null;
}

export const NO_URLS: Urls = { typed: NO_ROWS, sources: [], marked: NO_ROWS, weight: null, absent: [], kept: [] };

export const urlsOf = ({ typed, sources, marked, weight, absent, kept }: Urls): Urls => ({
  typed,
  sources,
  marked,
  weight,
  absent,
  kept,
});

export const haveSameUrls = (a: Urls, b: Urls): boolean =>
  sameItems(Object.values(urlsOf(a)), Object.values(urlsOf(b)));

export const BLANK_WORK: Work = {
  ...NO_URLS,
  robots: new Uint8Array(),
  name: "",
  title: null,
  hasExampleRows: false,
  crawler: "Googlebot",
  dialect: "",
  site: "",
  aliases: [],
  anyOrigin: false,
  status: 200,
  baseline: null,
  visit: null,
  pastedPage: "",
  pastedFor: "",
  exercise: null,
};

export const labelOf = ({ title, name }: Work): string => title ?? name;

export const asBaseline = (work: Work): Baseline => ({ name: labelOf(work), source: work.robots, kind: "fixed" });

export const asExample = (work: Work): Work => ({
  ...work,
  hasExampleRows: true,
  baseline: { name: "", source: work.robots, kind: "example" },
});

export const isBlankText = (source: Uint8Array): boolean => source.every((byte) => byte <= 32);

/** False for a blank text and for an untouched example's, which nobody would miss. */
export function hasOwnText({ robots, baseline }: Work): boolean {
  return !isBlankText(robots) && !(baseline?.kind === "example" && sameItems(baseline.source, robots));
}

export function withOwnBaseline(work: Work): Work {
  return work.baseline || !hasOwnText(work) ? work : { ...work, baseline: asBaseline(work) };
}

/** Returns `work` itself where nothing changes. */
export function changed(work: Work, changes: Partial<Work>): Work {
  const keys = Object.keys(changes) as (keyof Work)[];
  if (keys.every((key) => changes[key] === work[key])) return work;
  const next = { ...work, ...changes };
  if (next.site !== work.site && !changes.aliases) next.aliases = BLANK_WORK.aliases;
  if (next.typed !== work.typed) next.hasExampleRows = false;
  if (next.robots !== work.robots && work.baseline?.kind === "example" && !changes.baseline) {
    next.baseline = { name: "", source: work.robots, kind: "earlier" };
  }
  return next;
}

/** The changes of pasting a whole file over the text. */
export function pastedOver(work: Work, robots: Uint8Array): Partial<Work> {
  const { title, name } = work;
  let baseline: Baseline = { name: title ?? "", source: hasOwnText(work) ? work.robots : robots, kind: "earlier" };
  if (work.baseline && (work.baseline.kind === "fixed" || !hasOwnText(work))) baseline = work.baseline;
  // The work may be about to become another client's, and "robots.txt" would not say whose the old text is.
  if (title && baseline.kind === "fixed" && baseline.name === name) baseline = { ...baseline, name: title };
  if (!baseline.isForeign && baseline.source !== robots) baseline = { ...baseline, isForeign: true };
  return { robots, name: "", status: 200, baseline };
}

export type OpenedFile = Pick<Work, "robots" | "name"> & Partial<Pick<Work, "site" | "aliases" | "status" | "visit">>;

/** `site` is the one that `previous` is known to be for, as the matcher spells it, or "". */
export function takesUrlsAlong(previous: Work, site: string, file: OpenedFile): boolean {
  const hasFile = hasOwnText(previous) || previous.visit !== null;
  return !hasFile || (site !== "" && [file.site, ...(file.aliases ?? [])].includes(site));
}

/** Suggestions were made from the rules of the file before. */
export function urlsForAnotherFile(previous: Work): Urls {
  const sources = previous.sources.filter(({ content }) => content.kind !== "suggested");
  return { ...urlsOf(previous), sources, ...(previous.hasExampleRows && { typed: NO_ROWS }) };
}

/** The work that begins when a file is opened while `previous` is on screen. Another client's data stays behind. */
export function workOfFile(previous: Work, file: OpenedFile, takesUrls: boolean): Work {
  const urls = urlsForAnotherFile(previous);
  const paths = urls.typed.urls().filter((url) => /^\s*\/(?!\/)/.test(url));
  const { crawler, dialect } = previous;
  const taken = takesUrls ? urls : { typed: Rows.of(paths.map((path) => rowOf(path))) };
  const work = { ...BLANK_WORK, crawler, dialect, ...taken, ...file };
  return { ...work, baseline: asBaseline(work) };
}

import { sameItems } from "../../lists";
import type { Dialect } from "../../matcher/robots";
import type { Source, SourceKind } from "../sources/source";
import { type Awaited, type Baseline, BLANK_HOST, type Host } from "./host";
import { isPath, NO_ROWS, Rows, rowOf, withPathsOn } from "./rows";

/** What the author of an exercise has written in the Embed menu. */
export interface ExerciseDraft {
  readonly start: string;
  readonly hint: string;
  readonly solution: string;
  readonly locksUrls: boolean;
  /** The author has unticked it. */
  readonly isOff?: boolean;
  /** Some URLs whose expectations it was written for. */
  readonly urls?: readonly string[];
  /** A whole file has been pasted since, which may be a solution or the next example. */
  readonly wasPastedOver?: boolean;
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

/**
 * The page, embeds, links, offline files and autosave hold this value. The fields of the host that is open in the
 * editor are its own, since most works have no other.
 */
export interface Work extends Urls, Host {
  /** By their sites. */
  readonly others: readonly Host[];
  readonly awaited: readonly Awaited[];
  /** The origins that the user has set aside as not theirs. */
  readonly foreign: readonly string[];
  /** The keys of the findings that the user has marked as intended. */
  readonly intended: readonly string[];
  /** The pages whose addresses the user gave to be checked, the latest first. Each counts while it is a typed URL. */
  readonly askedPages: readonly string[];
  /** What the user has called the work. */
  readonly title: string | null;
  /** Nobody has touched the typed URLs since they came with an example. */
  readonly hasExampleRows: boolean;
  readonly crawler: string;
  /** Empty for the crawler's own. */
  readonly dialect: Dialect | "";
  /** Tests the paths of other sites' URLs against this file too. */
  readonly anyOrigin: boolean;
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
  ...BLANK_HOST,
  others: [],
  awaited: [],
  foreign: [],
  intended: [],
  askedPages: [],
  title: null,
  hasExampleRows: false,
  crawler: "Googlebot",
  dialect: "",
  anyOrigin: false,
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
export function hasOwnText({ robots, baseline }: Host): boolean {
  return !isBlankText(robots) && !(baseline?.kind === "example" && sameItems(baseline.source, robots));
}

export function withOwnBaseline(work: Work): Work {
  const others = work.others.map((host) => ({ ...host, baseline: host.baseline ?? asBaseline({ ...work, ...host }) }));
  return { ...work, others, ...(!work.baseline && hasOwnText(work) && { baseline: asBaseline(work) }) };
}

/** Nothing on screen is the user's yet. */
export const isUntouchedExample = (work: Work): boolean =>
  work.hasExampleRows && work.baseline?.kind === "example" && work.sources.length === 0;

/** No file has come yet, so the first that does takes this one's place. */
export const lacksFile = (work: Work): boolean =>
  work.others.length === 0 && !hasOwnText(work) && !work.visit && (!work.site || work.baseline?.kind === "example");

/** Returns `work` itself where nothing changes. */
export function changed(work: Work, changes: Partial<Work>): Work {
  const keys = Object.keys(changes) as (keyof Work)[];
  if (keys.every((key) => changes[key] === work[key])) return work;
  const next = { ...work, ...changes };
  if (next.site !== work.site && !changes.aliases) next.aliases = BLANK_WORK.aliases;
  if (next.typed !== work.typed) next.hasExampleRows = false;
  if (next.typed !== work.typed && next.others.length > 0) next.typed = withPathsOn(next.site, next.typed, work.typed);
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
  const exercise = work.exercise && { ...work.exercise, wasPastedOver: true };
  return { robots, original: robots, name: "", status: 200, baseline, exercise };
}

export type OpenedFile = Pick<Work, "robots" | "name"> &
  Partial<Pick<Work, "site" | "aliases" | "status" | "visit">> & { askedPage?: string };

/** `site` is the one that `previous` is known to be for, as the matcher spells it, or "". */
export function takesUrlsAlong(previous: Work, site: string, file: OpenedFile): boolean {
  const hasFile = hasOwnText(previous) || previous.visit !== null || previous.others.length > 0;
  // Several hosts may be several clients.
  return !hasFile || (site !== "" && !previous.others[0] && [file.site, ...(file.aliases ?? [])].includes(site));
}

/** Suggestions were made from the rules of the file before. */
export function urlsForAnotherFile(previous: Work): Urls {
  const sources = previous.sources.filter(({ content }) => content.kind !== "suggested");
  return { ...urlsOf(previous), sources, ...(previous.hasExampleRows && { typed: NO_ROWS }) };
}

/** The work that begins when a file is opened while `previous` is on screen. Another client's data stays behind. */
export function workOfFile(previous: Work, { askedPage, ...file }: OpenedFile, takesUrls: boolean): Work {
  const urls = urlsForAnotherFile(previous);
  const paths = urls.typed.slice().flatMap(({ url, host }) => (isPath(url) && !host ? url : []));
  const { crawler, dialect } = previous;
  const taken = takesUrls
    ? { ...urls, askedPages: previous.askedPages }
    : { typed: Rows.of(paths.map((path) => rowOf(path))) };
  const work = { ...BLANK_WORK, crawler, dialect, ...taken, ...file, original: file.robots };
  if (askedPage) Object.assign(work, askingAbout(work, askedPage));
  // A mark holds its origin, and so can only mean the same site.
  return { ...work, baseline: asBaseline(work), intended: previous.intended.filter(isAbout(file.site)) };
}

export const isAbout =
  (site: string | undefined) =>
  (key: string): boolean =>
    Boolean(site) && key.startsWith(`${site} `);

/** The changes of asking about a page, which becomes the first test URL. */
export function askingAbout({ typed, askedPages }: Work, url: string): Pick<Work, "typed" | "askedPages"> {
  const all = typed.urlCount > 0 ? typed.slice() : [];
  return {
    typed: Rows.of([all.find((row) => row.url === url) ?? rowOf(url), ...all.filter((row) => row.url !== url)]),
    askedPages: [url, ...askedPages.filter((page) => page !== url)],
  };
}

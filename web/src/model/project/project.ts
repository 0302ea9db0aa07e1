import { sameItems } from "../../lists";
import type { Acceptance, SiteFinding } from "../../matcher/operations";
import type { Dialect } from "../../matcher/robots";
import type { Source, SourceKind } from "../sources/source";
import { BLANK_HOST, fileOf, type Host, NO_TEXT } from "./host";
import { NO_ROWS, Rows, rowOf } from "./rows";

/** What the author of an exercise has written in the Embed menu. */
export interface ExerciseDraft {
  readonly start: string;
  readonly task?: string;
  readonly hint: string;
  readonly solution: string;
  readonly locksUrls: boolean;
  /** The author has unticked it. */
  readonly isOff?: boolean;
  /** The site that it was written for, and some URLs with its expectations. */
  readonly site?: string;
  readonly urls?: readonly string[];
  /** A whole file has been pasted since, which may be a solution, a revised start or the next example. */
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
  /** The sources that stayed behind when the project was passed on. */
  readonly absent: readonly SourceName[];
  /** The URLs that the user has kept as they are written, in spite of a doubt. */
  readonly kept: readonly string[];
}

/** The page, embeds, links, offline files and autosave hold this value. All that they say follows from it alone. */
export interface Project extends Urls {
  /** What the user has called it. */
  readonly name: string | null;
  /** Only one of the user's "own" goes on when its addresses are checked again. A "copy" keeps a text that was replaced. */
  readonly kind: "own" | "link" | "copy";
  /** There is at least one. */
  readonly hosts: readonly Host[];
  /** The place of the one whose text is in the editor. */
  readonly open: number;
  /** The origins that the user has set aside as not theirs. */
  readonly setAside: readonly string[];
  /** The findings that the user has marked as intended. */
  readonly accepted: readonly Acceptance[];
  /** The pages whose addresses the user gave to be checked, the latest first. Each counts while it is a typed URL. */
  readonly askedPages: readonly string[];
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

export const BLANK_PROJECT: Project = {
  ...NO_URLS,
  kind: "own",
  hosts: [{ ...BLANK_HOST, file: fileOf(NO_TEXT, "example") }],
  open: 0,
  setAside: [],
  accepted: [],
  askedPages: [],
  name: null,
  hasExampleRows: false,
  crawler: "Googlebot",
  dialect: "",
  anyOrigin: false,
  pastedPage: "",
  pastedFor: "",
  exercise: null,
};

/** A project that is one text with its settings, as an embed is. */
export function projectOfText(source: Uint8Array, choices: Partial<Host> = {}): Project {
  return { ...BLANK_PROJECT, hosts: [{ ...BLANK_HOST, file: fileOf(source, "opened"), ...choices }] };
}

/** A new project is empty. Only the way of reading stays as it was. */
export const projectAfter = ({ crawler, dialect }: Project): Project => ({ ...BLANK_PROJECT, crawler, dialect });

/** What the user has put into the list. Suggestions were made from the rules of this project's file. */
export function ownUrlsOf(project: Project): Urls | null {
  const typed = project.hasExampleRows ? NO_ROWS : project.typed;
  const sources = project.sources.filter(({ content }) => content.kind !== "suggested");
  const isEmpty = typed.urlCount + sources.length + project.marked.markCount === 0;
  return isEmpty ? null : { ...urlsOf(project), typed, sources };
}

export const acceptanceOf = ({ key, covers }: SiteFinding): Acceptance => ({ key, covers });

/** Marks a finding as intended, or takes that back. */
export function withIntended(project: Project, finding: SiteFinding, isIntended: boolean): Project {
  const others = project.accepted.filter(({ key }) => key !== finding.key);
  return { ...project, accepted: isIntended ? [...project.accepted, acceptanceOf(finding)] : others };
}

/** The changes of asking about a page, which becomes the first test URL. */
export function askingAbout({ typed, askedPages }: Project, url: string): Pick<Project, "typed" | "askedPages"> {
  const all = typed.urlCount > 0 ? typed.slice() : [];
  return {
    typed: Rows.of([all.find((row) => row.url === url) ?? rowOf(url), ...all.filter((row) => row.url !== url)]),
    askedPages: [url, ...askedPages.filter((page) => page !== url)],
  };
}

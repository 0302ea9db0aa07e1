import { sameItems } from "../../lists";
import type { ProblemCode } from "../../problem";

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
  /** In an outage, the file of the visit before. */
  readonly source: Uint8Array;
  readonly status: number;
  /** In milliseconds since 1970. */
  readonly at: number;
  /** The one before it in the same work. */
  readonly before?: Visit;
  /** An edited text from which no crawler can tell this one, by proof. */
  readonly matches?: Uint8Array;
  /** The site has changed its file while the user was editing the one before. */
  readonly overtakes?: boolean;
}

/** One robots.txt, with the origins that it rules. */
export interface Host {
  readonly id: string;
  readonly robots: Uint8Array;
  /** Where the text came from, such as a file's name; may be empty. */
  readonly name: string;
  /** Among several hosts, it is an origin as the matcher spells it. */
  readonly site: string;
  /** The sites whose /robots.txt redirects to this file. */
  readonly aliases: readonly string[];
  readonly status: number;
  readonly baseline: Baseline | null;
  readonly visit: Visit | null;
  /** The text as it was last pasted or opened. */
  readonly original: Uint8Array | null;
  /** It was loaded because URLs of the list are on it, and so may be someone else's. */
  readonly isFromList: boolean;
}

/** A site that was asked for its file, and has given none. */
export interface Awaited {
  readonly site: string;
  readonly problem: ProblemCode;
  readonly detail: string;
}

/** With any other problem, the site may be fine, and only we could not get its file. */
export const isSilence = (problem: ProblemCode): boolean => problem === "timeout" || problem === "unreachable";

export const BLANK_HOST: Host = {
  id: "1",
  robots: new Uint8Array(),
  name: "",
  site: "",
  aliases: [],
  status: 200,
  baseline: null,
  visit: null,
  original: null,
  isFromList: false,
};

export function hostIn({ id, robots, name, site, aliases, status, baseline, visit, original, isFromList }: Host): Host {
  return { id, robots, name, site, aliases, status, baseline, visit, original, isFromList };
}

export const nameOfSite = (site: string): string => site.replace(/^https:\/\//, "");

/** Each key asks this of every host, and a file may have 500 KB. */
const compared = new WeakMap<Uint8Array, { served: Uint8Array; isSame: boolean }>();

/** A file that was never loaded is the user's own too. */
export function isEdited({ robots, visit }: Host): boolean {
  if (!visit) return true;
  if (compared.get(robots)?.served !== visit.source)
    compared.set(robots, { served: visit.source, isSame: sameItems(robots, visit.source) });
  return !compared.get(robots)?.isSame;
}

export const isOutage = ({ status }: Visit): boolean => status === 429 || status >= 500;

export const hasChanged = ({ source, status, before }: Visit): boolean =>
  before !== undefined && (status !== before.status || !sameItems(source, before.source));

/** The text that crawlers have most likely seen. */
export function uneditedText({ robots, site, visit, original, baseline }: Host): Uint8Array {
  if (visit?.site === site) return visit.source;
  return original ?? (baseline?.kind === "fixed" && !baseline.isForeign ? baseline.source : robots);
}

/** The site was loaded, and does not serve this text. */
export function isUnpublished(host: Host): boolean {
  const { robots, site, visit } = host;
  return visit?.site === site && isEdited(host) && !(visit.matches && sameItems(visit.matches, robots));
}

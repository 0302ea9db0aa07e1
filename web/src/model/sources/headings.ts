import table from "../../../../internal/headings/headings.json";

/** The figures that can become the weight unasked, in the order in which they do. */
export const VISIT_ROLES = ["clicks", "sessions", "views", "traffic"] as const;

/** What a column can say about a URL, in the order of `cells` in internal/audit/findings/observe.go. */
export const FACT_ROLES = ["metaRobots", "contentType", "status", "redirect", "canonical", "redirectedFrom"] as const;

/** "" is no role. */
export const ROLES = [...VISIT_ROLES, ...FACT_ROLES, ""] as const;

export type VisitRole = (typeof VISIT_ROLES)[number];

export type Role = (typeof ROLES)[number];

/** internal/headings/headings.go explains those that are no role. */
export type Meaning = Role | "url" | "end" | "count" | "rate" | "label" | "other";

const KNOWN = table.map(({ means, patterns, since = 0 }) => ({
  means: means as Meaning,
  test: new RegExp(patterns.join("|")),
  since,
}));

/** "pagePath" and "Page-Path" are both "page path". */
function wordsOf(heading: string): string {
  const parted = heading.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  return parted.replace(/[^\p{L}\p{M}\d%]+/gu, " ").trim();
}

/** Returns what headings meant to the projects of a stored version. */
export function meaningsAt(version: number): (heading: string) => Meaning {
  const entries = KNOWN.filter(({ since }) => since <= version);
  return (heading) => {
    const words = wordsOf(heading);
    return entries.find(({ test }) => test.test(words))?.means ?? "";
  };
}

/** The first entry that fits counts, so that "Clicks per session" is no count. Returns "" for an unknown heading. */
export const meaningOf = meaningsAt(Number.POSITIVE_INFINITY);

export const isVisits = (kind: string): kind is VisitRole => VISIT_ROLES.some((role) => role === kind);

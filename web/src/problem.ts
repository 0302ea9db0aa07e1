/** Why a site's file was not loaded. Saved projects hold these. */
export const FETCH_PROBLEMS = [
  "bad-url",
  "private",
  "timeout",
  "too-large",
  "source-too-large",
  "unreachable",
  "not-reached",
  "bad-encoding",
  "not-robots-txt",
  "busy",
  "cors",
  "server-gone",
  "http-status",
] as const;

export type FetchProblem = (typeof FETCH_PROBLEMS)[number];

export type ProblemCode =
  | "link-damaged"
  | "link-too-large"
  | "newer-format"
  | "bad-setting"
  | "too-many-urls"
  | "too-many-rows"
  | "too-many-columns"
  | "too-many-crawlers"
  | "too-many-sitemaps"
  | "too-many-hosts"
  | "host-unknown"
  | "incomplete"
  | "needs-encoding"
  | "import-died"
  | "no-resources"
  | "page-too-large"
  | "broken-har"
  | "broken-json"
  | "import-too-large"
  | "log-too-large"
  | "log-unreadable"
  | "log-without-agents"
  | "log-without-crawlers"
  | "empty-file"
  | "no-urls"
  | "broken-archive"
  | "broken-workbook"
  | "broken-xml"
  | "broken-checks"
  | "unsupported-workbook"
  | "web-page"
  | "not-a-sitemap"
  | "no-address"
  | "not-text"
  | "document"
  | "too-deep"
  | "outdated"
  | FetchProblem;

/** A fault in what the user gave us. messages/problems.ts words it. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    readonly detail = "",
  ) {
    super(`${code} ${detail}`.trim());
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

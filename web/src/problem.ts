export type ProblemCode =
  | "source-too-large"
  | "link-damaged"
  | "link-too-large"
  | "newer-format"
  | "bad-setting"
  | "too-many-urls"
  | "too-many-rows"
  | "too-many-crawlers"
  | "too-many-sitemaps"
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
  | "bad-url"
  | "private"
  | "timeout"
  | "too-large"
  | "unreachable"
  | "not-robots-txt"
  | "busy"
  | "cors"
  | "server-gone"
  | "http-status";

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

// biome-ignore-all format: it is generated
// The private contract with wasm/internal/bridge. `go test ./wasm/internal/bridge -update` writes this file.

export interface Operations {
  open(args: { source: Uint8Array }): Record<string, never>;
  select(args: Selection): Record<string, never>;
  crawlers(args: Record<string, never>): KnownCrawler[];
  crawlerNames(args: { headers: string[] }): NamedCrawler[];
  address(args: { typed: string; redirects: string[] }): Address | null;
  served(args: { status: number; body: Uint8Array }): { source: Uint8Array };
  changed(args: { before: Int32Array; after: Int32Array }): { indexes: Int32Array };
  readChecks(args: { text: string }): ChecksReading;
  writeChecks(args: { urls: Uint8Array; lengths: Int32Array; crawlers: string[]; verdicts: Uint8Array }): { source: Uint8Array };
  keys(args: Batch): Keys;
  matching(args: { urls: Uint8Array; lengths: Int32Array; pattern: string }): { hits: Uint8Array };
  parse(args: { dialect: Dialect }): Outline;
  lint(args: { language: Language }): Finding[];
  previewFix(args: { language: Language; place: number }): Preview;
  previewTidy(args: Record<string, never>): TidyPreview;
  previewTarget(args: { language: Language; target: Target; example: string; verdict: Verdict }): Preview;
  previewAccess(args: { language: Language; wishes: Access[]; signal: boolean }): Preview;
  targets(args: { url: string }): Target[];
  standing(args: Record<string, never>): Standing;
  survey(args: { urls: Uint8Array; lengths: Int32Array; sources: Uint8Array; metaRobots: string[]; metaRobotsOf: Int32Array }): Survey;
  review(args: { sums: Sum[]; visits: number; broken: number; language: Language }): Review;
  losses(args: { urls: Uint8Array; lengths: Int32Array; lines: Int32Array }): Loss[];
  impact(args: { before: Uint8Array }): Impact;
  compare(args: { before: Uint8Array; onSite: boolean }): Comparison;
  summary(args: Record<string, never>): Summary;
  matrix(args: { urls: string[] }): Matrix;
  codes(args: Batch): { codes: Int32Array };
  check(args: { urls: Uint8Array; lengths: Int32Array; crawlers: string[]; verdicts: Uint8Array; isPasted: Uint8Array }): Checked;
  normalized(args: Batch): { lines: Uint8Array };
  forbidden(args: { urls: Uint8Array; lengths: Int32Array; crawlers: string[]; crawlerOf: Int32Array }): { forbidden: Uint8Array };
  ranking(args: { lines: Int32Array; counts: Int32Array }): Ranking;
  suggest(args: Record<string, never>): string[];
  explain(args: { url: string }): Explanation;
  indexing(args: { url: string; page: PastedPage }): Indexing;
}

export interface AIAccess {
  purposes: PurposeAccess[];
}

export interface AIStanding {
  purpose: "search" | "ai-training" | "ai-search" | "user-triggered" | "tool";
  choice: "allow" | "block" | "folders" | "";
  folders: string[];
  admitted: string[];
  keptOut: string[];
  line: number;
}

export interface Access {
  purpose: "search" | "ai-training" | "ai-search" | "user-triggered" | "tool";
  choice: "allow" | "block" | "folders" | "";
  folders: string[];
}

export interface Address {
  site: string;
  url: string;
  aliases: string[];
}

export interface Agent {
  name: string;
  line: number;
}

export interface Batch {
  urls: Uint8Array;
  lengths: Int32Array;
}

export interface Candidate {
  allow: boolean;
  pattern: string;
  line: number;
  length: number;
  matched: Span[];
  implied: boolean;
}

export interface Change {
  url: string;
  before: Decision;
  after: Decision;
}

export interface Checked {
  codes: Int32Array;
  allowed: number;
  blocked: number;
  outOfScope: number;
  invalid: number;
  ruleCodes: Int32Array;
  ruleCounts: Int32Array;
  crawlers: string[];
  verdicts: Uint8Array;
  broken: number;
  doubts: RowDoubt[];
}

export interface ChecksReading {
  expectations: Expectation[];
  fault: Pair | null;
}

export interface Comparison {
  outcome: Outcome;
  changes: Change[];
  truncated: boolean;
}

export interface Concern {
  kind: ConcernKind;
  severity: Severity;
  topic: "search" | "resources" | "sitemap" | "ai" | "expectations" | "";
  line: number;
  count: number;
  weight: number;
  notes: number[];
  finding: Finding | null;
  place: number;
}

export type ConcernKind = "barred" | "weighty" | "in-sitemap" | "broken" | "scripts" | "mid-word" | "noindex-unseen" | "one-position" | "lint" | "images" | "no-sitemap";

export interface CrawlDelay {
  seconds: number;
  line: number;
  honoured: Support;
  pagesPerDay: number;
}

export interface CrawlerFacts {
  tokens: string[];
  dialect: Dialect;
  ignoresStar: boolean;
  name: string;
  aliases: string[];
  operator: string;
  purpose: "search" | "ai-training" | "ai-search" | "user-triggered" | "tool" | "";
  obeys: Support;
  fallbackKnown: boolean;
  preference: boolean;
  honoursCrawlDelay: Support;
  maxCrawlDelay: number;
  source: string;
  secondHand: boolean;
  noCrawler: boolean;
  note: Pair;
}

export interface Decision {
  verdict: Verdict;
  reason: Reason;
  line: number;
}

export interface DelayChange {
  crawlers: string[];
  before: number | null;
  after: number | null;
}

export type Dialect = "google" | "rfc9309" | "1994";

export interface Directive {
  source: "meta" | "header";
  agent: string;
  text: string;
  effect: "applies" | "unconfirmed" | "other-crawler" | "ignored" | "invalid";
}

export interface Disagreement {
  verdict: Verdict;
  reason: Reason;
  line: number;
  dialect: Dialect;
}

export interface Edit {
  line: number;
  delete: number;
  insert: string[];
}

export interface Expectation {
  crawler: string;
  url: string;
  verdict: Verdict;
  line: number;
}

export interface Explanation {
  verdict: Verdict;
  reason: Reason;
  line: number;
  token: string;
  agentLines: number[];
  ignored: LineRange[];
  crawlDelay: CrawlDelay | null;
  signals: Signal[];
  path: string;
  origin: string;
  candidates: Candidate[];
  wonBy: "length" | "allow" | "order" | "";
  nearMisses: NearMiss[];
  disagreement: Disagreement | null;
  flaw: "text-before" | "text-after" | "several" | "invisible" | "comment" | "too-long" | "malformed" | "";
  byOperator: boolean;
}

export interface Finding {
  code: string;
  severity: Severity;
  line: number;
  span: Span;
  message: string;
  fix: Fix | null;
}

export interface Fix {
  title: string;
  edits: Edit[];
  note: string;
}

export interface Group {
  agents: Agent[];
  rules: Rule[];
}

export interface Impact {
  outcome: Outcome;
  different: string[];
  undecided: string[];
  same: string[];
  delays: DelayChange[];
  sitemapsAdded: string[];
  sitemapsRemoved: string[];
}

export interface Indexing {
  crawl: Decision;
  outcome: "indexable" | "noindex" | "blocked" | "noindex-unseen" | "robots-txt-fails" | "error" | "redirect" | "unrecognised" | "unclear" | "refresh" | "unknown";
  status: number;
  afterRedirect: boolean;
  noindex: boolean;
  nofollow: boolean;
  directives: Directive[];
}

export interface Keys {
  origins: string[];
  originOf: Int32Array;
  hashes: Int32Array;
}

export interface KnownCrawler {
  tokens: string[];
  dialect: Dialect;
  ignoresStar: boolean;
  name: string;
  aliases: string[];
  operator: string;
  purpose: "search" | "ai-training" | "ai-search" | "user-triggered" | "tool";
  obeys: Support;
  fallbackKnown: boolean;
  preference: boolean;
  honoursCrawlDelay: Support;
  maxCrawlDelay: number;
  source: string;
  secondHand: boolean;
  noCrawler: boolean;
  note: Pair;
}

export type Language = "en" | "de";

export interface LineRange {
  first: number;
  last: number;
}

export interface Loss {
  line: number;
  winner: number;
}

export interface Matrix {
  rows: MatrixRow[];
  ai: AIAccess[];
  signals: Signal[];
}

export interface MatrixRow {
  name: string;
  token: string;
  results: Decision[];
}

export interface MetaTag {
  name: string;
  content: string;
}

export interface NamedCrawler {
  name: string;
  isKnown: boolean;
}

export interface NearMiss {
  allow: boolean;
  pattern: string;
  line: number;
  difference: "case" | "trailing-slash";
}

export type Outcome = "undecided" | "same" | "different";

export interface Outline {
  groups: Group[];
  sitemaps: Sitemap[];
}

export interface Pair {
  en: string;
  de: string;
}

export interface PastedPage {
  html: string;
  headers: string;
  meta: MetaTag[];
  refresh: string;
}

export interface Preview {
  edits: Edit[];
  note: string;
  after: Uint8Array;
  impact: Impact;
  about: string;
}

export interface PurposeAccess {
  purpose: "search" | "ai-training" | "ai-search" | "user-triggered" | "tool";
  readers: number;
  allowed: string[];
  mayReadAnyway: string[];
  unopposed: string[];
}

export interface RankedRule {
  allow: boolean;
  pattern: string;
  line: number;
  count: number;
}

export interface Ranking {
  deciding: RankedRule[];
  unreached: Rule[];
}

export interface Reach {
  crawler: string;
  extent: "open" | "no-home" | "exceptions" | "closed";
  line: number;
  groupLine: number;
}

export type Reason = "bad-url" | "rule" | "no-rule" | "no-group" | "robots-txt" | "status" | "other-origin";
export const REASONS: Reason[] = ["bad-url", "rule", "no-rule", "no-group", "robots-txt", "status", "other-origin"];

export interface Review {
  engines: Reach[];
  isClosed: boolean;
  concerns: Concern[];
  top: number[];
  ai: AIStanding[];
  sitemaps: Sitemap[];
  platform: string;
}

export interface RowDoubt {
  reading: string;
  line: number;
  says: Pair;
  index: number;
}

export interface Rule {
  allow: boolean;
  pattern: string;
  line: number;
}

export interface Selection {
  crawler: string;
  tokens: string[] | null;
  dialect: Dialect | null;
  site: string;
  aliases: string[];
  status: number;
}

export type Severity = "info" | "warning" | "error";

export interface Signal {
  field: string;
  path: string;
  use: string;
  value: string;
  line: number;
}

export interface Sitemap {
  url: string;
  line: number;
}

export interface Span {
  start: number;
  end: number;
}

export interface Standing {
  engines: Reach[];
  isClosed: boolean;
}

export interface Sum {
  note: number;
  count: number;
  weight: number;
}

export interface Summary {
  token: string;
  agentLines: number[];
  ignored: LineRange[];
  crawlDelay: CrawlDelay | null;
  signals: Signal[];
  crawler: CrawlerFacts;
  sitemaps: Sitemap[];
}

export type Support = "unconfirmed" | "yes" | "not-always" | "no";

export interface Survey {
  rows: Int32Array;
  notes: Int32Array;
}

export interface Target {
  kind: "url" | "folder" | "type" | "parameter" | "combined";
  name: string;
}

export interface TidyPreview {
  edits: Edit[];
  note: string;
  after: Uint8Array;
  impact: Impact;
  about: string;
  tidying: Tidying;
}

export interface Tidying {
  removed: number[];
  edits: Edit[];
  proved: boolean;
  complete: boolean;
  may1994Differ: boolean;
}

export type Verdict = "invalid" | "allowed" | "blocked" | "out-of-scope";
export const VERDICTS: Verdict[] = ["invalid", "allowed", "blocked", "out-of-scope"];

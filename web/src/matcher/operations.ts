// biome-ignore-all format: it is generated
// The private contract with wasm/internal/bridge. `go test ./wasm/internal/bridge -update` writes this file.

export interface Operations {
  open(args: { source: Uint8Array }): Record<string, never>;
  keep(args: { file: number; source: Uint8Array }): Record<string, never>;
  forget(args: Record<string, never>): Record<string, never>;
  select(args: Selection): Record<string, never>;
  crawlers(args: Record<string, never>): KnownCrawler[];
  crawlerNames(args: { headers: string[] }): NamedCrawler[];
  address(args: { typed: string; redirects: string[] }): Address | null;
  addressesIn(args: { typed: string }): string[];
  outcome(args: RawAnswer): AnswerReading;
  changed(args: { before: Int32Array; after: Int32Array }): { indexes: Int32Array };
  readChecks(args: { text: string }): ChecksReading;
  writeChecks(args: { urls: Uint8Array; lengths: Int32Array; crawlers: string[]; verdicts: Uint8Array; resources: string[] }): { source: Uint8Array };
  fetchers(args: { crawler: string; kinds: string[] }): string[];
  keys(args: Batch): Keys;
  resources(args: Batch): number;
  matching(args: { urls: Uint8Array; lengths: Int32Array; pattern: string }): { hits: Uint8Array };
  parse(args: { dialect: Dialect }): Parsed;
  lint(args: { language: Language; home: string }): Finding[];
  previewFix(args: { language: Language; home: string; place: number }): Preview;
  previewTidy(args: { clutter: Clutter }): TidyPreview;
  previewTarget(args: { language: Language; target: Target; example: string; verdict: Verdict }): Preview;
  previewAccess(args: { language: Language; wish: PolicyWish }): AccessPreview;
  previewLettingIn(args: { language: Language; purpose: string }): Preview;
  previewURLs(args: { language: Language; urls: string[]; verdict: Verdict }): Preview;
  previewParameters(args: { language: Language; choices: ParameterChoice[]; kept: string[] }): Preview;
  survey(args: { urls: Uint8Array; lengths: Int32Array; flags: Uint8Array; visits: Int32Array; requests: Int32Array; cells: Uint8Array; foreign: string[]; names: string[] }): Survey;
  parameterAdvice(args: Survey): ParameterAdvice[];
  targets(args: { url: string }): Target[];
  observe(args: { urls: Uint8Array; lengths: Int32Array; flags: Uint8Array; visits: Int32Array; requests: Int32Array; cells: Uint8Array; foreign: string[]; places: FilePlaces[] }): Sum[];
  showing(args: { urls: Uint8Array; lengths: Int32Array; flags: Uint8Array; visits: Int32Array; requests: Int32Array; cells: Uint8Array; foreign: string[]; places: FilePlaces[]; observations: Observation[] }): { indexes: Int32Array };
  markdown(args: { report: ReportArguments; names: string[]; sentences: string[] }): { report: string; sentences: string[] };
  report(args: ReportArguments): Report;
  guard(args: { checks: string }): Guard;
  whoseRule(args: { url: string; language: Language }): string;
  ownPart(args: Record<string, never>): { source: Uint8Array };
  publishing(args: { live: Uint8Array; language: Language }): Publishing;
  checkLive(args: { served: Uint8Array; language: Language }): LiveCheck;
  losses(args: { urls: Uint8Array; lengths: Int32Array; lines: Int32Array }): Loss[];
  impact(args: { before: Uint8Array }): Impact;
  compare(args: { before: Uint8Array; onSite: boolean }): Comparison;
  summary(args: Record<string, never>): Summary;
  matrix(args: { url: string; language: Language }): Matrix;
  codes(args: Batch): { codes: Int32Array };
  check(args: { urls: Uint8Array; lengths: Int32Array; crawlers: string[]; verdicts: Uint8Array; isPasted: Uint8Array; resources: string[] }): Checked;
  normalized(args: Batch): { lines: Uint8Array };
  forbidden(args: { urls: Uint8Array; lengths: Int32Array; crawlers: string[]; crawlerOf: Int32Array }): { forbidden: Uint8Array };
  ranking(args: { lines: Int32Array; counts: Int32Array }): Ranking;
  outline(args: { language: Language }): Outline;
  lineMeaning(args: { line: number; language: Language }): LineMeaning;
  suggest(args: Record<string, never>): string[];
  explain(args: { url: string; resource: string | null }): RoutedExplanation;
  indexing(args: { url: string; page: PastedPage }): Indexing;
}

export interface AIAnswer {
  sentence: string;
  names: string;
}

export interface AIPolicy {
  lines: LineRange;
  choices: Access[];
  signal: boolean;
  isEdited: boolean;
}

export interface Acceptance {
  key: string;
  covers: Cover | null;
}

export interface Access {
  purpose: "search" | "ai-training" | "ai-search" | "user-triggered" | "tool";
  choice: "allow" | "block" | "folders" | "";
  folders: string[];
}

export interface AccessPreview {
  hasEdit: boolean;
  note: string;
  after: Uint8Array;
  impact: Impact;
  alerts: string[];
  onlyOthers: string;
  about: string;
  granted: Access[];
  canEnforce: boolean;
}

export interface Address {
  site: string;
  url: string;
  aliases: string[];
  page: string;
}

export interface Agent {
  name: string;
  line: number;
}

export interface AgentMeaning {
  name: string;
  spans: LineRange[];
  rules: number;
  extent: "open" | "openExcept" | "closedExcept" | "closed" | "unknown";
  skipsStar: boolean;
  followers: string[];
}

export interface AnswerReading {
  outcome: HostOutcome;
  canBeTrusted: boolean;
}

export interface Answers {
  status: number;
  count: number;
  at: number;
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
  crawlers: string[];
  urls: string[];
  crawlerOf: Int32Array;
  addressOf: Int32Array;
  verdicts: Uint8Array;
  fault: Pair | null;
}

export interface Clutter {
  idleRules: boolean;
  unreadLines: boolean;
  commentedRules: boolean;
}

export interface Comparison {
  outcome: Outcome;
  changes: Change[];
  truncated: boolean;
}

export interface Cover {
  crawlers: string[];
  exceptions: string[];
  count: number;
}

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

export interface Detail {
  text: string;
  url: string;
  line: number;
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

export interface Entry {
  agents: Agent[];
  hasOthers: boolean;
  othersLine: number;
  extent: "open" | "openExcept" | "closedExcept" | "closed" | "unknown";
  closingLine: number;
  blocked: Section[];
  allowed: Section[];
}

export interface Example {
  path: string;
  verdict: Verdict;
  reason: Reason;
  line: number;
}

export interface FilePlaces {
  live: number | null;
  seen: number | null;
  latest: number | null;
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

export interface Gap {
  code: "other-host" | "unloaded" | "whose-file" | "file-unknown" | "unsplit-log" | "letters" | "invalid" | "doubted" | "absent" | "pending" | "lint-incomplete";
  count: number;
  message: string;
}

export interface Group {
  agents: Agent[];
  rules: Rule[];
}

export interface Guard {
  refusal: Pair | null;
  unmet: number;
  errors: number;
}

export interface HostFacts {
  answer: RawAnswer | null;
  cause: string;
  isAwaited: boolean;
  hasDraft: boolean;
  isExample: boolean;
  lacksFile: boolean;
  isFromList: boolean;
  broken: number;
  live: number | null;
  seen: number | null;
  latest: number | null;
}

export type HostOutcome = "file" | "missing" | "outage" | "silent" | "refused" | "pending";

export interface HostReport {
  origin: string;
  outcome: HostOutcome;
  status: number;
  state: State;
  isUnpublished: boolean;
  isJudged: boolean;
  isClosed: boolean;
  reach: string;
  checked: number;
  blocked: number;
  blockedVisits: number;
  aiTraining: string;
  aiSearch: string;
  findings: SiteFinding[];
  topics: Topic[];
  platform: Platform;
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
  outcome: "indexable" | "noindex" | "blocked" | "noindex-unseen" | "robots-txt-fails" | "error" | "redirect" | "unrecognised" | "unclear" | "refresh" | "empty" | "other-status" | "stray-line" | "unknown";
  unseen: ("status" | "headers" | "html")[];
  strayLine: string;
  status: number;
  afterRedirect: boolean;
  noindex: boolean;
  nofollow: boolean;
  directives: Directive[];
}

export interface Item {
  text: string;
  line: number;
  exceptions: Label[];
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

export interface Label {
  text: string;
  line: number;
}

export type Language = "en" | "de";

export interface LineMeaning {
  rule: RuleMeaning | null;
  agent: AgentMeaning | null;
}

export interface LineRange {
  first: number;
  last: number;
}

export interface LiveCheck {
  differences: string[];
  hasAllLines: boolean;
}

export interface LoggedCrawler {
  name: string;
  origin: string;
  answers: Answers[];
  robotsAnswers: Answers[];
  forbidden: number;
  example: string;
}

export interface Loss {
  line: number;
  winner: number;
}

export interface Matrix {
  rows: MatrixRow[];
  ai: AIAnswer[];
  signals: Signal[];
  granted: Access[];
  policy: AIPolicy;
}

export interface MatrixRow {
  name: string;
  token: string;
  result: Decision;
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

export interface Observation {
  kind: number;
  host: number;
  line: number;
}

export interface OtherHost {
  file: number;
  site: string;
  aliases: string[];
  status: number;
  outcome: HostOutcome | null;
}

export type Outcome = "undecided" | "same" | "different";

export interface Outline {
  entries: Entry[];
  unbound: string[];
  platform: string;
  idleRules: number;
  unreadLines: number;
  commentedRules: number;
}

export interface Pair {
  en: string;
  de: string;
}

export interface ParameterAdvice {
  name: string;
  today: Strictness;
  suggested: Strictness;
  reason: "cheap" | "visits" | "paging" | "resources" | "needless" | "blocked" | "";
  visits: number;
}

export interface ParameterChoice {
  name: string;
  choice: Strictness;
}

export interface ParameterUse {
  name: string;
  allowed: number;
  combined: number;
  visits: number;
  combinedVisits: number;
  resources: number;
}

export interface Parsed {
  groups: Group[];
  sitemaps: Sitemap[];
}

export interface PastedPage {
  html: string;
  headers: string;
  meta: MetaTag[];
  refresh: string;
}

export interface Platform {
  name: string;
  says: string;
}

export interface PolicyWish {
  choices: Access[];
  signal: boolean;
  enforces: boolean;
}

export interface Preview {
  hasEdit: boolean;
  note: string;
  after: Uint8Array;
  impact: Impact;
  alerts: string[];
  onlyOthers: string;
  about: string;
}

export interface Publishing {
  steps: Step[];
  caveats: string[];
  takesFile: boolean;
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

export interface RawAnswer {
  status: number;
  failure: string;
  isChallenge: boolean;
}

export type Reason = "bad-url" | "rule" | "no-rule" | "no-group" | "robots-txt" | "status" | "other-origin";
export const REASONS: Reason[] = ["bad-url", "rule", "no-rule", "no-group", "robots-txt", "status", "other-origin"];

export interface Report {
  state: State;
  lead: string;
  verdict: string;
  isClosed: boolean;
  isExample: boolean;
  hasDraft: boolean;
  isPageBlocked: boolean;
  checked: string;
  problems: number;
  gaps: Gap[];
  hosts: HostReport[];
}

export interface ReportArguments {
  hosts: HostFacts[];
  sums: Sum[];
  visits: number;
  visitsAre: string;
  expectations: number;
  broken: number;
  doubted: number;
  crawlers: LoggedCrawler[];
  absent: string[];
  uncounted: string[];
  unconfirmed: string[];
  recoded: string[];
  untested: number;
  unsplit: string[];
  isPending: boolean;
  home: string;
  imported: string[];
  pages: string[];
  accepted: Acceptance[];
  ignoredCodes: string[];
  language: Language;
}

export interface RoutedExplanation {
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
  flaw: "text-before" | "text-after" | "several" | "invisible" | "comment" | "encoding" | "too-long" | "malformed" | "";
  byOperator: boolean;
  host: number;
  status: number;
  crawler: CrawlerFacts;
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

export interface RuleMeaning {
  allow: boolean;
  pattern: string;
  line: number;
  shape: Shape;
  parts: string[];
  taken: Example | null;
  missed: Example | null;
  isFollowed: boolean;
  byStandard: boolean;
  isIdle: boolean;
  exceptions: number[];
}

export interface Section {
  purpose: string;
  shape: Shape;
  items: Item[];
}

export interface Selection {
  crawler: string;
  tokens: string[] | null;
  dialect: Dialect | null;
  site: string;
  aliases: string[];
  status: number;
  outcome: HostOutcome | null;
  others: OtherHost[] | null;
  behind: OtherHost[] | null;
}

export type Severity = "info" | "warning" | "error";

export type Shape = "everything" | "folder" | "page" | "prefix" | "ending" | "query" | "firstParameter" | "laterParameter" | "parameter" | "inner" | "contains" | "sequence" | "nothing";

export interface Signal {
  field: string;
  path: string;
  use: string;
  value: string;
  line: number;
}

export interface SiteFinding {
  code: string;
  severity: Severity;
  topic: string;
  line: number;
  rule: string;
  count: number;
  message: string;
  advice: string;
  observations: Observation[];
  example: string;
  fix: Fix | null;
  fixPlace: number;
  remedy: "allow-url" | "allow-folder" | "tidy" | "show-broken" | "compare-seen" | "plan-parameters" | "";
  crawler: string;
  key: string;
  covers: Cover;
  canBeAccepted: boolean;
  isIntended: boolean;
  isLive: boolean;
  rank: number;
  card: number;
}

export interface Sitemap {
  url: string;
  line: number;
}

export interface Span {
  start: number;
  end: number;
}

export type State = "fine" | "unchecked" | "warning" | "error";

export interface Step {
  says: string;
  code: string;
}

export type Strictness = "keep" | "alone" | "block";

export interface Sum {
  kind: number;
  host: number;
  line: number;
  count: number;
  visits: number;
  requests: number;
  example: string;
  exampleVisits: number;
}

export interface Summary {
  token: string;
  agentLines: number[];
  ignored: LineRange[];
  crawlDelay: CrawlDelay | null;
  signals: Signal[];
  crawler: CrawlerFacts;
  sitemaps: Sitemap[];
  cloudflare: LineRange;
}

export type Support = "unconfirmed" | "yes" | "not-always" | "no";

export interface Survey {
  uses: ParameterUse[];
  visits: number;
}

export interface Target {
  kind: "url" | "folder" | "type" | "parameter" | "combined" | "narrow" | "rule";
  name: string;
}

export interface TidyPreview {
  hasEdit: boolean;
  note: string;
  after: Uint8Array;
  impact: Impact;
  alerts: string[];
  onlyOthers: string;
  about: string;
  tidying: Tidying;
}

export interface Tidying {
  removed: number[];
  edits: Edit[];
  proved: boolean;
  complete: boolean;
  may1994Differ: boolean;
  idleRules: number;
  unreadLines: number;
  commentedRules: number;
}

export interface Topic {
  name: "search" | "resources" | "sitemap" | "ai" | "expectations";
  state: State;
  sentence: string;
  isNeutral: boolean;
  details: Detail[];
}

export type Verdict = "invalid" | "allowed" | "blocked" | "out-of-scope";
export const VERDICTS: Verdict[] = ["invalid", "allowed", "blocked", "out-of-scope"];

import { decodeText, LINE_BREAK } from "../bytes/text";
import { MAX_HOSTS, MAX_IMPORTED_ROWS, MAX_MARKED_CRAWLERS, MAX_SOURCE_BYTES, MAX_SOURCES, MAX_URLS } from "../limits";
import { DIALECTS, isStatus } from "../matcher/arguments";
import { type Baseline, BLANK_HOST, type Host } from "../model/work/host";
import { type Expectation, expectationTable, type Mark, marksFrom, NO_MARKS } from "../model/work/marks";
import { isPath, type Row, rowOf } from "../model/work/rows";
import { BLANK_WORK, type Urls, type Work } from "../model/work/work";
import { FETCH_PROBLEMS, Problem } from "../problem";
import { amount, bytes, damaged, type Fields, fields, items, oneOf, origin, storeBytes, text } from "./fields";

// The fields that links, offline files and saved work have in common. docs/formats.md describes them.
// What is stored in this form exists for good: add to it, never change it.

/** One character for each row. */
export interface StoredMarks {
  crawler: string;
  marks: string;
}

const LETTERS: Record<Expectation, string> = { allowed: "a", blocked: "b" };

/** What belongs to one robots.txt. */
export function storeHost({ robots, name, site, aliases, status, isFromList }: Host, anyOrigin: boolean): object {
  const rare = { ...(aliases.length > 0 && { aliases }), ...(isFromList && { isFromList }) };
  return { robots: storeBytes(robots), name, site, anyOrigin, status, ...rare };
}

/** What the user has said about hosts and findings. It is empty for most works. */
export function storeDecisions({ awaited, foreign, intended, askedPages }: Work): object {
  return Object.fromEntries(
    Object.entries({ awaited, foreign, intended, askedPages }).filter(([, all]) => all.length > 0),
  );
}

export interface StoredRows {
  urls: string;
  expected: StoredMarks[];
  waived?: number[];
  /** The rows whose paths are on each origin. */
  paths?: Record<string, number[]>;
}

export function storeRows(rows: readonly Row[]): StoredRows {
  const codes = {
    allowed: LETTERS.allowed.charCodeAt(0),
    blocked: LETTERS.blocked.charCodeAt(0),
    none: "-".charCodeAt(0),
  };
  const { crawlers, table } = expectationTable(rows, codes);
  const expected = crawlers.map((crawler, n) => ({
    crawler,
    marks: decodeText(table.subarray(n * rows.length, (n + 1) * rows.length)),
  }));
  const waived = rows.flatMap(({ isWaived }, i) => (isWaived ? i : []));
  const stored: StoredRows = { urls: rows.map(({ url }) => url).join("\n"), expected };
  rows.forEach(({ host }, i) => {
    if (!host) return;
    stored.paths ??= {};
    if (!stored.paths[host]?.push(i)) stored.paths[host] = [i];
  });
  return waived.length > 0 ? { ...stored, waived } : stored;
}

export const storeBaseline = ({ name, source }: Baseline): object => ({ name, source: storeBytes(source) });

/** In version 1, `expected` is one text, and belongs to the crawler that was stored with it. */
export function restoreRows({ urls, expected, crawler, waived = [], paths = {} }: Fields): Row[] {
  const lines = text(urls).split(LINE_BREAK);
  if (lines.length > MAX_IMPORTED_ROWS + 1) throw new Problem("too-many-urls");
  const stored = Array.isArray(expected) ? expected.map(fields) : [{ crawler, marks: expected }];
  if (stored.length > MAX_MARKED_CRAWLERS) throw new Problem("too-many-crawlers");
  const given = new Map<number, Mark[]>();
  for (const each of stored) {
    const marks = text(each.marks);
    for (const [expectation, letter] of Object.entries(LETTERS)) {
      const mark = { crawler: text(each.crawler), expectation: expectation as Expectation };
      for (let i = marks.indexOf(letter); i >= 0 && i < lines.length; i = marks.indexOf(letter, i + 1))
        if (!given.get(i)?.push(mark)) given.set(i, [mark]);
    }
  }
  const rows = lines.map((url, i) => rowOf(url, given.has(i) ? marksFrom(given.get(i) as Mark[]) : NO_MARKS));
  for (const i of items(waived).map(amount)) rows[i] = { ...(rows[i] ?? damaged()), isWaived: true };
  for (const [host, indexes] of Object.entries(fields(paths)))
    for (const i of items(indexes).map(amount))
      rows[i] = isPath(rows[i]?.url ?? "") ? { ...(rows[i] as Row), host: origin(host) } : damaged();
  return rows;
}

export function restoreHost(stored: Fields, id: string): Host {
  const baseline = stored.baseline ? fields(stored.baseline) : null;
  return {
    ...BLANK_HOST,
    id,
    robots: bytes(stored.robots),
    name: text(stored.name),
    site: text(stored.site),
    aliases: Array.isArray(stored.aliases) ? stored.aliases.slice(0, MAX_HOSTS).map(text) : BLANK_HOST.aliases,
    status: typeof stored.status === "number" && isStatus(stored.status) ? stored.status : damaged(),
    baseline: baseline && { name: text(baseline.name), source: bytes(baseline.source), kind: "fixed" },
    isFromList: stored.isFromList === true,
  };
}

/** The first of the hosts is open. `stored` has its fields too. */
export function restoreWork(stored: Fields, hosts: Host[], urls: Urls): Work {
  const [open, ...others] = hosts;
  if (hosts.length > MAX_HOSTS) throw new Problem("too-many-hosts");
  if (others.length > 0) for (const { site, aliases } of hosts) [site, ...aliases].forEach(origin);
  const { awaited = [], foreign = [], intended = [], askedPages = [] } = stored;
  return withinLimits({
    ...BLANK_WORK,
    ...urls,
    ...(open ?? damaged()),
    others,
    crawler: text(stored.crawler),
    dialect: oneOf(["", ...DIALECTS] as const, stored.dialect),
    anyOrigin: stored.anyOrigin === true && others.length === 0,
    awaited: items(awaited)
      .map(fields)
      .map(({ site, problem, detail }) => ({
        site: origin(site),
        problem: FETCH_PROBLEMS.find((known) => known === problem) ?? "cors",
        detail: text(detail),
      })),
    foreign: items(foreign).map(text),
    intended: items(intended).map(text),
    askedPages: items(askedPages).map(text),
  });
}

export function withinLimits(work: Work): Work {
  for (const { robots, baseline } of [work, ...work.others])
    if (Math.max(robots.length, baseline?.source.length ?? 0) > MAX_SOURCE_BYTES) throw new Problem("source-too-large");
  if (work.typed.urlCount > MAX_URLS) throw new Problem("too-many-urls");
  const rowCount = work.sources.reduce((sum, { content }) => sum + content.rowCount, 0);
  if (rowCount > MAX_IMPORTED_ROWS || work.sources.length > MAX_SOURCES) throw new Problem("too-many-rows");
  return work;
}

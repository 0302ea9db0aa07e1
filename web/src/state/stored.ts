import { LINE_BREAK } from "../bytes/text";
import { MAX_IMPORTED_ROWS, MAX_MARKED_CRAWLERS, MAX_SOURCE_BYTES, MAX_SOURCES, MAX_URLS } from "../limits";
import { DIALECTS, isStatus } from "../matcher/arguments";
import { crawlersIn, type Expectation, expectationOf, marking, NO_MARKS } from "../model/work/marks";
import { type Row, rowOf, withMarks } from "../model/work/rows";
import { type Baseline, BLANK_WORK, type Urls, type Work } from "../model/work/work";
import { Problem } from "../problem";
import { amount, bytes, damaged, type Fields, fields, items, oneOf, storeBytes, text } from "./fields";

// The fields that links, offline files and saved work have in common. docs/formats.md describes them.
// What is stored in this form exists for good: add to it, never change it.

/** One character for each row. */
export interface StoredMarks {
  crawler: string;
  marks: string;
}

const LETTERS: Record<Expectation, string> = { allowed: "a", blocked: "b" };

/** What belongs to one robots.txt. */
export function storeHost({ robots, name, site, aliases, anyOrigin, status }: Work): object {
  return { robots: storeBytes(robots), name, site, anyOrigin, status, ...(aliases.length > 0 && { aliases }) };
}

export function storeRows(rows: readonly Row[]): { urls: string; expected: StoredMarks[]; waived?: number[] } {
  const letterOf = (expectation?: Expectation): string => (expectation ? LETTERS[expectation] : "-");
  const expected = crawlersIn(rows).map((crawler) => ({
    crawler,
    marks: rows.map(({ marks }) => letterOf(expectationOf(marks, crawler))).join(""),
  }));
  const waived = rows.flatMap(({ isWaived }, i) => (isWaived ? i : []));
  return { urls: rows.map(({ url }) => url).join("\n"), expected, ...(waived.length > 0 && { waived }) };
}

export const storeBaseline = ({ name, source }: Baseline): object => ({ name, source: storeBytes(source) });

/** In version 1, `expected` is one text, and belongs to the crawler that was stored with it. */
export function restoreRows({ urls, expected, crawler, waived = [] }: Fields): Row[] {
  const lines = text(urls).split(LINE_BREAK);
  if (lines.length > MAX_IMPORTED_ROWS + 1) throw new Problem("too-many-urls");
  const rows = lines.map((url) => rowOf(url, NO_MARKS));
  const stored = Array.isArray(expected) ? expected.map(fields) : [{ crawler, marks: expected }];
  if (stored.length > MAX_MARKED_CRAWLERS) throw new Problem("too-many-crawlers");
  for (const each of stored) {
    const marks = text(each.marks);
    for (const [expectation, letter] of Object.entries(LETTERS)) {
      const mark = marking(text(each.crawler), expectation as Expectation);
      for (let i = marks.indexOf(letter); i >= 0 && i < rows.length; i = marks.indexOf(letter, i + 1)) {
        rows[i] = withMarks(rows[i] as Row, mark((rows[i] as Row).marks));
      }
    }
  }
  for (const i of items(waived).map(amount)) rows[i] = { ...(rows[i] ?? damaged()), isWaived: true };
  return rows;
}

/** `stored` has the fields of the work and of its host together. */
export function restoreWork(stored: Fields, urls: Urls): Work {
  const baseline = stored.baseline ? fields(stored.baseline) : null;
  return withinLimits({
    ...BLANK_WORK,
    ...urls,
    robots: bytes(stored.robots),
    name: text(stored.name),
    crawler: text(stored.crawler),
    dialect: oneOf(["", ...DIALECTS] as const, stored.dialect),
    site: text(stored.site),
    aliases: Array.isArray(stored.aliases) ? stored.aliases.slice(0, 10).map(text) : BLANK_WORK.aliases,
    anyOrigin: stored.anyOrigin === true,
    status: typeof stored.status === "number" && isStatus(stored.status) ? stored.status : damaged(),
    baseline: baseline && { name: text(baseline.name), source: bytes(baseline.source), kind: "fixed" },
  });
}

/** Version 3 has room for several hosts. A work with more than one needs a later playground. */
export function onlyHost(hosts: unknown): unknown {
  if (items(hosts).length > 1) throw new Problem("newer-format");
  return items(hosts)[0];
}

export function withinLimits(work: Work): Work {
  if (Math.max(work.robots.length, work.baseline?.source.length ?? 0) > MAX_SOURCE_BYTES) {
    throw new Problem("source-too-large");
  }
  if (work.typed.urlCount > MAX_URLS) throw new Problem("too-many-urls");
  const rowCount = work.sources.reduce((sum, { content }) => sum + content.rowCount, 0);
  if (rowCount > MAX_IMPORTED_ROWS || work.sources.length > MAX_SOURCES) throw new Problem("too-many-rows");
  return work;
}

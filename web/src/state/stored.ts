import { DIALECTS, isStatus } from "../matcher/arguments";
import { Problem } from "../problem";
import { fromBase64, toBase64Url } from "./packing";
import { withinLimits } from "./params";
import { decodeUtf8, encodeText, LINE_BREAK } from "./source-text";
import { type Expectation, expectationFor, type State } from "./state";

// Version 1 of the stored state, in three parts so that autosave writes only the one that changed.
// docs/formats.md describes it. Links and files in this form exist for good: add to it, never change it.

type StoredBytes = string | { base64: string };

const MARKS: Record<Expectation | "none", string> = { allowed: "a", blocked: "b", none: "-" };

const storeBytes = (bytes: Uint8Array): StoredBytes => decodeUtf8(bytes) ?? { base64: toBase64Url(bytes) };

export function storeFile({ robots, name, crawler, dialect, site, anyOrigin, status }: State): object {
  return { robots: storeBytes(robots), name, crawler, dialect, site, anyOrigin, status };
}

export function storeList({ urls, expected }: State): object {
  const marks = expected.size === 0 ? [] : urls.map((url) => MARKS[expectationFor(expected, url) ?? "none"]);
  return { urls: urls.join("\n"), expected: marks.join("") };
}

export function storeBaseline({ baseline }: State): object {
  return { baseline: baseline && { name: baseline.name, source: storeBytes(baseline.source) } };
}

export const storeState = (state: State): object => ({
  ...storeFile(state),
  ...storeList(state),
  ...storeBaseline(state),
});

function damaged(): never {
  throw new Problem("link-damaged");
}

const fields = (value: unknown): Record<string, unknown> =>
  typeof value === "object" && value !== null ? (value as Record<string, unknown>) : damaged();
const text = (value: unknown): string => (typeof value === "string" ? value : damaged());
const bytes = (value: unknown): Uint8Array =>
  typeof value === "string" ? encodeText(value) : fromBase64(text(fields(value).base64));

export function restoreState(value: unknown): State {
  const stored = fields(value);
  const urls = text(stored.urls).split(LINE_BREAK);
  const marks = text(stored.expected);
  const expected = new Map<string, Expectation>();
  urls.forEach((url, i) => {
    if (marks[i] === MARKS.allowed) expected.set(url.trim(), "allowed");
    if (marks[i] === MARKS.blocked) expected.set(url.trim(), "blocked");
  });
  const baseline = stored.baseline ? fields(stored.baseline) : null;
  return withinLimits({
    robots: bytes(stored.robots),
    name: text(stored.name),
    urls,
    expected,
    crawler: text(stored.crawler),
    dialect: stored.dialect === "" ? "" : (DIALECTS.find((known) => known === stored.dialect) ?? damaged()),
    site: text(stored.site),
    anyOrigin: stored.anyOrigin === true,
    status: typeof stored.status === "number" && isStatus(stored.status) ? stored.status : damaged(),
    baseline: baseline && { name: text(baseline.name), source: bytes(baseline.source) },
  });
}

import type { Reason, Span, Verdict } from "../matcher/operations";
import { checksumOf } from "./checksum";

// Reads the results that code.ts writes. The matcher computed them, and nothing is decided here.

export interface CarriedRow {
  url: string;
  verdict: Verdict;
  reason: Reason;
  line: number;
  /** How many expectations it has, and how many of them are not met. */
  expected: number;
  unmet: number;
  expectation: string;
  matched: Span[];
  /** Its reason in sentences, or "". */
  why: string;
}

/** One crawler's results. */
export interface CarriedColumn {
  rows: CarriedRow[];
  /** The lines that are for other crawlers, with both ends. */
  ignored: Span[];
}

export interface Carried {
  /** Of the sentences and expectations. */
  language: string;
  /** One, or one for each of `crawlers`. */
  columns: CarriedColumn[];
  /** About the verdict that is picked at first. */
  notes: { kind: string; text: string }[];
}

const spansIn = (text = ""): Span[] =>
  Array.from(text.matchAll(/(\d+)-(\d+)/g), ([, start, end]) => ({ start: Number(start), end: Number(end) }));

const urlOf = (item: Element): string => item.querySelector("code")?.textContent ?? "";

const itemsIn = (part: Element): HTMLElement[] => [...part.querySelectorAll<HTMLElement>("[data-result]")];

function rowOf(item: HTMLElement): CarriedRow {
  const [verdict, reason, line, expected = 0, unmet = 0] = (item.dataset.result ?? "").split(" ");
  return {
    url: urlOf(item),
    verdict: verdict as Verdict,
    reason: reason as Reason,
    line: Number(line),
    expected: Number(expected),
    unmet: Number(unmet),
    expectation: item.querySelector("em")?.textContent ?? "",
    matched: spansIn(item.dataset.matched),
    why: item.dataset.why ?? "",
  };
}

/** Returns null where there are none, or they do not fit the element any more. */
export function carriedBy(element: Element, robots: string): Carried | null {
  const results = element.querySelector<HTMLElement>("[data-results]");
  if (!results) return null;
  const about = itemsIn(results).map((item) => `${urlOf(item)} ${item.dataset.result}`);
  if (checksumOf(robots, (name) => element.getAttribute(name), about) !== element.getAttribute("checksum")) return null;
  const parts = element.getAttribute("crawlers")
    ? [...results.querySelectorAll<HTMLElement>("[data-column]")]
    : [results];
  if (parts.length === 0) return null;
  return {
    language: results.lang,
    columns: parts.map((part) => ({ rows: itemsIn(part).map(rowOf), ignored: spansIn(part.dataset.ignored) })),
    notes: Array.from(results.querySelectorAll<HTMLElement>("[data-note]"), ({ dataset, textContent }) => ({
      kind: dataset.note ?? "",
      text: textContent,
    })),
  };
}

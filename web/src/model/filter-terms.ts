import type { ListColumn } from "./list-columns";
import { numberIn } from "./sources/numbers";

/** One word of the filter. */
export interface Term {
  /** A robots.txt pattern, or else text in lower case. */
  text: string;
  isPattern: boolean;
  excludes: boolean;
}

export function termsOf(typed: string): Term[] {
  const tidy = typed
    .replace(/\b(dis)?allow:\s*/gi, "")
    .replace(/(?<=\p{L})(?::\s*([<>]=?)\s*|\s*([:<>]=?)\s+)(?=\d)/gu, "$1$2");
  return withAlternatives(tidy.match(/\S+/g) ?? []).map((word) => {
    const [, minus, text = ""] = /^([-!](?=.))?(.+)/s.exec(word) as RegExpExecArray;
    const isPattern = /^\/|\*|\$$/.test(text);
    return {
      text: isPattern ? text.replace(/^(?![/*])/, "*") : text.toLowerCase(),
      isPattern,
      excludes: Boolean(minus),
    };
  });
}

/** No cell is both, so "status:301 status:404" means either: "status:301|404". */
function withAlternatives(words: string[]): string[] {
  const byName = new Map<string, string>();
  for (const word of words) {
    const [, name = word, value] = /^(\p{L}+:)(\w+)$/u.exec(word) ?? [];
    byName.set(name, value && byName.has(name) ? `${byName.get(name)}|${value}` : word);
  }
  return [...byName.values()];
}

const COMPARISONS: Record<string, (value: number, limit: number) => boolean> = {
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ":": (a, b) => a === b,
};

/** A name fits from the start of any word of a heading, so "status" and "statuscode" both find "Status Code". */
function columnsNamed(name: string, columns: readonly ListColumn[]): ListColumn[] {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const wanted = wordsOf(name).join("");
  const fits = ({ header, key }: ListColumn): boolean =>
    [header, key].some((text) => wordsOf(text).some((_, i, words) => words.slice(i).join("").startsWith(wanted)));
  return wanted ? columns.filter(fits) : [];
}

/** For "status:301", "clicks>100", and ">100" of the weight. Returns null for a term that names no column. */
export function columnTest(text: string, columns: readonly ListColumn[]): ((place: number) => boolean) | null {
  const [, name, sign = "", wanted = ""] = /^([^:<>]*)(:(?!\/\/)|[<>]=?)(.*)$/.exec(text) ?? [];
  if (name === undefined) return null;
  const weight = sign === ":" ? [] : columns.slice(0, 1).filter(({ measure }) => measure);
  const named = name ? columnsNamed(name, columns) : weight;
  if (named.length === 0) return null;
  if (wanted === "") return () => true;
  if (sign === ":" && /.\|./.test(wanted)) {
    const either = wanted.split("|").map((value) => columnTest(`${name}:${value}`, columns));
    return (place) => either.some((test) => test?.(place));
  }
  const limit = numberIn(wanted, null);
  const passes = COMPARISONS[sign] as (typeof COMPARISONS)[string];
  const start = wanted.replace(/^(\d)xx$/, "$1");
  const tests = named.map((column) => {
    if (column.isSummed) return (place: number) => passes(column.numberAt(place) || 0, limit);
    if (sign !== ":") return (place: number) => passes(column.numberAt(place), limit);
    // From the start of a word, or "indexable" would find "Non-Indexable".
    return (place: number) => ` ${column.cellAt(place).value}`.toLowerCase().replaceAll(",", " ").includes(` ${start}`);
  });
  // A sum of all crawlers' requests must not answer for the chosen one's.
  const [first] = named;
  return first?.measure ? (tests[0] as (typeof tests)[number]) : (place) => tests.some((test) => test(place));
}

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
  const words = typed.replace(/\b(dis)?allow:\s*/gi, "").match(/\S+/g) ?? [];
  return words.map((word) => {
    const [, minus, text = ""] = /^([-!](?=.))?(.+)/s.exec(word) as RegExpExecArray;
    const isPattern = /^\/|\*|\$$/.test(text);
    return {
      text: isPattern ? text.replace(/^(?![/*])/, "*") : text.toLowerCase(),
      isPattern,
      excludes: Boolean(minus),
    };
  });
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
  const [limit, passes] = [numberIn(wanted, null), COMPARISONS[sign] as (typeof COMPARISONS)[string]];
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

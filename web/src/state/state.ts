import type { Dialect } from "../matcher/robots";
import { encodeText } from "./source-text";

export type Expectation = "allowed" | "blocked";

export interface Baseline {
  name: string;
  source: Uint8Array;
}

/** One playground. The page, embeds, links, offline files and saved work all hold this value. */
export interface State {
  readonly robots: Uint8Array;
  /** Where the text came from, such as a file's name; may be empty. */
  readonly name: string;
  /** The lines of the list as typed, blank ones included. Never empty. */
  readonly urls: readonly string[];
  /** By trimmed URL. */
  readonly expected: ReadonlyMap<string, Expectation>;
  readonly crawler: string;
  /** Empty for the crawler's own. */
  readonly dialect: Dialect | "";
  readonly site: string;
  /** Tests the paths of other sites' URLs against this file too. */
  readonly anyOrigin: boolean;
  readonly status: number;
  readonly baseline: Baseline | null;
}

export const BLANK_STATE: State = {
  robots: encodeText(""),
  name: "",
  urls: [""],
  expected: new Map(),
  crawler: "Googlebot",
  dialect: "",
  site: "",
  anyOrigin: false,
  status: 200,
  baseline: null,
};

/** The first file becomes the baseline. A later one must not, or a relaunch would be compared with itself. */
export function baselineAfter({
  baseline,
  name,
  robots,
}: Pick<State, "baseline" | "name" | "robots">): Baseline | null {
  return baseline ?? (robots.length > 0 ? { name, source: robots } : null);
}

export const isBlank = (url: string): boolean => url.trim() === "";

export const filledUrls = (urls: readonly string[]): string[] => urls.filter((url) => !isBlank(url));

export function expectationFor(expected: State["expected"], url: string): Expectation | undefined {
  return expected.size === 0 ? undefined : expected.get(url.trim());
}

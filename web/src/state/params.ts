import { MAX_SOURCE_BYTES, MAX_URLS } from "../limits";
import { DIALECTS, isStatus } from "../matcher/arguments";
import { Problem } from "../problem";
import { encodeText } from "./source-text";
import { BLANK_STATE, type Expectation, filledUrls, type State } from "./state";

// The readable form of a state: the parameters of a hand-written link, and the attributes of an embed.

const EXPECTATION_PARAMS: [string, Expectation][] = [
  ["must-allow", "allowed"],
  ["must-block", "blocked"],
];

/** A wrong setting is left out and reported, so that the text still opens. */
export interface Reading {
  state: State;
  problem: Problem | null;
}

export function readParams(robots: string, get: (name: string) => string | null, urlSeparator: RegExp): Reading {
  if ((get("v") ?? "1") !== "1") throw new Problem("newer-format");
  const list = (name: string): string[] => filledUrls((get(name) ?? "").split(urlSeparator));
  const urls = list("urls");
  const listed = new Set(urls.map((url) => url.trim()));
  const expected = new Map<string, Expectation>();
  for (const [name, expectation] of EXPECTATION_PARAMS) {
    for (const url of list(name)) {
      if (!listed.has(url.trim()) && !expected.has(url.trim())) urls.push(url);
      expected.set(url.trim(), expectation);
    }
  }
  const dialectName = get("dialect")?.trim().toLowerCase() || "";
  const dialect = DIALECTS.find((known) => known === dialectName) ?? "";
  const status = Number(get("status") || 200);
  const wrong = [dialect !== dialectName && "dialect", !isStatus(status) && "status"].filter((name) => name !== false);
  const state: State = {
    ...BLANK_STATE,
    robots: encodeText(robots),
    urls: urls.length > 0 ? urls : [""],
    expected,
    crawler: get("crawler")?.trim() || BLANK_STATE.crawler,
    dialect,
    site: get("site") ?? "",
    anyOrigin: get("any-origin") !== null,
    status: isStatus(status) ? status : 200,
  };
  const detail = wrong.map((name) => `${name}=${get(name)?.slice(0, 40)}`).join(", ");
  return { state: withinLimits(state), problem: detail ? new Problem("bad-setting", detail) : null };
}

export function withinLimits(state: State): State {
  if (Math.max(state.robots.length, state.baseline?.source.length ?? 0) > MAX_SOURCE_BYTES) {
    throw new Problem("source-too-large");
  }
  if (state.urls.length > MAX_URLS) throw new Problem("too-many-urls");
  return state;
}

/** URLs are split at white space there, so one inside a URL is escaped, as a crawler would do anyway. */
export function toAttributes(state: State): [name: string, value: string][] {
  const urls = filledUrls(state.urls).map((url) => url.trim());
  const join = (list: string[]): string => list.map((url) => url.replace(/\s/g, encodeURIComponent)).join(" ");
  const attributes: [string, string][] = [
    ["crawler", state.crawler],
    ["urls", join(urls)],
    ...EXPECTATION_PARAMS.map(([name, expectation]): [string, string] => [
      name,
      join(urls.filter((url) => state.expected.get(url) === expectation)),
    ]),
    ["dialect", state.dialect],
    ["site", state.site],
    ["any-origin", state.anyOrigin ? "true" : ""],
    ["status", state.status === 200 ? "" : String(state.status)],
  ];
  return attributes.filter(([, value]) => value !== "");
}

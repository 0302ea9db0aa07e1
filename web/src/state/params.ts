import { encodeText } from "../bytes/text";
import { MAX_HOSTS, MAX_MARKED_CRAWLERS } from "../limits";
import { DIALECTS, isStatus } from "../matcher/arguments";
import { openHost } from "../model/project/hosts";
import {
  crawlersIn,
  type Expectation,
  expectationOf,
  isSameCrawler,
  type Mark,
  marksFrom,
} from "../model/project/marks";
import { BLANK_PROJECT, type Project, projectOfText } from "../model/project/project";
import { isBlank, type Row, Rows, rowOf } from "../model/project/rows";
import { Problem } from "../problem";
import { isOn } from "./param-names";
import { withinLimits } from "./stored";

// The readable form of a project: the parameters of a hand-written link, and the attributes of an embed.

const EXPECTATION_PARAMS: [string, Expectation][] = [
  ["must-allow", "allowed"],
  ["must-block", "blocked"],
];

/** A wrong setting is left out and reported, so that the text still opens. */
export interface Reading {
  project: Project;
  problem: Problem | null;
}

interface Wish {
  crawler: string;
  expectation: Expectation;
  urls: string[];
}

/** Reads "Crawler: GPTBot, CCBot Must-block: /a /b Must-allow: /c". Returns null for anything else. */
function wishesIn(expect: string, ownCrawler: string, split: (urls: string) => string[]): Wish[] | null {
  const [before = "", ...parts] = expect.split(/(?<!\S)(crawler|must-allow|must-block):/i);
  const wishes: Wish[] = [];
  let crawlers = [ownCrawler];
  for (let i = 0; i < parts.length; i += 2) {
    const value = (parts[i + 1] as string).trim();
    const expectation = EXPECTATION_PARAMS.find(([name]) => name === parts[i]?.toLowerCase())?.[1];
    if (expectation) wishes.push(...crawlers.map((crawler) => ({ crawler, expectation, urls: split(value) })));
    else crawlers = value.split(",").map((name) => name.trim().replaceAll("%2C", ","));
    if (crawlers.includes("")) return null;
    if (Math.max(crawlers.length, wishes.length / 2) > MAX_MARKED_CRAWLERS) throw new Problem("too-many-crawlers");
  }
  return isBlank(before) ? wishes : null;
}

/** A URL that only an expectation names joins the end of the list. */
function rowsOf(urls: string[], wishes: Wish[]): Row[] {
  const given = new Map<string, Mark[]>(urls.map((url) => [url.trim(), []]));
  for (const { crawler, expectation, urls: named } of wishes) {
    const mark = { crawler, expectation };
    for (const url of named) {
      if (given.get(url.trim())?.push(mark)) continue;
      urls.push(url);
      given.set(url.trim(), [mark]);
    }
  }
  return urls.map((url) => rowOf(url, marksFrom(given.get(url.trim()) ?? [])));
}

export function readParams(robots: string, get: (name: string) => string | null, urlSeparator: RegExp): Reading {
  if (!["1", "2", "3", "4"].includes(get("v") ?? "1")) throw new Problem("newer-format");
  const split = (urls: string | null): string[] => (urls ?? "").split(urlSeparator).filter((url) => !isBlank(url));
  const crawler = get("crawler")?.trim() || BLANK_PROJECT.crawler;
  const own = EXPECTATION_PARAMS.map(([name, expectation]) => ({ crawler, expectation, urls: split(get(name)) }));
  const others = wishesIn(get("expect") ?? "", crawler, split);
  const dialectName = get("dialect")?.trim().toLowerCase() || "";
  const dialect = DIALECTS.find((known) => known === dialectName) ?? "";
  const status = Number(get("status") || 200);
  const choices = {
    site: get("site") ?? "",
    alsoRules: get("aliases")?.match(/\S+/g)?.slice(0, MAX_HOSTS) ?? [],
    chosenStatus: isStatus(status) && status !== 200 ? status : null,
  };
  const project: Project = {
    ...projectOfText(encodeText(robots), choices),
    kind: "link",
    typed: Rows.of(rowsOf(split(get("urls")), [...own, ...(others ?? [])])),
    crawler,
    dialect,
    anyOrigin: isOn(get("any-origin")),
  };
  const wrong = [dialect !== dialectName && "dialect", !isStatus(status) && "status", !others && "expect"];
  const detail = wrong.flatMap((name) => (name ? `${name}=${get(name)?.slice(0, 40)}` : [])).join(", ");
  return { project: withinLimits(project), problem: detail ? new Problem("bad-setting", detail) : null };
}

/** URLs are split at white space there, so one inside a URL is escaped, as a crawler would do anyway. */
export function toAttributes(project: Project): [name: string, value: string][] {
  const rows = project.typed.slice().filter(({ url }) => !isBlank(url));
  const join = (some: Row[]): string => some.map(({ url }) => url.trim().replace(/\s/g, encodeURIComponent)).join(" ");
  const wishesOf = (crawler: string): [string, string][] =>
    EXPECTATION_PARAMS.map(([name, expectation]) => [
      name,
      join(rows.filter(({ marks }) => expectationOf(marks, crawler) === expectation)),
    ]);
  const expect = crawlersIn(rows)
    .filter((crawler) => !isSameCrawler(crawler, project.crawler))
    .flatMap((crawler) => [["crawler", crawler.replaceAll(",", "%2C")], ...wishesOf(crawler)])
    .flatMap(([name, value]) => (value ? `${name}: ${value}` : []))
    .join(" ");
  const { site, alsoRules, chosenStatus } = openHost(project);
  const attributes: [string, string][] = [
    // An older embed.js must refuse these, and not leave them out unseen.
    ["v", alsoRules.length > 0 ? "3" : expect && "2"],
    ["crawler", project.crawler],
    ["urls", join(rows)],
    ...wishesOf(project.crawler),
    ["expect", expect],
    ["dialect", project.dialect],
    ["site", site],
    ["aliases", alsoRules.join(" ")],
    ["any-origin", project.anyOrigin ? "true" : ""],
    ["status", String(chosenStatus ?? "")],
  ];
  return attributes.filter(([, value]) => value !== "");
}

import type { Content, Source } from "../model/sources/source";
import type { Baseline, Host, Visit } from "../model/work/host";
import { hostsOf } from "../model/work/hosts";
import { type Block, Rows } from "../model/work/rows";
import type { Urls, Work } from "../model/work/work";
import { Problem } from "../problem";
import { bytes, type Fields, fields, items, storeBytes, text } from "../state/fields";
import {
  restoreHost,
  restoreRows,
  restoreWork,
  storeBaseline,
  storeDecisions,
  storeHost,
  storeRows,
} from "../state/stored";
import { restoreChoices, restoreContent, restoreSource } from "../state/stored-sources";
import { olderUrls } from "./older-parts";
import { type Entry, type Part, randomId } from "./work-store";

// Saved work is split into parts, so that a keystroke rewrites only one or two. docs/formats.md describes them.

export const VERSION = 3;

/** Where a work has the last visit of its first host, in this version and in those before. */
export const VISIT_PARTS = ["visit 1", "visit"];

const partNames = new WeakMap<Block | Content, string>();

function nameOf(value: Block | Content): string {
  if (!partNames.has(value)) partNames.set(value, `${"kind" in value ? "source" : "block"} ${randomId()}`);
  return partNames.get(value) as string;
}

export type Summary = Pick<Entry, "version" | "title" | "name" | "site" | "otherSites" | "urlCount" | "sources">;

export function summaryOf(work: Work): Summary {
  const start = new TextDecoder().decode(work.robots.subarray(0, 200)).trim();
  return {
    version: VERSION,
    title: start.replace(/[\r\n]+/g, " · ").slice(0, 120),
    name: work.title ?? (work.others.length > 0 ? `${work.name} +${work.others.length}` : work.name),
    site: work.site,
    otherSites: work.others.map(({ site }) => site),
    urlCount: work.typed.urlCount + (work.sources.length === 0 ? work.marked.urlCount : 0),
    sources: work.sources.map(({ name, content }) => ({ name, kind: content.kind })),
  };
}

/** `stored` are the states that storage may be in. What all of them have is left out. */
export function* textParts(work: Work, stored: (Work | null)[]): Generator<Part> {
  const { crawler, dialect, title, pastedPage, pastedFor, exercise } = work;
  const hosts = hostsOf(work);
  yield ["work", { crawler, dialect, title, hosts: hosts.map(({ id }) => id), ...storeDecisions(work) }];
  for (const host of hosts) {
    const { id, baseline, original, visit } = host;
    const twins = stored.map((other) => other && hostsOf(other).find((each) => each.id === id));
    const differs = (...keys: (keyof Host)[]): boolean =>
      twins.some((twin) => !twin || keys.some((key) => twin[key] !== host[key]));
    if (id === work.id || differs("robots", "name", "site", "aliases", "status", "isFromList"))
      yield [`host ${id}`, storeHost(host, work.anyOrigin)];
    if (differs("baseline", "original"))
      yield [
        `baseline ${id}`,
        {
          baseline: baseline && { ...storeBaseline(baseline), kind: baseline.kind, isForeign: baseline.isForeign },
          original: original && storeBytes(original),
        },
      ];
    if (differs("visit")) yield [`visit ${id}`, visit ? storeVisit(visit) : {}];
  }
  if (stored.some((other) => other?.pastedPage !== pastedPage || other.pastedFor !== pastedFor))
    yield ["page", { pastedPage, pastedFor }];
  if (stored.some((other) => other?.exercise !== exercise)) yield ["exercise", { exercise }];
}

const heldBy = ({ typed, marked, sources }: Work): (Block | Content)[] => [
  ...typed.blocks,
  ...marked.blocks,
  ...sources.map(({ content }) => content),
];

export function* listParts(work: Work, stored: (Work | null)[]): Generator<Part> {
  const { typed, marked, sources, weight, absent, kept, hasExampleRows } = work;
  const known = stored.map((other) => new Set(other && heldBy(other)));
  for (const value of new Set(heldBy(work))) {
    if (known.every((values) => values.has(value))) continue;
    if (!("kind" in value)) yield [nameOf(value), storeRows(value.slice())];
    else {
      yield [nameOf(value), { ...value, blocks: value.blocks.length }];
      for (const [at, block] of value.blocks.entries()) yield [`${nameOf(value)} ${at}`, block];
    }
  }
  const head = {
    typed: typed.blocks.map(nameOf),
    marked: marked.blocks.map(nameOf),
    sources: sources.map((source) => ({ ...source, content: nameOf(source.content) })),
  };
  yield ["urls", { ...head, weight, absent, kept, hasExampleRows }];
}

export function partsInUse(work: Work): (name: string) => boolean {
  const ofHost = hostsOf(work).flatMap(({ id }) => ["host", "baseline", "visit"].map((name) => `${name} ${id}`));
  const names = new Set(["work", ...ofHost, "page", "exercise", "urls", ...heldBy(work).map(nameOf)]);
  return (name) => names.has(name.split(" ", 2).join(" "));
}

const storeVisit = (visit: Visit): object => ({
  ...visit,
  source: storeBytes(visit.source),
  matches: visit.matches && storeBytes(visit.matches),
  before: visit.before && storeVisit(visit.before),
});

export function visitIn(part: object | undefined): Visit | null {
  if (!part || !("source" in part)) return null;
  const { before, matches, ...own } = part as Visit;
  return {
    ...own,
    source: bytes(own.source),
    ...(matches && { matches: bytes(matches) }),
    ...(before && { before: visitIn(before) as Visit }),
  };
}

export interface Restored {
  work: Work;
  /** False where some of it is in an older form or missing, so that the next save cannot build on it. */
  isUsable: boolean;
  isWhole: boolean;
}

/** Of two parts with one purpose, the later counts: in storage that is the newer version, and else a stash. */
export function workOf(entry: Entry | undefined, all: Part[]): Restored {
  if ((entry?.version ?? 1) > VERSION) throw new Problem("newer-format");
  const parts = new Map(all);
  const latest = (...names: string[]): string | undefined => all.findLast(([name]) => names.includes(name))?.[0];
  const isCurrent = latest("work", "file") === "work";
  const joined = (...names: (string | undefined)[]): Fields =>
    Object.assign({}, ...names.map((name) => parts.get(name ?? "")));
  const ids = isCurrent ? items(fields(parts.get("work")).hosts).map(text) : ["1"];
  // Before version 3 there was one host, and its parts had no id.
  const partOf = (name: string, id: string): string | undefined => latest(`${name} ${id}`, id === "1" ? name : "");
  const hosts = ids.map((id) =>
    savedHost(
      joined(isCurrent ? `host ${id}` : "file", partOf("baseline", id)),
      id,
      parts.get(partOf("visit", id) ?? ""),
    ),
  );
  const stored = joined(...(isCurrent ? ["work", `host ${ids[0]}`] : ["file"]), "page", "exercise");
  const hasCurrentList = latest("urls", "rows") === "urls";
  const { isWhole, ...urls } = hasCurrentList ? urlsIn(parts) : olderUrls(parts, String(stored.site));
  return {
    work: {
      ...restoreWork(stored, hosts, urls),
      title: (stored.title as string | undefined) ?? null,
      pastedPage: (stored.pastedPage as string | undefined) ?? "",
      pastedFor: (stored.pastedFor as string | undefined) ?? "",
      exercise: (stored.exercise as Work["exercise"] | undefined) ?? null,
    },
    isUsable: isCurrent && hasCurrentList && isWhole,
    isWhole,
  };
}

function savedHost(stored: Fields, id: string, visit: object | undefined): Host {
  const host = restoreHost(stored, id);
  // In version 1, a baseline without a name was the first text that had been pasted.
  const { kind = host.baseline?.name ? "fixed" : "earlier", isForeign } = (stored.baseline ?? {}) as Partial<Baseline>;
  return {
    ...host,
    baseline: host.baseline && { ...host.baseline, kind, ...(isForeign && { isForeign }) },
    original: stored.original === null || stored.original === undefined ? null : bytes(stored.original),
    visit: visitIn(visit),
  };
}

interface StoredHead extends Fields {
  typed: string[];
  marked: string[];
  sources: (Fields & { content: string })[];
  hasExampleRows: boolean;
}

function urlsIn(parts: Map<string, object>): Urls & { hasExampleRows: boolean; isWhole: boolean } {
  const head = parts.get("urls") as StoredHead;
  const named = <Value extends Block | Content>(name: string, restore: (part: Fields) => Value): Value[] => {
    if (!parts.has(name)) return [];
    const value = restore(fields(parts.get(name)));
    partNames.set(value, name);
    return [value];
  };
  const rowsOf = (names: string[]): Rows => new Rows(names.flatMap((name) => named(name, restoreRows)));
  const sources = head.sources.flatMap((source): Source[] => {
    const blocksOf = ({ blocks }: Fields): unknown[] =>
      Array.from({ length: Number(blocks) }, (_, at) => parts.get(`${source.content} ${at}`));
    return named(source.content, (part) => restoreContent(part, blocksOf(part))).map((content) =>
      restoreSource(source, content),
    );
  });
  return {
    typed: rowsOf(head.typed),
    marked: rowsOf(head.marked),
    sources,
    ...restoreChoices(head),
    hasExampleRows: head.hasExampleRows,
    isWhole: sources.length === head.sources.length && [...head.typed, ...head.marked].every((name) => parts.has(name)),
  };
}

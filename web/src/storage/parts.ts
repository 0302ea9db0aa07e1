import type { Content, Source } from "../model/sources/source";
import { type Block, Rows } from "../model/work/rows";
import { type Baseline, labelOf, type Urls, type Visit, type Work } from "../model/work/work";
import { Problem } from "../problem";
import { bytes, type Fields, fields, storeBytes } from "../state/fields";
import { onlyHost, restoreRows, restoreWork, storeBaseline, storeHost, storeRows } from "../state/stored";
import { restoreChoices, restoreContent, restoreSource } from "../state/stored-sources";
import { olderUrls } from "./older-parts";
import { type Entry, type Part, randomId } from "./work-store";

// Saved work is split into parts, so that a keystroke rewrites only one or two. docs/formats.md describes them.

export const VERSION = 3;

/** The id of a work's one host. */
const HOST = "1";

/** Where a work has its last visit, in this version and in those before. */
export const VISIT_PARTS = [`visit ${HOST}`, "visit"];

const partNames = new WeakMap<Block | Content, string>();

function nameOf(value: Block | Content): string {
  if (!partNames.has(value)) partNames.set(value, `${"kind" in value ? "source" : "block"} ${randomId()}`);
  return partNames.get(value) as string;
}

export type Summary = Pick<Entry, "version" | "title" | "name" | "site" | "urlCount" | "sources">;

export function summaryOf(work: Work): Summary {
  const start = new TextDecoder().decode(work.robots.subarray(0, 200)).trim();
  return {
    version: VERSION,
    title: start.replace(/[\r\n]+/g, " · ").slice(0, 120),
    name: labelOf(work),
    site: work.site,
    urlCount: work.typed.urlCount + (work.sources.length === 0 ? work.marked.urlCount : 0),
    sources: work.sources.map(({ name, content }) => ({ name, kind: content.kind })),
  };
}

/** `stored` are the states that storage may be in. What all of them have is left out. */
export function* textParts(work: Work, stored: (Work | null)[]): Generator<Part> {
  const { crawler, dialect, title, baseline, visit, pastedPage, pastedFor, exercise } = work;
  yield ["work", { crawler, dialect, title, hosts: [HOST] }];
  yield [`host ${HOST}`, storeHost(work)];
  if (stored.some((other) => other?.baseline !== baseline))
    yield [
      `baseline ${HOST}`,
      { baseline: baseline && { ...storeBaseline(baseline), kind: baseline.kind, isForeign: baseline.isForeign } },
    ];
  if (visit && stored.some((other) => other?.visit !== visit))
    yield [`visit ${HOST}`, { ...visit, source: storeBytes(visit.source) }];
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
  const ofHost = ["host", "baseline", "visit"].map((name) => `${name} ${HOST}`);
  const names = new Set(["work", ...ofHost, "page", "exercise", "urls", ...heldBy(work).map(nameOf)]);
  return (name) => names.has(name.split(" ", 2).join(" "));
}

export const visitIn = (part: object | undefined): Visit | null =>
  part ? { ...(part as Visit), source: bytes(fields(part).source) } : null;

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
  const host = isCurrent ? onlyHost(fields(parts.get("work")).hosts) : HOST;
  const names = [...(isCurrent ? ["work", `host ${host}`] : ["file"]), latest("baseline", `baseline ${host}`) ?? ""];
  const stored: Fields = Object.assign({}, ...[...names, "page", "exercise"].map((name) => parts.get(name)));
  const hasCurrentList = latest("urls", "rows") === "urls";
  const { isWhole, ...urls } = hasCurrentList ? urlsIn(parts) : olderUrls(parts, String(stored.site));
  const work = restoreWork(stored, urls);
  // In version 1, a baseline without a name was the first text that had been pasted.
  const kind = (stored.baseline as Baseline | null)?.kind ?? (work.baseline?.name ? "fixed" : "earlier");
  return {
    work: {
      ...work,
      title: (stored.title as string | undefined) ?? null,
      pastedPage: (stored.pastedPage as string | undefined) ?? "",
      pastedFor: (stored.pastedFor as string | undefined) ?? "",
      exercise: (stored.exercise as Work["exercise"] | undefined) ?? null,
      baseline: work.baseline && {
        ...work.baseline,
        kind,
        ...((stored.baseline as Baseline).isForeign && { isForeign: true }),
      },
      visit: visitIn(parts.get(latest("visit", `visit ${host}`) ?? "")),
    },
    isUsable: isCurrent && hasCurrentList && isWhole,
    isWhole,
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

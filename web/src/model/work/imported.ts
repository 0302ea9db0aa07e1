import { sameItems } from "../../lists";
import type { Keys } from "../../matcher/operations";
import { Figures, figuresOf } from "../sources/figures";
import { Joined, join, type Member, type Scope } from "../sources/join";
import { commonestFirst, countOrigins, identities, KeyTable } from "../sources/key-table";
import type { Source, SourceBlock } from "../sources/source";
import { type Marks, marking, mergeMarks, NO_MARKS } from "./marks";
import { type Block, isBlank, MAX_BLOCK_ROWS, NO_ROWS, type Row, type RowOrigin, type Rows, rowOf } from "./rows";
import { NO_URLS, type Urls } from "./work";

/** Asks the matcher which URLs are the same. */
export interface KeyMaker {
  ofSource(block: SourceBlock): Promise<Keys>;
  ofRows(block: Block): Promise<Keys>;
}

export interface ImportInputs extends Pick<Urls, "sources" | "marked" | "weight"> {
  scope: Scope;
}

/** The part of the list below the typed URLs: those of the sources, and then the marked ones that no source has. */
export interface Imported {
  inputs: ImportInputs;
  figures: Figures;
  /** A row's place here is that of its URL among the figures. */
  blocks: readonly Block[];
  length: number;
  /** The site that bare paths are on, or "" where nothing here tells. */
  home: string;
  origins: ReadonlyMap<string, number>;
  /** For each of the marked rows, the place of its URL, or -1. */
  placeOfMarked: Int32Array;
  /** Takes the URL at `index` among some identities. Returns its place, or -1. */
  find(keys: Int32Array, index: number): number;
}

export const NOTHING_IMPORTED: Imported = {
  inputs: { ...NO_URLS, scope: { site: "", isEnforced: true } },
  figures: new Figures([], new Joined(0, "", new Map()), null, [], [], new Map()),
  blocks: [],
  length: 0,
  home: "",
  origins: new Map(),
  placeOfMarked: new Int32Array(),
  find: () => -1,
};

export const identitiesAt = (home: string, keys: Keys): Int32Array =>
  identities(keys, (origin) => (origin === home ? "" : origin));

export async function keysOfRows({ blocks }: Rows, maker: KeyMaker, pace: () => Promise<void>): Promise<Keys[]> {
  const keys: Keys[] = [];
  for (const block of blocks) {
    keys.push(await maker.ofRows(block));
    await pace();
  }
  return keys;
}

const joinedBy = ({ sources, scope }: ImportInputs): unknown[] => [
  scope.site,
  scope.isEnforced,
  ...sources.flatMap(({ content, home }) => [content, home]),
];

/** Takes over from `earlier` all that still holds, so that marking one row checks one block again. */
export async function deriveImported(
  inputs: ImportInputs,
  earlier: Imported,
  maker: KeyMaker,
  pace: () => Promise<void>,
): Promise<Imported> {
  const { sources, marked, weight, scope } = inputs;
  let { figures } = earlier;
  const isJoined = sameItems(joinedBy(inputs), joinedBy(earlier.inputs));
  const joined = isJoined ? figures.joined : await join(sources, scope, maker.ofSource, pace);
  if (!isJoined || figures.sources !== sources || figures.weight !== weight)
    figures = await figuresOf(sources, joined, weight, pace);

  const markedKeys = marked === NO_ROWS ? [] : await keysOfRows(marked, maker, pace);
  const origins = countOrigins(markedKeys, new Map(joined.origins));
  const home = joined.home || (commonestFirst(origins)[0] ?? "");
  const [others, otherUrls] = [new KeyTable(marked.length), [] as string[]];
  const placeOfMarked = new Int32Array(marked.length).fill(-1);
  const own = new Map<number, Row>();
  for (const [at, keys] of markedKeys.entries()) {
    const ids = identitiesAt(home, keys);
    marked.blocks[at]?.forEach((row, i) => {
      let place = joined.table.find(ids, i);
      if (isBlank(row.url) || (place < 0 && row.marks.length === 0)) return;
      if (place < 0) place = joined.urls.length + others.add(ids, i);
      if (place === joined.urls.length + otherUrls.length) otherUrls.push(row.url);
      const known = own.get(place);
      own.set(place, known ? { ...row, marks: mergeMarks(row.marks, known.marks) } : row);
      placeOfMarked[(marked.starts[at] as number) + i] = place;
    });
    await pace();
  }

  const { from, expected } = whatSourcesSay(sources, joined);
  const rowAt = (place: number): Row => {
    const { marks = NO_MARKS, isWaived } = own.get(place) ?? {};
    const url = joined.urls[place] ?? (otherUrls[place - joined.urls.length] as string);
    return rowOf(url, isWaived ? marks : mergeMarks(marks, expected[place] ?? NO_MARKS), ORIGINS[from[place] ?? 1]);
  };
  const length = joined.urls.length + otherUrls.length;
  const blocks = await blocksOf(length, rowAt, earlier.blocks, pace);
  const find = (keys: Int32Array, index: number): number => {
    const [place, other] = [joined.table.find(keys, index), others.find(keys, index)];
    return place < 0 && other >= 0 ? joined.urls.length + other : place;
  };
  return { inputs, figures, blocks, length, home, origins, placeOfMarked, find };
}

/** The later one wins: a suggestion that turns up in a real list is none any more. */
const ORIGINS: RowOrigin[] = ["suggested", "", "sitemap"];

function whatSourcesSay(sources: readonly Source[], joined: Joined): { from: Uint8Array; expected: Marks[] } {
  const from = new Uint8Array(joined.urls.length);
  const expected: Marks[] = sources.some(({ expects }) => expects) ? Array(from.length).fill(NO_MARKS) : [];
  sources.forEach(({ content: { kind }, expects }, member) => {
    const origin = ORIGINS.indexOf(kind === "sitemap" || kind === "suggested" ? kind : "");
    const mark = expects && marking(expects, "allowed");
    for (const place of (joined.members[member] as Member).places) {
      from[place] = Math.max(from[place] as number, origin);
      if (mark) expected[place] = mark(expected[place] as Marks);
    }
  });
  return { from, expected };
}

async function blocksOf(
  length: number,
  rowAt: (place: number) => Row,
  earlier: readonly Block[],
  pace: () => Promise<void>,
): Promise<Block[]> {
  const blocks: Block[] = [];
  for (let start = 0; start < length; start += MAX_BLOCK_ROWS) {
    const rows = Array.from({ length: Math.min(MAX_BLOCK_ROWS, length - start) }, (_, i) => rowAt(start + i));
    const old = earlier[blocks.length];
    const isSame = ({ url, marks, from }: Row, i: number): boolean =>
      old?.[i]?.url === url && old[i].marks === marks && old[i].from === from;
    blocks.push(old?.length === rows.length && rows.every(isSame) ? old : rows);
    await pace();
  }
  return blocks;
}

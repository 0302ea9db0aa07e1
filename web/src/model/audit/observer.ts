import type { Facts, Setup } from "../../engine/protocol";
import { pacer } from "../../followed";
import { sameItems } from "../../lists";
import type { Observation, Sum } from "../../matcher/operations";
import type { List } from "../project/list";
import type { Block } from "../project/rows";
import type { Weights } from "../project/weights";
import type { Questions } from "../questions/questions";
import type { FilesBehind } from "../questions/setup";
import type { Weighing } from "../sources/measures";
import { ImportedFacts, typedFacts } from "./facts";

export interface Observed {
  setup: Setup;
  list: List;
  weights: Weights | null;
  /** Googlebot's, whichever crawler is chosen. */
  requests: Weighing | undefined;
  foreign: readonly string[];
  behind: FilesBehind;
  /** The typed URLs are an example's, and say nothing about the user's site. */
  hasExampleRows: boolean;
}

/** The sums of a million rows, block by block, would take 100 MB. */
const MOST_KEPT_BLOCKS = 64;
/** Thousands of rules give a block as many sums, and to collect those that were kept would hold up the keys. */
const MOST_KEPT_SUMS = 200;

type Sums = Map<number, Sum>;

function add(sums: Sums, more: Iterable<Sum>): void {
  for (const sum of more) {
    const key = (sum.line * 128 + sum.host) * 128 + sum.kind;
    const known = sums.get(key);
    if (!known) {
      sums.set(key, { ...sum });
      continue;
    }
    known.count += sum.count;
    known.visits += sum.visits;
    known.requests += sum.requests;
    if (sum.exampleVisits > known.exampleVisits) {
      known.example = sum.example;
      known.exampleVisits = sum.exampleVisits;
    }
  }
}

/** Asks the matcher what the URLs of a list show, block by block. What an edit of the list has left alone is not asked again. */
export class Observer {
  #facts: ImportedFacts | undefined;
  #known = { about: [] as unknown[], blocks: new WeakMap<Block, { flags: Uint8Array; sums: Sum[] }>() };
  /** The first blocks of the imported rows, added up. After a key in the typed URLs, the count goes on from there. */
  #imported = { about: [] as unknown[], blockCount: 0, sums: new Map() as Sums };

  constructor(private readonly questions: Questions) {}

  async sums(observed: Observed, signal: AbortSignal): Promise<Sum[]> {
    const { setup, list, foreign } = observed;
    const about = [setup, foreign, observed.behind, this.#importedFacts(observed)];
    if (!sameItems(this.#known.about, about)) this.#known = { about, blocks: new WeakMap() };
    const summed = [...about, list.imported];
    if (!sameItems(this.#imported.about, summed)) this.#imported = { about: summed, blockCount: 0, sums: new Map() };
    const imported = this.#imported;
    const typedBlocks = list.rows.blocks.length - list.imported.blocks.length;
    const pace = pacer(signal);
    const all: Sums = new Map();
    for (let place = 0; place < typedBlocks; place++) {
      add(all, await this.#sumsAt(observed, place, true, signal));
      await pace();
    }
    const keeps = list.rows.blocks.length <= MOST_KEPT_BLOCKS;
    while (imported.blockCount < list.imported.blocks.length) {
      const sums = await this.#sumsAt(observed, typedBlocks + imported.blockCount, keeps, signal);
      // The call that replaces this one adds the same block.
      signal.throwIfAborted();
      add(imported.sums, sums);
      imported.blockCount++;
      await pace();
    }
    add(all, imported.sums.values());
    return [...all.values()];
  }

  /** The indexes of the rows that show any of some observations. */
  async rowsShowing(observed: Observed, observations: Observation[], signal: AbortSignal): Promise<number[]> {
    const { list } = observed;
    const indexes = [] as number[];
    for (const [place, start] of list.rows.starts.entries()) {
      const found = await this.questions.showing(
        list.rows,
        place,
        { ...this.factsAt(observed, place), observations },
        observed.behind.files,
        signal,
      );
      for (const index of found) indexes.push(list.firstOf(start + index));
    }
    return indexes;
  }

  async #sumsAt(observed: Observed, place: number, keeps: boolean, signal: AbortSignal): Promise<Sum[]> {
    const { rows } = observed.list;
    const { blocks } = this.#known;
    const block = rows.blocks[place] as Block;
    const facts = this.factsAt(observed, place);
    const earlier = blocks.get(block);
    if (earlier && sameItems(earlier.flags, facts.flags)) return earlier.sums;
    const sums = await this.questions.observe(rows, place, facts, observed.behind.files, signal);
    if (keeps && sums.length <= MOST_KEPT_SUMS) blocks.set(block, { flags: facts.flags, sums });
    return sums;
  }

  #importedFacts({ list, weights, requests }: Observed): ImportedFacts {
    const { figures } = list.imported;
    if (this.#facts?.figures !== figures || this.#facts.visits !== weights?.visits || this.#facts.requests !== requests)
      this.#facts = new ImportedFacts(figures, weights?.visits, requests);
    return this.#facts;
  }

  /** What is known of the URLs of one block. */
  factsAt(observed: Observed, place: number): Facts {
    const { list, foreign } = observed;
    const first = (list.rows.starts[place] as number) - list.start;
    const block = list.rows.blocks[place] as Block;
    const facts =
      first < 0 ? typedFacts(list, place, observed.hasExampleRows) : this.#importedFacts(observed).of(block, first);
    return { ...facts, foreign: [...foreign], places: observed.behind.places };
  }
}

import { PENDING } from "../../matcher/codes";
import type { Checked } from "../../matcher/operations";
import type { List } from "../work/list";
import { isSameCrawler } from "../work/marks";
import type { Block, Rows } from "../work/rows";
import { sumOf, type Tally, without } from "./tally";

/** The results of a list under one setup. They are filled in as they arrive. */
export class Results {
  /** One for each row; PENDING until it is known. */
  readonly codes: Int32Array;
  readonly #blocks = new Map<Block, Checked>();
  /** Rows that were checked ahead of their block, because they are on screen. */
  readonly #early = new Map<number, { of: Checked; at: number }>();
  #whole: Tally | undefined;

  /** `earlier` are the results of another list under the same setup. The blocks that both have need no new check. */
  constructor(
    readonly rows: Rows,
    earlier?: Results,
  ) {
    this.codes = new Int32Array(rows.length).fill(PENDING);
    const reusable = earlier ? earlier.#blocks : null;
    rows.blocks.forEach((block, place) => {
      const known = reusable?.get(block);
      if (known) this.#keep(place, known);
    });
  }

  get missingBlocks(): number {
    return this.rows.blocks.length - this.#blocks.size;
  }

  /** The place of the first block that is not checked yet, or -1. */
  get nextBlock(): number {
    return this.rows.blocks.findIndex((block) => !this.#blocks.has(block));
  }

  addBlock(place: number, checked: Checked): void {
    this.#keep(place, checked);
  }

  addRows(indexes: readonly number[], checked: Checked): void {
    indexes.forEach((index, at) => {
      this.codes[index] = checked.codes[at] as number;
      this.#early.set(index, { of: checked, at });
    });
  }

  /** The crawlers whose expectation of a row is not met. */
  unmetAt(index: number): string[] {
    const place = this.rows.placeOf(index);
    const block = this.#blocks.get(this.rows.blocks[place] as Block);
    const found = block ? { of: block, at: index - (this.rows.starts[place] as number) } : this.#early.get(index);
    return found?.of.crawlers.filter((_, n) => found.of.verdicts[n * found.of.codes.length + found.at]) ?? [];
  }

  /** Until all blocks are in, this tells only which rules decide something. */
  tally(): Tally {
    if (this.missingBlocks > 0)
      return sumOf([...this.#blocks.values(), ...new Set([...this.#early.values()].map(({ of }) => of))]);
    this.#whole ??= sumOf([...this.#blocks.values()]);
    return this.#whole;
  }

  /** Counts each URL of a list once. The results must be complete, and about its rows. */
  tallyOf({ repeats, repeatedMarks }: List): Tally {
    const isUnmet = ({ index, crawler }: List["repeatedMarks"][number]): boolean =>
      this.unmetAt(index).some((name) => isSameCrawler(name, crawler));
    const codes = Array.from(repeats.keys(), (index) => this.codes[index] as number);
    return codes.length === 0 ? this.tally() : without(this.tally(), codes, repeatedMarks.filter(isUnmet).length);
  }

  #keep(place: number, known: Checked): void {
    this.#blocks.set(this.rows.blocks[place] as Block, known);
    this.codes.set(known.codes, this.rows.starts[place]);
  }
}

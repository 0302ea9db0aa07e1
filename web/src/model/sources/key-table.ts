import type { Keys } from "../../matcher/operations";

/** Two hashes of a text, of 32 bits each. With `seed`, it goes on from those of another. */
export function hashesOf(text: string, seed: readonly [number, number] = [0, 0]): [number, number] {
  let [a, b] = seed;
  for (let at = 0; at < text.length; at++) {
    a = Math.imul(a ^ text.charCodeAt(at), 0x01000193);
    b = Math.imul(b ^ text.charCodeAt(at), 0x9e3779b1);
    b ^= b >>> 15;
  }
  return [a, b];
}

/** Two numbers for each URL, which are equal for equal URLs. `siteOf` says which site an origin stands for. */
export function identities({ origins, originOf, hashes }: Keys, siteOf: (origin: string) => string): Int32Array {
  const sites = origins.map((origin) => hashesOf(siteOf(origin)));
  return hashes.map((hash, i) => hash ^ (sites[originOf[i >> 1] as number]?.[i & 1] ?? 0));
}

/** Gives each distinct URL a place, in the order of their arrival. */
export class KeyTable {
  size = 0;
  readonly #keys: Int32Array;
  /** Open addressing. A slot holds a place plus one. */
  readonly #slots: Int32Array;

  constructor(capacity: number) {
    this.#keys = new Int32Array(2 * capacity);
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * capacity + 1)));
  }

  /** Takes the URL at `index` among some identities. Returns -1 for one that is not here. */
  find(keys: Int32Array, index: number): number {
    return (this.#slots[this.#slotOf(keys, index)] as number) - 1;
  }

  add(keys: Int32Array, index: number): number {
    const slot = this.#slotOf(keys, index);
    if (this.#slots[slot] === 0) {
      this.#keys[2 * this.size] = keys[2 * index] as number;
      this.#keys[2 * this.size + 1] = keys[2 * index + 1] as number;
      this.#slots[slot] = ++this.size;
    }
    return (this.#slots[slot] as number) - 1;
  }

  #slotOf(keys: Int32Array, index: number): number {
    const a = keys[2 * index] as number;
    const b = keys[2 * index + 1] as number;
    const mask = this.#slots.length - 1;
    for (let slot = b & mask; ; slot = (slot + 1) & mask) {
      const place = (this.#slots[slot] as number) - 1;
      if (place < 0 || (this.#keys[2 * place] === a && this.#keys[2 * place + 1] === b)) return slot;
    }
  }
}

/** How many URLs are on each site. Bare paths are left out. */
export function countOrigins(all: readonly Keys[], counts = new Map<string, number>()): Map<string, number> {
  for (const { origins, originOf } of all) {
    const own = new Int32Array(origins.length);
    for (const place of originOf) if (place >= 0) (own[place] as number)++;
    origins.forEach((origin, i) => {
      if (origin) counts.set(origin, (counts.get(origin) ?? 0) + (own[i] as number));
    });
  }
  return counts;
}

/** Between equals the alphabet decides, so that the order of the imports does not. */
export const commonestFirst = (counts: ReadonlyMap<string, number>): string[] =>
  [...counts].sort(([a, many], [b, more]) => more - many || (a < b ? -1 : 1)).map(([origin]) => origin);

import type { Item } from "../../matcher/operations";

/** Rules whose texts start with the same folder; or else end in the same way, as one rule for each language does. */
export interface Bundle {
  start: string;
  end: string;
  items: Item[];
}

/** So many fit a line or two as they are. */
const MOST_UNFOLDED = 10;
const SMALLEST_BUNDLE = 3;
/** A second way of bundling more than these would hold up the keys. */
const MOST_BY_END = 3000;

/** The folder that follows `start` in a text, or "". */
const folderAfter = (start: string, text: string): string => text.slice(0, text.indexOf("/", start.length + 1) + 1);

/** The largest bundles come first, and then the rules that are in none. `keyOf` returns "" for those. */
function bundled(items: Item[], side: "start" | "end", keyOf: (text: string) => string): (Bundle | Item)[] {
  const byKey = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item.text);
    const known = byKey.get(key) ?? [];
    known.push(item);
    byKey.set(key, known);
  }
  const bundles = [...byKey]
    .filter(([key, alike]) => key !== "" && alike.length >= SMALLEST_BUNDLE)
    .map(([key, alike]): Bundle => ({ start: "", end: "", [side]: key, items: alike }))
    .sort((a, b) => b.items.length - a.items.length);
  const inBundles = new Set(bundles.flatMap((bundle) => bundle.items));
  return [...bundles, ...items.filter((item) => !inBundles.has(item))];
}

function byEnd(items: Item[], start: string): (Bundle | Item)[] {
  const endOf = (text: string): string => text.slice(Math.max(folderAfter(start, text).length - 1, 0));
  const ends = new Set(items.map(({ text }) => endOf(text)));
  // "/api/" belongs with "/de/api/" and "/fr/api/".
  return bundled(items, "end", (text) => (ends.has(text) ? text : endOf(text).replace(/^\/$/, "")));
}

/** Bundles a long list whose texts begin with `start`, by their starts unless their ends leave it far shorter. */
export function folded(items: Item[], start = ""): (Bundle | Item)[] {
  if (items.length <= MOST_UNFOLDED) return items;
  const byStart = bundled(items, "start", (text) => folderAfter(start, text));
  const [first] = byStart;
  // One bundle of all would only hide them.
  if (byStart.length === 1 && first && "items" in first) return folded(items, first.start);
  if (items.length > MOST_BY_END) return byStart;
  const alike = byEnd(items, start);
  return 2 * alike.length <= byStart.length ? alike : byStart;
}

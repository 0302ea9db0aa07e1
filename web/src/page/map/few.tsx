import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useIsPaper } from "../../ui/context";

const STEP = 50;

interface FewProps<Item> {
  items: readonly Item[];
  /** How many show at first. */
  first: number;
  more(left: Item[]): string;
  children(item: Item, at: number): ComponentChildren;
}

/** The first of some items, and a link to more. */
export function Few<Item>({ items, first, more, children }: FewProps<Item>): VNode {
  const [wanted, setWanted] = useState(first);
  const isPaper = useIsPaper();
  // A link to one more takes as much room as that one.
  const count = items.length === wanted + 1 ? items.length : wanted;
  const left = items.slice(count);
  return (
    <>
      {items.slice(0, count).map(children)}
      {left.length > 0 &&
        (isPaper ? (
          <span class="more muted">{more(left)}</span>
        ) : (
          <button type="button" class="link more" onClick={() => setWanted(count + STEP)}>
            {more(left)}
          </button>
        ))}
    </>
  );
}

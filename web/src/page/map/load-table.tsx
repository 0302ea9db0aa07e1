import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { commonText } from "../../messages/common";
import { mapText } from "../../messages/map";
import type { Measure } from "../../model/sources/measures";
import { useIsPaper, useText } from "../../ui/context";
import { useCap } from "../workspace/capped";
import { useHeadings } from "./share-names";

/** The number of some URLs, and then what they weigh by each measure. */
export interface Loaded {
  sums: number[];
}

/** Puts rows in the order that the user has chosen. */
export type Arrange = <Item extends Loaded>(items: readonly Item[]) => Item[];

interface LoadTableProps {
  subject: string;
  measures: readonly Measure[];
  /** The headings of the columns that follow the sums. */
  others?: string[];
  children(arrange: Arrange): ComponentChildren;
}

/** A click on the heading of a sum sorts by it. */
export function LoadTable({ subject, measures, others = [], children }: LoadTableProps): VNode {
  const isPaper = useIsPaper();
  const [wanted, sortBy] = useState(0);
  const headings = useHeadings(measures);
  const column = wanted < headings.length ? wanted : 0;
  return (
    <table class="loads">
      <thead>
        <tr>
          <th>{subject}</th>
          {headings.map((heading, i) => (
            <th key={i} class="number" aria-sort={i === column ? "descending" : undefined}>
              {isPaper ? (
                heading
              ) : (
                <button type="button" class="link" onClick={() => sortBy(i)}>
                  {heading}
                </button>
              )}
            </th>
          ))}
          {others.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children((items) => items.toSorted((a, b) => (b.sums[column] ?? 0) - (a.sums[column] ?? 0)))}</tbody>
    </table>
  );
}

export function SumCells({ sums }: Loaded): VNode {
  const { number } = useText(commonText);
  return (
    <>
      {sums.map((sum, i) => (
        <td key={i} class={sum ? "number" : "number muted"}>
          {number(sum)}
        </td>
      ))}
    </>
  );
}

export function CappedRows<Item>({ items, children }: { items: readonly Item[]; children(item: Item): VNode }): VNode {
  const [shown, more] = useCap(items, 40);
  return (
    <>
      {shown.map(children)}
      {more && (
        <tr>
          <td colSpan={9}>{more}</td>
        </tr>
      )}
    </>
  );
}

export function ShareCell({ part, whole }: { part: number; whole: number }): VNode {
  const t = useText(mapText);
  // Rounding must not say "none" or "all" of a few.
  const percent = Math.min(Math.max(Math.round((100 * part) / whole), part > 0 ? 1 : 0), part < whole ? 99 : 100);
  return (
    <td class="share">
      <span class="meter">
        <span style={{ width: `${percent}%` }} />
      </span>
      {t.share(percent)}
    </td>
  );
}

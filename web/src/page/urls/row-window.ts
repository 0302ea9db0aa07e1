import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** As in imported.css. */
const ROW_PX = 24;

/** Firefox caps an element's height at 17 million px, so a longer list scrolls by more than a row for each ROW_PX. */
const MOST_PX = 15_000_000;

export interface RowWindow {
  scroller: RefObject<HTMLDivElement | null>;
  /** The position of the first row in view, and how many fit wholly. */
  first: number;
  size: number;
  /** The height of the view, and of all that scrolls within it. */
  viewPx: number;
  wholePx: number;
  onScroll(): void;
  /** Scrolls as little as it takes. */
  reveal(position: number): void;
}

/** Says which of many rows to draw, below a table's heading. They move by whole rows, as in a spreadsheet. */
export function useRowWindow(count: number): RowWindow {
  const scroller = useRef<HTMLDivElement>(null);
  const [{ viewPx, headPx }, setSizes] = useState({ viewPx: 10 * ROW_PX, headPx: ROW_PX });
  const [scrolledPx, setScrolled] = useState(0);
  useLayoutEffect(() => {
    const element = scroller.current as HTMLDivElement;
    const measure = (): void =>
      setSizes({ viewPx: element.clientHeight, headPx: element.querySelector("thead")?.offsetHeight ?? 0 });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const size = Math.max(Math.floor((viewPx - headPx) / ROW_PX), 1);
  const last = Math.max(count - size, 0);
  const stepPx = Math.min(ROW_PX, MOST_PX / Math.max(last, 1));
  const first = Math.min(Math.round(scrolledPx / stepPx), last);
  const onScroll = (): void => setScrolled(Math.max(scroller.current?.scrollTop ?? 0, 0));
  function reveal(position: number): void {
    const wanted = Math.max(Math.min(first, position), position - size + 1);
    if (wanted === first || !scroller.current) return;
    scroller.current.scrollTop = wanted * stepPx;
    setScrolled(wanted * stepPx);
  }
  return { scroller, first, size, viewPx, wholePx: viewPx + last * stepPx, onScroll, reveal };
}

import { computed, signal } from "@preact/signals";
import type { Playground } from "./playground";

/** A stretch of the imported rows as they are shown. A position counts those rows, and a place all imported ones. */
export class Selection {
  readonly #anchor = signal<{ position: number; head: number; shown: object } | null>(null);
  /** Is the same value for as long as the same rows show in the same order. */
  readonly #shown = computed(
    () => this.playground.filter.imported.value ?? this.playground.derived.imported.value.figures.joined,
  );
  readonly count = computed(
    () => (this.playground.filter.imported.value ?? this.playground.derived.imported.value).length,
  );
  /** The position of the selected row, or -1. */
  readonly head = computed(() => {
    const place = this.playground.selected.value - this.playground.typed.value.length;
    return place < 0 ? -1 : (this.playground.filter.imported.value?.indexOf(place) ?? place);
  });
  /** The first and the last position. */
  readonly range = computed(() => {
    const anchor = this.#anchor.value;
    const head = this.head.value;
    const from = anchor?.head === head && anchor.shown === this.#shown.value ? anchor.position : head;
    return { first: Math.min(from, head), last: Math.max(from, head), from };
  });

  constructor(private readonly playground: Playground) {}

  placeAt(position: number): number {
    return this.playground.filter.imported.value?.[position] ?? position;
  }

  /** The indexes of the selected rows, as they are shown. */
  indexes(): number[] {
    const { first, last } = this.range.value;
    const start = this.playground.typed.value.length;
    return first < 0 ? [] : Array.from({ length: last - first + 1 }, (_, i) => start + this.placeAt(first + i));
  }

  select(head: number, from = head): void {
    this.#anchor.value = { position: from < 0 ? head : from, head, shown: this.#shown.peek() };
    this.playground.cursorRow.value = this.playground.typed.peek().length + this.placeAt(head);
  }
}

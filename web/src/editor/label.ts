import { type EditorView, GutterMarker } from "@codemirror/view";
import { sameItems } from "../lists";

/** A few words in a gutter. */
export class Label extends GutterMarker {
  constructor(
    private readonly text: string,
    private readonly style: string,
    private readonly data: Record<string, string> = {},
  ) {
    super();
  }

  override eq(other: Label): boolean {
    return (
      this.text === other.text &&
      this.style === other.style &&
      sameItems(Object.values(this.data), Object.values(other.data))
    );
  }

  override toDOM(): Node {
    const span = document.createElement("span");
    span.textContent = this.text;
    span.className = this.style;
    dataOf.set(span, this.data);
    return span;
  }
}

const dataOf = new WeakMap<Element, Record<string, string>>();

/**
 * Gives the labels their data attributes, which programs read, or withdraws them while they are out of date.
 * That costs no layout, as drawing all labels twice for each keystroke would.
 */
export function publishLabels(view: EditorView, isCurrent: boolean): void {
  for (const span of view.dom.querySelectorAll<HTMLElement>(".cm-gutterElement > span")) {
    for (const [name, value] of Object.entries(dataOf.get(span) ?? {})) {
      if (!isCurrent) delete span.dataset[name];
      else span.dataset[name] ??= value;
    }
  }
}

import { GutterMarker } from "@codemirror/view";

/** A few words in a gutter. */
export class Label extends GutterMarker {
  constructor(
    private readonly text: string,
    private readonly attributes: Record<string, string>,
  ) {
    super();
  }

  override eq(other: Label): boolean {
    return this.text === other.text && JSON.stringify(this.attributes) === JSON.stringify(other.attributes);
  }

  override toDOM(): Node {
    const span = document.createElement("span");
    span.textContent = this.text;
    for (const [name, value] of Object.entries(this.attributes)) span.setAttribute(name, value);
    return span;
  }
}

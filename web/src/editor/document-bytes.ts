import type { Text } from "@codemirror/state";
import { encodeText, formatOf, type SourceFormat } from "../state/source-text";

/** How many opened or replaced texts undo can return to with their own bytes. */
const REMEMBERED = 12;

/** Gives an editor's text the bytes that it was opened with, for as long as it is unedited. */
export class DocumentBytes {
  #known: { doc: Text; source: Uint8Array; format: SourceFormat }[] = [];
  #format: SourceFormat = { bom: "", lineEnd: "\n", isUtf8: true };

  remember(doc: Text, source: Uint8Array): void {
    this.#format = formatOf(source);
    this.#known = [{ doc, source, format: this.#format }, ...this.#known].slice(0, REMEMBERED);
  }

  /** `recoded` is true for the edit that turns another encoding into UTF-8. */
  bytesOf(doc: Text): { source: Uint8Array; recoded: boolean } {
    const known = this.#known.find((entry) => entry.doc.eq(doc));
    if (known) {
      this.#format = known.format;
      return { source: known.source, recoded: false };
    }
    const { bom, lineEnd, isUtf8 } = this.#format;
    this.#format = { bom, lineEnd, isUtf8: true };
    return { source: encodeText(bom + doc.sliceString(0, doc.length, lineEnd)), recoded: !isUtf8 };
  }
}

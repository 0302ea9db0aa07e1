import type { Text } from "@codemirror/state";
import { encodeText, formatOf, type SourceFormat } from "../bytes/text";

/** Gives an editor's text the bytes that it came with, for as long as it is unedited. */
export class DocumentBytes {
  #format: SourceFormat | null = null;
  #isRecoded = false;

  constructor(
    private readonly doc: Text,
    private readonly source: Uint8Array,
  ) {}

  /** `recoded` is true for the edit that turns another encoding into UTF-8. */
  bytesOf(doc: Text): { source: Uint8Array; recoded: boolean } {
    const wasRecoded = this.#isRecoded;
    this.#isRecoded = false;
    if (doc.eq(this.doc)) return { source: this.source, recoded: false };
    this.#format ??= formatOf(this.source);
    const { bom, lineEnd, isUtf8 } = this.#format;
    this.#isRecoded = !isUtf8;
    return { source: encodeText(bom + doc.sliceString(0, doc.length, lineEnd)), recoded: !isUtf8 && !wasRecoded };
  }
}

import { decodeText, encodeText } from "../bytes/text";

// The mark is a comment beyond the part that crawlers read. So it stays with the text through
// edits, links and saved work, and goes when the whole file is pasted over it.
const MARK = "# INCOMPLETE: the robots.txt playground has loaded only the start of this file.";

export function markedAsIncomplete(start: Uint8Array): Uint8Array {
  const mark = encodeText(`\n${MARK}\n`);
  const marked = new Uint8Array(start.length + mark.length);
  marked.set(start);
  marked.set(mark, start.length);
  return marked;
}

/** Publishing such a text would cut the live file. */
export const isIncomplete = (source: Uint8Array): boolean => decodeText(source).includes(MARK);

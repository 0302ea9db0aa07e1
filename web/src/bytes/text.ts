// A robots.txt is kept as bytes. These functions make the text that the editor shows, and back.

const BOM = "\uFEFF";
export const LINE_BREAK = /\r\n?|\n/;

const encoder = new TextEncoder();
const strictUtf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export const encodeText = (text: string): Uint8Array => encoder.encode(text);

/** Returns null for bytes that are not UTF-8. A BOM stays. */
export function decodeUtf8(bytes: Uint8Array): string | null {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return null;
  }
}

/** Reads UTF-16, UTF-8 and Windows-1252, which is what older editors and Excel write. */
export function readingOf(bytes: Uint8Array): { text: string; isUnicode: boolean } {
  const utf16 = utf16Flavour(bytes);
  if (utf16) return { text: new TextDecoder(utf16).decode(bytes), isUnicode: true };
  const utf8 = decodeUtf8(bytes);
  const text = utf8 ?? decodeMixed(bytes);
  return { text: text.startsWith(BOM) ? text.slice(1) : text, isUnicode: utf8 !== null };
}

export const decodeText = (bytes: Uint8Array): string => readingOf(bytes).text;

export function utf16Flavour([a, b, c, d]: Uint8Array): string | null {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return "utf-16be";
  return null;
}

/** One stray byte must not garble the UTF-8 around it. */
function decodeMixed(bytes: Uint8Array): string {
  const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
  return new TextDecoder("windows-1252").decode(bytes).replace(/[\x80-\uffff]{2,}/g, (legacy, at: number) => {
    const text = utf8.decode(bytes.subarray(at, at + legacy.length));
    return text.includes("\uFFFD") ? legacy : text;
  });
}

const knownLines = new WeakMap<Uint8Array, string[]>();

export function linesOf(source: Uint8Array): string[] {
  const lines = knownLines.get(source) ?? decodeText(source).split(LINE_BREAK);
  knownLines.set(source, lines);
  return lines;
}

/** Counts from 1. */
export const lineText = (source: Uint8Array, line: number): string => linesOf(source)[line - 1]?.trim() ?? "";

/** What an edit keeps of a file, and whether it changes the encoding. */
export interface SourceFormat {
  bom: string;
  lineEnd: string;
  isUtf8: boolean;
}

export function formatOf(source: Uint8Array): SourceFormat {
  return {
    bom: source[0] === 0xef && source[1] === 0xbb && source[2] === 0xbf ? BOM : "",
    lineEnd: LINE_BREAK.exec(decodeText(source))?.[0] ?? "\n",
    isUtf8: !utf16Flavour(source) && decodeUtf8(source) !== null,
  };
}

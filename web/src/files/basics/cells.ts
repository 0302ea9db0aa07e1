import { isUrl } from "./table";

/** A quoted cell: its quotes come in pairs, and the last one ends it. Returns the offset after it, or -1. */
function endOfQuoted(text: string, start: number, delimiter: string): number {
  let at = text.indexOf('"', start + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  if (at < 0) return -1;
  for (at++; text[at] === " "; ) at++;
  return at === text.length || text[at] === delimiter || text[at] === "\n" ? at : -1;
}

const lineEnd = (text: string, from: number): number => {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
};

/**
 * Splits delimited text whose lines end in "\n". A CSV library would not do: crawlers write titles
 * such as `"Big" sizes` unescaped, and by RFC 4180 those swallow the rows below them.
 * So quotes do not hold where they would hide a URL, or join two lines that each look like a whole row.
 */
export function splitRows(text: string, delimiter: string, visit: (cells: string[]) => boolean): void {
  let width = 1;
  const swallowsRow = (start: number, stop: number): boolean => {
    const cellsIn = (from: number, to: number): string[][] =>
      text
        .slice(from, to)
        .split("\n")
        .map((line) => line.split(delimiter));
    const [first = [], ...later] = cellsIn(text.lastIndexOf("\n", start) + 1, lineEnd(text, stop));
    const isRow = (cells: string[]): boolean => cells.length >= width && cells.some(isUrl);
    const hidesUrl = cellsIn(start + 1, stop - 1)
      .flat()
      .some(isUrl);
    return hidesUrl ? later.some((cells) => cells.length >= width) : isRow(first) && later.some(isRow);
  };

  for (let at = 0; at < text.length; at++) {
    let end = lineEnd(text, at);
    const line = text.slice(at, end);
    const cells = line.includes('"') ? [] : line.split(delimiter);
    for (let more = cells.length === 0; more; ) {
      const start = text[at] === " " && text[at + 1] === '"' ? at + 1 : at;
      let stop = text[start] === '"' ? endOfQuoted(text, start, delimiter) : -1;
      if (stop > end && swallowsRow(start, stop)) stop = -1;
      if (stop >= 0) {
        cells.push(text.slice(start + 1, text.lastIndexOf('"', stop - 1)).replaceAll('""', '"'));
        if (stop > end) end = lineEnd(text, stop);
      } else {
        const next = text.slice(at, end).indexOf(delimiter);
        stop = next < 0 ? end : at + next;
        cells.push(text.slice(at, stop));
      }
      [more, at] = [stop < end, stop + 1];
    }
    at = end;
    if (cells.length > 1) width = cells.length;
    if (!visit(cells.map((cell) => cell.trim()))) return;
  }
}

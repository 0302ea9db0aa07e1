import { counting, gunzipped } from "../bytes/packing";
import { LINE_BREAK, utf16Flavour } from "../bytes/text";
import { MAX_LOG_BYTES } from "../limits";
import { Problem } from "../problem";
import { isLog, LineReader, tableReader } from "./log-formats";
import type { LogTally } from "./log-tally";
import { sampleOf, type Table } from "./table";

/** Longer lines are counted as unreadable. */
const MAX_LINE = 65_536;

/** Yields a file's text piece by piece, and tells how many of its bytes each has taken, packed and unpacked. */
async function* piecesOf(data: Blob, onBytes: (packed: number, unpacked: number) => void): AsyncGenerator<string> {
  const [first, second] = new Uint8Array(await data.slice(0, 2).arrayBuffer());
  const packed = data.stream().pipeThrough(counting((count) => onBytes(count, 0)));
  const reader = (first === 0x1f && second === 0x8b ? gunzipped(packed) : packed).getReader();
  const read = (): Promise<ReadableStreamReadResult<Uint8Array> | null> => reader.read().catch(() => null);
  let decoder: TextDecoder | undefined;
  try {
    // The browser fetches the next piece while this one is read.
    for (let next = read(); ; ) {
      const piece = await next;
      if (!piece) throw new Problem("broken-archive");
      const { value } = piece;
      if (!value) return;
      next = read();
      onBytes(0, value.length);
      decoder ??= new TextDecoder(utf16Flavour(value) ?? "utf-8");
      yield decoder.decode(value, { stream: true });
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

export async function holdsLog(data: Blob): Promise<boolean> {
  let start = "";
  for await (const piece of piecesOf(data, () => {})) {
    start += piece;
    if (start.length > MAX_LINE) break;
  }
  return isLog(start.slice(0, MAX_LINE));
}

/** Reads a file as a stream, so that its size does not matter. */
export async function readLog(file: Blob, tally: LogTally, onProgress: (share: number) => void): Promise<void> {
  const taken = { packed: 0, unpacked: 0, reported: 0 };
  const onBytes = (packed: number, unpacked: number): void => {
    taken.packed += packed;
    taken.unpacked += unpacked;
    if (unpacked > 0 && taken.unpacked > MAX_LOG_BYTES) throw new Problem("log-too-large");
  };
  if (file.size > MAX_LOG_BYTES) throw new Problem("log-too-large");
  const add = lineAdder(tally);
  let rest = "";
  for await (const piece of piecesOf(file, onBytes)) {
    const text = rest + piece;
    const lines = text.includes("\r") ? text.split(/\r\n|\r(?!$)|\n/) : text.split("\n");
    rest = (lines.pop() as string).slice(0, MAX_LINE + 1);
    for (const line of lines) add(line);
    await tally.catchUp();
    if (performance.now() - taken.reported < 100) continue;
    taken.reported = performance.now();
    onProgress(taken.packed / file.size);
  }
  add(rest);
}

function lineAdder(tally: LogTally): (line: string) => void {
  const reader = new LineReader();
  let row = 0;
  return (text) => {
    const line = text.trim();
    row++;
    if (line) tally.add(line.length > MAX_LINE ? null : reader.read(line), line, row);
  };
}

export const logTable = (name: string, text: string): Table => ({
  name,
  kind: "log",
  eachRow: (visit) => void text.split(LINE_BREAK).every((line) => visit([line])),
});

/** For logs in an archive or a workbook. Returns false where the table is none. */
export function addLogTable(table: Table, tally: LogTally): boolean {
  if (table.kind === "log") {
    const add = lineAdder(tally);
    table.eachRow(([line = ""]) => {
      add(line);
      return true;
    });
    return true;
  }
  if (!sampleOf(table).slice(0, 10).some(tableReader)) return false;
  let [read, row] = [null as ReturnType<typeof tableReader>, 0];
  table.eachRow((cells) => {
    row++;
    if (!read) read = tableReader(cells);
    else if (cells.some(Boolean)) tally.add(read(cells), cells.join(" | "), row);
    return true;
  });
  return true;
}

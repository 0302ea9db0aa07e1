import { gzip, toBase64Url } from "../bytes/packing";
import { MAX_IMPORT_BYTES } from "../limits";
import { hashesOf } from "../model/sources/key-table";
import type { Content } from "../model/sources/source";
import { Problem } from "../problem";
import { listIn } from "./import";
import { addLogTable, holdsLog, readLog } from "./log";
import { LogTally } from "./log-tally";
import type { Found, NamedData, ReadFiles } from "./protocol";
import { isPacked, tablesIn } from "./unpack";

export interface ReadingHooks {
  /** The share is known only for logs. */
  onProgress(urls: number, share?: number): void;
  nameCrawlers(headers: string[]): Promise<string[]>;
}

/** `choice` says where the URLs are, in a file that has them in several places. */
export async function readFiles(
  files: NamedData[],
  choice: number | undefined,
  hooks: ReadingHooks,
): Promise<ReadFiles> {
  const result: ReadFiles = { read: [], refused: [] };
  const size = files.reduce((sum, { data }) => sum + data.size, 0);
  const done = { urls: 0, bytes: 0 };
  for (const { name, data } of files) {
    const onProgress: ReadingHooks["onProgress"] = (urls, share) =>
      hooks.onProgress(done.urls + urls, share && (done.bytes + share * data.size) / size);
    try {
      const found = await readFile({ name, data }, choice, { ...hooks, onProgress });
      result.read.push({ ...found, name, id: await fingerprint(data, found.content) });
      done.urls += found.content.rowCount;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      result.refused.push({ name, problem: error.code, detail: error.detail });
    }
    done.bytes += data.size;
  }
  return result;
}

async function readFile({ name, data }: NamedData, choice: number | undefined, hooks: ReadingHooks): Promise<Found> {
  const tally = new LogTally(hooks.nameCrawlers);
  if (await holdsLog(data)) {
    await readLog(data, tally, (share) => hooks.onProgress(tally.urlCount, share));
    return tally.result();
  }
  if (data.size > MAX_IMPORT_BYTES) throw new Problem("import-too-large");
  const bytes = new Uint8Array(await data.arrayBuffer());
  const tables = await tablesIn(name, bytes);
  if (tables.filter((table) => addLogTable(table, tally)).length > 0) return tally.result();
  const { choices, chosen, ...found } = listIn(tables, choice, hooks.onProgress);
  const file = choices.length > 1 ? toBase64Url(isPacked(bytes) ? bytes : await gzip(bytes)) : "";
  return { ...found, content: { ...found.content, choices: { all: choices, chosen, file } } };
}

const SAMPLED_BYTES = 1 << 20;

/** Goes by the file's size, its start and all that was read from it, since a log may have gigabytes. */
async function fingerprint(data: Blob, { blocks, log }: Content): Promise<string> {
  const start = new TextDecoder("latin1").decode(await data.slice(0, SAMPLED_BYTES).arrayBuffer());
  const texts = blocks.flatMap(({ urls, cells, requests = [] }) => [urls, ...cells, requests.join()]);
  const hashes = [start, JSON.stringify(log ?? null), ...texts].reduce(
    (seed, text) => hashesOf(text, seed),
    hashesOf(""),
  );
  return [data.size, ...hashes.map((hash) => hash >>> 0)].join("-");
}

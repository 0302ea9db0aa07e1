import { gzip, toBase64Url } from "../bytes/packing";
import { MAX_IMPORT_BYTES } from "../limits";
import type { NamedCrawler } from "../matcher/operations";
import { ContentBuilder } from "../model/sources/content-builder";
import { hashesOf } from "../model/sources/key-table";
import type { SourceBlock } from "../model/sources/source";
import { Problem } from "../problem";
import type { Found, ListChoice, NamedData, Outcome, ReadingChoice } from "./basics/protocol";
import { isHar, isPage } from "./basics/signatures";
import { sampleOf } from "./basics/table";
import { resourcesIn } from "./har";
import { listIn } from "./import";
import type { Helper } from "./logs/helpers";
import { addLogTable, firstLinesOf, isLog, readLog, refuseUnreadLog } from "./logs/read";
import { LogTally } from "./logs/tally";
import { issueIn } from "./selections";
import { isPacked, tablesIn } from "./unpack";

export interface ReadingHooks {
  /** The share is known only for logs. */
  onProgress(urls: number, share?: number): void;
  /** A file's rows leave as they are read, so that they are never held twice. */
  onBlock(file: number, block: SourceBlock): void;
  nameCrawlers(headers: string[]): Promise<NamedCrawler[]>;
  /** Further workers, for a large log. */
  helpers?(): Promise<Helper[]>;
}

const SAMPLED_BYTES = 1 << 20;

export async function readFiles(
  files: NamedData[],
  choice: ReadingChoice | undefined,
  hooks: ReadingHooks,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const size = files.reduce((sum, { data }) => sum + data.size, 0);
  const done = { urls: 0, bytes: 0 };
  for (const [file, { name, data }] of files.entries()) {
    const onProgress: ReadingHooks["onProgress"] = (urls, share) =>
      hooks.onProgress(done.urls + urls, share && (done.bytes + share * data.size) / size);
    // A log may have gigabytes, so a file is known by its size, its start and all that is read from it.
    let hashes = hashesOf(new TextDecoder("latin1").decode(await data.slice(0, SAMPLED_BYTES).arrayBuffer()));
    const builder = new ContentBuilder((block) => {
      for (const text of [block.urls, ...block.cells, String(block.requests)]) hashes = hashesOf(text, hashes);
      hooks.onBlock(file, block);
      if (!block.requests) onProgress(builder.rowCount);
    });
    try {
      const found = await readFile({ name, data }, choice, builder, { ...hooks, onProgress });
      const id = [data.size, ...hashesOf(JSON.stringify(found.content.log ?? null), hashes).map((hash) => hash >>> 0)];
      outcomes.push({ ...found, name, data, id: id.join("-") });
      done.urls += builder.rowCount;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const encoding = (choice && "encoding" in choice && choice.encoding) || "utf-8";
      const unfit = error.code === "not-text" && { unfit: { data, encoding } };
      outcomes.push({ name, problem: error.code, detail: error.detail, ...unfit });
    }
    done.bytes += data.size;
  }
  return outcomes;
}

async function readFile(
  { name, data }: NamedData,
  choice: ReadingChoice | undefined,
  builder: ContentBuilder,
  hooks: ReadingHooks,
): Promise<Found> {
  const tally = new LogTally(hooks.nameCrawlers);
  const fields = choice && "fields" in choice ? choice : undefined;
  const { place, encoding }: ListChoice = choice && !("fields" in choice) ? choice : {};
  const sample = await firstLinesOf(data);
  // A HAR file and a page may name User-Agents too.
  const start = sample.slice(0, 10).join("\n");
  const mayBeLog = !isHar(start) && !isPage(start);
  if (mayBeLog && isLog(sample)) {
    await readLog(data, { sample, choice: fields }, tally, {
      onProgress: (share) => hooks.onProgress(tally.urlCount, share),
      helpers: hooks.helpers ?? (async () => []),
    });
    return tally.result(builder);
  }
  if (data.size > MAX_IMPORT_BYTES) {
    if (mayBeLog) refuseUnreadLog(sample);
    throw new Problem("import-too-large");
  }
  const bytes = new Uint8Array(await data.arrayBuffer());
  const tables = await tablesIn(name, bytes, encoding);
  const hars = tables.filter(({ kind }) => kind === "har");
  if (hars.length > 0) return resourcesIn(hars, builder);
  if (tables.filter((table) => addLogTable(table, tally, fields)).length > 0) return tally.result(builder);
  for (const table of tables) refuseUnreadLog(sampleOf(table).map((cells) => cells.join(table.delimiter ?? " ")));
  const issue = tables.map(issueIn).find(Boolean);
  // The metadata may name a sitemap, which is none of the pages.
  const lists = tables.filter((table) => !issueIn(table));
  const { choices: all, chosen, ...found } = listIn(lists, place, builder);
  const { hasUnfitBytes } = found.remarks;
  const decoding = hasUnfitBytes || encoding ? { encoding: encoding ?? "utf-8", hasUnfitBytes } : null;
  const file = all.length > 1 || decoding ? toBase64Url(isPacked(bytes) ? bytes : await gzip(bytes)) : "";
  const choices = { all, chosen, file, ...decoding };
  // Nearly all bytes fit each older encoding, so only the user can tell whether the letters are right.
  const letters = encoding && !encoding.startsWith("utf-") && { hasUnconfirmedLetters: true };
  return { ...found, content: { ...found.content, ...(issue && { issue }), ...letters, choices } };
}

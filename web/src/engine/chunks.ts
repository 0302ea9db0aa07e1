import type { Connection } from "./connection";
import type { Chunk, Setup } from "./protocol";

/** A keystroke waits for at most one chunk, which takes a few milliseconds. */
export const CHUNK_SIZE = 4096;

export function* chunksOf(urls: readonly string[]): Generator<Chunk> {
  const count = Math.ceil(urls.length / CHUNK_SIZE);
  for (let index = 0; index < count; index++) {
    yield { index, count, urls: urls.slice(index * CHUNK_SIZE, (index + 1) * CHUNK_SIZE) };
  }
}

/** Returns one code for each URL. */
export async function checkAll(
  connection: Connection,
  setup: Setup,
  urls: readonly string[],
  signal?: AbortSignal,
): Promise<Int32Array> {
  const codes = new Int32Array(urls.length);
  for (const chunk of chunksOf(urls)) {
    const [checked] = await connection.ask(setup, [["checkChunk"]], signal, chunk);
    codes.set(checked, chunk.index * CHUNK_SIZE);
  }
  return codes;
}

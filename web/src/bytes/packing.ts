import { Problem, type ProblemCode } from "../problem";

export function toBase64Url(bytes: Uint8Array): string {
  const pieces: string[] = [];
  for (let i = 0; i < bytes.length; i += 8192) pieces.push(String.fromCharCode(...bytes.subarray(i, i + 8192)));
  return btoa(pieces.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Takes both alphabets. */
export function fromBase64(text: string): Uint8Array {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export const blobOf = (bytes: Uint8Array, type = ""): Blob => new Blob([bytes as BlobPart], { type });

export interface Limit {
  bytes: number;
  problem: ProblemCode;
}

export function gzip(bytes: Uint8Array): Promise<Uint8Array> {
  return readAll(blobOf(bytes).stream().pipeThrough(new CompressionStream("gzip")));
}

export function gunzip(bytes: Uint8Array, limit?: Limit): Promise<Uint8Array> {
  return readAll(gunzipped(blobOf(bytes).stream()), limit);
}

export function gunzipped(stream: ReadableStream<Uint8Array>): ReadableStream<Uint8Array> {
  // A browser unpacks each piece whole before we can count it, and a piece may grow a thousandfold.
  const PIECE_BYTES = 16_384;
  const reader = stream.getReader();
  let rest: Uint8Array = new Uint8Array();
  const pieces = new ReadableStream<BufferSource>({
    async pull(controller) {
      if (rest.length === 0) rest = (await reader.read()).value ?? rest;
      if (rest.length === 0) return controller.close();
      controller.enqueue(rest.slice(0, PIECE_BYTES));
      rest = rest.subarray(PIECE_BYTES);
    },
    cancel: () => reader.cancel(),
  });
  return pieces.pipeThrough(new DecompressionStream("gzip"));
}

export async function readAll(stream: ReadableStream<Uint8Array>, limit?: Limit): Promise<Uint8Array> {
  const reader = stream.getReader();
  const pieces: Uint8Array[] = [];
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    if (limit && size > limit.bytes) {
      reader.cancel().catch(() => {});
      throw new Problem(limit.problem);
    }
    pieces.push(piece.value);
  }
  const bytes = new Uint8Array(size);
  pieces.reduce((offset, piece) => {
    bytes.set(piece, offset);
    return offset + piece.length;
  }, 0);
  return bytes;
}

export async function compilePackedWasm(base64: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile((await gunzip(fromBase64(base64))) as BufferSource);
}

import type { CallGo } from "./operations";

/** URLs in the form that crosses into Go in one call: their UTF-8, and the length of each. */
export type Batch = [urls: Uint8Array, lengths: Uint8Array];

const encoder = new TextEncoder();

export function toBatch(urls: readonly string[]): Batch {
  const lengths = new Uint32Array(urls.length);
  const joined = urls.join("");
  let bytes = encoder.encode(joined);
  if (bytes.length === joined.length) {
    for (let i = 0; i < urls.length; i++) lengths[i] = (urls[i] as string).length;
  } else {
    // Two halves of a surrogate pair take two bytes more when they belong to different URLs.
    bytes = new Uint8Array(bytes.length + 2 * urls.length);
    let used = 0;
    urls.forEach((url, i) => {
      const { written } = encoder.encodeInto(url, bytes.subarray(used));
      lengths[i] = written;
      used += written;
    });
  }
  return [bytes, new Uint8Array(lengths.buffer)];
}

/** Returns one code for each URL: see codes.ts. */
export function checkBatch(call: CallGo, batch: Batch): Int32Array {
  return new Int32Array(call("verdicts", ...batch).buffer);
}

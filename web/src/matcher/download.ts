import buildId from "generated/build-id.txt";

/** The calls into robots.wasm are private, so one of another build could answer anything. */
function ofThisBuild(module: WebAssembly.Module): WebAssembly.Module {
  const [section] = WebAssembly.Module.customSections(module, "robots-playground");
  const found = section ? new TextDecoder().decode(section) : "an older one";
  if (found === buildId) return module;
  throw new Error(
    `robots.wasm is of another build (${found}) than this script (${buildId}). Copy both from one dist/.`,
  );
}

export const compileWasm = (bytes: BufferSource): Promise<WebAssembly.Module> =>
  WebAssembly.compile(bytes).then(ofThisBuild);

/** Counting the bytes slows their reading, which a copy from the cache must not pay for. */
const COUNT_AFTER_MS = 500;

export async function downloadWasm(
  asked: Promise<Response>,
  onBytes?: (count: number) => void,
): Promise<WebAssembly.Module> {
  const response = await asked;
  if (!response.ok) throw new Error(`robots.wasm: HTTP ${response.status}`);
  const ended = new AbortController();
  if (onBytes) {
    const { body } = response.clone();
    const count = (): unknown =>
      body?.pipeTo(new WritableStream({ write: ({ length }) => onBytes(length) }), ended).catch(() => {});
    setTimeout(count, COUNT_AFTER_MS);
  }
  // Some hosts serve .wasm with another type, which compileStreaming would refuse.
  const typed = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  return ofThisBuild(await WebAssembly.compileStreaming(typed).finally(() => ended.abort()));
}

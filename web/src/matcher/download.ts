import buildId from "generated/build-id.txt";
import { counting } from "../bytes/packing";

/** The calls into robots.wasm are private, so one of another build could answer anything. */
export async function compileWasm(bytes: BufferSource): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(bytes);
  const [section] = WebAssembly.Module.customSections(module, "robots-playground");
  const found = section ? new TextDecoder().decode(section) : "an older one";
  if (found === buildId) return module;
  throw new Error(
    `robots.wasm is of another build (${found}) than this script (${buildId}). Copy both from one dist/.`,
  );
}

/** Does not stream, because that fails where a host serves .wasm with the wrong type. */
export async function downloadWasm(url: URL | string, onBytes?: (count: number) => void): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`robots.wasm: HTTP ${response.status}`);
  const body = response.body?.pipeThrough(counting((count) => onBytes?.(count)));
  return compileWasm(await new Response(body).arrayBuffer());
}

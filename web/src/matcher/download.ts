/** Does not stream, because that fails where a host serves .wasm with the wrong type. */
export async function downloadWasm(url: URL | string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`robots.wasm: HTTP ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

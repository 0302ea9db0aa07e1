import filesWorkerScript from "generated/files-worker.txt";
import { compilePackedWasm } from "../../bytes/packing";
import { scriptAddress } from "../../engine/engine";
import { startPage } from "./start";

(document.currentScript as HTMLScriptElement).remove();
// Taken before anything is drawn, so that this file can save copies of itself.
const pristine = `<!doctype html>${document.documentElement.outerHTML}`;

const contentOf = (id: string): string => document.getElementById(id)?.textContent?.trim() ?? "";
const savedFragment = contentOf("saved-state");
const filesWorker = scriptAddress(filesWorkerScript);

void startPage({
  address: null,
  // All file:// pages may share one storage. The path tells copies apart, and the id a file from its successor.
  storageScope: `file ${new URLSearchParams(savedFragment).get("file") ?? ""} ${location.pathname}`,
  savedFragment,
  licenses: contentOf("licenses"),
  loadWasm: () => compilePackedWasm(contentOf("packed-wasm")),
  filesWorker: () => filesWorker,
  offlineFile: async () => pristine,
});

import filesWorkerScript from "generated/files-worker.txt";
import { compilePackedWasm } from "../../bytes/packing";
import { scriptAddress } from "../../engine/engine";
import type { Deployment } from "../workspace/deployment";
import { startFrame } from "./frame";
import { startPage } from "./start";

(document.currentScript as HTMLScriptElement).remove();
// Taken before anything is drawn, so that this file can save copies of itself.
const pristine = `<!doctype html>${document.documentElement.outerHTML}`;

const contentOf = (id: string): string => document.getElementById(id)?.textContent?.trim() ?? "";
const savedFragment = contentOf("saved-state");
const filesWorker = scriptAddress(filesWorkerScript);

const deployment: Deployment = {
  address: null,
  // All file:// pages may share one storage. The path tells copies apart, and the id a file from its successor.
  storageScope: `file ${new URLSearchParams(savedFragment).get("file") ?? ""} ${location.pathname}`,
  savedFragment,
  licenses: contentOf("licenses"),
  loadWasm: () => compilePackedWasm(contentOf("packed-wasm")),
  filesWorker: () => filesWorker,
  offlineFile: async () => pristine,
};

// The exercise's own link to the playground leads to this file with a fragment.
const isExercise = new URLSearchParams(savedFragment).has("embed") && !location.hash && !history.state;
void (isExercise ? startFrame(deployment, location.href)(savedFragment) : startPage(deployment));

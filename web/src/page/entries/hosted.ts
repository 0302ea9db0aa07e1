import wasmSize from "generated/wasm-size.txt";
import { downloadWasm } from "../../matcher/download";
import { fragmentParam } from "../../storage/language";
import type { Deployment } from "../workspace/deployment";
import { startFrame } from "./frame";
import { startPage } from "./start";

// The query holds the build's version, which keeps caches from mixing two builds.
const script = new URL((document.currentScript as HTMLScriptElement).src);
const sibling = (name: string): string => new URL(name + script.search, script).href;
const address = location.origin + location.pathname;

const deployment: Deployment = {
  address,
  storageScope: "hosted",
  savedFragment: "",
  licenses: null,
  loadWasm(onShare) {
    let bytes = 0;
    return downloadWasm(sibling("robots.wasm"), (count) => {
      bytes += count;
      onShare?.(bytes / Number(wasmSize));
    });
  },
  filesWorker: () => sibling("files-worker.js"),
  async offlineFile() {
    const response = await fetch(sibling("offline.html"));
    if (!response.ok) throw new Error(`offline.html: HTTP ${response.status}`);
    return response.text();
  },
};

const isFrame = (): boolean => fragmentParam("embed") === "1";
const startedAsFrame = isFrame();
addEventListener("hashchange", (event) => {
  if (!startedAsFrame && !isFrame()) return;
  event.stopImmediatePropagation();
  location.reload();
});
void (startedAsFrame ? startFrame(deployment, address, location.hash.slice(1)) : startPage(deployment));

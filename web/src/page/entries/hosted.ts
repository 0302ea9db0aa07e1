import "./early-fetch";
import wasmSize from "generated/wasm-size.txt";
import { downloadWasm } from "../../matcher/download";
import type { Deployment } from "../workspace/deployment";
import { fetchWasm, isFrame, sibling } from "./early-fetch";
import { startFrame } from "./frame";
import { startPage } from "./start";

const address = location.origin + location.pathname;

const deployment: Deployment = {
  address,
  storageScope: "hosted",
  savedFragment: "",
  licenses: null,
  loadWasm(onShare) {
    let bytes = 0;
    return downloadWasm(fetchWasm(), (count) => {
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

const startedAsFrame = isFrame();
addEventListener("hashchange", (event) => {
  if (!startedAsFrame && !isFrame()) return;
  event.stopImmediatePropagation();
  location.reload();
});
void (startedAsFrame ? startFrame(deployment, address, location.hash.slice(1)) : startPage(deployment));

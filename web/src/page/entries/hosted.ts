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

const showInFrame = isFrame() ? startFrame(deployment, address) : null;
addEventListener("hashchange", (event) => {
  if (!showInFrame && !isFrame()) return;
  event.stopImmediatePropagation();
  if (showInFrame && isFrame()) void showInFrame(location.hash.slice(1));
  else location.reload();
});
void (showInFrame ? showInFrame(location.hash.slice(1)) : startPage(deployment));

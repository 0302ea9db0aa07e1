import { type Batch, checkBatch, toBatch } from "../matcher/batch";
import { instantiate } from "../matcher/instance";
import type { CallGo } from "../matcher/operations";
import { messageOf } from "../problem";
import type { Call, Reply, Request } from "./protocol";

let started: Promise<CallGo>;
let selected = "";
let siteRejected = false;
const chunks: Batch[] = [];

const reply = (message: Reply): void => postMessage(message);

self.onmessage = async ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (!("calls" in data)) {
    started = instantiate(data);
    return;
  }
  reply("received");
  try {
    const go = await started;
    prepare(go, data);
    reply({ results: data.calls.map((call) => run(go, call, chunks[data.chunk?.index ?? 0] as Batch)) });
  } catch (error) {
    reply({ error: messageOf(error) });
  }
};

function prepare(go: CallGo, { source, crawler, dialect, site, status, chunk }: Request): void {
  if (chunk) {
    chunks.length = chunk.count;
    if (chunk.urls) chunks[chunk.index] = toBatch(chunk.urls);
  }
  if (source) go("open", source);
  const selection = JSON.stringify([crawler, dialect, site, status]);
  if (!source && selection === selected) return;
  selected = selection;
  try {
    go("select", crawler, dialect, site, status);
    siteRejected = false;
  } catch {
    // A half-typed site must not take the verdicts away.
    go("select", crawler, dialect, "", status);
    siteRejected = true;
  }
}

function run(go: CallGo, call: Call, chunk: Batch): unknown {
  switch (call[0]) {
    case "check":
      return checkBatch(go, toBatch(call[1]));
    case "checkChunk":
      return checkBatch(go, chunk);
    case "chunkOrigins":
      return go("origins", ...chunk);
    case "siteRejected":
      return siteRejected;
    default:
      return (go as (...call: Call) => unknown)(...call);
  }
}

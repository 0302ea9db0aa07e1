import type { CallGo } from "../matcher/instance";
import type { Call, Request, Sample } from "./protocol";

/** Answers a worker's requests, and holds what they leave out. */
export class Responder {
  #selected = "";
  #siteRejected = false;
  readonly #chunks: Sample[] = [];

  constructor(private readonly go: CallGo) {}

  answer(request: Request): unknown[] {
    this.#prepare(request);
    return request.calls.map((call) => this.#run(call, this.#chunks[request.chunk?.index ?? 0] as Sample));
  }

  #prepare(request: Request): void {
    const { source, crawler, dialect, site, aliases, status, outcome, others, behind, files, chunk } = request;
    if (chunk) {
      this.#chunks.length = chunk.count;
      if (chunk.content) this.#chunks[chunk.index] = chunk.content;
    }
    if (source) this.go("open", { source });
    if (files[0]?.file === 0) this.go("forget", {});
    for (const file of files) this.go("keep", file);
    const selection = JSON.stringify([crawler, dialect, site, aliases, status, outcome, others, behind]);
    if (!source && files.length === 0 && selection === this.#selected) return;
    this.#selected = selection;
    const choice = {
      crawler,
      tokens: null,
      dialect: dialect || null,
      aliases: [...aliases],
      status,
      outcome,
      others,
      behind,
    };
    try {
      this.go("select", { ...choice, site });
      this.#siteRejected = false;
    } catch {
      // A half-typed site must not take the verdicts away.
      this.go("select", { ...choice, site: "" });
      this.#siteRejected = true;
    }
  }

  #run(call: Call, chunk: Sample): unknown {
    switch (call[0]) {
      case "checkChunk":
        return this.go("check", chunk);
      case "keysOfChunk":
        return this.go("keys", chunk);
      case "observeChunk":
        return this.go("observe", { ...chunk, ...call[1] });
      case "surveyChunk":
        return this.go("survey", { ...chunk, ...call[1] });
      case "showingInChunk":
        return this.go("showing", { ...chunk, ...call[1] }).indexes;
      case "lossesInChunk":
        return this.go("losses", { ...chunk, lines: call[1] });
      case "matchingInChunk":
        return this.go("matching", { ...chunk, pattern: call[1] }).hits;
      case "siteRejected":
        return this.#siteRejected;
      default:
        return this.go(call[0], call[1]);
    }
  }
}

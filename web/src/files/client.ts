import { Problem } from "../problem";
import type { CsvJob, FilesReply, FilesRequest, ImportedList, NamedData } from "./protocol";

export interface Progress {
  signal: AbortSignal;
  /** Takes the number of URLs so far. */
  report(urls: number): void;
}

/** Each job gets a worker of its own, so that ending it cancels the job and frees its memory. */
export class FilesClient {
  constructor(private readonly script: () => string) {}

  read(file: NamedData, progress: Progress, choice?: number): Promise<ImportedList> {
    return this.#run({ read: file, choice }, progress);
  }

  write(job: CsvJob, progress: Progress): Promise<Blob> {
    return this.#run({ write: job }, progress);
  }

  async #run<Result>(request: FilesRequest, { signal, report }: Progress): Promise<Result> {
    signal.throwIfAborted();
    const worker = new Worker(this.script());
    try {
      return await new Promise((resolve, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason));
        worker.onerror = ({ message }) => reject(new Error(message || "files-worker.js did not load"));
        worker.onmessage = ({ data }: MessageEvent<FilesReply>) => {
          if ("progress" in data) report(data.progress);
          else if ("result" in data) resolve(data.result as Result);
          else reject("problem" in data ? new Problem(data.problem, data.detail) : new Error(data.error));
        };
        worker.postMessage(request);
      });
    } finally {
      worker.terminate();
    }
  }
}

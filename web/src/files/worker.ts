import { messageOf, Problem } from "../problem";
import { writeCsv } from "./export";
import { importUrls } from "./import";
import type { FilesReply, FilesRequest } from "./protocol";

const reply = (message: FilesReply): void => postMessage(message);

self.onmessage = async ({ data }: MessageEvent<FilesRequest>) => {
  try {
    const result =
      "write" in data
        ? writeCsv(data.write)
        : await importUrls(data.read, data.choice, (progress) => reply({ progress }));
    reply({ result });
  } catch (error) {
    reply(error instanceof Problem ? { problem: error.code, detail: error.detail } : { error: messageOf(error) });
  }
};

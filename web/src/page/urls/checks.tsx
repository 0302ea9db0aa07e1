import { decodeText } from "../../bytes/text";
import { MAX_IMPORT_BYTES } from "../../limits";
import { guardText } from "../../messages/guard";
import { addChecks, isChecksFile } from "../../model/checks";
import { Problem } from "../../problem";
import { say } from "../workspace/say";
import type { Workspace } from "../workspace/workspace";

const bytesOf = async (data: Blob): Promise<Uint8Array> => new Uint8Array(await data.arrayBuffer());

export const holdsChecks = async (data: Blob): Promise<boolean> =>
  isChecksFile(decodeText(await bytesOf(data.slice(0, 64 * 1024))));

export function openChecks({ playground, tasks, notices }: Workspace, data: Blob, name = ""): Promise<void> {
  const open = async ({ signal }: { signal: AbortSignal }): Promise<void> => {
    if (data.size > MAX_IMPORT_BYTES) throw new Problem("import-too-large");
    const { step, expectations, reversed } = await addChecks(playground, decodeText(await bytesOf(data)), signal);
    const content = say(guardText, (t) => (step ? t.opened(expectations, reversed) : t.nothingNew));
    notices.post("urls", { step: step ?? playground.history.latest.peek(), content });
  };
  return tasks.run("add", open, name);
}

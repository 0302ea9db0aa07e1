import type { VNode } from "preact";
import { blobOf } from "../../bytes/packing";
import { decodeText } from "../../bytes/text";
import type { Progress } from "../../files/client";
import { pageText } from "../../messages/page";
import { workText } from "../../messages/work";
import { Problem } from "../../problem";
import { isIncomplete } from "../../site/incomplete";
import { useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { holdsChecks, openChecks } from "../urls/checks";
import { copy, download } from "../workspace/browser";
import { readSource } from "../workspace/file-input";
import { Offer, say } from "../workspace/say";
import { useQuery } from "../workspace/use-query";
import { useWorkspace, type Workspace } from "../workspace/workspace";

/** One click compares an opened file with the one that was on screen before it. */
export function CompareWithPrevious({ label }: { label?: string }): VNode | null {
  const { session, playground, tab } = useWorkspace();
  const t = useText(workText);
  const baseline = session.previous.value;
  if (!baseline || baseline === playground.baseline.value) return null;
  const compare = (): void => {
    playground.change({ baseline });
    tab.value = "compare";
  };
  return <Offer run={compare}>{label ?? t.compareWith(shorten(baseline.name, 60))}</Offer>;
}

export function pasteFile({ session, notices, playground }: Workspace, robots: Uint8Array): void {
  const awaiting = notices.all.peek().robots?.onPasteFile;
  if (awaiting) {
    awaiting(robots);
    return;
  }
  const content = session.pasteFile(robots) && say(workText, (t) => t.earlierKept);
  notices.post("robots", content ? { content, step: playground.history.latest.peek() } : undefined);
}

export function openRobots(workspace: Workspace, file: File): Promise<void> {
  const open = async ({ signal }: Progress): Promise<void> => {
    if (await holdsChecks(file)) return void openChecks(workspace, file, file.name);
    const robots = await readSource(file);
    signal.throwIfAborted();
    workspace.navigation.openFile({ robots, name: file.name });
    const content = [say(pageText, (t) => `${t.opened(file.name)} `), <CompareWithPrevious key="compare" />];
    workspace.notices.post("robots", { content });
  };
  return workspace.tasks.run("open", open, file.name);
}

function WhereItGoes(): VNode {
  const { playground, sharedOrigin } = useWorkspace();
  const { questions, site } = playground;
  const t = useText(pageText);
  const { value: origin } = useQuery((signal) => questions.origin(site.value, signal), [site.value]);
  return <span>{t.whereItGoes(`${origin || sharedOrigin.value || "https://example.com"}/robots.txt`)}</span>;
}

/** Hands the file, or the site's own part of it, to the user. */
function handOver(
  workspace: Workspace,
  use: (source: Uint8Array, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  return workspace.tasks.run("save", async ({ signal }) => {
    const source = workspace.playground.robots.peek();
    if (isIncomplete(source)) throw new Problem("incomplete");
    await use(source, signal);
  });
}

export const downloadRobots = (workspace: Workspace): Promise<void> =>
  handOver(workspace, async (source) => {
    download("robots.txt", blobOf(source, "text/plain"));
    workspace.notices.post("robots", { content: <WhereItGoes /> });
  });

async function copyAndTell({ notices }: Workspace, source: Uint8Array): Promise<void> {
  const copied = await copy(decodeText(source));
  const content = copied
    ? [say(pageText, (t) => `${t.copied} `), <WhereItGoes key="where" />]
    : say(pageText, (t) => t.notCopied);
  notices.post("robots", { content, isError: !copied });
}

export const copyRobots = (workspace: Workspace): Promise<void> =>
  handOver(workspace, (source) => copyAndTell(workspace, source));

export const copyOwnPart = (workspace: Workspace): Promise<void> =>
  handOver(workspace, async (_, signal) =>
    copyAndTell(workspace, await workspace.playground.questions.ownPart(signal)),
  );

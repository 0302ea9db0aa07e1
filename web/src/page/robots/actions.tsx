import type { VNode } from "preact";
import { blobOf } from "../../bytes/packing";
import { decodeText } from "../../bytes/text";
import type { Progress } from "../../files/client";
import { pageText } from "../../messages/page";
import { workText } from "../../messages/work";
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

export function downloadRobots(workspace: Workspace): void {
  download("robots.txt", blobOf(workspace.playground.robots.peek(), "text/plain"));
  workspace.notices.post("robots", { content: <WhereItGoes /> });
}

export async function copyRobots(workspace: Workspace, source = workspace.playground.robots.peek()): Promise<void> {
  const copied = await copy(decodeText(source));
  const content = copied
    ? [say(pageText, (t) => `${t.copied} `), <WhereItGoes key="where" />]
    : say(pageText, (t) => t.notCopied);
  workspace.notices.post("robots", { content, isError: !copied });
}

export function copyOwnPart(workspace: Workspace): Promise<void> {
  return workspace.tasks.run("save", async ({ signal }) =>
    copyRobots(workspace, await workspace.playground.questions.ownPart(signal)),
  );
}

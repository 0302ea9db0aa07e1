import { encodeText } from "../../bytes/text";
import { MAX_SOURCE_BYTES } from "../../limits";
import { hostsText } from "../../messages/hosts";
import { projectText } from "../../messages/project";
import { reviseStart } from "../../model/exercise-start";
import type { Host } from "../../model/project/host";
import { isExample } from "../../model/project/host";
import { Problem } from "../../problem";
import { takePasted } from "../hosts/load";
import { mayBeLiveFile, startsGroups } from "../hosts/paste-steps";
import { pasteBelowTyped } from "../urls/paste";
import { say } from "../workspace/say";
import type { Workspace } from "../workspace/workspace";

/** Takes a whole file that is pasted over the editor's text. */
export function pasteFile({ session, notices, playground }: Workspace, source: Uint8Array): void {
  if (source.length > MAX_SOURCE_BYTES) {
    notices.fail("robots", new Problem("source-too-large"));
    return;
  }
  const content = session.pasteFile(source) && say(projectText, (t) => t.earlierKept);
  void reviseStart(playground);
  notices.post("robots", content ? { content, step: playground.history.latest.peek() } : undefined);
}

/** The page has asked for what the live address shows, and has nothing else for this host. */
function awaitsPaste({ load, answer, file }: Host): boolean {
  return load !== null && load.cause !== "queued" && !answer && !file;
}

/** A robots.txt gets to the editor wherever it is pasted, unless a field has a use for it. */
export function onPasteAnywhere(workspace: Workspace, event: ClipboardEvent): void {
  const { playground, session } = workspace;
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const path = event.composedPath().filter((target) => target instanceof Element);
  const isWithin = (selector: string): boolean => path.some((element) => element.matches(selector));
  if (text.trim() === "" || document.querySelector("dialog[open]")) return;
  const host = playground.host.peek();
  const isInEditor = isWithin(".editor");
  const isInField = isWithin("input, textarea") && !isWithin(".site-field");
  const take = (action: () => unknown): void => {
    event.preventDefault();
    event.stopPropagation();
    action();
  };

  if (isInField) return;
  if (awaitsPaste(host) && mayBeLiveFile(text)) {
    take(() => {
      if (host.draft) session.keepCopy(playground.project.peek());
      playground.changeHost({ draft: null });
      return takePasted(workspace, host.site, encodeText(text));
    });
  } else if (awaitsPaste(host) && !host.draft && isWithin(".robots-pane")) {
    take(() => workspace.notices.post("robots", { content: say(hostsText, (t) => t.noRobotsTxt), isError: true }));
  } else if (startsGroups(text) && (!isInEditor || isExample(host))) {
    take(() => pasteFile(workspace, encodeText(text)));
  } else if (!isInEditor && !isWithin(".site-field, .imported")) {
    take(() => pasteBelowTyped(workspace, text));
  }
}

import { batch } from "@preact/signals";
import type { Finding, Target } from "../../matcher/operations";
import { editText } from "../../messages/edit";
import type { Expectation } from "../../model/project/marks";
import type { Plan } from "../../model/questions/questions";
import { shorten } from "../../ui/parts";
import type { Workspace } from "../workspace/workspace";

/** An edit is made in the open file, for the chosen crawler. */
export function aimAt({ playground }: Workspace, site: string, crawler: string): void {
  batch(() => {
    playground.openHost(site);
    if (playground.crawlerName.peek() !== crawler) playground.change({ crawler });
  });
}

export function propose({ proposal, playground }: Workspace, title: string, plan: Plan): void {
  proposal.value = { title, plans: [plan], source: playground.robots.peek() };
}

export function proposeFix(workspace: Workspace, finding: Finding): void {
  const { lint, isLintCurrent } = workspace.playground;
  // A finding about an older text would edit the wrong lines.
  const place = isLintCurrent.peek() ? (lint.peek()?.findings.indexOf(finding) ?? -1) : -1;
  if (finding.fix && place >= 0) propose(workspace, finding.fix.title, { kind: "fix", place });
}

/** The example is a URL that must get the verdict, or "". */
export function proposeFor(
  { proposal, playground }: Workspace,
  targets: Target[],
  verdict: Expectation,
  example = "",
  first = 0,
): void {
  const wish = editText[playground.language.peek()].wishes[verdict];
  const plans = targets.map((target): Plan => ({ kind: "target", target, example, verdict }));
  proposal.value = {
    title: `${wish}: ${shorten(example || (targets[0]?.name ?? ""), 80)}`,
    plans,
    first,
    source: playground.robots.peek(),
  };
}

/** Offers the URL, and the folders, file type and parameters that it has. The first of `preferred` that it has is chosen at first; of folders the outermost. */
export function proposeAround(
  workspace: Workspace,
  url: string,
  verdict: Expectation,
  preferred: Target["kind"][] = [],
): Promise<void> {
  const { playground, tasks } = workspace;
  return tasks.run("propose", async ({ signal }) => {
    const targets = await playground.questions.targets(url, signal);
    const closing = targets.findIndex(({ kind, name }) => kind === "rule" && /^[/*]+$/.test(name));
    // Nobody who wants a page, or the home page, in Google means to keep the rest of the site closed.
    const kinds = targets.map(({ kind }) => kind);
    const first =
      closing >= 0 && (url === playground.askedUrl.peek() || url === `${playground.setup.peek().site}/` || url === "/")
        ? closing
        : kinds.lastIndexOf(preferred.find((kind) => kinds.includes(kind)) ?? "url");
    proposeFor(workspace, targets, verdict, url, Math.max(first, 0));
  });
}

/** Comments and unread lines may hold what somebody meant, so they go only when they are ticked. */
export function proposeTidying(workspace: Workspace): void {
  const clutter = { idleRules: true, unreadLines: false, commentedRules: false };
  propose(workspace, editText[workspace.playground.language.peek()].tidy, { kind: "tidy", clutter });
}

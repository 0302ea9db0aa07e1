import { editText } from "../../messages/edit";
import { hostsText } from "../../messages/hosts";
import { summaryText } from "../../messages/summary";
import type { Audit } from "../../model/audit/auditor";
import type { Listed } from "../../model/audit/listing";
import type { Filter } from "../../model/filter";
import { aimAt, propose, proposeAround, proposeTidying } from "../edits/propose";
import type { Workspace } from "../workspace/workspace";

export interface Remedy {
  label: string;
  run(): void;
}

/** An audit of an older text would lead to the wrong lines. */
const isStale = ({ playground }: Workspace, { setup }: Audit): boolean => setup !== playground.setup.peek();

export function showVerdict(workspace: Workspace, verdict: Filter["verdict"]["value"]): void {
  workspace.playground.filter.clear();
  workspace.playground.filter.verdict.value = verdict;
}

export function showUrlsOf(
  workspace: Workspace,
  audit: Audit,
  { observations, message, crawler, topic }: Listed,
): void {
  const { playground, auditor, tasks } = workspace;
  const { observed } = audit;
  if (!observed || !auditor.isCurrent.peek()) return;
  void tasks.run("propose", async ({ signal }) => {
    const indexes = await auditor.observer.rowsShowing(observed, observations, signal);
    if (observed.list !== playground.list.peek()) return;
    // While Googlebot is chosen, a page's resources show the verdicts of the crawlers that fetch them.
    aimAt(workspace, playground.site.peek(), topic === "resources" ? "Googlebot" : crawler);
    playground.filter.show(message, indexes);
  });
}

export function remedyOf(workspace: Workspace, audit: Audit, finding: Listed): Remedy | null {
  const { fix, fixPlace, remedy, example, crawler, file } = finding;
  const t = editText[audit.language];
  const inItsFile = (label: string, edit: () => unknown): Remedy => ({
    label,
    run() {
      if (isStale(workspace, audit)) return;
      workspace.playground.openHost(file.site);
      edit();
    },
  });
  if (fix) return inItsFile(fix.title, () => propose(workspace, fix.title, { kind: "fix", place: fixPlace }));
  switch (remedy) {
    case "tidy":
      return inItsFile(t.tidy, () => proposeTidying(workspace));
    case "show-broken":
      return { label: summaryText[audit.language].showThem, run: () => showVerdict(workspace, "broken") };
    case "compare-seen":
      return inItsFile(hostsText[audit.language].compare, () => {
        workspace.playground.changeHost({ baseline: null });
        workspace.tab.value = "compare";
      });
    case "":
      return null;
    default:
      return inItsFile(t.ask.allowed, () => {
        aimAt(workspace, file.site, crawler);
        // A rule that ends in mid-word is mended for all its URLs by narrowing it.
        return proposeAround(workspace, example, "allowed", remedy === "allow-folder" ? ["folder"] : ["narrow"]);
      });
  }
}

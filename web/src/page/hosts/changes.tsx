import type { VNode } from "preact";
import { hostsText } from "../../messages/hosts";
import { siteText } from "../../messages/site";
import { type SiteChange, siteChanges } from "../../model/audit/site-changes";
import { type Host, isEdited, isUnpublished, nameOfSite, type Visit } from "../../model/work/host";
import { useText } from "../../ui/context";
import { Offer } from "../workspace/say";
import { useQuery } from "../workspace/use-query";
import { useWorkspace, type Workspace } from "../workspace/workspace";

export function LatestChanges({ files }: { files: Host[] }): VNode {
  const { questions, language } = useWorkspace().playground;
  const inputs = [
    language.value,
    files
      .map((host) => `${host.site} ${host.visit?.at} ${isEdited(host)}`)
      .sort()
      .join(),
  ];
  const { value = [] } = useQuery((signal) => siteChanges(files, questions, language.value, signal), inputs);
  return <Changes changes={value} />;
}

export function Changes({ changes }: { changes: SiteChange[] }): VNode {
  const workspace = useWorkspace();
  const t = useText(hostsText);
  /** An edit is compared with what the site serves now, so that the user sees what it would undo. */
  function compare({ host, before }: SiteChange): void {
    workspace.playground.openHost(host.site);
    compareWith(workspace, (isEdited(workspace.playground.work.peek()) && host.visit) || before);
  }
  return (
    <>
      {changes.map((change) => (
        <p key={change.host.site} class="caveat" data-changed={change.host.site}>
          <b>{t.changedSince(nameOfSite(change.host.site), change.before.at)}</b>{" "}
          {change.sentences.join(" ") || t.onlyWording} {isUnpublished(change.host) && t.editKept}{" "}
          <Offer run={() => compare(change)}>{t.compare}</Offer>
        </p>
      ))}
    </>
  );
}

export function compareWith({ playground, tab }: Workspace, { site, at, source }: Visit): void {
  playground.change({
    baseline: { name: siteText[playground.language.peek()].visit(site, at), source, kind: "fixed" },
  });
  tab.value = "compare";
}

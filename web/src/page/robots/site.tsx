import type { ComponentChildren, VNode } from "preact";
import { MAX_SOURCE_BYTES } from "../../limits";
import { sameItems } from "../../lists";
import type { Address } from "../../matcher/operations";
import { siteText } from "../../messages/site";
import { isOutage, isSilence, isUnpublished, type Visit } from "../../model/work/host";
import { hostsOf } from "../../model/work/hosts";
import { askingAbout } from "../../model/work/work";
import { Problem } from "../../problem";
import type { Fetched } from "../../site/fetch";
import { visitSite } from "../../site/visit";
import { useText } from "../../ui/context";
import { shorten, WebLink } from "../../ui/parts";
import { arrive } from "../hosts/load";
import { offerOfEarlierWork } from "../workspace/earlier-work";
import { NOT_FETCHED, PasteSteps } from "../workspace/paste-steps";
import { say, sayError } from "../workspace/say";
import type { Workspace } from "../workspace/workspace";
import { CompareWithPrevious } from "./actions";

export function loadFromSite(workspace: Workspace, typed: string): Promise<void> {
  const { playground, fetcher, notices, tasks } = workspace;
  return tasks.run("open", async ({ signal }) => {
    const address = await playground.questions.address(typed, [], signal);
    if (!address) throw new Problem("bad-url", shorten(typed));
    const { url } = address;
    try {
      const { found, visit, fetched } = await visitSite(address, fetcher, playground.questions, signal);
      const report = <FetchReport url={url} fetched={fetched} sites={[...found.aliases, found.site]} />;
      await openVisit(workspace, found, visit, report, signal);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Problem && NOT_FETCHED.includes(error.code)) return askForPaste(workspace, address, error);
      const isSilent = error instanceof Problem && isSilence(error.code);
      const content = [sayError(error, url), isSilent && say(siteText, (t) => ` ${t.noAnswer}`)];
      notices.post("robots", { content, isError: true, uncheckedSite: address.site });
    }
  });
}

async function openVisit(
  workspace: Workspace,
  { site, aliases, url, page }: Address,
  { source, status }: Pick<Visit, "source" | "status">,
  report: ComponentChildren,
  signal: AbortSignal,
): Promise<void> {
  const { session, navigation, notices, playground } = workspace;
  const last = await session.library.lastVisit(site);
  const wayBack = await offerOfEarlierWork(workspace, [site]);
  signal.throwIfAborted();
  const visit = { site, source, status, at: Date.now() };
  // Someone who mends one page after another must not lose the first fix.
  if (page && hostsOf(playground.work.peek()).some((host) => host.site === site && isUnpublished(host))) {
    const step = Symbol("page");
    arrive(playground, { asked: site, aliases: [], visit, isFromList: false }, step);
    playground.change(askingAbout(playground.work.peek(), page), step);
    playground.openHost(site);
    playground.filter.clear();
    playground.select(0);
    notices.post("robots", { content: say(siteText, (t) => t.editKept) });
    workspace.tab.value = "why";
    return;
  }
  navigation.openFile({
    robots: source,
    name: url,
    site,
    aliases,
    status,
    askedPage: page,
    visit,
  });
  const hasChanged = last !== null && !isOutage(visit) && !sameItems(last.source, source);
  if (hasChanged) {
    const name = siteText[playground.language.peek()].visit(site, last.at);
    session.previous.value = { name, source: last.source, kind: "fixed" };
  }
  const since = last ? <SinceLastVisit last={last} status={status} hasChanged={hasChanged} /> : <CompareWithPrevious />;
  notices.post("robots", { content: [report, " ", since, " ", wayBack] });
  if (page) workspace.tab.value = "why";
  else workspace.showSummary();
}

function SinceLastVisit({ last, status, hasChanged }: { last: Visit; status: number; hasChanged: boolean }): VNode {
  const t = useText(siteText);
  if (!hasChanged && last.status === status) return <div>{t.unchanged(last.at)}</div>;
  return (
    <div>
      <b>{t.changed(last.at)}</b> {last.status !== status && t.statusThen(last.status)}{" "}
      {hasChanged && <CompareWithPrevious label={t.seeChanges} />}
    </div>
  );
}

function FetchReport({ url, fetched, sites }: { url: string; fetched: Fetched; sites: string[] }): VNode {
  const t = useText(siteText);
  const { status, contentType, body, redirects } = fetched;
  const hasOddType = status < 300 && !/^text\/plain\b/i.test(contentType);
  return (
    <>
      <WebLink href={url} />: {t.report(status, shorten(contentType, 100), body.length)} {hasOddType && t.oddType}{" "}
      {fetched.incomplete && <b>{sayError(new Problem("incomplete"))}</b>}
      {redirects.map((redirect) => (
        <div key={redirect}>
          {t.redirected(redirect.status)} <WebLink href={redirect.to} />
        </div>
      ))}
      {sites.length > 1 && t.rulesBoth(sites)}
    </>
  );
}

function askForPaste(workspace: Workspace, address: Address, cause: Problem): void {
  const onPasteFile = (source: Uint8Array): void =>
    void workspace.tasks.run("open", async ({ signal }) => {
      if (source.length > MAX_SOURCE_BYTES) throw new Problem("source-too-large");
      const report = say(siteText, (t) => t.pasted(address.url));
      await openVisit(workspace, address, { source, status: 200 }, report, signal);
    });
  const content = <PasteSteps url={address.url} cause={cause} onPasteFile={onPasteFile} />;
  workspace.notices.post("robots", { content, isWarning: true, uncheckedSite: address.site, onPasteFile });
}

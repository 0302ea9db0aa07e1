import reportStyles from "generated/report-styles.txt";
import { render, type VNode } from "preact";
import { linesOf } from "../../bytes/text";
import { commonText } from "../../messages/common";
import { compareText } from "../../messages/compare";
import { reportText } from "../../messages/report";
import { sourceText } from "../../messages/sources";
import { summaryText } from "../../messages/summary";
import type { Audit } from "../../model/audit/auditor";
import { listingOf } from "../../model/audit/listing";
import type { ProposedEdit, ReportData } from "../../model/audit/report-data";
import { type Host, nameOfSite, outcomeOf, textOf } from "../../model/project/host";
import { bySite } from "../../model/project/hosts";
import { newlyIn } from "../../model/questions/changes";
import { PaperContext, PlaygroundContext, useText } from "../../ui/context";
import { shorten, spellOutBidi, VerdictBadge } from "../../ui/parts";
import { describeSources } from "../../ui/source-names";
import { LogTable } from "../crawlers/log";
import { nameOfBaseline } from "../edits/baseline-name";
import { ChangedUrls, NewlyChanged, ProofResult } from "../edits/changes";
import { inWords } from "../edits/crawler-names";
import { ImpactReport } from "../edits/impact";
import { Lines } from "../edits/lines";
import { HostsTable } from "../hosts/table";
import { DecidingRules } from "../map/effects";
import { MapOnPaper } from "../map/paper";
import { Capped } from "../workspace/capped";
import { type Workspace, WorkspaceContext } from "../workspace/workspace";
import { Findings } from "./findings";
import { brokenExpectations, provenanceOf, titleOf, totalsOf } from "./paper-words";
import { Topics } from "./topics";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

/** One file without scripts. It is drawn with the page's own parts, so the two say the same. */
export function reportFile(workspace: Workspace, data: ReportData): { name: string; html: string } {
  const { language } = data.audit;
  const title = titleOf(data);
  const body = document.createElement("body");
  render(
    <PlaygroundContext.Provider value={data.playground}>
      <WorkspaceContext.Provider value={workspace}>
        <PaperContext.Provider value={true}>
          <Report data={data} title={title} />
        </PaperContext.Provider>
      </WorkspaceContext.Provider>
    </PlaygroundContext.Provider>,
    body,
  );
  const html = `<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${new Option(title).innerHTML}</title><style>${reportStyles}</style></head>
${body.outerHTML}</html>`;
  render(null, body);
  const name = [
    "robots-report",
    data.site.replace(/^\w+:\/\//, "").replace(/[^\w.-]/g, "-"),
    new Date().toLocaleDateString("sv"),
  ];
  return { name: `${name.filter(Boolean).join("-")}.html`, html: spellOutBidi(html) };
}

function Report({ data, title }: { data: ReportData; title: string }): VNode {
  const t = useText(reportText);
  const summary = useText(summaryText);
  const { dialects } = useText(commonText);
  const { audit, project, list, effects, edits, crawler } = data;
  const [only, ...more] = audit.hosts;
  const hasFindings = audit.gaps.length > 0 || audit.hosts.some(({ findings }) => findings.length > 0);
  const broken = brokenExpectations(data);
  return (
    <main>
      <h1>{title}</h1>
      <p class="muted">
        {t.date(Date.now())}. {provenanceOf(data)}
      </p>
      <p class={`headline state-${audit.state}`} data-state={audit.state}>
        <span>
          <b>{audit.lead}</b> {audit.verdict}
        </span>
      </p>
      {edits.length > 0 && <Gist data={data} />}
      {project.dialect && <p class="caveat">{t.dialect(dialects[project.dialect])}</p>}
      <ThingsToDo audit={audit} />
      <MapOnPaper data={data} />
      <h2>{t.summary}</h2>
      {more.length > 0 ? <HostsTable audit={audit} /> : only && <Topics host={only} />}
      <p class="muted">{t.intro}</p>
      <h2 class="appendix">{t.appendix}</h2>
      {hasFindings && (
        <>
          <h2>{t.problems}</h2>
          <Findings audit={audit} />
          {audit.state !== "fine" && <small>{summary.lookedIn(audit.checked)}</small>}
        </>
      )}
      {broken.length > 0 && <h2>{t.broken}</h2>}
      <Capped items={broken} step={100} class="">
        {({ url, wish }) => [<code key="url">{url}</code>, `: ${wish}`]}
      </Capped>
      {edits.map((edit) => (
        <Proposal key={edit.host.site} data={data} edit={edit} />
      ))}
      {list.urlCount > 0 && <ListTotals data={data} />}
      {more.length === 0 && list.urlCount > 0 && effects.deciding.length > 0 && (
        <>
          <h2>{t.rules(shorten(crawler, 60))}</h2>
          <DecidingRules effects={effects} />
        </>
      )}
      {audit.files
        .filter((host) => textOf(host).length > 0)
        .sort(bySite)
        .map((host) => (
          <section key={host.site}>
            <h2>
              {edits.some((edit) => edit.host === host) ? t.proposedFile : t.file}
              {ofHost(data, host)}
            </h2>
            {!host.draft && host.answer && outcomeOf(host) !== "file" && <p>{t.olderFile}</p>}
            <WholeFile source={textOf(host)} />
          </section>
        ))}
      <footer>{t.footer}</footer>
    </main>
  );
}

/** As many as fit on the first page. */
const MOST_THINGS_TO_DO = 5;

function ThingsToDo({ audit }: { audit: Audit }): VNode | null {
  const t = useText(reportText);
  const { problems } = listingOf(audit);
  const shown = problems.slice(0, MOST_THINGS_TO_DO).map(([first]) => first);
  if (shown.length === 0 && !audit.hasDraft) return null;
  return (
    <>
      <h2>{t.toDo}</h2>
      <ol class="to-do">
        {audit.hasDraft && (
          <li>
            <b>{t.publish}</b>
          </li>
        )}
        {shown.map(({ rank, origin, message, advice, rule }, at) => (
          <li key={rank}>
            <b>
              {audit.hosts.length > 1 && `${nameOfSite(origin)}: `}
              {message}
            </b>{" "}
            {rule && <code>{shorten(rule, 80)}</code>}{" "}
            {shown.findIndex((other) => other.advice === advice) === at && advice}
          </li>
        ))}
      </ol>
      {problems.length > shown.length && <p>{t.moreInAppendix(problems.length - shown.length)}</p>}
    </>
  );
}

const ofHost = ({ audit }: ReportData, { site }: Host): string =>
  audit.hosts.length > 1 ? `: ${nameOfSite(site)}` : "";

function ListTotals({ data }: { data: ReportData }): VNode {
  const { list, crawler, forbidden } = data;
  const { count, lines } = totalsOf(data);
  const t = useText(reportText);
  const common = useText(commonText);
  const { figures } = list.imported;
  const words = useText(sourceText);
  const { log } = figures;
  return (
    <>
      <h2>{t.list}</h2>
      <p>{t.listTotals(common.urls(count), shorten(crawler, 60))}</p>
      <ul class="plain">
        {lines.map(({ verdict, label, sum }) => (
          <li key={verdict}>
            <VerdictBadge verdict={verdict} label={label} /> {sum}
          </li>
        ))}
      </ul>
      {list.rows.suggestionCount > 0 && <p>{t.madeUp(list.rows.suggestionCount)}</p>}
      {figures.sources.length > 0 && <p>{words.used}</p>}
      <Capped items={describeSources(figures, words)} step={50} class="">
        {(line) => line}
      </Capped>
      {log && (
        <>
          <p>{t.requestsMean(shorten(crawler, 60))}</p>
          <LogTable log={log} forbidden={forbidden} />
        </>
      )}
    </>
  );
}

/** What the proposal costs and saves, for a reader who stops at the first page. */
function Gist({ data }: { data: ReportData }): VNode {
  const t = useText(reportText);
  const compare = useText(compareText);
  const { weights, crawler, edits } = data;
  const requests = weights?.all.find(({ kind }) => kind === "requests");
  const chosen = edits.flatMap(({ urls }) => urls.filter((changes) => changes.crawler === crawler));
  const requestsOf = (verdict: "blocked" | "allowed"): number =>
    (requests &&
      weights?.sumOf(
        chosen.flatMap((changes) => newlyIn(changes, verdict)),
        requests,
      )) ??
    0;
  const saved = requestsOf("blocked") - requestsOf("allowed");
  return (
    <div class="outcome">
      <p>{t.aboutProposal}</p>
      {edits.flatMap(({ host, urls }) =>
        urls
          .filter(({ indexes, broken }) => indexes.length + broken.length > 0)
          .map((changes) => (
            <p key={`${host.site} ${changes.crawler}`}>
              {t.forCrawler(inWords(changes.crawler, compare) + ofHost(data, host).replace(":", ","))}{" "}
              <NewlyChanged changes={{ ...changes, weights }} />
            </p>
          )),
      )}
      {requests && saved > 0 && (
        <p>
          <b>{t.saves(saved, requests.total, shorten(crawler, 60))}</b>
        </p>
      )}
    </div>
  );
}

function Proposal({ data, edit }: { data: ReportData; edit: ProposedEdit }): VNode {
  const t = useText(reportText);
  const compare = useText(compareText);
  const { host, baseline, urls, diff, proof, impact } = edit;
  return (
    <>
      <h2>
        {t.changes}
        {ofHost(data, host)}
      </h2>
      <p>{t.comparedWith(shorten(nameOfBaseline(baseline, compare), 100))}</p>
      <Lines lines={diff} step={500} />
      {data.list.urlCount > 0 &&
        urls.map((changes) => <ChangedUrls key={changes.crawler} changes={{ ...changes, weights: data.weights }} />)}
      <ImpactReport impact={impact} />
      {urls.every(({ indexes }) => indexes.length === 0) && proof.changes.length > 0 && (
        <>
          <h3>{compare.inventedExamples}</h3>
          <ProofResult {...proof} before={baseline.source} after={textOf(host)} />
        </>
      )}
    </>
  );
}

/** The numbers are no part of the text, so that it can be copied. */
function WholeFile({ source }: { source: Uint8Array }): VNode {
  const lines = linesOf(source);
  return (
    <pre class="file">
      {(lines.at(-1) === "" ? lines.slice(0, -1) : lines).map((line, i) => (
        <span key={i}>{`${line}\n`}</span>
      ))}
    </pre>
  );
}

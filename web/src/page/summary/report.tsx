import reportStyles from "generated/report-styles.txt";
import { render, type VNode } from "preact";
import { linesOf } from "../../bytes/text";
import { commonText } from "../../messages/common";
import { compareText } from "../../messages/compare";
import { reportText } from "../../messages/report";
import { sourceText } from "../../messages/sources";
import { summaryText } from "../../messages/summary";
import type { Audit } from "../../model/audit";
import { newlyIn } from "../../model/questions/changes";
import { PaperContext, PlaygroundContext, useText } from "../../ui/context";
import { shorten, VerdictBadge } from "../../ui/parts";
import { describeSources } from "../../ui/source-names";
import { LogTable } from "../crawlers/log";
import { ChangedUrls, NewlyChanged, ProofResult } from "../edits/changes";
import { ImpactReport } from "../edits/impact";
import { Lines } from "../edits/lines";
import { Effects } from "../rules/effects";
import { Capped } from "../workspace/capped";
import { type Workspace, WorkspaceContext } from "../workspace/workspace";
import { Answers } from "./answers";
import { Problem } from "./concern";
import { allClear, platformSentence, problemsIn, reachSentence, subjectOf, toneOf, worstSentence } from "./wording";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

/** One file without scripts. It is drawn with the page's own parts, so the two say the same. */
export function reportFile(workspace: Workspace, audit: Audit): { name: string; html: string } {
  const { language } = audit.review;
  const title = reportText[language].title(subjectOf(audit));
  const body = document.createElement("body");
  render(
    <PlaygroundContext.Provider value={workspace.playground}>
      <WorkspaceContext.Provider value={workspace}>
        <PaperContext.Provider value={true}>
          <Report audit={audit} title={title} />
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
    audit.site.replace(/^\w+:\/\//, "").replace(/[^\w.-]/g, "-"),
    new Date().toLocaleDateString("sv"),
  ];
  return { name: `${name.filter(Boolean).join("-")}.html`, html };
}

function Report({ audit, title }: { audit: Audit; title: string }): VNode {
  const t = useText(reportText);
  const { review, work, effects, edit, crawler } = audit;
  const tone = toneOf(review);
  return (
    <main>
      <h1>{title}</h1>
      <p class="muted">{t.date(Date.now())}</p>
      <p>{t.intro}</p>
      {edit && <Gist audit={audit} edit={edit} />}
      {(work.dialect || work.status !== 200) && <Settings audit={audit} />}
      <h2>{t.summary}</h2>
      <p class={`headline tone-${tone}`}>
        <span>
          <b>{reachSentence(review, review.language)}</b> {worstSentence(review)}
        </span>
      </p>
      <Answers review={review} />
      {review.platform && <p>{platformSentence(review)}</p>}
      {edit && <Changes audit={audit} edit={edit} />}
      <h2>{t.list}</h2>
      {review.list.urlCount > 0 ? <ListTotals audit={audit} /> : <p>{t.noList}</p>}
      <h2>{t.problems}</h2>
      {problemsIn(review).length === 0 && <p>{allClear(review)}</p>}
      <Capped items={[...review.concerns, ...audit.notes]} step={100}>
        {(concern) => <Problem concern={concern} review={review} />}
      </Capped>
      {review.list.urlCount > 0 && (
        <>
          <h2>{t.rules(shorten(crawler, 60))}</h2>
          <Effects effects={effects} />
        </>
      )}
      <h2>{edit ? t.proposedFile : t.file}</h2>
      <WholeFile source={work.robots} />
      <footer>{t.footer}</footer>
    </main>
  );
}

function Settings({ audit: { work } }: { audit: Audit }): VNode {
  const [t, { status }, { dialects }] = [useText(reportText), useText(summaryText), useText(commonText)];
  return (
    <p class="caveat">
      {work.status !== 200 && status(work.status)} {work.dialect && t.dialect(dialects[work.dialect])}
    </p>
  );
}

function ListTotals({ audit: { review, tally, effects, crawler, forbidden } }: { audit: Audit }): VNode {
  const [t, common] = [useText(reportText), useText(commonText)];
  const [{ figures }, words] = [review.list.imported, useText(sourceText)];
  const { log } = figures;
  return (
    <>
      <p>{t.listTotals(common.urls(review.list.urlCount), shorten(crawler, 60))}</p>
      <ul class="plain">
        {(["allowed", "blocked", "out-of-scope", "invalid"] as const).map((verdict) => {
          const isDecided = verdict === "allowed" || verdict === "blocked";
          return (
            (isDecided || tally.verdicts[verdict] > 0) && (
              <li key={verdict}>
                <VerdictBadge verdict={verdict} />{" "}
                {common.weighed(tally.verdicts[verdict], isDecided ? effects.weights?.[verdict] : [])}
              </li>
            )
          );
        })}
      </ul>
      {review.list.rows.suggestionCount > 0 && <p>{t.madeUp(review.list.rows.suggestionCount)}</p>}
      {figures.sources.length > 0 && <p>{words.used}</p>}
      <Capped items={describeSources(figures, words)} step={50} class="">
        {(line) => line}
      </Capped>
      {log && forbidden && (
        <>
          <p>{t.requestsMean(shorten(crawler, 60))}</p>
          <LogTable log={log} forbidden={forbidden} />
        </>
      )}
    </>
  );
}

type EditProps = { audit: Audit; edit: NonNullable<Audit["edit"]> };

/** What the proposal costs and saves, for a reader who stops at the first page. */
function Gist({ audit: { review, crawler }, edit: { urls } }: EditProps): VNode {
  const t = useText(reportText);
  const { weights } = review;
  const requests = weights?.all.find(({ kind }) => kind === "requests");
  const requestsOf = (verdict: "blocked" | "allowed"): number =>
    (requests && weights?.sumOf(newlyIn(urls, verdict), requests)) ?? 0;
  const saved = requestsOf("blocked") - requestsOf("allowed");
  return (
    <div class="outcome">
      <p>{t.aboutProposal}</p>
      <p>
        <NewlyChanged changes={{ ...urls, weights, crawler: undefined }} />
      </p>
      {requests && saved > 0 && (
        <p>
          <b>{t.saves(saved, requests.total, shorten(crawler, 60))}</b>
        </p>
      )}
    </div>
  );
}

function Changes({ audit: { review, work }, edit }: EditProps): VNode {
  const [t, compare] = [useText(reportText), useText(compareText)];
  const { baseline, urls, diff, proof, impact } = edit;
  return (
    <>
      <h2>{t.changes}</h2>
      <p>{t.comparedWith(shorten(baseline.name, 100) || compare.unnamed[baseline.kind])}</p>
      <Lines lines={diff} step={500} />
      {review.list.urlCount > 0 && <ChangedUrls changes={{ ...urls, weights: review.weights, crawler: undefined }} />}
      <ImpactReport impact={impact} />
      {urls.indexes.length === 0 && (
        <>
          <h3>{compare.inventedExamples}</h3>
          <ProofResult {...proof} before={baseline.source} after={work.robots} />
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

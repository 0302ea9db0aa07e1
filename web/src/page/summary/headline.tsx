import type { VNode } from "preact";
import { commonText } from "../../messages/common";
import { publishingText } from "../../messages/publishing";
import { summaryText } from "../../messages/summary";
import { isUnpublished } from "../../model/work/host";
import { isUntouchedExample, lacksFile } from "../../model/work/work";
import { useText } from "../../ui/context";
import { classes } from "../../ui/parts";
import { PublishButton } from "../publishing/dialog";
import { Offer } from "../workspace/say";
import { useWorkspace } from "../workspace/workspace";

/** Whether Google and Bing can crawl the site, and the worst thing found. */
export function Headline(): VNode {
  const workspace = useWorkspace();
  const { playground, auditor, notices } = workspace;
  const t = useText(summaryText);
  const { loading, checking } = useText(commonText);
  const quick = auditor.headline.latest.value;
  const audit = auditor.latest.value;
  const work = playground.work.value;
  const publishing = useText(publishingText);
  const unchecked = notices.all.value.robots?.uncheckedSite;
  const isAboutThis = quick?.setup === playground.setup.value;
  const site = isAboutThis ? (quick.isClosed ? "closed" : "open") : undefined;
  if (isUntouchedExample(work) && !unchecked) {
    return (
      <p class="headline state-example" data-state="example" data-site={site}>
        <span class="grow">
          <b>{t.isExample}</b> {t.whatNext}
        </span>
        <Download />
      </p>
    );
  }
  if (!quick || !playground.answers.value) {
    const waiting = playground.answers.value ? checking : loading;
    return (
      <p class="headline muted">
        <span class="grow">{playground.evaluator.failure.value ? "" : waiting}</span>
        <Download />
      </p>
    );
  }
  // It is out of date after every key, and starting a CSS fade each time would delay the verdicts.
  const fades = auditor.isOverdue.value;
  // The quick answer comes sooner than the audit, and an older audit must not contradict it.
  const fitting = audit && (audit.setup === quick.setup || audit.lead === quick.lead) ? audit : null;
  const isAwaited =
    lacksFile(work) && (work.awaited.length > 0 || workspace.tasks.running.value.some(({ kind }) => kind === "hosts"));
  const found = fitting?.state ?? (quick.cause ? "error" : quick.isPageBlocked ? "warning" : "unchecked");
  const state = unchecked || (isAwaited && found === "fine") ? "unchecked" : found;
  const isFinal = auditor.isCurrent.value || (fitting?.observed === null && isAboutThis);
  const lead = isAwaited ? "" : (fitting ?? quick).lead;
  const verdict = isAwaited && work.awaited.length === 0 ? checking : (fitting?.verdict ?? quick.cause);
  const openSummary = (): void => {
    workspace.showSummary();
    document.getElementById("tab-summary")?.focus();
  };
  const openQuestion = (): void => {
    playground.filter.clear();
    playground.select(playground.asked.peek()?.index ?? 0);
    workspace.tab.value = "why";
    document.getElementById("tab-why")?.focus({ preventScroll: true });
    document.querySelector(".tabs")?.scrollIntoView();
  };
  const isAsked = quick.isPageBlocked && state !== "fine";
  const problems = (fitting?.problems ?? 0) - 1;
  return (
    <p class={classes("headline", `state-${state}`)} data-site={site} data-state={isFinal ? state : undefined}>
      <span class={classes("grow", !isAboutThis && fades && "overdue")} title={`${lead} ${verdict}`}>
        {!unchecked && isUnpublished(work) && work.status < 300 && `${publishing.withEdit} `}
        {unchecked ? [<b key="site">{t.unchecked(unchecked)} </b>, lead] : <b>{lead}</b>}{" "}
        <span class={classes(isAboutThis && !isFinal && fades && "overdue")}>{verdict}</span>
      </span>
      {isAsked && <Offer run={openQuestion}>{publishing.answer}</Offer>}
      {fitting && fitting.state !== "fine" && (!isAsked || problems > 0) && (
        <Offer run={openSummary}>{t.toSummary(problems)}</Offer>
      )}
      <PublishButton />
      <Download />
    </p>
  );
}

function Download(): VNode | null {
  const percentage = useWorkspace().download.value;
  const { loading } = useText(commonText);
  return percentage === null ? null : <progress max={100} value={percentage} title={loading} aria-label={loading} />;
}

import type { VNode } from "preact";
import { commonText } from "../../messages/common";
import { summaryText } from "../../messages/summary";
import { useText } from "../../ui/context";
import { classes } from "../../ui/parts";
import { Offer } from "../workspace/say";
import { useWorkspace } from "../workspace/workspace";
import { causeSentence, problemsIn, reachSentence, toneOf, worstSentence } from "./wording";

/** Whether Google and Bing can crawl the site, and the worst thing found. */
export function Headline(): VNode {
  const { playground, reviewer, tab, notices } = useWorkspace();
  const [t, { loading, checking }] = [useText(summaryText), useText(commonText)];
  const [standing, review, language] = [
    reviewer.standing.latest.value,
    reviewer.review.latest.value,
    playground.language.value,
  ];
  if (!standing || !playground.answers.value) {
    const waiting = playground.answers.value ? checking : loading;
    return (
      <p class="headline muted">
        <span class="grow">{playground.evaluator.failure.value ? "" : waiting}</span>
        <Download />
      </p>
    );
  }
  const isCurrent = standing.setup === playground.setup.value;
  // It is out of date after every key, and starting a CSS fade each time would delay the verdicts.
  const fades = reviewer.isOverdue.value;
  // The standing comes sooner than the review, and an older review must not contradict it.
  const cause = causeSentence(standing, standing.setup.status, language);
  const fitting = review && Boolean(cause) === review.engines.some(({ extent }) => extent !== "open") ? review : null;
  const problems = fitting ? problemsIn(fitting) : [];
  const unchecked = notices.all.value.robots?.uncheckedSite;
  const tone = unchecked ? "info" : cause ? "error" : fitting ? toneOf(fitting) : "info";
  const openSummary = (): void => {
    tab.value = "summary";
    document.getElementById("tab-summary")?.focus();
  };
  return (
    <p
      class={classes("headline", `tone-${tone}`)}
      data-site={isCurrent ? (standing.isClosed ? "closed" : "open") : undefined}
    >
      <span class={classes("grow", !isCurrent && fades && "overdue")}>
        {unchecked ? (
          [<b key="site">{t.unchecked(unchecked)} </b>, reachSentence(standing, language)]
        ) : (
          <b>{reachSentence(standing, language)}</b>
        )}{" "}
        {cause || (fitting && <span class={classes(isCurrent && fades && "overdue")}>{worstSentence(fitting)}</span>)}
      </span>
      {problems.length > 0 && <Offer run={openSummary}>{t.toSummary(problems.length - 1)}</Offer>}
      <Download />
    </p>
  );
}

function Download(): VNode | null {
  const [percentage, { loading }] = [useWorkspace().download.value, useText(commonText)];
  return percentage === null ? null : <progress max={100} value={percentage} title={loading} aria-label={loading} />;
}

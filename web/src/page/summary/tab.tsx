import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Concern } from "../../matcher/operations";
import { compareText } from "../../messages/compare";
import { pageText } from "../../messages/page";
import { reportText } from "../../messages/report";
import { summaryText } from "../../messages/summary";
import { gatherAudit } from "../../model/audit";
import type { Reviewed } from "../../model/reviewer";
import type { Baseline } from "../../model/work/work";
import { shareableBaseline } from "../../state/link";
import { useText } from "../../ui/context";
import { classes, shorten } from "../../ui/parts";
import { Answer } from "../workspace/answer";
import { copy, download } from "../workspace/browser";
import { Offer } from "../workspace/say";
import { useWorkspace } from "../workspace/workspace";
import { Answers } from "./answers";
import { Problem } from "./concern";
import { reportFile } from "./report";
import { ticketOf } from "./ticket";
import { allClear, platformSentence, toneOf } from "./wording";

export function SummaryTab(): VNode {
  const { reviewer, playground } = useWorkspace();
  const { latest, failure } = reviewer.review;
  const query = {
    value: latest.value ?? undefined,
    failure: failure.value ?? undefined,
    stale: !reviewer.isCurrent.value,
  };
  return (
    <div class="columns wide-first">
      <Answer query={query}>{(review) => <Answers review={review} />}</Answer>
      <div class="stack">
        <PassOn key={playground.openings.value} />
        {query.value && <Answer query={query}>{(review) => <TopProblems review={review} />}</Answer>}
      </div>
    </div>
  );
}

function TopProblems({ review }: { review: Reviewed }): VNode {
  const { tab } = useWorkspace();
  const t = useText(summaryText);
  const { concerns, top, list, platform } = review;
  const unlisted = concerns.filter(({ topic }, place) => topic === "" && !top.includes(place)).length;
  return (
    <>
      <h3>{t.mostImportant}</h3>
      {top.length === 0 && <p class={classes("outcome", toneOf(review) === "good" && "same")}>{allClear(review)}</p>}
      {top.map((place) => (
        <Problem key={place} concern={concerns[place] as Concern} review={review} />
      ))}
      {unlisted > 0 && <Offer run={() => (tab.value = "problems")}>{t.moreInProblems(unlisted)}</Offer>}
      {platform && <p>{platformSentence(review)}</p>}
      <small>{list.urlCount > list.rows.suggestionCount ? t.forGooglebot : t.needsList}</small>
    </>
  );
}

function PassOn(): VNode {
  const workspace = useWorkspace();
  const { playground, reviewer, tasks } = workspace;
  const [t, { unnamed }, page] = [useText(reportText), useText(compareText), useText(pageText)];
  const older = shareableBaseline(playground.work.value);
  // A text that this one was not edited from may be another client's.
  const [toggled, setToggled] = useState<Baseline | null>(null);
  const baseline = older && Boolean(older.isForeign) === (older === toggled) ? older : null;
  const [ticket, setTicket] = useState<{ text: string; isCopied: boolean; work: unknown } | null>(null);

  const saveReport = (): Promise<void> =>
    tasks.run("save", async ({ signal }) => {
      const audit = await gatherAudit(playground, reviewer, baseline, signal);
      const { name, html } = reportFile(workspace, audit);
      download(name, new Blob([html], { type: "text/html" }));
    });
  const copyTicket = (): Promise<void> =>
    tasks.run("save", async ({ signal }) => {
      const text = ticketOf(await gatherAudit(playground, reviewer, baseline, signal));
      setTicket({ text, work: playground.work.peek(), isCopied: await copy(text) });
    });

  const shown = ticket?.work === playground.work.value ? ticket : null;
  return (
    <div class="row">
      <button type="button" onClick={saveReport}>
        {t.save}
      </button>
      <button type="button" onClick={copyTicket}>
        {t.copyTicket}
      </button>
      <small role="status">{shown && (shown.isCopied ? page.copied : page.notCopied)}</small>
      {shown?.isCopied === false && (
        <textarea class="whole" readOnly rows={4} aria-label={t.ticket} value={shown.text} />
      )}
      {older && (
        <label class="tick whole">
          <input
            type="checkbox"
            checked={baseline !== null}
            onChange={() => setToggled(older === toggled ? null : older)}
          />
          {t.withChanges(shorten(older.name, 80) || unnamed[older.kind])}
        </label>
      )}
    </div>
  );
}

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { commonText } from "../../messages/common";
import { compareText } from "../../messages/compare";
import { parametersText } from "../../messages/parameters";
import { choiceFor, NO_WISHES, type PlanOutcome } from "../../model/audit/parameter-plan";
import { usePlayground, useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { Lines } from "../edits/lines";
import { propose } from "../edits/propose";
import { Answer } from "../workspace/answer";
import { Offer } from "../workspace/say";
import { useWorkspace } from "../workspace/workspace";
import type { ParameterPlan } from "./use-parameter-plan";

/** What the choices for all parameters do together, and the way to their preview. */
export function PlanCard(plan: ParameterPlan): VNode {
  const workspace = useWorkspace();
  const t = useText(parametersText);
  const { advised, outcome, wishes, wish } = plan;
  const { advice = [], visits } = advised.value ?? {};
  const isOwn = advice.some((each) => choiceFor(each, wishes) !== each.suggested);
  const ready = !outcome.stale && outcome.value?.preview.hasEdit ? outcome.value : null;
  const onResources = advice.filter((each) => {
    const choice = choiceFor(each, wishes);
    return each.reason === "resources" && choice !== "keep" && choice !== each.today && each.today !== "block";
  });
  const warning = onResources.length > 0 ? t.blocksResources(onResources.map(({ name }) => shorten(name, 40))) : "";
  const card = useRef<HTMLElement>(null);
  // Before the plan is there, the view is too short to be scrolled to it.
  const isSought = workspace.seeksPlan.value && !outcome.stale;
  useEffect(() => {
    if (!isSought) return;
    workspace.seeksPlan.value = false;
    card.current?.scrollIntoView();
  }, [isSought]);
  return (
    <section ref={card} class="stack plan">
      <div class="plan-head">
        <h3>{isOwn || visits === 0 ? t.plans.own : t.plans.suggested}</h3>
        {isOwn && <Offer run={() => wish(NO_WISHES)}>{t.reset}</Offer>}
        <button
          type="button"
          class="primary"
          disabled={!ready}
          onClick={() => ready && propose(workspace, t.title, ready.plan)}
        >
          {t.preview}
        </button>
      </div>
      {warning && <p class="notice warning">{warning}</p>}
      <Answer query={outcome}>{(value) => <Outcome outcome={value} plan={plan} />}</Answer>
      <small>
        {visits === 0 && `${t.needsClicks} `}
        {t.exportEnds} {t.forGroup(shorten(workspace.playground.crawlerName.value, 40))}
      </small>
    </section>
  );
}

interface OutcomeProps {
  outcome: PlanOutcome;
  plan: ParameterPlan;
}

function Outcome({ outcome, plan }: OutcomeProps): VNode {
  const { filter } = usePlayground();
  const t = useText(parametersText);
  const { breaks } = useText(compareText);
  const { preview, lines, broken } = outcome;
  return (
    <>
      {preview.hasEdit && <Figures outcome={outcome} plan={plan} />}
      {preview.note && <p class="notice warning">{preview.note}</p>}
      {!preview.hasEdit && !preview.note && <p>{t.nothingToChange}</p>}
      {broken.length > 0 && (
        <p class="notice error">
          <Offer run={() => filter.show(breaks(broken.length), broken)}>{breaks(broken.length)}</Offer>
        </p>
      )}
      <Exceptions outcome={outcome} plan={plan} />
      {preview.hasEdit && (
        <details>
          <summary>{t.showLines}</summary>
          <Lines lines={lines} step={30} />
        </details>
      )}
    </>
  );
}

function Figures({ outcome: { lines, blocked, opened, saved, regained, atRisk }, plan }: OutcomeProps): VNode {
  const t = useText(parametersText);
  const { load } = useText(commonText);
  const added = lines.filter(({ kind }) => kind === "added").length;
  const growth = added - (lines.length - added);
  const onlyOpens = blocked.length === 0 && opened.length > 0;
  const allVisits = plan.advised.value?.visits ?? 0;
  return (
    <ul class="plan-figures">
      <li>{growth < 0 ? t.removed(-growth) : t.added(growth)}</li>
      {!onlyOpens && <li>{t.blocked(blocked.length)}</li>}
      {opened.length > 0 && <li>{t.opened(opened.length)}</li>}
      {saved && !onlyOpens && <li>{t.saved(load([saved]))}</li>}
      {regained && regained.sum > 0 && <li>{t.regained(load([regained]))}</li>}
      {atRisk && allVisits > 0 && <li>{t.atRisk(load([atRisk]), atRisk.sum / allVisits)}</li>}
    </ul>
  );
}

/** Each exception is a line of its own, so there are none unless the user asks. */
function Exceptions({ outcome: { sparable, atRisk }, plan: { wishes, wish } }: OutcomeProps): VNode {
  const t = useText(parametersText);
  const { nameOfMeasure } = useText(commonText);
  const tick = (key: "sparesExpected" | "sparesVisited", label: string): VNode => (
    <label class="tick">
      <input type="checkbox" checked={wishes[key]} onChange={() => wish({ [key]: !wishes[key] })} />
      {label}
    </label>
  );
  return (
    <>
      {sparable.expected.length > 0 && tick("sparesExpected", t.spareExpected(sparable.expected.length))}
      {atRisk &&
        sparable.visited.length > 0 &&
        tick("sparesVisited", t.spareVisited(sparable.visited.length, nameOfMeasure(atRisk.measure)))}
    </>
  );
}

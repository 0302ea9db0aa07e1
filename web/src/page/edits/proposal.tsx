import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { linesOf } from "../../bytes/text";
import type { Target, Tidying } from "../../matcher/operations";
import { commonText } from "../../messages/common";
import { editText } from "../../messages/edit";
import { pageText } from "../../messages/page";
import { lineDiff } from "../../model/line-diff";
import type { Plan, Preview } from "../../model/questions/questions";
import { usePlayground, useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { Answer } from "../workspace/answer";
import { say } from "../workspace/say";
import { type Query, useQuery } from "../workspace/use-query";
import { type Proposal, useWorkspace } from "../workspace/workspace";
import { ChangedUrls, NewlyChanged, Proof, useUrlChanges } from "./changes";
import { ImpactReport } from "./impact";
import { Lines } from "./lines";

export function ProposalDialog(): VNode | null {
  const proposal = useWorkspace().proposal.value;
  return proposal && <Dialog key={proposal} proposal={proposal} />;
}

function usePreview(source: Uint8Array, plan: Plan): Query<Preview> {
  const { questions, language } = usePlayground();
  return useQuery((signal) => questions.preview(source, plan, language.peek(), signal), [plan]);
}

const nameOf = ({ kind, name }: Target): string =>
  kind === "url" ? "" : shorten(kind === "type" ? `.${name}` : name, 80);

function Dialog({ proposal: { title, source, plans, first = 0 } }: { proposal: Proposal }): VNode {
  const workspace = useWorkspace();
  const t = useText(editText);
  const { cancel } = useText(pageText);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const [chosen, choose] = useState(plans[first] as Plan);
  const preview = usePreview(source, chosen);
  const canApply =
    !preview.stale && Boolean(preview.value?.edits.length) && source === workspace.playground.robots.value;
  const close = (): void => dialog.current?.close();

  function apply(): void {
    close();
    const step = workspace.playground.change({ robots: preview.value?.after ?? source });
    const content = say(editText, ({ applied, wishes, targets }) => {
      if (chosen.kind !== "target" || chosen.target.kind === "url") return applied(title);
      return applied(`${wishes[chosen.verdict]}: ${targets[chosen.target.kind]} ${nameOf(chosen.target)}`);
    });
    workspace.notices.post("robots", { step, content });
  }

  return (
    <dialog ref={dialog} aria-labelledby="proposal-title" onClose={() => (workspace.proposal.value = null)}>
      <h2 id="proposal-title">{title}</h2>
      <section class="dialog-body stack" tabindex={0} aria-label={t.preview}>
        {plans.length > 1 && (
          <fieldset class="choices">
            <legend>{t.whichUrls}</legend>
            {plans.map((plan) => (
              <label key={plan} class="tick">
                <input type="radio" name="plan" checked={plan === chosen} onChange={() => choose(plan)} />
                <Choice source={source} plan={plan} />
              </label>
            ))}
          </fieldset>
        )}
        <Answer query={preview}>{(value) => <Consequences source={source} preview={value} />}</Answer>
      </section>
      <div class="row end">
        <button type="button" onClick={close}>
          {cancel}
        </button>
        <button type="button" class="primary" disabled={!canApply} onClick={apply}>
          {t.apply}
        </button>
      </div>
    </dialog>
  );
}

function Choice({ source, plan }: { source: Uint8Array; plan: Plan }): VNode {
  const t = useText(editText);
  const { checking } = useText(commonText);
  const { value: preview, failure } = usePreview(source, plan);
  return (
    <>
      {plan.kind === "target" && (
        <span>
          {t.targets[plan.target.kind]} <code>{nameOf(plan.target)}</code>
        </span>
      )}
      <small>
        {preview?.edits.length ? (
          <Effect before={source} after={preview.after} />
        ) : preview ? (
          t.noEdit
        ) : (
          (failure ?? checking)
        )}
      </small>
    </>
  );
}

function Effect(sides: { before: Uint8Array; after: Uint8Array }): VNode {
  const { noneOfYours } = useText(editText);
  const { checking } = useText(commonText);
  const { value: changes, failure } = useUrlChanges(sides);
  if (!changes) return <span>{failure ?? checking}</span>;
  return changes.indexes.length + changes.broken.length > 0 ? (
    <NewlyChanged changes={changes} />
  ) : (
    <span>{noneOfYours}</span>
  );
}

function Consequences({ source, preview }: { source: Uint8Array; preview: Preview }): VNode {
  const { edits, note, after, impact, about, tidying } = preview;
  const lines = useMemo(() => lineDiff(linesOf(source), linesOf(after)), [after]);
  const changesVerdicts = impact.different.length + impact.undecided.length > 0;
  return (
    <>
      {tidying && <TidyingNotes tidying={tidying} />}
      {note && <p class={edits.length > 0 ? "notice warning" : undefined}>{note}</p>}
      {edits.length > 0 && (
        <>
          <Lines lines={lines} step={30} />
          {changesVerdicts && <OwnUrls before={source} after={after} crawler={about} />}
          <ImpactReport impact={impact} />
          {changesVerdicts && <Proof before={source} after={after} crawler={about} />}
        </>
      )}
    </>
  );
}

function OwnUrls(sides: { before: Uint8Array; after: Uint8Array; crawler: string }): VNode {
  return <Answer query={useUrlChanges(sides)}>{(changes) => <ChangedUrls changes={changes} />}</Answer>;
}

function TidyingNotes({ tidying: { removed, proved, complete, may1994Differ } }: { tidying: Tidying }): VNode {
  const t = useText(editText);
  const outcome = removed.length === 0 ? t.nothingToTidy : proved ? t.tidied(removed.length) : t.tidyUnproved;
  return (
    <>
      <p>{complete ? outcome : `${outcome} ${t.tidyIncomplete}`}</p>
      {may1994Differ && <p class="caveat">{t.tidy1994}</p>}
    </>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { linesOf } from "../../bytes/text";
import type { Access, Target } from "../../matcher/operations";
import { commonText } from "../../messages/common";
import { compareText } from "../../messages/compare";
import { crawlersText } from "../../messages/crawlers";
import { editText } from "../../messages/edit";
import { pageText } from "../../messages/page";
import { publishingText } from "../../messages/publishing";
import { lineDiff } from "../../model/line-diff";
import type { Plan, Preview } from "../../model/questions/questions";
import { usePlayground, useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { Answer } from "../workspace/answer";
import { Modal } from "../workspace/modal";
import { Offer, say } from "../workspace/say";
import { type Query, useQuery } from "../workspace/use-query";
import { type Proposal, useWorkspace } from "../workspace/workspace";
import { BlockedResources } from "./blocked-resources";
import { ChangedUrls, NewlyChanged, Proof, useUrlChanges } from "./changes";
import { inWords } from "./crawler-names";
import { ImpactReport } from "./impact";
import { Lines } from "./lines";
import { TidyChoices } from "./tidy";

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
  const { enforce } = useText(crawlersText);
  const [chosen, choose] = useState(plans[first] as Plan);
  const preview = usePreview(source, chosen);
  const canApply = !preview.stale && preview.value?.hasEdit && source === workspace.playground.robots.value;

  function apply(): void {
    const step = workspace.playground.edit(preview.value?.after ?? source);
    const content = say(editText, ({ applied, wishes, targets }) => {
      if (chosen.kind !== "target" || chosen.target.kind === "url") return applied(title);
      return applied(`${wishes[chosen.verdict]}: ${targets[chosen.target.kind]} ${nameOf(chosen.target)}`);
    });
    workspace.notices.post("robots", { step, content: [content, <NotLiveYet key="not live" />] });
  }

  return (
    <Modal title={title} onClose={() => (workspace.proposal.value = null)}>
      {(close) => (
        <>
          <section class="dialog-body stack" tabindex={0} aria-label={t.preview}>
            {chosen.kind === "tidy" && preview.value?.tidying && (
              <TidyChoices
                tidying={preview.value.tidying}
                clutter={chosen.clutter}
                onChoose={(clutter) => choose({ ...chosen, clutter })}
              />
            )}
            <div class={plans.length > 1 ? "among-choices" : undefined}>
              <Answer query={preview}>
                {(value) => (
                  <Gist source={source} preview={value} hasContext={plans.length === 1}>
                    {value.canEnforce && chosen.kind === "access" && (
                      <Offer run={() => choose({ ...chosen, wish: { ...chosen.wish, enforces: true } })}>
                        {enforce}
                      </Offer>
                    )}
                  </Gist>
                )}
              </Answer>
            </div>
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
            {preview.value?.hasEdit && <Consequences source={source} preview={preview.value} />}
          </section>
          <div class="row end">
            <button type="button" onClick={close}>
              {cancel}
            </button>
            <button
              type="button"
              class="primary"
              disabled={!canApply}
              onClick={() => {
                close();
                apply();
              }}
            >
              {t.apply}
            </button>
          </div>
        </>
      )}
    </Modal>
  );
}

function NotLiveYet(): VNode | null {
  const { answer, draft } = usePlayground().host.value;
  const t = useText(publishingText);
  return answer && draft && <b class="block">{t.siteUnchanged}</b>;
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
        {preview?.hasEdit ? (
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

const changesVerdicts = ({ impact }: Preview): boolean => impact.different.length + impact.undecided.length > 0;

interface GistProps {
  source: Uint8Array;
  preview: Preview;
  hasContext: boolean;
  /** What is offered after the note. */
  children: ComponentChildren;
}

/** The effect in one sentence, and the lines. They come last, since they may fill the dialog. */
function Gist({ source, preview, hasContext, children }: GistProps): VNode {
  const { hasEdit, note, after, about, alerts, onlyOthers, tidying, granted } = preview;
  const { noCrawlerAffected } = useText(compareText);
  const lines = useMemo(() => lineDiff(linesOf(source), linesOf(after)), [after]);
  return (
    <>
      {alerts.map((alert) => (
        <p key={alert}>
          <b>{alert}</b>
        </p>
      ))}
      {hasEdit && granted && <Granted granted={granted} />}
      {hasEdit &&
        !tidying &&
        !granted &&
        (changesVerdicts(preview) && !onlyOthers ? (
          <OwnEffect before={source} after={after} crawler={about} />
        ) : (
          <p>{onlyOthers || `${noCrawlerAffected}.`}</p>
        ))}
      {note && (
        <p class={hasEdit ? "notice warning" : undefined}>
          {note} {children}
        </p>
      )}
      {hasEdit && (
        <Lines
          lines={hasContext ? lines : lines.filter(({ kind }) => kind === "added" || kind === "removed")}
          step={30}
        />
      )}
    </>
  );
}

function Granted({ granted }: { granted: Access[] }): VNode {
  const { purposes } = useText(commonText);
  const { now, afterwards } = useText(crawlersText);
  return (
    <p>
      <b>{afterwards}</b> {granted.map(({ purpose, choice }) => `${purposes[purpose]}: ${now[choice]}.`).join(" ")}
    </p>
  );
}

function OwnEffect(sides: { before: Uint8Array; after: Uint8Array; crawler: string }): VNode {
  const t = useText(editText);
  const compare = useText(compareText);
  return (
    <Answer query={useUrlChanges(sides)}>
      {(changes) => (
        <p>
          {t.forCrawler(inWords(sides.crawler, compare))}{" "}
          {changes.indexes.length + changes.broken.length > 0 ? <NewlyChanged changes={changes} /> : t.onlyOthers}{" "}
          <BlockedResources changes={changes} />
        </p>
      )}
    </Answer>
  );
}

function Consequences({ source, preview }: { source: Uint8Array; preview: Preview }): VNode {
  const t = useText(editText);
  const [isOpen, setOpen] = useState(false);
  const sides = { before: source, after: preview.after, crawler: preview.about };
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t.proof}</summary>
      {isOpen && (
        <div class="stack">
          {changesVerdicts(preview) && <OwnUrls {...sides} />}
          <ImpactReport impact={preview.impact} />
          {changesVerdicts(preview) && <Proof {...sides} />}
        </div>
      )}
    </details>
  );
}

function OwnUrls(sides: { before: Uint8Array; after: Uint8Array; crawler: string }): VNode {
  return <Answer query={useUrlChanges(sides)}>{(changes) => <ChangedUrls changes={changes} />}</Answer>;
}

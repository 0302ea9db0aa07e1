import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { verdictOf } from "../../matcher/codes";
import type { ParameterAdvice, Strictness, Target } from "../../matcher/operations";
import { commonText } from "../../messages/common";
import { editText } from "../../messages/edit";
import { parametersText } from "../../messages/parameters";
import { choiceFor } from "../../model/audit/parameter-plan";
import type { Expectation } from "../../model/project/marks";
import type { Branch } from "../../model/structure";
import { usePlayground, useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { proposeFor } from "../edits/propose";
import { useWorkspace } from "../workspace/workspace";
import { ShareCell, SumCells } from "./load-table";
import { readable } from "./readable";
import type { ParameterPlan } from "./use-parameter-plan";

const CHOICES: Strictness[] = ["keep", "alone", "block"];

const labelOf = (name: string): string => shorten(readable(name), 120);

interface ParameterRowProps {
  branch: Branch;
  sums: number[];
  codes: Int32Array;
  plan: ParameterPlan;
}

export function ParameterRow({ branch: { name, indexes }, sums, codes, plan }: ParameterRowProps): VNode {
  const { filter } = usePlayground();
  const label = labelOf(name);
  const isShown = filter.subset.value?.label === label;
  const blocked = useMemo(
    () => indexes.reduce((count, index) => count + Number(verdictOf(codes[index] as number) === "blocked"), 0),
    [indexes, codes],
  );
  const advised = plan.advised.value;
  const advice = advised?.advice.find((each) => each.name === name);
  return (
    <tr data-parameter={name}>
      <th scope="row">
        <button
          type="button"
          class="item"
          aria-pressed={isShown}
          onClick={() => (isShown ? filter.clear() : filter.show(label, indexes))}
        >
          <code>{label}</code>
        </button>
      </th>
      <SumCells sums={sums} />
      <ShareCell part={blocked} whole={indexes.length} />
      <td class="choice">
        {advice && <Choices advice={advice} plan={plan} />}
        <div>
          {advice && <Reason advice={advice} plan={plan} />}
          {advised && !advice && blocked < indexes.length && <SingleEdit name={name} verdict="blocked" />}
          {blocked > 0 && <SingleEdit name={name} verdict="allowed" />}
        </div>
      </td>
    </tr>
  );
}

interface AdviceProps {
  advice: ParameterAdvice;
  plan: ParameterPlan;
}

function Choices({ advice, plan: { wishes, wish } }: AdviceProps): VNode {
  const t = useText(parametersText);
  const { name } = advice;
  return (
    <fieldset aria-label={t.choiceFor(labelOf(name))}>
      {CHOICES.map((choice) => (
        <label key={choice} class="tick">
          <input
            type="radio"
            name={`parameter ${name}`}
            value={choice}
            checked={choice === choiceFor(advice, wishes)}
            onChange={() => wish({ choices: new Map(wishes.choices).set(name, { choice, from: advice.today }) })}
          />
          {t.choices[choice]}
        </label>
      ))}
    </fieldset>
  );
}

function Reason({ advice, plan }: AdviceProps): VNode | null {
  const t = useText(parametersText);
  const { load } = useText(commonText);
  const { reason, suggested, today, visits } = advice;
  if (!reason) return null;
  const measure = plan.advised.value?.observed.weights?.visits;
  const isOverruled = choiceFor(advice, plan.wishes) !== suggested && suggested !== today;
  return (
    <small>
      {isOverruled && `${t.suggested(t.choices[suggested])} `}
      {t.reasons[reason](measure ? load([{ measure, sum: visits }]) : "")}
    </small>
  );
}

/** An edit for this parameter alone, outside the plan. */
function SingleEdit({ name, verdict }: { name: string; verdict: Expectation }): VNode {
  const workspace = useWorkspace();
  const t = useText(editText);
  const targets: Target[] = [
    { kind: "parameter", name },
    { kind: "combined", name },
  ];
  return (
    <button
      type="button"
      class="link"
      aria-label={`${t.wishes[verdict]} ${labelOf(name)}`}
      onClick={() => proposeFor(workspace, targets, verdict)}
    >
      {t.ask[verdict]}
    </button>
  );
}

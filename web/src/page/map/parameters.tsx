import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { parametersText } from "../../messages/parameters";
import type { CheckedList } from "../../model/shares";
import { useText } from "../../ui/context";
import { CappedRows, LoadTable } from "./load-table";
import { PlanCard } from "./parameter-plan";
import { ParameterRow } from "./parameter-row";
import { useParameterPlan } from "./use-parameter-plan";

/** The open host's parameters, each with its choice, and what all choices do together. */
export function Parameters(list: CheckedList): VNode {
  const t = useText(parametersText);
  return list.structure.parameters.length > 0 ? <PlannedParameters {...list} /> : <p class="muted">{t.none}</p>;
}

function PlannedParameters({ structure: { parameters }, weights, codes }: CheckedList): VNode {
  const t = useText(parametersText);
  const plan = useParameterPlan(parameters);
  const rows = useMemo(
    () =>
      parameters.map((branch) => ({
        branch,
        sums: [branch.indexes.length, ...(weights?.loadOf(branch.indexes) ?? []).map(({ sum }) => sum)],
      })),
    [parameters, weights],
  );
  return (
    <div class="stack parameters">
      <PlanCard {...plan} />
      <small>{t.legend}</small>
      <LoadTable subject={t.parameter} measures={weights?.all ?? []} others={[t.blockedShare, t.choice]}>
        {(arrange) => (
          <CappedRows items={arrange(rows)}>
            {(row) => <ParameterRow key={row.branch.name} {...row} codes={codes} plan={plan} />}
          </CappedRows>
        )}
      </LoadTable>
    </div>
  );
}

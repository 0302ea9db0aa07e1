import type { VNode } from "preact";
import type { Rule } from "../../matcher/operations";
import { commonText } from "../../messages/common";
import { mapText } from "../../messages/map";
import type { RuleEffects } from "../../model/effects";
import { useIsPaper, usePlayground, useText } from "../../ui/context";
import { LineLink, RuleText, VerdictBadge } from "../../ui/parts";
import { Capped } from "../workspace/capped";
import { CappedRows, LoadTable, SumCells } from "./load-table";

export function Effects({ effects }: { effects: RuleEffects }): VNode {
  const t = useText(mapText);
  const { unreached, winners } = effects;
  return (
    <div class="columns">
      <DecidingRules effects={effects} />
      <div class="stack">
        <IdleRules title={t.losing} rules={unreached.filter(({ line }) => winners.has(line))} winners={winners} />
        <IdleRules title={t.unmatched} rules={unreached.filter(({ line }) => !winners.has(line))} winners={winners} />
      </div>
    </div>
  );
}

export function DecidingRules({ effects: { deciding, weights } }: { effects: RuleEffects }): VNode {
  const { filter } = usePlayground();
  const t = useText(mapText);
  const { line } = useText(commonText);
  const isPaper = useIsPaper();
  if (deciding.length === 0) return <p class="muted">{t.noneDecides}</p>;
  const rules = deciding.map((rule) => ({
    ...rule,
    sums: [rule.count, ...(weights?.ofLine(rule.line) ?? []).map(({ sum }) => sum)],
  }));
  return (
    <div>
      <LoadTable subject={t.rule} measures={weights?.blocked.map(({ measure }) => measure) ?? []}>
        {(arrange) => (
          <CappedRows items={arrange(rules)}>
            {(rule) => {
              const name = (
                <>
                  <VerdictBadge verdict={rule.allow ? "allowed" : "blocked"} /> <RuleText rule={rule} />{" "}
                  <small>{line(rule.line)}</small>
                </>
              );
              return (
                <tr key={rule.line}>
                  <th scope="row">
                    {isPaper ? (
                      name
                    ) : (
                      <button
                        type="button"
                        class="item"
                        aria-pressed={filter.line.value === rule.line}
                        onClick={() => filter.toggleLine(rule.line)}
                      >
                        {name}
                      </button>
                    )}
                  </th>
                  <SumCells sums={rule.sums} />
                </tr>
              );
            }}
          </CappedRows>
        )}
      </LoadTable>
    </div>
  );
}

function IdleRules({
  title,
  rules,
  winners,
}: {
  title(count: number): string;
  rules: Rule[];
  winners: Map<number, number>;
}): VNode | null {
  const t = useText(mapText);
  if (rules.length === 0) return null;
  return (
    <>
      <h3>{title(rules.length)}</h3>
      <Capped items={rules} step={15}>
        {(rule) => (
          <>
            <LineLink line={rule.line} /> <RuleText rule={rule} />{" "}
            {winners.has(rule.line) && (
              <small>
                {t.losesTo} <LineLink line={winners.get(rule.line) as number} />
              </small>
            )}
          </>
        )}
      </Capped>
    </>
  );
}

import type { VNode } from "preact";
import { mapText } from "../../messages/map";
import { ruleEffects } from "../../model/effects";
import { usePlayground, useText } from "../../ui/context";
import { Answer } from "../workspace/answer";
import { later, useQuery } from "../workspace/use-query";
import { useWorkspace } from "../workspace/workspace";
import { Branches, type BranchesProps } from "./branches";
import { Effects } from "./effects";
import { Parameters } from "./parameters";
import { useCheckedList } from "./use-checked-list";

export function MapTab(): VNode {
  const { mapView, playground } = useWorkspace();
  const t = useText(mapText);
  const view = mapView.value;
  return (
    <>
      <fieldset class="segments" aria-label={t.view}>
        {(["rules", "folders", "parameters"] as const).map((name) => (
          <button key={name} type="button" aria-pressed={name === view} onClick={() => (mapView.value = name)}>
            {t.views[name]}
          </button>
        ))}
      </fieldset>
      {view === "rules" ? (
        <RuleView />
      ) : (
        <BranchView key={playground.openings.value} kind={view === "folders" ? "folder" : "parameter"} />
      )}
    </>
  );
}

function RuleView(): VNode {
  const playground = usePlayground();
  const { isSettled, setup, rows, weights } = playground;
  const query = useQuery(
    (signal) => (isSettled.peek() ? ruleEffects(playground, signal) : later()),
    [isSettled.value, setup.value, rows.value, weights.value],
  );
  return <Answer query={query}>{(effects) => <Effects effects={effects} />}</Answer>;
}

function BranchView({ kind }: Pick<BranchesProps, "kind">): VNode {
  const query = useCheckedList();
  return (
    <Answer query={query}>
      {(list) => (kind === "folder" ? <Branches kind={kind} {...list} /> : <Parameters {...list} />)}
    </Answer>
  );
}

import type { VNode } from "preact";
import { commonText } from "../../messages/common";
import { listText } from "../../messages/list";
import { sourceText } from "../../messages/sources";
import { markRows } from "../../model/marking";
import { type Measure, measuresOf, possibleMeasures } from "../../model/sources/measures";
import { numberIn } from "../../model/sources/numbers";
import { usePlayground, useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { MenuItem } from "../workspace/dropdown";
import { say } from "../workspace/say";
import { useWorkspace, type Workspace } from "../workspace/workspace";
import { headingOf } from "./imported-rows";

function useMeasureName(): (measure: Measure) => string {
  const crawler = usePlayground().crawlerName.value;
  const t = useText(listText);
  const words = useText(sourceText);
  return ({ kind, header, key }) =>
    kind === "requests" ? t.requestsOf(shorten(crawler, 30)) : shorten(headingOf(header, words), 40) || key;
}

/** Says what an import is weighed by. */
export function WeightNote({ hasTable }: { hasTable: boolean }): VNode | null {
  const weights = usePlayground().weights.value;
  const t = useText(listText);
  const nameOf = useMeasureName();
  return weights?.all.length ? (
    <>
      {t.weighedBy(weights.all.map(nameOf))} {hasTable && <DoubtfulNumber />}{" "}
    </>
  ) : null;
}

function DoubtfulNumber(): VNode | null {
  const cell = usePlayground().weights.value?.all.find(({ doubtful }) => doubtful)?.doubtful;
  const t = useText(listText);
  return cell ? <b>{t.doubtful(cell, numberIn(cell, null))}</b> : null;
}

/** Returns null for a list without visits. */
export function useProtection(): { label: string; run(): void } | null {
  const workspace = useWorkspace();
  const t = useText(listText);
  const { nameOfMeasure: nameOf } = useText(commonText);
  const visits = workspace.playground.weights.value?.visits;
  return visits ? { label: t.protect(nameOf(visits)), run: () => protectVisited(workspace) } : null;
}

async function protectVisited({ playground, notices }: Workspace): Promise<void> {
  const weights = playground.weights.peek();
  if (!weights?.visits || !playground.derived.isCurrent.peek()) return;
  const visited = weights.list.distinct(null).filter((index) => weights.at(index, weights.visits) > 0);
  const { step, count } = await markRows(playground, visited, playground.crawlerName.peek(), "allowed");
  notices.post("urls", { step, content: say(listText, (t) => t.expectationsSet(count)) });
}

export function WeightTools({ close }: { close(): void }): VNode | null {
  const playground = usePlayground();
  const t = useText(listText);
  const nameOf = useMeasureName();
  const protection = useProtection();
  const { figures } = playground.derived.imported.value;
  const measures = possibleMeasures(figures);
  if (measures.length === 0) return null;
  return (
    <>
      <div class="field">
        <label for="weight">{t.weighBy}</label>
        <select
          id="weight"
          value={playground.project.value.weight === figures.weight ? (measuresOf(figures)[0]?.key ?? "") : undefined}
          onChange={({ currentTarget }) => playground.change({ weight: currentTarget.value })}
        >
          <option value="">{t.noWeight}</option>
          {measures.map((measure) => (
            <option key={measure.key} value={measure.key}>
              {nameOf(measure)}
            </option>
          ))}
        </select>
        <DoubtfulNumber />
      </div>
      {protection && (
        <MenuItem close={close} run={protection.run}>
          {protection.label}
        </MenuItem>
      )}
    </>
  );
}

import type { VNode } from "preact";
import { commonText } from "../messages/common";
import { usePlayground, useText } from "./context";
import { classes } from "./parts";

const KINDS = ["allowed", "blocked", "out-of-scope", "invalid", "broken"] as const;

/** Each total is also the switch that filters the list by it. */
export function Totals(): VNode {
  const { answers, tally, isCurrent, isOverdue, filter, evaluator } = usePlayground();
  const t = useText(commonText);
  if (!answers.value?.complete || !tally.value) {
    return <span class="totals muted">{evaluator.failure.value ? "" : answers.value ? t.checking : t.loading}</span>;
  }
  const counts = { ...tally.value.verdicts, broken: tally.value.broken };
  const data = isCurrent.value ? Object.fromEntries(KINDS.map((kind) => [`data-${kind}`, counts[kind]])) : {};
  return (
    <span class={classes("totals", isOverdue.value && "overdue")} {...data}>
      {KINDS.filter((kind, i) => i < 2 || counts[kind] > 0 || filter.verdict.value === kind).map((kind) => (
        <button
          key={kind}
          type="button"
          class={`total ${kind}`}
          aria-pressed={filter.verdict.value === kind}
          onClick={() => (filter.verdict.value = filter.verdict.value === kind ? "" : kind)}
        >
          {t.totals[kind](counts[kind])}
        </button>
      ))}
    </span>
  );
}

import { pause } from "../../followed";
import {
  type Advised,
  adviseOn,
  NO_WISHES,
  type ParameterWishes,
  type PlanOutcome,
  tryPlan,
} from "../../model/audit/parameter-plan";
import type { Branch } from "../../model/structure";
import { later, type Query, useQuery } from "../workspace/use-query";
import { useWorkspace } from "../workspace/workspace";

/** Some sites have a new name in every URL. A plan is for the commonest. */
const MOST_PLANNED = 100;

/** A plan takes several passes over the list, which the next key would only cancel. */
const TYPING_PAUSE_MS = 200;

export interface ParameterPlan {
  advised: Query<Advised>;
  outcome: Query<PlanOutcome>;
  wishes: ParameterWishes;
  wish(changes: Partial<ParameterWishes>): void;
}

/** Takes the open host's parameters, the commonest first. */
export function useParameterPlan(parameters: readonly Branch[]): ParameterPlan {
  const { playground, auditor, parameterWishes } = useWorkspace();
  const file = playground.openFile.value;
  const wishes = parameterWishes.value.get(file) ?? NO_WISHES;
  const observed = auditor.isCurrent.value ? auditor.latest.value?.observed : null;
  const advised = useQuery(
    async (signal) => {
      if (!observed) return later();
      await pause(TYPING_PAUSE_MS, signal);
      const names = parameters.slice(0, MOST_PLANNED).map(({ name }) => name);
      return adviseOn(names, { playground, observer: auditor.observer, observed }, signal);
    },
    [observed, parameters],
  );
  const current = advised.stale ? undefined : advised.value;
  const outcome = useQuery(
    (signal) => (current ? tryPlan(playground, current, wishes, signal) : later()),
    [current, wishes],
  );
  return {
    advised,
    outcome: { ...outcome, failure: advised.failure ?? outcome.failure },
    wishes,
    wish(changes) {
      parameterWishes.value = new Map(parameterWishes.peek()).set(file, { ...wishes, ...changes });
    },
  };
}

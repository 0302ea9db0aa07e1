import { useMemo, useRef } from "preact/hooks";
import type { CheckedList } from "../../model/shares";
import { sitesOf, structureOf } from "../../model/structure";
import { usePlayground } from "../../ui/context";
import { later, type Query, useQuery } from "../workspace/use-query";

export function useCheckedList(): Query<CheckedList> {
  const { questions, derived, isSettled, answers, weights, setup } = usePlayground();
  const list = derived.list.value;
  const sites = sitesOf(setup.value);
  const {
    value: structure,
    stale,
    failure,
  } = useQuery((signal) => (list ? structureOf(list, sites, questions, signal) : later()), [list, sites.join()]);
  // The three fit each other only once all have come in.
  const shown = useRef<CheckedList>(undefined);
  const isCurrent = isSettled.value && !stale;
  const codes = isCurrent ? answers.value?.results.codes : undefined;
  const current = useMemo(
    () => structure && codes && { structure, weights: weights.value, codes },
    [structure, weights.value, codes],
  );
  shown.current = current ?? shown.current;
  return { value: shown.current, stale: !isCurrent, failure };
}

import { useRef } from "preact/hooks";
import type { Weights } from "../../model/project/weights";
import { type Structure, structureOf } from "../../model/structure";
import { usePlayground } from "../../ui/context";
import { later, type Query, useQuery } from "../workspace/use-query";

/** The open host's part of the list, with its verdicts. */
export interface CheckedList {
  structure: Structure;
  weights: Weights | null;
  /** One for each row. */
  codes: Int32Array;
}

export function useCheckedList(): Query<CheckedList> {
  const { questions, derived, isSettled, answers, weights, others, setup } = usePlayground();
  const list = derived.list.value;
  const sites = others.value.length > 0 ? [setup.value.site, ...setup.value.aliases] : [];
  const {
    value: structure,
    stale,
    failure,
  } = useQuery((signal) => (list ? structureOf(list, sites, questions, signal) : later()), [list, sites.join()]);
  // The three fit each other only once all have come in.
  const shown = useRef<CheckedList>(undefined);
  const isCurrent = isSettled.value && !stale;
  if (isCurrent && structure && answers.value)
    shown.current = { structure, weights: weights.value, codes: answers.value.results.codes };
  return { value: shown.current, stale: !isCurrent, failure };
}

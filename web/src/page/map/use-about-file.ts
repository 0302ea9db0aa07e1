import type { Language } from "../../matcher/robots";
import { usePlayground } from "../../ui/context";
import { later, type Query, useQuery } from "../workspace/use-query";

/** Asks about the open file whenever it changes, but never ahead of the visible verdicts. */
export function useAboutFile<Value>(
  ask: (language: Language, signal: AbortSignal) => Promise<Value>,
  inputs: unknown[] = [],
): Query<Value> {
  const { setup, language, isCurrent, typing } = usePlayground();
  const isItsTurn = isCurrent.value && !typing.isBusy.value;
  return useQuery(
    (signal) => (isItsTurn ? ask(language.peek(), signal) : later()),
    [isItsTurn, setup.value, language.value, ...inputs],
  );
}

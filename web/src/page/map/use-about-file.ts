import { nextTask } from "../../followed";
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
    async (signal) => {
      const answer = await (isItsTurn ? ask(language.peek(), signal) : later());
      // Taking in a large answer and drawing it would be one long task.
      await nextTask(signal);
      return answer;
    },
    [isItsTurn, setup.value, language.value, ...inputs],
  );
}

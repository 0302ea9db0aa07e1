import { listText } from "../messages/list";
import { type Expectation, filledUrls, type State } from "../state/state";
import { say } from "./say";
import type { Workspace } from "./workspace";

export function expecting(
  before: State["expected"],
  urls: readonly string[],
  expectation: Expectation | null,
): State["expected"] {
  const expected = new Map(before);
  for (const url of urls) {
    if (expectation) expected.set(url.trim(), expectation);
    else expected.delete(url.trim());
  }
  return expected;
}

export function expectOfShown(workspace: Workspace, expectation: Expectation | null): void {
  const { urls, expected } = workspace.playground.state.peek();
  const shown = filledUrls(workspace.playground.filter.rows.peek()?.map((index) => urls[index] as string) ?? urls);
  workspace.change(
    "urls",
    { expected: expecting(expected, shown, expectation) },
    say(listText, (t) => t.expectationsSet(shown.length)),
  );
}

import type { Decision, RoutedExplanation, Span } from "../matcher/operations";
import type { CommonText } from "../messages/common";
import { expectationOf, type Marks } from "../model/project/marks";

// What a row of the list shows, in the editor and in an embed that is not live yet.

/** Where some are broken, it names only those. */
export function expectationLabel(expected: Marks, unmet: readonly string[], crawler: string, text: CommonText): string {
  const unmetNames = new Set(unmet.map((name) => name.toLowerCase()));
  const broken = expected.filter((mark) => unmetNames.has(mark.crawler.toLowerCase()));
  const isOwn = expected.length === 1 && expectationOf(expected, crawler) !== undefined;
  return (["allowed", "blocked"] as const)
    .flatMap((expectation) => {
      const names = (broken.length > 0 ? broken : expected).filter((mark) => mark.expectation === expectation);
      if (names.length === 0) return [];
      return isOwn
        ? text.expectations[expectation]
        : text.expectedOf(
            names.map((mark) => mark.crawler),
            text.expectations[expectation],
          );
    })
    .join(" · ");
}

/** Where escaping has changed the path, only Why can show what matched. */
export function matchedIn(url: string, { path, candidates }: RoutedExplanation): Span[] {
  const requested = (url.split("#")[0] as string).trimEnd();
  const offset = requested.length - path.length;
  const spans = requested.endsWith(path) ? (candidates[0]?.matched ?? []) : [];
  return spans.map(({ start, end }) => ({ start: offset + start, end: offset + end }));
}

/** The deciding line, or else why there is none. */
export function reasonLabel({ verdict, reason, line }: Decision, text: CommonText): string {
  if (line > 0) return text.line(line);
  return verdict === "out-of-scope" && reason === "status" ? text.noFile : text.reasons[reason];
}

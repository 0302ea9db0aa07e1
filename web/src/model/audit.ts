import { linesOf } from "../bytes/text";
import { until } from "../followed";
import type { Comparison, Concern, Finding, Impact } from "../matcher/operations";
import { type RuleEffects, ruleEffects } from "./effects";
import { type DiffLine, lineDiff } from "./line-diff";
import type { Playground } from "./playground";
import { forbiddenRequests } from "./questions/forbidden";
import type { UrlChanges } from "./questions/questions";
import type { Tally } from "./questions/tally";
import type { Reviewed, Reviewer } from "./reviewer";
import type { Requests } from "./sources/logs";
import type { Baseline, Work } from "./work/work";

/** All that a report or a ticket says, about one state of a work. */
export interface Audit {
  work: Work;
  /** As the matcher spells it, or "". */
  site: string;
  crawler: string;
  review: Reviewed;
  /** The findings that are only notes, and bear out no concern. */
  notes: Concern[];
  tally: Tally;
  effects: RuleEffects;
  forbidden: Requests | null;
  edit: { baseline: Baseline; diff: DiffLine[]; urls: UrlChanges; proof: Comparison; impact: Impact } | null;
}

const notesBeside = ({ concerns }: Reviewed, findings: Finding[]): Concern[] =>
  findings.flatMap((finding, place) => {
    const { severity, line } = finding;
    const isNew = severity === "info" && !concerns.some((concern) => concern.finding && concern.place === place);
    return isNew ? { kind: "lint", severity, topic: "", line, count: 0, weight: 0, notes: [], finding, place } : [];
  });

/** Starts again where the work is edited meanwhile. */
export async function gatherAudit(
  playground: Playground,
  reviewer: Reviewer,
  baseline: Baseline | null,
  signal: AbortSignal,
): Promise<Audit> {
  const { questions, evaluator } = playground;
  const failure = (): string | null =>
    evaluator.failure.value ?? playground.derived.failure.value ?? reviewer.review.failure.value;
  for (;;) {
    await until(() => (playground.isSettled.value && reviewer.isCurrent.value) || failure() !== null, signal);
    if (failure() !== null) throw new Error(failure() ?? "");
    const [work, language] = [playground.work.peek(), playground.language.peek()];
    const older = baseline === work.baseline ? baseline : null;
    const sides = { before: older?.source ?? work.robots, after: work.robots };
    const review = reviewer.review.latest.peek() as Reviewed;
    const { list } = review;
    const audit: Audit = {
      work,
      crawler: playground.crawlerName.peek(),
      review,
      tally: playground.tally.peek() as Tally,
      effects: await ruleEffects(playground, signal),
      notes: notesBeside(review, work.status < 300 ? await questions.lint(work.robots, language, signal) : []),
      site: list.scope.site || (list.origins[0] ?? ""),
      forbidden: list.imported.figures.log && (await forbiddenRequests(list.imported.figures, questions, signal)),
      edit: older && {
        baseline: older,
        diff: lineDiff(linesOf(sides.before), linesOf(sides.after)),
        urls: await questions.urlChanges(list, sides, signal),
        proof: await questions.comparison(sides, signal),
        impact: await questions.impact(sides, signal),
      },
    };
    if (work === playground.work.peek() && language === playground.language.peek()) return audit;
  }
}

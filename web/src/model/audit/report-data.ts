import { linesOf } from "../../bytes/text";
import type { Setup } from "../../engine/protocol";
import { until } from "../../followed";
import { sameItems } from "../../lists";
import type { Comparison, Impact, Outline } from "../../matcher/operations";
import { type RuleEffects, ruleEffects } from "../effects";
import { type DiffLine, lineDiff } from "../line-diff";
import { Playground } from "../playground";
import type { Baseline, Host } from "../project/host";
import { textOf } from "../project/host";
import { hostsOf, withOpen } from "../project/hosts";
import type { List } from "../project/list";
import { openHostAlone } from "../project/passing-on";
import type { Project } from "../project/project";
import type { Weights } from "../project/weights";
import type { Answers } from "../questions/evaluator";
import { type ForbiddenRequests, forbiddenRequests } from "../questions/forbidden";
import type { UrlChanges } from "../questions/questions";
import { setupOf } from "../questions/setup";
import type { Tally } from "../questions/tally";
import { type Level, levelOf } from "../shares";
import { sitesOf, structureOf } from "../structure";
import { type Audit, Auditor } from "./auditor";

/** What the edits of one file change. */
export interface ProposedEdit {
  host: Host;
  baseline: Baseline;
  diff: DiffLine[];
  /** For Googlebot, and then for the chosen crawler where that is another. */
  urls: (UrlChanges & { crawler: string })[];
  proof: Comparison;
  impact: Impact;
}

/** All that a report or a ticket says, about one state of a project. */
export interface ReportData {
  playground: Playground;
  project: Project;
  /** As the matcher spells it, or "". */
  site: string;
  crawler: string;
  audit: Audit;
  list: List;
  weights: Weights | null;
  tally: Tally;
  effects: RuleEffects;
  /** These three are about the open host. */
  setup: Setup;
  outline: Outline;
  folders: Level;
  forbidden: ForbiddenRequests;
  edits: ProposedEdit[];
  isOpenHostOnly?: boolean;
}

/** The texts from which a report can show the way to the editor's: the file behind an edit, and the user's baseline. */
export function proposalStarts(host: Host): Baseline[] {
  const file = host.draft && host.file?.how !== "example" ? host.file : null;
  return [file, host.baseline].filter((text) => text !== null).filter(({ source }) => !sameItems(source, textOf(host)));
}

export interface Coverage {
  /** The baselines whose changes are part of it. */
  baselines: readonly Baseline[];
  isOpenHostOnly: boolean;
}

export async function gatherReportData(
  playground: Playground,
  auditor: Auditor,
  { baselines, isOpenHostOnly }: Coverage,
  signal: AbortSignal,
): Promise<ReportData> {
  if (!isOpenHostOnly) return gather(playground, auditor, baselines, signal);
  await settled(playground, auditor, signal);
  const alone = new Playground(playground.engine, playground.language);
  const own = new Auditor(alone, auditor.names);
  alone.open(openHostAlone(playground.project.peek(), playground.list.peek() as List, playground.onOpenHost()));
  const stops = [alone.start(), own.start()];
  const data = await gather(alone, own, baselines, signal).finally(() => stops.map((stop) => stop()));
  return { ...data, isOpenHostOnly };
}

async function settled(playground: Playground, auditor: Auditor, signal: AbortSignal): Promise<void> {
  const failure = (): string | null =>
    playground.evaluator.failure.value ?? playground.derived.failure.value ?? auditor.failure.value;
  await until(() => (playground.isSettled.value && auditor.isCurrent.value) || failure() !== null, signal);
  if (failure() !== null) throw new Error(failure() ?? "");
}

/** Starts again where the project is edited meanwhile. */
async function gather(
  playground: Playground,
  auditor: Auditor,
  baselines: readonly Baseline[],
  signal: AbortSignal,
): Promise<ReportData> {
  for (;;) {
    await settled(playground, auditor, signal);
    const project = playground.project.peek();
    const audit = auditor.latest.peek() as Audit;
    const list = playground.list.peek() as List;
    const { figures } = list.imported;
    const setup = playground.setup.peek();
    const weights = playground.weights.peek();
    const tally = playground.tally.peek() as Tally;
    const { codes } = (playground.answers.peek() as Answers).results;
    const effects = await ruleEffects(playground, signal);
    const structure = await structureOf(list, sitesOf(setup), playground.questions, signal);
    const data: ReportData = {
      playground,
      project,
      audit,
      list,
      site: audit.files.length > 1 ? "" : list.scope.site || (list.origins[0] ?? ""),
      crawler: playground.crawlerName.peek(),
      weights,
      tally,
      effects,
      setup,
      outline: await playground.questions.outline(audit.language, signal),
      folders: await levelOf({ structure, weights, codes }, "/", signal),
      forbidden: figures.log && (await forbiddenRequests(figures, playground.questions, project, signal)),
      edits: [],
    };
    for (const host of hostsOf(project)) {
      const baseline = proposalStarts(host).findLast((each) => baselines.includes(each));
      if (baseline) data.edits.push(await proposedEdit(data, host, baseline, signal));
    }
    if (project === playground.project.peek() && audit.language === playground.language.peek()) return data;
  }
}

async function proposedEdit(
  { playground: { questions }, project, list, crawler: chosen }: ReportData,
  host: Host,
  baseline: Baseline,
  signal: AbortSignal,
): Promise<ProposedEdit> {
  const setup = setupOf(withOpen(project, host.site));
  const sides = { before: baseline.source, after: textOf(host), setup };
  const urls: ProposedEdit["urls"] = [];
  for (const crawler of new Set(["Googlebot", chosen]))
    urls.push({ ...(await questions.urlChanges(list, { ...sides, crawler }, signal)), crawler });
  return {
    host,
    baseline,
    diff: lineDiff(linesOf(sides.before), linesOf(sides.after)),
    urls,
    proof: await questions.comparison(sides, signal),
    impact: await questions.impact(sides, signal),
  };
}

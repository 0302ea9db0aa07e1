import { linesOf } from "../../bytes/text";
import { until } from "../../followed";
import type { Comparison, Impact } from "../../matcher/operations";
import { type RuleEffects, ruleEffects } from "../effects";
import { type DiffLine, lineDiff } from "../line-diff";
import { Playground } from "../playground";
import { forbiddenRequests } from "../questions/forbidden";
import type { UrlChanges } from "../questions/questions";
import { setupOf } from "../questions/setup";
import type { Tally } from "../questions/tally";
import type { Requests } from "../sources/logs";
import type { Baseline, Host } from "../work/host";
import { hostsOf, withOpen } from "../work/hosts";
import type { List } from "../work/list";
import { openHostAlone } from "../work/passing-on";
import type { Weights } from "../work/weights";
import type { Work } from "../work/work";
import { type Audit, Auditor } from "./auditor";
import { type SiteChange, siteChanges } from "./site-changes";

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

/** All that a report or a ticket says, about one state of a work. */
export interface Dossier {
  playground: Playground;
  work: Work;
  /** As the matcher spells it, or "". */
  site: string;
  crawler: string;
  audit: Audit;
  list: List;
  weights: Weights | null;
  tally: Tally;
  effects: RuleEffects;
  forbidden: Requests | null;
  changes: SiteChange[];
  edits: ProposedEdit[];
  isOpenHostOnly?: boolean;
}

export interface Coverage {
  /** The baselines whose changes are part of it. */
  baselines: readonly Baseline[];
  isOpenHostOnly: boolean;
}

export async function gatherDossier(
  playground: Playground,
  auditor: Auditor,
  { baselines, isOpenHostOnly }: Coverage,
  signal: AbortSignal,
): Promise<Dossier> {
  if (!isOpenHostOnly) return gather(playground, auditor, baselines, signal);
  await settled(playground, auditor, signal);
  const alone = new Playground(playground.engine, playground.language);
  const own = new Auditor(alone, auditor.names);
  alone.open(openHostAlone(playground.work.peek(), playground.list.peek() as List, playground.onOpenHost()));
  const stops = [alone.start(), own.start()];
  const dossier = await gather(alone, own, baselines, signal).finally(() => stops.map((stop) => stop()));
  return { ...dossier, isOpenHostOnly };
}

async function settled(playground: Playground, auditor: Auditor, signal: AbortSignal): Promise<void> {
  const failure = (): string | null =>
    playground.evaluator.failure.value ?? playground.derived.failure.value ?? auditor.failure.value;
  await until(() => (playground.isSettled.value && auditor.isCurrent.value) || failure() !== null, signal);
  if (failure() !== null) throw new Error(failure() ?? "");
}

/** Starts again where the work is edited meanwhile. */
async function gather(
  playground: Playground,
  auditor: Auditor,
  baselines: readonly Baseline[],
  signal: AbortSignal,
): Promise<Dossier> {
  for (;;) {
    await settled(playground, auditor, signal);
    const work = playground.work.peek();
    const audit = auditor.latest.peek() as Audit;
    const list = playground.list.peek() as List;
    const { figures } = list.imported;
    const dossier: Dossier = {
      playground,
      work,
      audit,
      list,
      site: work.others.length > 0 ? "" : list.scope.site || (list.origins[0] ?? ""),
      crawler: playground.crawlerName.peek(),
      weights: playground.weights.peek(),
      tally: playground.tally.peek() as Tally,
      effects: await ruleEffects(playground, signal),
      forbidden: figures.log && (await forbiddenRequests(figures, playground.questions, audit.setup, signal)),
      changes: await siteChanges(audit.files, playground.questions, audit.language, signal),
      edits: [],
    };
    for (const host of hostsOf(work))
      if (host.baseline && baselines.includes(host.baseline))
        dossier.edits.push(await proposedEdit(dossier, host, host.baseline, signal));
    if (work === playground.work.peek() && audit.language === playground.language.peek()) return dossier;
  }
}

async function proposedEdit(
  { playground: { questions }, work, list, crawler: chosen }: Dossier,
  host: Host,
  baseline: Baseline,
  signal: AbortSignal,
): Promise<ProposedEdit> {
  const setup = host.id === work.id ? undefined : setupOf(withOpen(work, host.id));
  const sides = { before: baseline.source, after: host.robots, setup };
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

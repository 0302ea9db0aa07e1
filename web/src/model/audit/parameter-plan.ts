import { linesOf } from "../../bytes/text";
import { pacer } from "../../followed";
import type { ParameterAdvice, ParameterUse, Strictness, Survey } from "../../matcher/operations";
import { type DiffLine, lineDiff } from "../line-diff";
import type { Playground } from "../playground";
import { addressOf, type Row } from "../project/rows";
import type { Load } from "../project/weights";
import { newlyIn } from "../questions/changes";
import type { Plan, Preview, UrlChanges } from "../questions/questions";
import type { Weighing } from "../sources/measures";
import type { Observed, Observer } from "./observer";

/** Where the user differs from the suggestion. */
export interface ParameterWishes {
  /** By the parameter's name, each with what the file did when it was made. */
  choices: ReadonlyMap<string, { choice: Strictness; from: Strictness }>;
  /** Single URLs stay open: those that must be allowed, and those with visits. */
  sparesExpected: boolean;
  sparesVisited: boolean;
}

export const NO_WISHES: ParameterWishes = { choices: new Map(), sparesExpected: false, sparesVisited: false };

/** A choice lapses when another edit takes the parameter elsewhere, or the plan would undo that edit. */
export function choiceFor({ name, today, suggested }: ParameterAdvice, { choices }: ParameterWishes): Strictness {
  const wish = choices.get(name);
  return wish && (today === wish.from || today === wish.choice) ? wish.choice : suggested;
}

/** What the matcher suggests for the open host's parameters. */
export interface Advised {
  observed: Observed;
  advice: ParameterAdvice[];
  /** All that the host has. */
  visits: number;
}

const FIGURES = ["allowed", "combined", "visits", "combinedVisits", "resources"] as const;

function addTo(sum: Survey, more: Survey): void {
  sum.visits += more.visits;
  for (const [place, use] of more.uses.entries()) {
    const known: ParameterUse | undefined = sum.uses[place];
    if (known) for (const figure of FIGURES) known[figure] += use[figure];
    else sum.uses[place] = use;
  }
}

/** `observed` must be about the project as it is. */
export async function adviseOn(
  names: string[],
  { playground, observer, observed }: { playground: Playground; observer: Observer; observed: Observed },
  signal: AbortSignal,
): Promise<Advised> {
  const { questions } = playground;
  const { rows } = observed.list;
  const survey: Survey = { uses: [], visits: 0 };
  const pace = pacer(signal);
  for (let place = 0; place < rows.blocks.length; place++) {
    addTo(survey, await questions.survey(rows, place, { ...observer.factsAt(observed, place), names }, signal));
    await pace();
  }
  return { observed, advice: await questions.parameterAdvice(survey, signal), visits: survey.visits };
}

/** A plan, with what the matcher says of the list under the edited file. */
export interface PlanOutcome {
  plan: Plan;
  preview: Preview;
  /** Those that it adds or removes. */
  lines: DiffLine[];
  /** The rows whose verdict changes for the chosen crawler, and those whose expectation breaks. */
  blocked: number[];
  opened: number[];
  broken: number[];
  /** The chosen crawler's requests for the newly blocked rows. Undefined without a log. */
  saved: Load[number] | undefined;
  /** The same for the newly allowed ones. */
  regained: Load[number] | undefined;
  /** The visits of the rows that are newly blocked for Googlebot. */
  atRisk: Load[number] | undefined;
  /** The rows that the choices alone would cost, and that exceptions can keep open. */
  sparable: { expected: number[]; visited: number[] };
}

export async function tryPlan(
  playground: Playground,
  { observed, advice }: Advised,
  wishes: ParameterWishes,
  signal: AbortSignal,
): Promise<PlanOutcome> {
  const { questions } = playground;
  const { list, weights, setup } = observed;
  const { source } = setup;
  const choices = advice.map((each) => ({ name: each.name, choice: choiceFor(each, wishes) }));
  const isForGoogle = playground.crawlerName.peek() === "Googlebot";
  const loadOf = (indexes: number[], measure: Weighing | undefined): Load[number] | undefined =>
    weights && measure ? { measure, sum: weights.sumOf(indexes, measure) } : undefined;

  async function trySparing(rows: number[]): Promise<PlanOutcome> {
    const plan: Plan = { kind: "parameters", choices, kept: rows.map((row) => addressOf(list.rows.at(row) as Row)) };
    const preview = await questions.preview(source, plan, playground.language.peek(), signal);
    const changesFor = async (crawler: string): Promise<UrlChanges | null> =>
      preview.hasEdit ? questions.urlChanges(list, { before: source, after: preview.after, crawler }, signal) : null;
    const changes = await changesFor(setup.crawler);
    // Visits come from Google, which may share the chosen crawler's group or not.
    const ofGoogle = isForGoogle || !weights?.visits ? changes : await changesFor("Googlebot");
    const blocked = changes ? newlyIn(changes, "blocked") : [];
    const opened = changes ? newlyIn(changes, "allowed") : [];
    const lost = ofGoogle ? newlyIn(ofGoogle, "blocked") : [];
    const broken = changes?.broken ?? [];
    const isBlocked = new Set(broken.length > 0 ? blocked : []);
    const visits = weights?.visits;
    const requests = weights?.all.find(({ kind }) => kind === "requests");
    return {
      plan,
      preview,
      lines: lineDiff(linesOf(source), linesOf(preview.after)).filter(
        ({ kind }) => kind === "added" || kind === "removed",
      ),
      blocked,
      opened,
      broken,
      saved: loadOf(blocked, requests),
      regained: loadOf(opened, requests),
      atRisk: loadOf(lost, visits),
      sparable: {
        expected: broken.filter((row) => isBlocked.has(row)),
        visited: visits ? lost.filter((row) => weights.at(row, visits) > 0) : [],
      },
    };
  }

  const plain = await trySparing([]);
  const { expected, visited } = plain.sparable;
  const spared = [...(wishes.sparesExpected ? expected : []), ...(wishes.sparesVisited ? visited : [])];
  return spared.length > 0 ? { ...(await trySparing(spared)), sparable: plain.sparable } : plain;
}

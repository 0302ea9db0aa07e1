import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Setup } from "../engine/protocol";
import { Followed, nextTask, pacer, watchOverdue } from "../followed";
import { sameItems } from "../lists";
import type { Review, Standing, Survey } from "../matcher/operations";
import type { Language } from "../matcher/robots";
import type { Playground } from "./playground";
import { addSurvey, Notes, type Sums } from "./questions/notes";
import type { List } from "./work/list";
import type { Block } from "./work/rows";
import type { Weights } from "./work/weights";
import type { SourceName } from "./work/work";

/** A review, with all that it is about. */
export interface Reviewed extends Review {
  list: List;
  absent: readonly SourceName[];
  setup: Setup;
  language: Language;
  weights: Weights | null;
  notes: Notes;
  /** How many expectations are not met. */
  broken: number;
}

type About = Pick<Reviewed, "setup" | "list" | "absent" | "weights" | "language">;

/** Keeps up what is said of the site as a whole. It waits for the verdicts, and so never holds them up. */
export class Reviewer {
  readonly standing: Followed<Standing & { setup: Setup }>;
  readonly review: Followed<Reviewed>;
  readonly isCurrent: ReadonlySignal<boolean>;
  readonly isOverdue = signal(false);
  /** The surveys of the blocks that an edit of the list has left alone still hold. */
  #known: { about: unknown[]; surveys: WeakMap<Block, Survey> } | undefined;
  /** A key in the typed URLs leaves the sums of the imported ones alone. */
  #imported: { about: unknown[]; sums: Sums } | undefined;

  constructor(private readonly playground: Playground) {
    const { questions, answers } = playground;
    const answered = computed(() => answers.value?.setup);
    this.standing = new Followed((signal) => {
      const setup = playground.setup.value;
      if (answered.value !== setup) return null;
      return nextTask(signal).then(async () => ({ ...(await questions.standing(signal)), setup }));
    });
    this.review = new Followed((signal) => {
      const about = this.#about();
      return playground.isSettled.value ? nextTask(signal).then(() => this.#ask(about, signal)) : null;
    });
    this.isCurrent = computed(() => {
      const review = this.review.latest.value;
      return (
        playground.derived.isCurrent.value &&
        Object.entries(this.#about()).every(([name, value]) => review?.[name as keyof Reviewed] === value)
      );
    });
  }

  start(): void {
    for (const followed of [this.standing, this.review]) followed.start();
    watchOverdue(this.isCurrent, this.isOverdue);
  }

  #about(): About {
    const { setup, list, absent, weights, language } = this.playground;
    return {
      setup: setup.value,
      list: list.value as List,
      absent: absent.value,
      weights: weights.value,
      language: language.value,
    };
  }

  async #ask(about: About, signal: AbortSignal): Promise<Reviewed> {
    const { setup, list, weights, language } = about;
    const { questions, tally } = this.playground;
    const broken = tally.peek()?.broken ?? 0;
    const surveyed = [setup, list.imported.figures];
    if (!this.#known || !sameItems(this.#known.about, surveyed))
      this.#known = { about: surveyed, surveys: new WeakMap() };
    const [{ surveys }, pace, summed] = [this.#known, pacer(signal), [setup, list.imported, weights?.all]];
    const known = sameItems(this.#imported?.about ?? [], summed) ? this.#imported?.sums : undefined;
    const [all, typed, imported]: [Survey[], Sums, Sums] = [[], new Map(), known ?? new Map()];
    for (const [place, block] of list.rows.blocks.entries()) {
      const survey = surveys.get(block) ?? (await questions.survey(list, place, signal));
      const start = list.rows.starts[place] as number;
      surveys.set(block, survey);
      all.push(survey);
      if (start < list.start) addSurvey(typed, survey, { start, base: 0 }, list, weights);
      else if (known) continue;
      else addSurvey(imported, survey, { start, base: list.start }, list, weights);
      await pace();
    }
    this.#imported = { about: summed, sums: imported };
    const notes = new Notes(list, all, typed, imported);
    const review = await questions.review(
      { sums: notes.sums, visits: weights?.visits?.total ?? 0, broken, language },
      signal,
    );
    return { ...review, ...about, notes, broken };
  }
}

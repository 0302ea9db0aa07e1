import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Setup } from "../engine/protocol";
import { Followed, nextTask, pacer, watchOverdue } from "../followed";
import type { Review, Standing, Survey } from "../matcher/operations";
import type { Language } from "../matcher/robots";
import type { Playground } from "./playground";
import type { Figures } from "./sources/figures";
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
  /** The rows behind each concern's note. */
  notes: Map<number, number[]>;
  /** How many expectations are not met. */
  broken: number;
}

/** Keeps up what is said of the site as a whole. It waits for the verdicts, and so never holds them up. */
export class Reviewer {
  readonly standing: Followed<Standing & { setup: Setup }>;
  readonly review: Followed<Reviewed>;
  readonly isCurrent: ReadonlySignal<boolean>;
  readonly isOverdue = signal(false);
  /** The surveys of the blocks that an edit of the list has left alone still hold. */
  #known: { setup: Setup; figures: Figures; surveys: WeakMap<Block, Survey> } | undefined;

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

  #about(): Pick<Reviewed, "setup" | "list" | "absent" | "weights" | "language"> {
    const { setup, list, absent, weights, language } = this.playground;
    return {
      setup: setup.value,
      list: list.value as List,
      absent: absent.value,
      weights: weights.value,
      language: language.value,
    };
  }

  async #ask(about: Omit<Reviewed, keyof Review | "notes" | "broken">, signal: AbortSignal): Promise<Reviewed> {
    const { setup, list, weights, language } = about;
    const [{ rows, repeats }, { figures }] = [list, list.imported];
    const { questions, tally } = this.playground;
    const broken = tally.peek()?.broken ?? 0;
    if (this.#known?.setup !== setup || this.#known.figures !== figures)
      this.#known = { setup, figures, surveys: new WeakMap() };
    const [{ surveys }, notes, pace] = [this.#known, new Map<number, number[]>(), pacer(signal)];
    for (const [place, block] of rows.blocks.entries()) {
      const survey = surveys.get(block) ?? (await questions.survey(list, place, signal));
      surveys.set(block, survey);
      survey.notes.forEach((note, i) => {
        const index = (rows.starts[place] as number) + (survey.rows[i] as number);
        // A suggestion shows nothing, so a typed row with its URL speaks for it.
        if (repeats.has(index) && rows.at(list.firstOf(index))?.from !== "suggested") return;
        if (!notes.get(note)?.push(index)) notes.set(note, [index]);
      });
      await pace();
    }
    const visits = weights?.visits;
    const sums = [...notes].map(([note, indexes]) => ({
      note,
      count: indexes.length,
      weight: visits ? weights.sumOf(indexes, visits) : 0,
    }));
    const review = await questions.review({ sums, visits: visits?.total ?? 0, broken, language }, signal);
    return { ...review, ...about, notes, broken };
  }
}

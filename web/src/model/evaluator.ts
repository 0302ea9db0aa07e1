import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { CHUNK_SIZE, chunksOf } from "../engine/chunks";
import type { Connection } from "../engine/connection";
import type { Chunk, Setup } from "../engine/protocol";
import { PENDING } from "../matcher/codes";
import type { Explanation, Summary } from "../matcher/operations";
import { messageOf } from "../problem";

/** Up to this many URLs are answered in one go. */
const SHORT_LIST = 1000;

export interface Question {
  setup: Setup;
  urls: readonly string[];
  /** The index of the URL to explain. */
  selected: number;
}

export interface Answers extends Question {
  summary: Summary;
  siteRejected: boolean;
  explanation: Explanation;
  /** One for each URL; some are PENDING until `complete`. */
  codes: Int32Array;
  complete: boolean;
}

export const isAbout = (answers: Question | null, { setup, urls }: Question): answers is Answers =>
  answers?.setup === setup && answers.urls === urls;

/**
 * Keeps the answers up with the question. One request is under way at a time, and the next is
 * chosen when it returns: the newest text wins with no timer, and visible rows come first.
 */
export class Evaluator {
  readonly answers = signal<Answers | null>(null);
  readonly failure = signal<string | null>(null);
  #busy = false;
  #unchecked: Iterator<Chunk> = chunksOf([]);

  constructor(
    private readonly connection: Connection,
    private readonly question: ReadonlySignal<Question>,
    private readonly visible: ReadonlySignal<readonly number[]>,
  ) {}

  /** Returns the function that stops it. */
  start(): () => void {
    return effect(() => {
      void [this.question.value, this.visible.value];
      untracked(() => void this.catchUp());
    });
  }

  async catchUp(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      for (let step = this.#nextStep(); step; step = this.#nextStep()) {
        await step;
        this.failure.value = null;
      }
    } catch (error) {
      this.failure.value = messageOf(error);
      this.answers.value = null;
    } finally {
      this.#busy = false;
    }
  }

  #nextStep(): Promise<void> | null {
    const question = this.question.value;
    const answers = this.answers.value;
    const { urls } = question;
    const visible = this.visible.value.filter((index) => index < urls.length);
    if (!isAbout(answers, question)) {
      return this.#answerFirst(question, urls.length <= SHORT_LIST ? [...urls.keys()] : visible, null);
    }
    const waiting = visible.filter((index) => answers.codes[index] === PENDING);
    if (waiting.length > 0 || answers.selected !== question.selected)
      return this.#answerFirst(question, waiting, answers);
    return answers.complete ? null : this.#checkNextChunk(answers);
  }

  async #answerFirst(question: Question, indexes: number[], known: Answers | null): Promise<void> {
    const { setup, urls, selected } = question;
    const [checked, explanation, summary, siteRejected] = await this.connection.ask(setup, [
      ["check", indexes.map((index) => urls[index] as string)],
      ["explain", urls[selected] ?? ""],
      ["summary"],
      ["siteRejected"],
    ]);
    const codes = known?.codes ?? new Int32Array(urls.length).fill(PENDING);
    indexes.forEach((index, i) => {
      codes[index] = checked[i] as number;
    });
    if (!known) this.#unchecked = chunksOf(urls);
    const complete = known?.complete ?? indexes.length === urls.length;
    this.answers.value = { ...question, summary, siteRejected, explanation, codes, complete };
  }

  async #checkNextChunk(answers: Answers): Promise<void> {
    const chunk: Chunk = this.#unchecked.next().value;
    const [checked] = await this.connection.ask(answers.setup, [["checkChunk"]], undefined, chunk);
    answers.codes.set(checked, chunk.index * CHUNK_SIZE);
    if (chunk.index === chunk.count - 1) this.answers.value = { ...answers, complete: true };
  }
}

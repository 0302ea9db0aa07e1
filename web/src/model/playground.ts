import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Engine } from "../engine/engine";
import type { Setup } from "../engine/protocol";
import type { Finding } from "../matcher/operations";
import type { Language } from "../matcher/robots";
import { messageOf } from "../problem";
import { BLANK_STATE, expectationFor, isBlank, type State } from "../state/state";
import { type Answers, Evaluator, isAbout, type Question } from "./evaluator";
import { Filter } from "./filter";
import { type Expectations, tallyOf } from "./tally";

/** Nearly every answer comes sooner, and fading for a frame or two would only flicker. */
const OVERDUE_MS = 80;

/** Waits out a frame by the clock, since a hidden tab paints none. */
const afterPaint = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 20));

export interface Lint {
  source: Uint8Array;
  findings: Finding[];
  failure: string | null;
}

/** A state, what the matcher says about it, and what the user has selected. */
export class Playground {
  readonly state = signal(BLANK_STATE);
  readonly robots = this.field("robots");
  readonly urls = this.field("urls");
  readonly expected = this.field("expected");
  readonly crawler = this.field("crawler");
  readonly dialect = this.field("dialect");
  readonly site = this.field("site");
  readonly anyOrigin = this.field("anyOrigin");
  readonly status = this.field("status");
  readonly baseline = this.field("baseline");
  readonly name = this.field("name");

  /** The index of the URL under the list's cursor. */
  readonly cursorUrl = signal(0);
  /** The line under the editor's cursor while it has the focus, or 0. */
  readonly cursorLine = signal(0);
  /** Set to ask the editor to go to a line. */
  readonly lineToShow = signal<{ line: number } | null>(null);
  /** The indexes of the URLs that are drawn. */
  readonly visible = signal<readonly number[]>([]);

  /** On a blank line, the URL above it stays selected. */
  readonly selected = computed(() => {
    const urls = this.urls.value;
    let index = Math.min(this.cursorUrl.value, urls.length - 1);
    while (index >= 0 && isBlank(urls[index] as string)) index--;
    return index >= 0 ? index : urls.findIndex((url) => !isBlank(url));
  });
  readonly selectedUrl = computed(() => this.urls.value[this.selected.value]);

  readonly setup = computed<Setup>(() => ({
    source: this.robots.value,
    crawler: this.crawler.value,
    dialect: this.dialect.value,
    site: this.anyOrigin.value ? "" : this.site.value,
    status: this.status.value,
  }));
  readonly expectations = computed<Expectations>(() => {
    const expected = this.expected.value;
    return expected.size === 0 ? [] : this.urls.value.map((url) => expectationFor(expected, url));
  });
  readonly #question = computed<Question>(() => ({
    setup: this.setup.value,
    urls: this.urls.value,
    selected: this.selected.value,
  }));

  readonly evaluator: Evaluator;
  /** The latest answers. They are about an older text unless `isCurrent`. */
  readonly answers: ReadonlySignal<Answers | null> = computed(() => this.evaluator.answers.value);
  readonly isCurrent = computed(() => isAbout(this.answers.value, this.#question.value));
  /** The answers have been out of date for long enough to be seen, so the views fade them. */
  readonly isOverdue = signal(false);
  readonly tally = computed(() => {
    const answers = this.answers.value;
    return answers && tallyOf(answers.urls, answers.codes, this.expectations.value);
  });
  readonly lint = signal<Lint | null>(null);
  readonly filter = new Filter(this.urls, this.answers, this.expectations);

  constructor(
    readonly engine: Engine,
    readonly language: Signal<Language>,
  ) {
    this.evaluator = new Evaluator(engine.verdicts, this.#question, this.visible);
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const stops = [this.evaluator.start(), this.#watchOverdue(), this.#loadCatalogue(), this.#keepLinting()];
    return () => {
      for (const stop of stops) stop();
    };
  }

  update(changes: Partial<State>): void {
    this.state.value = { ...this.state.peek(), ...changes };
  }

  /** Starts afresh, with nothing selected or filtered. */
  reset(state: State): void {
    this.filter.clear();
    this.state.value = state;
    this.cursorUrl.value = 0;
  }

  answeredOrOverdue(): Promise<void> {
    let stop: () => void;
    return new Promise<void>((resolve) => {
      stop = effect(() => {
        if (this.isCurrent.value || this.isOverdue.value) resolve();
      });
    }).then(() => stop());
  }

  private field<Key extends keyof State>(key: Key): ReadonlySignal<State[Key]> {
    return computed(() => this.state.value[key]);
  }

  #watchOverdue(): () => void {
    return effect(() => {
      this.isOverdue.value = false;
      if (this.isCurrent.value) return;
      const timer = setTimeout(() => (this.isOverdue.value = true), OVERDUE_MS);
      return () => clearTimeout(timer);
    });
  }

  #loadCatalogue(): () => void {
    const { verdicts, catalogue } = this.engine;
    const isUp = computed(() => this.answers.value !== null);
    return effect(() => {
      if (!isUp.value || catalogue.peek().length > 0) return;
      // A failure here is the matcher's, and the verdicts report it.
      verdicts.ask(this.setup.peek(), [["crawlers"]]).then(([crawlers]) => (catalogue.value = crawlers), console.error);
    });
  }

  #keepLinting(): () => void {
    // Lint waits for all verdicts on a text, so that it never competes with them.
    let settled: Uint8Array | undefined;
    const answered = computed(() => {
      if (this.answers.value?.complete) settled = this.answers.value.setup.source;
      return settled;
    });
    return effect(() => {
      const source = this.robots.value;
      if (answered.value !== source) return;
      const work = new AbortController();
      const show = (findings: Finding[], failure: string | null): void => {
        if (!work.signal.aborted) this.lint.value = { source, findings, failure };
      };
      const [setup, language, dialect] = [this.setup.peek(), this.language.value, this.dialect.value || "google"];
      afterPaint()
        .then(() => this.engine.proofs.ask(setup, [["lint", language, dialect]], work.signal))
        .then(
          ([findings]) => show(findings, null),
          (error) => show([], messageOf(error)),
        );
      return () => work.abort();
    });
  }
}

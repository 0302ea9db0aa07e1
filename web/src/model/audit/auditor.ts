import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Setup } from "../../engine/protocol";
import { Followed, nextTask, pause, watchOverdue } from "../../followed";
import { sameItems } from "../../lists";
import { hostOf } from "../../matcher/codes";
import type { Headline, LoggedCrawler, Operations, Report } from "../../matcher/operations";
import type { Language } from "../../matcher/robots";
import type { Playground } from "../playground";
import type { Results } from "../questions/results";
import { setupOf } from "../questions/setup";
import type { Source } from "../sources/source";
import { type Awaited, type Host, hasChanged, isSilence, isUnpublished, nameOfSite, uneditedText } from "../work/host";
import { hostsOf } from "../work/hosts";
import type { List } from "../work/list";
import type { SourceName, Work } from "../work/work";
import { logEvidence } from "./log-evidence";
import { type Observed, Observer } from "./observer";
import { type Unmet, unmetOf } from "./unmet";

type Evidence = Parameters<Operations["report"]>[0];

/** A report, with what it is about. */
export interface Audit extends Report {
  /** The report's hosts begin with these, in their order. */
  files: Host[];
  /** The sites that gave no file when they were last asked. */
  awaited: string[];
  setup: Setup;
  language: Language;
  /** Null where the list is still being checked, and the findings are those of the files alone. */
  observed: Observed | null;
  unmet: Unmet[];
}

/** What the findings say of things that only the page can name. */
export interface Names {
  ofSource(source: Source, all: readonly Source[], language: Language): string;
  ofAbsent(sources: readonly SourceName[], language: Language): string[];
  ofSilence(awaited: Awaited, language: Language): string;
}

/** After this long, the findings in a file no longer wait for those of a long list. */
const PATIENCE_MS = 400;

const NO_LIST = { sums: [], visits: 0, countsSessions: false, expectations: 0, broken: 0, doubted: 0, crawlers: [] };

/** Keeps up what is said of a work as a whole. It waits for the verdicts, and so never holds them up. */
export class Auditor {
  readonly headline: Followed<Headline & { setup: Setup }>;
  /** It is about an older work unless `isCurrent`. */
  readonly latest: ReadonlySignal<Audit | null>;
  readonly isCurrent: ReadonlySignal<boolean>;
  readonly isOverdue = signal(false);
  readonly failure: ReadonlySignal<string | null>;
  readonly observer: Observer;
  readonly #ofAll: Followed<{ about: unknown[]; audit: Audit }>;
  readonly #ofFiles: Followed<Audit>;
  #logged: { about: unknown[]; crawlers: LoggedCrawler[] } | undefined;

  constructor(
    private readonly playground: Playground,
    readonly names: Names,
  ) {
    const { questions, answers, setup, language, work, list, weights, absent, openings, askedUrl } = playground;
    this.observer = new Observer(questions);
    const answered = computed(() => answers.value?.setup);
    this.headline = new Followed((signal) => {
      const asked = setup.value;
      const wording = language.value;
      const page = askedUrl.value;
      if (answered.value !== asked || playground.typing.isBusy.value) return null;
      return nextTask(signal).then(async () => ({
        ...(await questions.headline(page, wording, signal)),
        setup: asked,
      }));
    });
    const fields = (["awaited", "foreign", "intended", "visit"] as const).map((key) => computed(() => work.value[key]));
    const doubted = computed(() => playground.doubts.value.size);
    const about = computed(() =>
      [openings, setup, language, list, weights, absent, doubted, askedUrl, ...fields].map(({ value }) => value),
    );
    this.#ofAll = new Followed((signal) => {
      const asked = about.value;
      if (!playground.isSettled.value || playground.typing.isBusy.value) return null;
      return nextTask(signal).then(async () => ({ about: asked, audit: await this.#auditAll(signal) }));
    });
    this.isCurrent = computed(
      () => playground.derived.isCurrent.value && sameItems(this.#ofAll.latest.value?.about ?? [], about.value),
    );
    const isBehind = computed(() => this.#ofAll.latest.value?.audit.setup !== setup.value);
    this.#ofFiles = new Followed((signal) => {
      void language.value;
      if (answered.value !== setup.value || !isBehind.value) return null;
      return pause(PATIENCE_MS, signal).then(() => this.#audit({ ...NO_LIST, isPending: true }, null, [], signal));
    });
    this.latest = computed(() => {
      const ofAll = this.#ofAll.latest.value;
      const ofFiles = this.#ofFiles.latest.value;
      if (isBehind.value && ofFiles?.setup === setup.value) return ofFiles;
      return ofAll?.about[0] === openings.value ? ofAll.audit : null;
    });
    this.failure = this.#ofAll.failure;
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const stops = [this.headline, this.#ofAll, this.#ofFiles].map((followed) => followed.start());
    stops.push(watchOverdue(this.isCurrent, this.isOverdue));
    return () => {
      for (const stop of stops) stop();
    };
  }

  async #auditAll(signal: AbortSignal): Promise<Audit> {
    const { playground } = this;
    const work = playground.work.peek();
    const list = playground.list.peek() as List;
    const weights = playground.weights.peek();
    const observed = { setup: playground.setup.peek(), list, weights, foreign: work.foreign };
    const results = playground.answers.peek()?.results as Results;
    const broken = playground.tally.peek()?.broken ?? 0;
    const unmet = broken > 0 ? unmetOf(work, list, results) : [];
    const brokenOn = new Int32Array(1 + work.others.length);
    for (const { index, marks } of unmet) (brokenOn[hostOf(results.codeAt(index))] as number) += marks.length;
    const { sources, outvoted } = list.imported.figures;
    const language = playground.language.peek();
    const evidence = {
      visits: Math.round(weights?.visits?.total ?? 0),
      countsSessions: weights?.visits?.kind === "sessions",
      expectations: list.markCount,
      broken,
      brokenOn,
      doubted: playground.doubts.peek().size,
      uncounted: sources.flatMap((source, i) =>
        outvoted.has(i) ? this.names.ofSource(source, sources, language) : [],
      ),
      isPending: false,
      crawlers: await this.#crawlersInLogs(work, list, signal),
      sums: await this.observer.sums(observed, signal),
    };
    return this.#audit(evidence, observed, unmet, signal);
  }

  async #audit(
    ofList: Pick<Evidence, keyof typeof NO_LIST | "isPending"> & Partial<Evidence>,
    observed: Observed | null,
    unmet: Unmet[],
    signal: AbortSignal,
  ): Promise<Audit> {
    const { questions, home } = this.playground;
    const work = this.playground.work.peek();
    const setup = this.playground.setup.peek();
    const language = this.playground.language.peek();
    const files = hostsOf(work);
    const evidence: Evidence = {
      brokenOn: new Int32Array(),
      uncounted: [],
      ...ofList,
      absent: this.names.ofAbsent(work.absent, language),
      changed: files.flatMap(({ site, visit }) =>
        files.length > 1 && visit && hasChanged(visit) && !visit.matches ? nameOfSite(site) : [],
      ),
      silent: work.awaited
        .filter(({ problem }) => isSilence(problem))
        .map((awaited) => ({ origin: awaited.site, cause: this.names.ofSilence(awaited, language) })),
      unloaded: work.awaited.filter(({ problem }) => !isSilence(problem)).map(({ site }) => nameOfSite(site)),
      fromList: files.filter(({ isFromList }) => isFromList && files.length > 1).map(({ site }) => site),
      home: home.peek(),
      pages: this.playground.allAsked.peek().map(({ url }) => url),
      overtaken: await this.#overtaken(files, signal),
      intended: [...work.intended],
      ignoredCodes: [],
      language,
    };
    const awaited = work.awaited.map(({ site }) => site);
    return { ...(await questions.report(evidence, signal)), files, awaited, setup, language, observed, unmet };
  }

  async #overtaken(files: readonly Host[], signal: AbortSignal): Promise<Evidence["overtaken"]> {
    const overtaken: Evidence["overtaken"] = [];
    for (const host of files) {
      if (host.visit?.overtakes && isUnpublished(host))
        overtaken.push({ origin: host.site, isClosed: await this.playground.questions.isClosed(host.visit, signal) });
    }
    return overtaken;
  }

  async #crawlersInLogs(work: Work, { imported: { figures } }: List, signal: AbortSignal): Promise<LoggedCrawler[]> {
    if (!figures.log) return [];
    const unedited = <Own extends Host>(host: Own): Own => ({ ...host, robots: uneditedText(host), status: 200 });
    const setup = setupOf({ ...unedited(work), others: work.others.map(unedited) });
    const about = [
      figures,
      setup.dialect,
      ...[setup, ...setup.others].flatMap(({ source, site, aliases }) => [source, site, aliases]),
    ];
    if (!this.#logged || !sameItems(this.#logged.about, about))
      this.#logged = { about, crawlers: await logEvidence(figures, this.playground.questions, setup, signal) };
    return this.#logged.crawlers;
  }
}

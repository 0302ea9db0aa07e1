import type { ReadonlySignal } from "@preact/signals";
import { batch, computed, effect, signal } from "@preact/signals";
import type { HostSetup, Setup } from "../../engine/protocol";
import { nextTask, pacer, pause, steady, until, watchOverdue } from "../../followed";
import { MAX_HOSTS } from "../../limits";
import { hostOf } from "../../matcher/codes";
import type { Acceptance, FilePlaces, HostFacts, LoggedCrawler, Operations, Report } from "../../matcher/operations";
import type { Language } from "../../matcher/robots";
import { messageOf } from "../../problem";
import type { Playground } from "../playground";
import type { Answer, Host } from "../project/host";
import { hostsOf, otherHosts, unfinishedLoad } from "../project/hosts";
import type { List } from "../project/list";
import type { Project, SourceName } from "../project/project";
import { acceptanceOf } from "../project/project";
import type { Results } from "../questions/results";
import { filesBehind, isSameBehind, isSameSetup, uneditedSetup } from "../questions/setup";
import type { Figures } from "../sources/figures";
import { commonestFirst } from "../sources/key-table";
import { wordsToConfirm } from "../sources/letters";
import { REQUESTS, type Weighing, weigh } from "../sources/measures";
import type { Source } from "../sources/source";
import { logEvidence, unsplitLogs } from "./log-evidence";
import type { Observed } from "./observer";
import { Observer } from "./observer";
import type { Unmet } from "./unmet";
import { unmetOf } from "./unmet";

type Evidence = Parameters<Operations["report"]>[0];

/** A report, with what it is about. */
export interface Audit extends Report {
  project: Project;
  /** The project's hosts, in the order of the report's. */
  files: Host[];
  setup: Setup;
  language: Language;
  /** Null where the list is still being checked, and the findings are those of the files alone. */
  observed: Observed | null;
  unmet: Unmet[];
  /** What the matcher was given for it. */
  asked: { evidence: Evidence; behind: HostSetup[] };
}

/** What the findings say of things that only the page can name. */
export interface Names {
  ofSource(source: Source, all: readonly Source[], language: Language): string;
  ofAbsent(sources: readonly SourceName[], language: Language): string[];
  ofFailure(answer: Answer, language: Language): string;
}

/** What the list adds to a report. */
interface OfList {
  evidence: Omit<Evidence, "hosts" | "absent" | "home" | "pages" | "accepted" | "ignoredCodes" | "language">;
  /** For each host, how many of the user's expectations are not met. */
  brokenOn: number[];
  observed: Observed | null;
  unmet: Unmet[];
}

/** After this long, the findings in a file no longer wait for those of a long list. */
const PATIENCE_MS = 400;

const PENDING_LIST: OfList = {
  evidence: {
    isPending: true,
    sums: [],
    visits: 0,
    visitsAre: "",
    unconfirmed: [],
    recoded: [],
    untested: 0,
    expectations: 0,
    broken: 0,
    doubted: 0,
    crawlers: [],
    uncounted: [],
    unsplit: [],
    imported: [],
  },
  brokenOn: [],
  observed: null,
  unmet: [],
};

/** Keeps up the one report on a project. It waits for the verdicts, and so never holds them up. */
export class Auditor {
  /** It may be about an earlier state of the project, but never about another one. */
  readonly latest: ReadonlySignal<Audit | null>;
  /** `latest` is about the project as it is, though perhaps without its list. */
  readonly isAboutNow: ReadonlySignal<boolean>;
  /** It is so, with the list. */
  readonly isCurrent: ReadonlySignal<boolean>;
  readonly isOverdue = signal(false);
  readonly failure = signal<string | null>(null);
  readonly observer: Observer;
  readonly #latest = signal<{ audit: Audit; opening: number } | null>(null);
  readonly #behind = steady(() => filesBehind(this.playground.project.value), isSameBehind);
  readonly #requests = new WeakMap<Figures, Weighing>();
  #logged: { figures: Figures; setup: Setup; crawlers: LoggedCrawler[] } | undefined;

  constructor(
    private readonly playground: Playground,
    readonly names: Names,
  ) {
    const { questions, language, project, openings } = playground;
    this.observer = new Observer(questions);
    this.latest = computed(() => (this.#latest.value?.opening === openings.value ? this.#latest.value.audit : null));
    this.isAboutNow = computed(() => {
      const audit = this.latest.value;
      return audit?.project === project.value && audit.language === language.value;
    });
    this.isCurrent = computed(() => this.isAboutNow.value && this.latest.value?.observed !== null);
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const { project, language, openings, typing } = this.playground;
    const stopWatching = watchOverdue(this.isAboutNow, this.isOverdue);
    const stopAsking = effect(() => {
      void [project.value, language.value, openings.value];
      if (typing.isBusy.value) return;
      const run = new AbortController();
      this.#catchUp(run.signal).catch((error) => {
        if (!run.signal.aborted) this.failure.value = messageOf(error);
      });
      return () => run.abort();
    });
    return () => {
      stopWatching();
      stopAsking();
    };
  }

  /** Any change of the project aborts it, so all that it reads is about one state. */
  async #catchUp(signal: AbortSignal): Promise<void> {
    await nextTask(signal);
    await until(() => this.playground.isCurrent.value, signal);
    const ofList = this.#lookAtList(signal);
    const isInTime = await Promise.race([ofList.then(() => true), pause(PATIENCE_MS, signal)]);
    if (!isInTime) await this.#report(PENDING_LIST, signal);
    this.#completeOldAcceptances(await this.#report(await ofList, signal));
  }

  async #lookAtList(signal: AbortSignal): Promise<OfList> {
    const { playground } = this;
    await until(() => playground.isSettled.value, signal);
    await nextTask(signal);
    const project = playground.project.peek();
    const list = playground.list.peek() as List;
    const weights = playground.weights.peek();
    const observed = {
      setup: playground.setup.peek(),
      list,
      weights,
      requests: await this.#requestsOfGoogle(list.imported.figures, signal),
      foreign: project.setAside,
      hasExampleRows: project.hasExampleRows,
      behind: this.#behind.peek(),
    };
    const results = playground.answers.peek()?.results as Results;
    const broken = playground.tally.peek()?.broken ?? 0;
    const unmet = broken > 0 ? unmetOf(project, list, results) : [];
    const brokenOn: number[] = [];
    for (const { index, marks } of unmet) {
      const host = hostOf(results.codeAt(index));
      brokenOn[host] = (brokenOn[host] ?? 0) + marks.length;
    }
    const { figures, origins } = list.imported;
    const uncounted = figures.sources.filter((_, member) => figures.outvoted.has(member));
    const nameOf = (source: Source): string => this.names.ofSource(source, figures.sources, playground.language.peek());
    const evidence = {
      isPending: false,
      visits: Math.round(weights?.visits?.total ?? 0),
      visitsAre: weights?.visits?.kind ?? "",
      expectations: list.markCount,
      broken,
      doubted: playground.doubts.peek().size,
      uncounted: uncounted.map(nameOf),
      unconfirmed: figures.sources.filter(({ content }) => content.isUnconfirmed).map(nameOf),
      recoded: figures.sources.filter(({ content }) => wordsToConfirm(content).length > 0).map(nameOf),
      untested: figures.sources.reduce((sum, { content }) => sum + (content.untested?.count ?? 0), 0),
      unsplit: unsplitLogs(figures).map(nameOf),
      imported: commonestFirst(origins).slice(0, MAX_HOSTS),
      crawlers: await this.#crawlersInLogs(project, figures, signal),
      sums: await this.observer.sums(observed, signal),
    };
    return { evidence, brokenOn, observed, unmet };
  }

  async #report({ evidence, brokenOn, observed, unmet }: OfList, signal: AbortSignal): Promise<Audit> {
    signal.throwIfAborted();
    const { playground } = this;
    const project = playground.project.peek();
    const language = playground.language.peek();
    const files = hostsOf(project);
    const behind = this.#behind.peek();
    const hosts = files.map((host, place) => ({
      ...this.#factsOf(project, host, language),
      ...(behind.places[place] as FilePlaces),
      broken: brokenOn[place] ?? 0,
    }));
    const asked = {
      ...evidence,
      hosts,
      absent: this.names.ofAbsent(project.absent, language),
      home: playground.home.peek(),
      pages: playground.allAsked.peek().map(({ url }) => url),
      accepted: [...project.accepted],
      ignoredCodes: [],
      language,
    };
    const report = await playground.questions.report(asked, behind.files, signal);
    signal.throwIfAborted();
    const audit = {
      ...report,
      project,
      files,
      setup: playground.setup.peek(),
      language,
      observed,
      unmet,
      asked: { evidence: asked, behind: behind.files },
    };
    batch(() => {
      this.failure.value = null;
      this.#latest.value = { audit, opening: playground.openings.peek() };
    });
    return audit;
  }

  #factsOf(project: Project, host: Host, language: Language): Omit<HostFacts, keyof FilePlaces | "broken"> {
    const { answer, draft, file, seen, role } = host;
    return {
      answer: answer && { status: answer.status, failure: answer.failure, isChallenge: answer.isChallenge },
      cause: answer ? this.names.ofFailure(answer, language) : "",
      isAwaited: unfinishedLoad(project, host) !== null,
      hasDraft: draft !== null,
      isExample: file?.how === "example",
      lacksFile: !file && !seen?.isMissing,
      isFromList: role === "listed" && otherHosts(project).length > 0,
    };
  }

  /** One from before version 4 takes what its finding covers now. */
  #completeOldAcceptances({ project, hosts }: Audit): void {
    if (project.accepted.every(({ covers }) => covers)) return;
    const findings = hosts.flatMap((host) => host.findings).filter(({ isIntended }) => isIntended);
    const completed = (acceptance: Acceptance): Acceptance[] =>
      acceptance.covers ? [acceptance] : findings.filter(({ key }) => key === acceptance.key).map(acceptanceOf);
    this.playground.learn((each) => ({ ...each, accepted: each.accepted.flatMap(completed) }));
  }

  async #requestsOfGoogle(figures: Figures, signal: AbortSignal): Promise<Weighing | undefined> {
    if (!figures.log) return undefined;
    const requests = this.#requests.get(figures) ?? (await weigh(figures, REQUESTS, "Googlebot", pacer(signal)));
    this.#requests.set(figures, requests);
    signal.throwIfAborted();
    return requests;
  }

  async #crawlersInLogs(project: Project, figures: Figures, signal: AbortSignal): Promise<LoggedCrawler[]> {
    if (!figures.log) return [];
    const setup = { ...uneditedSetup(project), crawler: "Googlebot" };
    if (this.#logged?.figures !== figures || !isSameSetup(this.#logged.setup, setup))
      this.#logged = { figures, setup, crawlers: await logEvidence(figures, this.playground.questions, setup, signal) };
    return this.#logged.crawlers;
  }
}

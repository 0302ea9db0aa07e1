import type { ReadonlySignal } from "@preact/signals";
import { decodeText } from "../../bytes/text";
import type { Engine } from "../../engine/engine";
import type { Call, Facts, HostSetup, Results, Setup } from "../../engine/protocol";
import { toBatch } from "../../matcher/batch";
import type * as Go from "../../matcher/operations";
import type { Dialect, Language } from "../../matcher/robots";
import { openHost } from "../project/hosts";
import type { KeyMaker } from "../project/imported";
import type { List } from "../project/list";
import type { Expectation } from "../project/marks";
import type { Project } from "../project/project";
import type { Row } from "../project/rows";
import { addressOf, type Block, MAX_BLOCK_ROWS, type Rows, rowOf } from "../project/rows";
import type { ResourceKind } from "../sources/source";
import { RESOURCE_KINDS } from "../sources/source";
import type { Answers } from "./evaluator";
import { Results as ListResults } from "./results";
import { chunkAt, chunkOf, explaining, sampleOf } from "./samples";
import { isSameSetup, setupOf } from "./setup";
import type { Tally } from "./tally";

/** An edit that is wanted, for the matcher to find. */
export type Plan =
  | { kind: "fix"; place: number }
  | { kind: "target"; target: Go.Target; example: string; verdict: Expectation }
  | { kind: "access"; wish: Go.PolicyWish }
  | { kind: "letIn"; purpose: string }
  | { kind: "urls"; urls: string[]; verdict: Expectation }
  /** `kept` are the URLs that stay allowed. */
  | { kind: "parameters"; choices: Go.ParameterChoice[]; kept: string[] }
  | { kind: "tidy"; clutter: Go.Clutter };

export type Preview = Go.Preview & { tidying?: Go.Tidying; granted?: Go.Access[]; canEnforce?: boolean };

export interface Sides {
  before: Uint8Array;
  after: Uint8Array;
  /** Without it, they are compared for the chosen crawler. */
  crawler?: string;
  /** That of the project with their host open, where that is not the one on screen. */
  setup?: Setup;
}

export interface UrlChanges {
  list: List;
  /** The rows whose verdict changes, the newly blocked first. */
  indexes: number[];
  /** The rows with an expectation that was met, and is not any more. */
  broken: number[];
  before: { source: Uint8Array; codes: Int32Array };
  after: { source: Uint8Array; codes: Int32Array };
}

/** For questions about a text, which a status or a missing answer would hide. */
const SERVED = { status: 200, outcome: "file" } as const;

/** For questions about URLs alone. Google's dialect keeps apart all spellings that any crawler does. */
const NO_FILE: Setup = {
  source: new Uint8Array(),
  crawler: "Googlebot",
  dialect: "",
  site: "",
  aliases: [],
  ...SERVED,
  others: [],
};

const urlsOf = (block: Block): Go.Batch => toBatch(block.slice().map(addressOf));

/** All that the page asks the matcher, apart from the verdicts that the Evaluator keeps up. */
export class Questions {
  readonly #keys = new WeakMap<object, Go.Keys>();
  readonly #normalized = new WeakMap<Block, string[]>();
  /** Many edits are compared with one text. */
  #before: { setup: Setup; results: ListResults } | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly project: ReadonlySignal<Project>,
    private readonly setup: ReadonlySignal<Setup>,
    /** The site of the list, which a file without one is taken to be for. */
    private readonly home: ReadonlySignal<string>,
  ) {}

  /** Keys are kept, and so are worth finishing whoever has asked. Those of typed rows must not wait for a proof. */
  readonly keys: KeyMaker = {
    ofSource: (block) =>
      this.#keysOf(block, () => this.engine.proofs.ask(NO_FILE, [["keysOfChunk"]], undefined, chunkOf(block))),
    ofRows: (block) =>
      this.#keysOf(block, () => this.engine.verdicts.ask(this.setup.peek(), [["keys", urlsOf(block)]])),
  };

  async catalogue(): Promise<Go.KnownCrawler[]> {
    return (await this.engine.verdicts.ask(this.setup.peek(), [["crawlers", {}]]))[0];
  }

  async ranking({ rules }: Tally, signal: AbortSignal): Promise<Go.Ranking> {
    const lines = Int32Array.from(rules.keys());
    const counts = Int32Array.from(rules.values(), ({ count }) => count);
    return (await this.engine.verdicts.ask(this.setup.peek(), [["ranking", { lines, counts }]], signal))[0];
  }

  /** Null for text that is no address. */
  address(typed: string, redirects: string[], signal: AbortSignal): Promise<Go.Address | null> {
    return this.#ask(["address", { typed, redirects }], signal, NO_FILE);
  }

  addressesIn(typed: string, signal: AbortSignal): Promise<string[]> {
    return this.#ask(["addressesIn", { typed }], signal, NO_FILE);
  }

  outcome(answer: Go.RawAnswer, signal: AbortSignal): Promise<Go.AnswerReading> {
    return this.#ask(["outcome", answer], signal, NO_FILE);
  }

  /** A site's setting as the matcher spells it; empty where that is no address. */
  async origin(site: string, signal: AbortSignal): Promise<string> {
    const { lines } = await this.#ask(["normalized", toBatch(["/"])], signal, { ...NO_FILE, site });
    return decodeText(lines).slice(0, -"/\n".length);
  }

  readChecks(text: string, signal: AbortSignal): Promise<Go.ChecksReading> {
    return this.#ask(["readChecks", { text }], signal, NO_FILE);
  }

  async writeChecks(list: List, indexes: readonly number[], signal: AbortSignal): Promise<Uint8Array> {
    const marked = indexes.map((index) => ({
      ...(list.rows.at(index) as Row),
      host: undefined,
      marks: list.marksOf(index),
    }));
    return (await this.#ask(["writeChecks", sampleOf(marked)], signal, NO_FILE)).source;
  }

  /** What the test command would say of the open file and a checks file. */
  guard(checks: Uint8Array, signal: AbortSignal): Promise<Go.Guard> {
    return this.#ask(["guard", { checks: decodeText(checks) }], signal, { ...SERVED, others: [] });
  }

  lint(source: Uint8Array, language: Language, signal: AbortSignal): Promise<Go.Finding[]> {
    return this.#ask(["lint", { language, home: this.home.peek() }], signal, { source, site: this.#site });
  }

  /** All that is said of another project than the open one, with its first URL selected. */
  async answersFor(
    project: Project,
    language: Language,
    signal: AbortSignal,
  ): Promise<{ answers: Answers; findings: Go.Finding[] }> {
    const rows = project.typed;
    const { site } = openHost(project);
    const setup = setupOf(project);
    const selected = rows.nearestUrl(0, 1);
    const [explanation, summary, siteRejected] = await this.engine.proofs.ask(
      setup,
      [explaining(rows.at(selected)), ["summary", {}], ["siteRejected"]],
      signal,
    );
    const results = await this.results(rows, setup, signal);
    return {
      answers: { setup, rows, selected, explanation, summary, siteRejected, results, complete: true },
      findings: await this.#ask(["lint", { language, home: "" }], signal, { ...setup, site }),
    };
  }

  explanation(row: Row, setup: Setup, signal: AbortSignal): Promise<Go.RoutedExplanation> {
    return this.#ask(explaining(row), signal, setup);
  }

  suggestions(signal: AbortSignal): Promise<string[]> {
    return this.#ask(["suggest", {}], signal);
  }

  outline(language: Language, signal: AbortSignal): Promise<Go.Outline> {
    return this.#ask(["outline", { language }], signal);
  }

  lineMeaning(line: number, language: Language, signal: AbortSignal): Promise<Go.LineMeaning> {
    return this.#ask(["lineMeaning", { line, language }], signal);
  }

  /** Says where the rule that blocks a URL comes from, if that is a platform or Cloudflare. */
  whoseRule(url: string, language: Language, signal: AbortSignal): Promise<string> {
    return this.#ask(["whoseRule", { url, language }], signal);
  }

  /** The open file without Cloudflare's lines. */
  async ownPart(signal: AbortSignal): Promise<Uint8Array> {
    return (await this.#ask(["ownPart", {}], signal)).source;
  }

  publishing(live: Uint8Array, language: Language, signal: AbortSignal): Promise<Go.Publishing> {
    return this.#ask(["publishing", { live, language }], signal, { site: this.#site });
  }

  /** How the file that a site serves differs from the text that was meant for it. */
  checkLive(meant: Uint8Array, served: Uint8Array, language: Language, signal: AbortSignal): Promise<Go.LiveCheck> {
    return this.#ask(["checkLive", { served, language }], signal, { ...NO_FILE, source: meant });
  }

  /** The worker of the verdicts has the list already, and one block holds a key up for only a moment. */
  async observe(rows: Rows, place: number, facts: Facts, behind: HostSetup[], signal: AbortSignal): Promise<Go.Sum[]> {
    const chunk = chunkAt(rows, place);
    return (
      await this.engine.verdicts.ask({ ...this.setup.peek(), behind }, [["observeChunk", facts]], signal, chunk)
    )[0];
  }

  /** Returns indexes within the block. */
  async showing(
    rows: Rows,
    place: number,
    asked: Facts & { observations: Go.Observation[] },
    behind: HostSetup[],
    signal: AbortSignal,
  ): Promise<Int32Array> {
    const chunk = chunkAt(rows, place);
    return (
      await this.engine.verdicts.ask({ ...this.setup.peek(), behind }, [["showingInChunk", asked]], signal, chunk)
    )[0];
  }

  async survey(rows: Rows, place: number, asked: Facts & { names: string[] }, signal: AbortSignal): Promise<Go.Survey> {
    return (await this.engine.proofs.ask(this.setup.peek(), [["surveyChunk", asked]], signal, chunkAt(rows, place)))[0];
  }

  parameterAdvice(survey: Go.Survey, signal: AbortSignal): Promise<Go.ParameterAdvice[]> {
    return this.#ask(["parameterAdvice", survey], signal);
  }

  report(
    evidence: Parameters<Go.Operations["report"]>[0],
    behind: HostSetup[],
    signal: AbortSignal,
  ): Promise<Go.Report> {
    return this.#ask(["report", evidence], signal, { behind });
  }

  markdown(
    args: Parameters<Go.Operations["markdown"]>[0],
    behind: HostSetup[],
    signal: AbortSignal,
  ): Promise<ReturnType<Go.Operations["markdown"]>> {
    return this.#ask(["markdown", args], signal, { behind });
  }

  /** For those of the rules that match a URL without deciding it, the line that does. */
  async losses(rows: Rows, rules: readonly Go.Rule[], signal: AbortSignal): Promise<Map<number, number>> {
    const [winners, setup] = [new Map<number, number>(), this.setup.peek()];
    for (let place = 0; place < rows.blocks.length && winners.size < rules.length; place++) {
      const lines = Int32Array.from(rules.flatMap(({ line }) => (winners.has(line) ? [] : line))).sort();
      const [losses] = await this.engine.proofs.ask(setup, [["lossesInChunk", lines]], signal, chunkAt(rows, place));
      for (const { line, winner } of losses) winners.set(line, winner);
    }
    return winners;
  }

  /** 1 for each row that a robots.txt pattern matches. */
  async matching(rows: Rows, pattern: string, signal: AbortSignal): Promise<Uint8Array> {
    const hits = new Uint8Array(rows.length);
    for (const [place, start] of rows.starts.entries()) {
      const chunk = chunkAt(rows, place);
      hits.set(
        (await this.engine.proofs.ask(this.setup.peek(), [["matchingInChunk", pattern]], signal, chunk))[0],
        start,
      );
    }
    return hits;
  }

  /** How many of some rows are scripts, styles or images. */
  async countResources(rows: Rows, indexes: readonly number[], signal: AbortSignal): Promise<number> {
    let count = 0;
    for (let start = 0; start < indexes.length; start += MAX_BLOCK_ROWS) {
      const urls = indexes.slice(start, start + MAX_BLOCK_ROWS).map((index) => addressOf(rows.at(index) as Row));
      count += await this.#ask(["resources", toBatch(urls)], signal);
    }
    return count;
  }

  /** 1 for each URL that the file forbids its crawler, which is given by its place. */
  async forbidden(
    urls: string[],
    crawlers: string[],
    crawlerOf: Int32Array,
    setup: Setup,
    signal: AbortSignal,
  ): Promise<Uint8Array> {
    return (await this.#ask(["forbidden", { ...toBatch(urls), crawlers, crawlerOf }], signal, setup)).forbidden;
  }

  /** An empty name is a browser. */
  crawlerNames(headers: string[], signal: AbortSignal): Promise<Go.NamedCrawler[]> {
    return this.#ask(["crawlerNames", { headers }], signal);
  }

  /** Returns the crawler that a row's verdict is for, which for a page's resource may be another than the chosen one. */
  async crawlerOfRows(signal: AbortSignal): Promise<(row: Row) => string> {
    const { crawler } = this.setup.peek();
    const names = await this.#ask(["fetchers", { crawler, kinds: [...RESOURCE_KINDS] }], signal, NO_FILE);
    return ({ resource }) => names[RESOURCE_KINDS.indexOf(resource as ResourceKind)] ?? crawler;
  }

  targets(url: string, signal: AbortSignal): Promise<Go.Target[]> {
    return this.#ask(["targets", { url }], signal);
  }

  matrix(url: string, language: Language, signal: AbortSignal): Promise<Go.Matrix> {
    return this.#ask(["matrix", { url, language }], signal);
  }

  indexing(url: string, page: Go.PastedPage, signal: AbortSignal): Promise<Go.Indexing> {
    return this.#ask(["indexing", { url, page }], signal);
  }

  /** For a crawler that has no ways of its own. */
  homePageIn(dialect: Dialect, signal: AbortSignal): Promise<Go.RoutedExplanation> {
    return this.#ask(explaining(rowOf("/")), signal, { dialect, crawler: "*", others: [] });
  }

  // Comparisons leave the status out, since an error status would hide every change.

  comparison(
    { before, after, crawler = this.setup.peek().crawler, setup }: Sides,
    signal: AbortSignal,
  ): Promise<Go.Comparison> {
    return this.#ask(["compare", { before, onSite: true }], signal, {
      source: after,
      crawler,
      ...SERVED,
      site: setup?.site ?? this.#site,
    });
  }

  impact({ before, after }: Sides, signal: AbortSignal): Promise<Go.Impact> {
    return this.#ask(["impact", { before }], signal, { source: after, ...SERVED });
  }

  async urlChanges(list: List, sides: Sides, signal: AbortSignal): Promise<UrlChanges> {
    const { rows } = list;
    const chosen = sides.setup ?? this.setup.peek();
    const setup = { ...chosen, source: sides.before, crawler: sides.crawler ?? chosen.crawler, ...SERVED };
    const known = this.#before && isSameSetup(this.#before.setup, setup) ? this.#before.results : undefined;
    const before = await this.results(rows, setup, signal, known);
    this.#before = { setup, results: before };
    const after = await this.results(rows, { ...setup, source: sides.after }, signal);
    const { indexes } = await this.#ask(["changed", { before: before.codes, after: after.codes }], signal, {
      source: sides.after,
    });
    const breaks = (index: number): boolean =>
      after.unmetAt(index).some((name) => !before.unmetAt(index).includes(name));
    return {
      list,
      indexes: list.distinct([...indexes]),
      broken: list.distinct(after.tally().broken > 0 ? rows.markedIndexes().filter(breaks) : []),
      before: { source: sides.before, codes: before.codes },
      after: { source: sides.after, codes: after.codes },
    };
  }

  async results(rows: Rows, setup: Setup, signal: AbortSignal, earlier?: ListResults): Promise<ListResults> {
    const results = new ListResults(rows, earlier);
    for (let place = results.nextBlock; place >= 0; place = results.nextBlock)
      results.addBlock(place, (await this.engine.proofs.ask(setup, [["checkChunk"]], signal, chunkAt(rows, place)))[0]);
    return results;
  }

  preview(source: Uint8Array, plan: Plan, language: Language, signal: AbortSignal): Promise<Preview> {
    switch (plan.kind) {
      case "fix":
        return this.#ask(["previewFix", { ...plan, language, home: this.home.peek() }], signal, {
          source,
          site: this.#site,
        });
      case "target":
        return this.#ask(["previewTarget", { ...plan, language }], signal, { source });
      case "access":
        return this.#ask(["previewAccess", { ...plan, language }], signal, { source });
      case "letIn":
        return this.#ask(["previewLettingIn", { ...plan, language }], signal, { source });
      case "urls":
        return this.#ask(["previewURLs", { ...plan, language }], signal, { source });
      case "parameters":
        return this.#ask(["previewParameters", { ...plan, language }], signal, { source });
      case "tidy":
        return this.#ask(["previewTidy", plan], signal, { source });
    }
  }

  /** Resolves when the proofs that were asked for before it are done. */
  async turn(signal: AbortSignal): Promise<void> {
    await this.engine.proofs.ask(this.setup.peek(), [], signal);
  }

  /** Each URL as the matcher spells it; empty for text that is none. */
  async normalized(block: Block, signal: AbortSignal): Promise<string[]> {
    const urls =
      this.#normalized.get(block) ??
      decodeText((await this.#ask(["normalized", urlsOf(block)], signal, NO_FILE)).lines).split("\n", block.length);
    this.#normalized.set(block, urls);
    return urls;
  }

  /** That of the open host, even where the URLs of other sites are tested too. */
  get #site(): string {
    return openHost(this.project.peek()).site;
  }

  async #keysOf(block: object, ask: () => Promise<[Go.Keys]>): Promise<Go.Keys> {
    const keys = this.#keys.get(block) ?? (await ask())[0];
    this.#keys.set(block, keys);
    return keys;
  }

  async #ask<One extends Call>(call: One, signal: AbortSignal, about?: Partial<Setup>): Promise<Results<[One]>[0]> {
    const results: Results<[One]> = await this.engine.proofs.ask({ ...this.setup.peek(), ...about }, [call], signal);
    return results[0];
  }
}

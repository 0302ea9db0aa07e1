import { lineText } from "../../bytes/text";
import type { AIStanding, Concern, Severity, Standing } from "../../matcher/operations";
import type { Language } from "../../matcher/robots";
import { commonText } from "../../messages/common";
import { concernText } from "../../messages/concerns";
import { sourceText } from "../../messages/sources";
import { summaryText } from "../../messages/summary";
import type { Audit } from "../../model/audit";
import type { Reviewed } from "../../model/reviewer";
import { shorten } from "../../ui/parts";
import { nameOfSource, namesOfSources } from "../../ui/source-names";

// These functions word a review for the headline, Summary, the report and the ticket. They decide nothing.

/** What a report is about. */
export const subjectOf = ({ site, work }: Audit): string =>
  shorten(site.replace(/^https:\/\//, "") || (work.title ?? ""), 100);

export function reachSentence({ engines: [google, bing] }: Standing, language: Language): string {
  const { reach, both } = summaryText[language];
  if (!google || !bing) return "";
  if (google.extent === bing.extent) return reach[google.extent](both, true);
  return `${reach[google.extent]("Google", false)} ${reach[bing.extent]("Bing", false)}`;
}

/** Is "" where both search engines are free to crawl. */
export function causeSentence({ engines }: Standing, status: number, language: Language): string {
  const barred = engines.find(({ extent }) => extent !== "open");
  if (!barred) return "";
  return barred.line ? summaryText[language].cause(barred.line) : summaryText[language].status(status);
}

export const problemsIn = ({ concerns }: Reviewed): Concern[] => concerns.filter(({ severity }) => severity !== "info");

/** What is said where nothing was found. Sources that stayed with the sender of a link were not looked at. */
export function allClear({ absent, language, list }: Reviewed): string {
  const [t, { sources, outvoted }] = [sourceText[language], list.imported.figures];
  if (absent.length > 0) return t.notAllChecked(namesOfSources(absent, t));
  const uncounted = sources.flatMap((source, i) =>
    outvoted.has(i) ? shorten(nameOfSource(source, sources, t), 60) : [],
  );
  const caveat = uncounted.length > 0 ? ` ${t.notCountedAre(uncounted.slice(0, 4))}` : "";
  return summaryText[language].nothingFound + caveat;
}

export const toneOf = (review: Reviewed): Severity | "good" =>
  problemsIn(review)[0]?.severity ?? (review.absent.length > 0 ? "info" : "good");

export function worstSentence(review: Reviewed): string {
  const { language, setup } = review;
  const [worst] = problemsIn(review);
  if (worst) return causeSentence(review, setup.status, language) || wordConcern(worst, review).title;
  return setup.status < 300 ? allClear(review) : summaryText[language].noFile(setup.status);
}

export interface WordedConcern {
  title: string;
  advice: string;
  /** The text of its line, or "". */
  rule: string;
  /** How many URLs show it, and the one that matters most. */
  urlCount: number;
  example: string;
}

export function wordConcern(concern: Concern, { language, setup, weights, notes, list }: Reviewed): WordedConcern {
  const { kind, line, count, weight, finding } = concern;
  const t = concernText[language];
  const example = list.rows.at(notes.exampleOf(concern.notes))?.url ?? "";
  const evidence = {
    urlCount: notes.countOf(concern.notes),
    example,
    rule: shorten(lineText(setup.source, line), 100),
  };
  if (kind === "lint") {
    const [, first = "", rest = ""] = /^(.+?[.!?](?=\s+[\p{Lu}“„])|.*)\s*(.*)/su.exec(finding?.message ?? "") ?? [];
    return { ...evidence, title: t.inLine(line, first), advice: rest };
  }
  const load = weights?.visits ? commonText[language].load([{ measure: weights.visits, sum: weight }]) : "";
  return { ...evidence, title: t.titles[kind]({ line, count, load }), advice: t.advice[kind] };
}

export type Topic = Exclude<Concern["topic"], "">;

export interface TopicAnswer {
  topic: Topic;
  sentence: string;
  /** Of its worst concern; "info" also where it is neither good nor bad. */
  tone: Severity | "good";
  concerns: Concern[];
}

export function answersOf(review: Reviewed): TopicAnswer[] {
  const { language, ai, list, broken, sitemaps, engines } = review;
  const t = summaryText[language];
  const about = (topic: Topic): Concern[] => review.concerns.filter((concern) => concern.topic === topic);
  const isGoogleOut = engines[0]?.extent === "closed";
  const countOf = (names: (standing: AIStanding) => string[]): number => ai.flatMap(names).length;
  const [admitted, keptOut, folders] = [
    countOf((each) => each.admitted),
    countOf((each) => each.keptOut),
    countOf((each) => each.folders),
  ];
  const aiState = admitted === 0 ? "closed" : keptOut > admitted ? "mostly" : keptOut + folders > 0 ? "mixed" : "open";
  const answers: [Topic, sentence: string, isNeutral: boolean][] = [
    ["search", reachSentence(review, language), false],
    [
      "resources",
      t.resources[isGoogleOut ? "closed" : about("resources").length > 0 ? "blocked" : "fine"],
      isGoogleOut,
    ],
    ["sitemap", review.setup.status < 300 ? t.sitemaps(sitemaps.length) : t.noFileForSitemap, sitemaps.length === 0],
    ["ai", t.ai[aiState], true],
    ["expectations", list.markCount ? t.expectations(list.markCount, broken) : t.noExpectations, list.markCount === 0],
  ];
  return answers.map(([topic, sentence, isNeutral]) => {
    const all = about(topic);
    const worst = (["error", "warning"] as const).find((severity) =>
      all.some((concern) => concern.severity === severity),
    );
    // The sentence says these already.
    const concerns = all.filter(({ kind }) => kind !== "no-sitemap" && kind !== "broken");
    return { topic, sentence, tone: worst ?? (isNeutral ? "info" : "good"), concerns };
  });
}

const NAMED_CRAWLERS = 5;

export function aiSentence({ purpose, admitted, keptOut, folders }: AIStanding, language: Language): string {
  const t = summaryText[language];
  const all = admitted.length + keptOut.length;
  const names = keptOut.slice(0, NAMED_CRAWLERS).join(", ") + (keptOut.length > NAMED_CRAWLERS ? ", …" : ".");
  return [
    `${commonText[language].purposes[purpose]}:`,
    keptOut.length === 0 ? t.admitted : t.keptOut(keptOut.length, all),
    keptOut.length > 0 && admitted.length > 0 && names,
    folders.length > 0 && t.exceptFolders(folders.slice(0, 10).map((folder) => shorten(folder, 60))),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Is "" for a file of no known platform. */
export function platformSentence({ platform, language }: Reviewed): string {
  const { platform: looksLike, editedIn } = summaryText[language];
  const family = platform.replace("WooCommerce", "WordPress").replace(/ \d$/, "") as keyof typeof editedIn;
  return platform && `${looksLike(platform)} ${editedIn[family]}`;
}

import type { ComponentChildren as Words } from "preact";
import type { AgentMeaning, KnownCrawler, Shape } from "../matcher/operations";
import { de, en, translated } from "./translation";

/** A sentence with links or code in it. */
const words = (texts: TemplateStringsArray, ...parts: Words[]): Words => texts.map((text, i) => [text, parts[i]]);

type ByShape = Record<Exclude<Shape, "sequence" | "nothing">, (part: Words) => Words>;
type Purpose = KnownCrawler["purpose"];

const enPurposes: Record<Purpose, string> = {
  search: "for search",
  "ai-training": "for AI training",
  "ai-search": "for AI search",
  "user-triggered": "for fetches that a user asks for",
  tool: "for one of its tools",
};
const dePurposes: Record<Purpose, string> = {
  search: "für die Suche",
  "ai-training": "für KI-Training",
  "ai-search": "für die KI-Suche",
  "user-triggered": "für Abrufe, die ein Nutzer auslöst",
  tool: "für eines seiner Werkzeuge",
};

/** What one line does. internal/audit/outline tests that each shape is true of its patterns. */
export const meaningText = translated(
  {
    title: "This line in words",
    hint: "Put the cursor on a rule or a User-agent line to read what it does.",
    verbs: { blocked: "Blocks", allowed: "Allows", beaten: "Matches" },
    shapes: {
      everything: (_) => "every URL",
      folder: (part) => words`URLs in the folder ${part}`,
      page: (part) => words`exactly the address ${part}`,
      prefix: (part) => words`URLs that start with ${part}`,
      ending: (part) => words`URLs that end in ${part}`,
      query: (_) => "URLs with a question mark, so all that have parameters",
      firstParameter: (part) => words`URLs whose first parameter is ${part}`,
      laterParameter: (part) => words`URLs that have the parameter ${part} after another one`,
      parameter: (part) => words`URLs with a parameter whose name is or ends in ${part}`,
      inner: (part) => words`URLs that contain ${part} somewhere after their start`,
      contains: (part) => words`URLs that contain ${part}`,
    } as ByShape,
    sequence: (steps: Words) => words`URLs that ${steps}`,
    starts: (part: Words) => words`start with ${part}`,
    contains: (part: Words) => words`contain ${part}`,
    ends: (part: Words) => words`end in ${part}`,
    andThen: ", then ",
    suchAs: (path: Words) => words`, such as ${path}`,
    butNot: (path: Words) => words`, but not ${path}`,
    empty: "An empty rule matches nothing, and so blocks nothing.",
    matchesNothing:
      "This rule never applies: no URL fits it. A rule needs a path that starts with /, and a crawler to be for.",
    onlyByStandard:
      "Google never applies this rule, as no URL is spelt that way. Other crawlers may. Write %20 for a space.",
    otherWins: {
      allowed: (path: Words, line: Words) => words`${path} is allowed by ${line}.`,
      blocked: (path: Words, line: Words) => words`${path} is blocked by ${line}.`,
    },
    exceptions: (lines: Words) => words`Exceptions: ${lines}.`,
    idle: "This line changes no verdict.",
    notFor: (crawler: string) => `${crawler} does not follow this line.`,
    star: "Stands for crawlers without a group of their own.",
    starIncludes: (names: string[]) => `Here that includes ${en.list(names)}.`,
    known: (name: string, operator: string, purpose: Purpose) =>
      `${name} is run by ${operator}, ${enPurposes[purpose]}.`,
    preference: (name: string, operator: string, purpose: Purpose) =>
      `${name} fetches nothing itself: it tells ${operator} what it may use ${enPurposes[purpose]}.`,
    unknown: (name: string) => `${name} is no crawler that we know.`,
    readOnlyBy: (names: string[]) => `Of the crawlers that we know, this line counts only for ${en.list(names)}.`,
    gets: (count: number, lines: Words) => words`${en.count(count, "rule applies", "rules apply")}: ${lines}.`,
    getsNone: "No rule applies.",
    span: (first: number, last: number) => `lines ${first} to ${last}`,
    extents: {
      open: "So everything is open.",
      closedExcept: "So everything is closed, with exceptions.",
      closed: "So everything is closed.",
    } as Partial<Record<AgentMeaning["extent"], string>>,
    skipsStar: "The rules for * do not apply to it.",
    followers: (names: string[]) => `Also for ${en.list(names)}.`,
    more: (count: number) => `${en.number(count)} more`,
  },
  {
    title: "Diese Zeile in Worten",
    hint: "Setzen Sie den Cursor auf eine Regel oder eine User-agent-Zeile, um zu lesen, was sie bewirkt.",
    verbs: { blocked: "Sperrt", allowed: "Erlaubt", beaten: "Passt auf" },
    shapes: {
      everything: (_) => "jede URL",
      folder: (part) => words`URLs im Verzeichnis ${part}`,
      page: (part) => words`genau die Adresse ${part}`,
      prefix: (part) => words`URLs, die mit ${part} beginnen`,
      ending: (part) => words`URLs, die auf ${part} enden`,
      query: (_) => "URLs mit Fragezeichen, also alle mit Parametern",
      firstParameter: (part) => words`URLs, deren erster Parameter ${part} ist`,
      laterParameter: (part) => words`URLs mit dem Parameter ${part} hinter einem anderen`,
      parameter: (part) => words`URLs mit einem Parameter, der ${part} heißt oder so endet`,
      inner: (part) => words`URLs, die ${part} irgendwo nach ihrem Anfang enthalten`,
      contains: (part) => words`URLs, die ${part} enthalten`,
    },
    sequence: (steps) => words`URLs, die ${steps}`,
    starts: (part) => words`mit ${part} beginnen`,
    contains: (part) => words`${part} enthalten`,
    ends: (part) => words`auf ${part} enden`,
    andThen: ", dann ",
    suchAs: (path) => words`, etwa ${path}`,
    butNot: (path) => words`, aber nicht ${path}`,
    empty: "Eine leere Regel passt auf nichts und sperrt daher nichts.",
    matchesNothing:
      "Diese Regel greift nie: Keine URL passt. Eine Regel braucht einen Pfad, der mit / beginnt, und einen Crawler, für den sie gilt.",
    onlyByStandard:
      "Google wendet diese Regel nie an, da keine URL so geschrieben wird; andere Crawler womöglich schon. Schreiben Sie %20 für ein Leerzeichen.",
    otherWins: {
      allowed: (path, line) => words`${path} ist durch ${line} erlaubt.`,
      blocked: (path, line) => words`${path} ist durch ${line} gesperrt.`,
    },
    exceptions: (lines) => words`Ausnahmen: ${lines}.`,
    idle: "Diese Zeile ändert kein Ergebnis.",
    notFor: (crawler) => `${crawler} folgt dieser Zeile nicht.`,
    star: "Steht für Crawler ohne eigene Gruppe.",
    starIncludes: (names) => `Hier gehören dazu ${de.list(names)}.`,
    known: (name, operator, purpose) => `${name} wird von ${operator} betrieben, ${dePurposes[purpose]}.`,
    preference: (name, operator, purpose) =>
      `${name} ruft selbst nichts ab: Der Name sagt ${operator}, was es ${dePurposes[purpose]} verwenden darf.`,
    unknown: (name) => `${name} ist kein Crawler, den wir kennen.`,
    readOnlyBy: (names) => `Von den Crawlern, die wir kennen, gilt diese Zeile nur für ${de.list(names)}.`,
    gets: (count, lines) => words`${de.count(count, "Regel gilt", "Regeln gelten")}: ${lines}.`,
    getsNone: "Keine Regel gilt.",
    span: (first, last) => `Zeilen ${first} bis ${last}`,
    extents: {
      open: "Damit ist alles offen.",
      closedExcept: "Damit ist bis auf Ausnahmen alles gesperrt.",
      closed: "Damit ist alles gesperrt.",
    },
    skipsStar: "Die Regeln für * gelten für ihn nicht.",
    followers: (names) => `Gilt auch für ${de.list(names)}.`,
    more: (count) => `${de.number(count)} weitere`,
  },
);

export type MeaningText = typeof meaningText.en;

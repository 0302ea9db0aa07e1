import type { Language } from "../matcher/robots";
import { isOn } from "../state/param-names";
import { withoutLastBlanks } from "./code-block";

/** The form that an author gives an example. */
export interface Form {
  isCompact: boolean;
  /** One column of verdicts for each, or none for a single list. */
  crawlers: readonly string[];
  task: string;
  exercise: Exercise | null;
}

/** How an embed behaves, beside the project that it shows. */
export interface Options extends Form {
  readOnly: boolean;
  theme: string;
  /** The crawlers for which there is no column left. */
  surplus: readonly string[];
}

export interface Exercise {
  locksUrls: boolean;
  /** Either may be empty. */
  hint: string;
  solution: string;
}

export const PLAIN_FORM: Form = { isCompact: false, crawlers: [], task: "", exercise: null };

export const MOST_COLUMNS = 4;

export const OPTION_NAMES = [
  "readonly",
  "theme",
  "compact",
  "crawlers",
  "task",
  "exercise",
  "lock-urls",
  "hint",
  "solution",
];

/** The place of a crawler among the columns; that of the first where it has none. */
export const columnOf = (crawlers: readonly string[], crawler: string): number =>
  Math.max(
    crawlers.findIndex((name) => name.toLowerCase() === crawler.toLowerCase()),
    0,
  );

/** Each name once, and no empty one. */
export const distinctNames = (names: readonly string[]): string[] =>
  names.filter((name, at) => name !== "" && columnOf(names, name) === at);

/** Commas let a name have spaces. */
const namesIn = (list: string): string[] =>
  distinctNames(list.split(list.includes(",") ? "," : /\s/).map((name) => name.trim()));

export function readOptions(get: (name: string) => string | null): Options {
  const theme = get("theme");
  const crawlers = namesIn(get("crawlers") ?? "");
  return {
    readOnly: isOn(get("readonly")),
    theme: theme === "light" || theme === "dark" ? theme : "",
    isCompact: isOn(get("compact")),
    crawlers: crawlers.slice(0, MOST_COLUMNS),
    surplus: crawlers.slice(MOST_COLUMNS),
    task: get("task")?.trim() ?? "",
    exercise: isOn(get("exercise"))
      ? { locksUrls: isOn(get("lock-urls")), hint: get("hint") ?? "", solution: get("solution") ?? "" }
      : null,
  };
}

export function formAttributes({ isCompact, crawlers, task, exercise }: Form): [name: string, value: string][] {
  const all: [string, string][] = [
    ["compact", isCompact ? "true" : ""],
    ["crawlers", crawlers.some((name) => /\s/.test(name)) ? `${crawlers.join(", ")},` : crawlers.join(" ")],
    ["exercise", exercise ? "true" : ""],
    ["task", task.trim()],
    ["lock-urls", exercise?.locksUrls ? "true" : ""],
    ["hint", exercise?.hint.trim() ?? ""],
    ["solution", withoutLastBlanks(exercise?.solution ?? "")],
  ];
  return all.filter(([, value]) => value !== "");
}

/** Makes a link to a project, or its fragment, open as an embed's view. */
export const frameLink = (link: string, form: Form, language: Language): string =>
  `${link}&${new URLSearchParams([["embed", "1"], ["lang", language], ...formAttributes(form)])}`;

/** What embed.css goes by. */
export function frameClasses({ theme, isCompact, crawlers, exercise }: Options): string {
  return ["embed", theme, isCompact && "compact", crawlers.length > 0 && "comparison", exercise && "exercise"]
    .filter(Boolean)
    .join(" ");
}

import { linesOf } from "../bytes/text";
import { verdictOf } from "../matcher/codes";
import type { Language } from "../matcher/robots";
import { textOf } from "../model/project/host";
import { openHost } from "../model/project/hosts";
import type { Project } from "../model/project/project";
import { isBlank, Rows } from "../model/project/rows";
import type { Questions } from "../model/questions/questions";
import { setupOf } from "../model/questions/setup";
import { readParams, toAttributes } from "../state/params";
import type { Carried } from "./carried";
import { carry } from "./carry";
import { withoutLastBlanks } from "./code-block";
import { columnOf, type Form, formAttributes } from "./options";

/** A project in the form of an embed. */
export interface Example extends Form {
  robots: string;
  attributes: [name: string, value: string][];
  language: Language;
  /** Those of the columns of results. */
  columnNames: readonly string[];
  /** Null for more URLs than a page of documentation should list. */
  carried: Carried | null;
  /** The URLs whose verdict HTML and Markdown cannot carry. */
  turned: string[];
}

export const MAX_CARRIED_URLS = 500;

/** HTML cannot hold a NUL. */
export const embeddedText = (project: Project): string =>
  withoutLastBlanks(linesOf(textOf(openHost(project))).join("\n")).replaceAll("\0", "\uFFFD");

/** The URLs of a project that get another verdict in its embedded form. */
async function urlsThatTurn(
  project: Project,
  embedded: Project,
  questions: Questions,
  signal: AbortSignal,
): Promise<string[]> {
  const rows = Rows.of(project.typed.slice().filter(({ url }) => !isBlank(url)));
  const { codes: before } = await questions.results(rows, setupOf(project), signal);
  const { codes: after } = await questions.results(embedded.typed, setupOf(embedded), signal);
  return rows.urls().filter((_, i) => verdictOf(before[i] as number) !== verdictOf(after[i] as number));
}

/** The results are those of the project as the embed will read it, which has escaped URLs and is UTF-8. */
export async function exampleOf(
  project: Project,
  form: Form,
  language: Language,
  questions: Questions,
  signal: AbortSignal,
): Promise<Example> {
  const robots = embeddedText(project);
  const isComparison = form.crawlers.length > 0;
  // A line break in a value could end the HTML block in Markdown.
  const settings = new Map(toAttributes(project).map(([name, value]) => [name, value.replace(/\s/g, " ")]));
  // An older embed.js must refuse columns, and not show one crawler in their place.
  if (isComparison) settings.set("v", "4");
  const embedded = readParams(robots, (name) => settings.get(name) ?? null, /\s+/).project;
  const columnNames = isComparison ? form.crawlers : [embedded.crawler];
  const isCarried = embedded.typed.length <= MAX_CARRIED_URLS;
  const wishes = { crawlers: columnNames, first: columnOf(columnNames, embedded.crawler), isComparison, language };
  return {
    ...form,
    robots,
    attributes: [...settings, ...formAttributes(form)],
    language,
    columnNames,
    turned: await urlsThatTurn(project, embedded, questions, signal),
    carried: isCarried ? await carry(embedded, wishes, questions, signal) : null,
  };
}

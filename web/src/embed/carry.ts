import { resultOf } from "../matcher/codes";
import type { Finding } from "../matcher/operations";
import type { Language } from "../matcher/robots";
import { commonText } from "../messages/common";
import { whyText } from "../messages/why";
import type { Project } from "../model/project/project";
import { isBlank } from "../model/project/rows";
import type { Answers } from "../model/questions/evaluator";
import type { Questions } from "../model/questions/questions";
import { assumptions, caveats, decisionSentences, shownWarnings } from "../ui/sentences";
import { expectationLabel, matchedIn } from "../ui/url-labels";
import type { Carried, CarriedColumn, CarriedRow } from "./carried";

interface Wishes {
  crawlers: readonly string[];
  /** The place of the one that the notes are about. */
  first: number;
  isComparison: boolean;
  language: Language;
}

/** Sentences for more URLs would make the code long, and the matcher brings them anyway. */
const MOST_EXPLAINED = 12;

async function columnOf(
  answers: Answers,
  wishes: Wishes,
  questions: Questions,
  signal: AbortSignal,
): Promise<CarriedColumn> {
  const { results, summary, setup } = answers;
  // Beside several crawlers, an expectation always says whose it is.
  const own = wishes.isComparison ? "" : summary.crawler.name;
  const rows: CarriedRow[] = [];
  for (const [index, row] of [...answers.rows].entries()) {
    if (isBlank(row.url)) continue;
    const unmet = results.unmetAt(index);
    const explanation = rows.length < MOST_EXPLAINED && (await questions.explanation(row, setup, signal));
    rows.push({
      ...resultOf(row.url, results.codeAt(index)),
      expected: row.marks.length,
      unmet: unmet.length,
      expectation: expectationLabel(row.marks, unmet, own, commonText[wishes.language]),
      matched: explanation ? matchedIn(row.url, explanation) : [],
      why: explanation ? decisionSentences({ ...answers, explanation }, whyText[wishes.language]).join(" ") : "",
    });
  }
  return { rows, ignored: summary.ignored.map(({ first, last }) => ({ start: first, end: last })) };
}

function notesOf(answers: Answers, findings: Finding[], language: Language): Carried["notes"] {
  const common = commonText[language];
  const why = whyText[language];
  const notes = [
    { kind: "reason", text: answers.rows.urlCount > 0 ? decisionSentences(answers, why).join(" ") : why.noUrl },
    ...caveats(answers, why, common.dialects).map((text) => ({ kind: "caveat", text })),
    { kind: "assumption", text: assumptions(answers, why, common.dialects).join(" ") },
    ...shownWarnings(findings).map(({ severity, line, message }) => ({
      kind: severity,
      text: `${common.line(line)}: ${message}`,
    })),
  ];
  return notes.filter(({ text }) => text);
}

/** Asks the matcher for all that an embed shows before it is live. */
export async function carry(
  project: Project,
  wishes: Wishes,
  questions: Questions,
  signal: AbortSignal,
): Promise<Carried> {
  const { language } = wishes;
  const carried: Carried = { language, columns: [], notes: [] };
  for (const [place, crawler] of wishes.crawlers.entries()) {
    const { answers, findings } = await questions.answersFor({ ...project, crawler }, language, signal);
    carried.columns.push(await columnOf(answers, wishes, questions, signal));
    if (place === wishes.first) carried.notes = notesOf(answers, findings, language);
  }
  return carried;
}

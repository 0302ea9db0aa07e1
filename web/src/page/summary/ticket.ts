import { fenceFor } from "../../markdown";
import type { Concern } from "../../matcher/operations";
import { commonText } from "../../messages/common";
import { compareText } from "../../messages/compare";
import { reportText } from "../../messages/report";
import { sourceText } from "../../messages/sources";
import { summaryText } from "../../messages/summary";
import type { Audit } from "../../model/audit";
import { newlyIn } from "../../model/questions/changes";
import { shorten } from "../../ui/parts";
import { describeSources } from "../../ui/source-names";
import { allClear, answersOf, platformSentence, subjectOf, wordConcern } from "./wording";

const MOST_DIFF_LINES = 80;

/** The @ and # of a tracker would reach people and other tickets. */
const plain = (text: string): string => text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>|~&#@$]/g, "\\$&");

function code(text: string): string {
  const [fence, gap] = [fenceFor(text, 1), text.includes("`") ? " " : ""];
  return fence + gap + text + gap + fence;
}

/** The report in short, as Markdown. */
export function ticketOf(audit: Audit): string {
  const { review, tally, effects, crawler, edit } = audit;
  const { language } = review;
  const [t, summary, common, compare] = [
    reportText[language],
    summaryText[language],
    commonText[language],
    compareText[language],
  ];
  const problem = (concern: Concern, number: number): string => {
    const { title, rule, advice, example } = wordConcern(concern, review);
    const parts = [
      plain(title),
      rule && `(${code(rule)})`,
      plain(advice),
      example && `${summary.example}: ${code(shorten(example, 200))}`,
    ];
    return `${number}. ${parts.filter(Boolean).join(" ")}`;
  };
  const total = (verdict: "allowed" | "blocked"): string =>
    `- ${common.verdicts[verdict]}: ${plain(common.weighed(tally.verdicts[verdict], effects.weights?.[verdict]))}`;
  const answer = ({ topic, sentence, concerns }: ReturnType<typeof answersOf>[number]): string =>
    `- **${summary.topics[topic]}:** ${plain([sentence, ...concerns.slice(0, 8).map((concern) => wordConcern(concern, review).title)].join(" "))}`;
  const blocks = [
    `## ${plain(t.title(subjectOf(audit)))} (${t.date(Date.now())})`,
    edit && t.aboutProposal,
    answersOf(review).map(answer).join("\n"),
    `### ${summary.mostImportant}`,
    review.top.map((place, i) => problem(review.concerns[place] as Concern, i + 1)).join("\n") ||
      plain(allClear(review)),
    plain(platformSentence(review)),
  ];
  if (review.list.urlCount > 0)
    blocks.push(
      `### ${t.list}`,
      plain(t.listTotals(common.urls(review.list.urlCount), shorten(crawler, 60))),
      `${total("allowed")}\n${total("blocked")}`,
    );
  const imports = describeSources(review.list.imported.figures, sourceText[language]).slice(0, 20);
  if (imports.length > 0) blocks.push(sourceText[language].used, imports.map((line) => `- ${plain(line)}`).join("\n"));
  if (edit) {
    const signs = { same: " ", removed: "-", added: "+" };
    const lines = edit.diff.map(({ kind, text }) => (kind === "gap" ? "@@" : signs[kind] + text));
    const diff = [
      ...lines.slice(0, MOST_DIFF_LINES),
      ...(lines.length > MOST_DIFF_LINES ? [common.andMore(lines.length - MOST_DIFF_LINES)] : []),
    ].join("\n");
    const changed = (["blocked", "allowed"] as const).flatMap((verdict) => {
      const indexes = newlyIn(edit.urls, verdict);
      return indexes.length > 0
        ? `- ${compare.newly[verdict]}: ${plain(common.weighed(indexes.length, review.weights?.loadOf(indexes)))}`
        : [];
    });
    blocks.push(`### ${t.changes}`, changed.join("\n"), `${fenceFor(diff, 3)}diff\n${diff}\n${fenceFor(diff, 3)}`);
  }
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

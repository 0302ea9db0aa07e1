import { tokensOf } from "../editor/tokens";
import { embedText } from "../messages/embed";
import { resultText } from "../messages/results";
import type { CarriedRow } from "./carried";
import { type Content, make } from "./dom";
import type { Field } from "./field";
import { marked, pickedRow, type Still, settingsOf, urlOf, waitingButton } from "./still";

/** More would only be scrolled, so the rest are drawn as one. */
const MOST_ROWS = 500;

const asRows = (lines: string[]): string[] =>
  lines.length > MOST_ROWS ? [...lines.slice(0, MOST_ROWS), lines.slice(MOST_ROWS).join("\n")] : lines;

const sumOf = (rows: CarriedRow[], field: "expected" | "unmet"): number =>
  rows.reduce((sum, row) => sum + row[field], 0);

function progress({ carried, exercise, language }: Still): HTMLElement | null {
  const rows = carried?.columns[0]?.rows ?? [];
  const all = sumOf(rows, "expected");
  if (!exercise || all === 0) return null;
  const met = all - sumOf(rows, "unmet");
  return make("span", met === all ? "progress solved" : "progress", {}, embedText[language].progress(met, all));
}

export function robotsPane(field: Field, still: Still): void {
  const { robots, carried, pick, crawlers, language, isShown, readOnly } = still;
  const t = resultText[language];
  const column = carried?.columns[pick.column];
  const pickedLine = pickedRow(still)?.line;
  const rows = asRows(robots.split("\n")).map((text, i) => {
    const number = i + 1;
    const decided = column?.rows.filter(({ line }) => line === number) ?? [];
    const verdict = decided[0]?.verdict;
    const isIgnored = column?.ignored.some(({ start, end }) => start <= number && number <= end);
    const styles = [
      "text",
      verdict ? `decides-${verdict}` : isIgnored && "ignored",
      number === pickedLine && "selected",
    ];
    return [
      make("span", "line-number", { "aria-hidden": "true" }, String(number)),
      make(
        "span",
        styles.filter(Boolean).join(" "),
        { "aria-hidden": "true", "data-decides": isShown && verdict },
        marked(text, tokensOf(text)),
      ),
      make("span", "count-gutter", {}, verdict && make("span", `count ${verdict}`, {}, t.urls(decided.length))),
    ];
  });
  const beside = [make("span", "muted", {}, settingsOf(still)), crawlers.length > 0 && progress(still)];
  field.draw("robots.txt", readOnly, beside, rows);
}

function totals(rows: CarriedRow[], { language, isShown }: Still): HTMLElement {
  const kinds = ["allowed", "blocked", "out-of-scope", "invalid", "broken"] as const;
  const counts = kinds.map(
    (kind) =>
      [kind, kind === "broken" ? sumOf(rows, "unmet") : rows.filter(({ verdict }) => verdict === kind).length] as const,
  );
  return make(
    "span",
    "totals",
    isShown ? Object.fromEntries(counts.map(([kind, count]) => [`data-${kind}`, count])) : {},
    counts.map(
      ([kind, count], i) =>
        (i < 2 || count > 0) && waitingButton(`total ${kind}`, kind, resultText[language].totals[kind](count)),
    ),
  );
}

/** Without a result, it only takes the room of one. */
function verdictCell(still: Still, row: number, column: number): HTMLElement {
  const { carried, crawlers, pick, language, isShown } = still;
  const result = carried?.columns[column]?.rows[row];
  const crawler = crawlers[column];
  const data = {
    "data-url": result?.url,
    "data-verdict": result?.verdict,
    "data-line": result?.line,
    "data-crawler": crawler,
  };
  const isPicked = crawler && row === pick.row && column === pick.column;
  const style = `verdict ${result?.verdict ?? "pending"}${isPicked ? " picked" : ""}`;
  const badge = make(
    "span",
    style,
    result && isShown ? data : {},
    resultText[language].verdicts[result?.verdict ?? "blocked"],
  );
  return make("span", crawler ? "column-gutter" : "verdict-gutter", { "data-column": column }, badge);
}

/** In an exercise, whether the row is met; otherwise what decides it. */
function remarkOn({ expected, unmet, line, reason }: CarriedRow, { exercise, crawlers, language }: Still): Content {
  const t = resultText[language];
  const score = unmet > 0 ? "unmet" : "met";
  if (exercise && expected > 0) return make("span", `score ${score}`, {}, t.scores[score]);
  if (crawlers.length > 0) return "";
  return make("span", line ? "reason" : "reason none", {}, line ? t.line(line) : t.reasons[reason]);
}

function urlRow(still: Still, url: string, row: number): Content {
  const { carried, crawlers, pick, language, isShown, exercise } = still;
  const result = carried?.columns[pick.column]?.rows[row];
  const isPicked = result && row === pick.row;
  const expectation = (carried?.language === language && result?.expectation) || false;
  const text = make(
    "span",
    `text${isPicked ? " selected" : ""}${result?.unmet ? " broken" : ""}`,
    { "aria-hidden": "true", [isShown ? "data-expectation" : "data-remark"]: expectation },
    isPicked ? urlOf(result) : url,
  );
  const remark = make("span", "reason-gutter", {}, result && remarkOn(result, still));
  if (crawlers.length === 0) return [verdictCell(still, row, 0), text, remark];
  const cells = crawlers.map((_, column) => verdictCell(still, row, column));
  return [make("span", ""), text, make("span", "column-gutters", {}, exercise && remark, cells)];
}

function columnNames({ crawlers, pick }: Still): HTMLElement {
  const buttons = crawlers.map((name, column) => {
    const data = { "data-part": `column-${column}`, "data-column": column };
    return make(
      "button",
      "column-name",
      { type: "button", "aria-pressed": String(column === pick.column), ...data },
      name,
    );
  });
  return make("span", "column-gutters", {}, buttons);
}

export function urlPane(field: Field, still: Still, urls: string[]): void {
  const { carried, crawlers, language, readOnly, exercise } = still;
  const results = carried?.columns[0]?.rows;
  const rows = results?.length === 0 ? [] : asRows(urls).map((url, row) => urlRow(still, url, row));
  const beside = crawlers.length > 0 ? columnNames(still) : results && (progress(still) ?? totals(results, still));
  field.draw(resultText[language].testUrls, readOnly || Boolean(exercise?.locksUrls), beside, rows);
}

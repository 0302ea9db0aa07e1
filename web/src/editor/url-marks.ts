import {
  type EditorState,
  type Extension,
  type Line,
  RangeSetBuilder,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { Decoration, gutter } from "@codemirror/view";
import type { ReadonlySignal } from "@preact/signals";
import { openLineOf, resultOf } from "../matcher/codes";
import type { Language, Result } from "../matcher/robots";
import type { CommonText } from "../messages/common";
import type { Doubts } from "../model/doubts";
import { nameOfSite } from "../model/project/host";
import type { Marks } from "../model/project/marks";
import type { Rows } from "../model/project/rows";
import type { Weights } from "../model/project/weights";
import type { Answers } from "../model/questions/evaluator";
import { hasResult } from "../model/questions/tally";
import { expectationLabel, matchedIn, reasonLabel } from "../ui/url-labels";
import { Label } from "./label";
import { decorateView, linesInView } from "./mount";

/** The results of a list for each of several crawlers. */
export interface ColumnResults extends Pick<Answers, "setup" | "rows"> {
  codes: Int32Array[];
}

/** One column of verdicts for each crawler, in the place of the chosen one's. */
export interface Columns {
  crawlers: readonly string[];
  results: ReadonlySignal<ColumnResults | null>;
  chosen: ReadonlySignal<number>;
  choose(column: number): void;
}

export interface UrlMarks {
  rows: Rows;
  /** For each line of a filtered list, the index of its row. */
  indexes: readonly number[] | null;
  answers: Answers | null;
  /** An expectation of any other crawler says whose it is. */
  crawler: string;
  selected: number;
  /** The URLs that this line decides stand out. */
  relatedLine: number;
  weights: Weights | null;
  isExercise: boolean;
  columns: { results: ColumnResults | null; chosen: number } | null;
  doubts: Doubts;
  language: Language;
  text: CommonText;
}

export const setUrlMarks = StateEffect.define<UrlMarks>();

const shown = StateField.define<UrlMarks | null>({
  create: () => null,
  update: (value, { effects }) => effects.findLast((effect) => effect.is(setUrlMarks))?.value ?? value,
});

interface Row extends Result {
  index: number;
  /** Is 0 unless its line is in the open file. */
  openLine: number;
  /** The name of the host that a bare path is on, among several; or "". */
  host: string;
  expected: Marks;
  /** The crawlers whose expectation is not met. */
  unmet: string[];
  /** What is said of its other reading, or "". */
  doubt: string;
  marks: UrlMarks;
}

function rowAt(state: EditorState, position: number): Row | null {
  const marks = state.field(shown);
  if (!marks?.answers) return null;
  const { rows, indexes, answers } = marks;
  const offset = state.doc.lineAt(position).number - 1;
  const index = indexes ? (indexes[offset] ?? -1) : offset;
  const row = rows.at(index);
  const code = answers.results.codeAt(index);
  const hasMoved = answers.rows.length !== rows.length && answers.rows.at(index)?.url !== row?.url;
  if (!row || hasMoved || !hasResult(row.url, code)) return null;
  const unmet = row.marks.length > 0 ? answers.results.unmetAt(index) : [];
  const doubt = marks.doubts.get(index)?.says[marks.language] ?? "";
  const host = row.host && answers.setup.others.length > 0 ? nameOfSite(row.host) : "";
  return {
    ...resultOf(row.url, code),
    index,
    openLine: openLineOf(code),
    host,
    expected: row.marks,
    unmet,
    doubt,
    marks,
  };
}

function verdictLabel({ url, verdict, line, marks, doubt }: Row): Label {
  const data = { url, verdict, line: String(line), ...(doubt && { doubt }) };
  return new Label(marks.text.verdicts[verdict], `verdict ${doubt ? "doubted" : verdict}`, data);
}

function columnLabel({ url, index, marks }: Row, crawler: string, column: number): Label | null {
  const { results, chosen } = marks.columns ?? {};
  const code = results?.codes[column]?.[index];
  const hasMoved = results?.rows.length !== marks.rows.length && results?.rows.at(index)?.url !== url;
  if (code === undefined || hasMoved) return null;
  const { verdict, line } = resultOf(url, code);
  const style = `verdict ${verdict}${index === marks.selected && column === chosen ? " picked" : ""}`;
  return new Label(marks.text.verdicts[verdict], style, { url, verdict, line: String(line), crawler });
}

/** In an exercise, whether the row is met; otherwise what decides it. */
function remarkLabel({ verdict, line, reason, expected, unmet, marks }: Row): Label | null {
  const score = unmet.length > 0 ? "unmet" : "met";
  if (marks.isExercise && expected.length > 0) return new Label(marks.text.scores[score], `score ${score}`);
  if (marks.columns) return null;
  return new Label(reasonLabel({ verdict, reason, line }, marks.text), line ? "reason" : "reason none");
}

function weightLabel({ index, marks: { weights, text } }: Row): Label | null {
  const weight = weights?.at(index);
  return weight ? new Label(text.number(weight), "weight") : null;
}

const MATCHED = Decoration.mark({ class: "matched" });

function markMatched({ text, from }: Line, { index, marks }: Row, builder: RangeSetBuilder<Decoration>): void {
  if (marks.answers?.selected !== index) return;
  for (const { start, end } of matchedIn(text, marks.answers.explanation))
    builder.add(from + start, from + end, MATCHED);
}

const lineMarks = decorateView((view) => {
  const builder = new RangeSetBuilder<Decoration>();
  for (const line of linesInView(view)) {
    const row = rowAt(view.state, line.from);
    if (!row) continue;
    const { marks, index, expected, unmet, doubt } = row;
    const styles = [
      index === marks.selected && "selected",
      doubt && "doubted",
      row.openLine && row.openLine === marks.relatedLine && "related",
      unmet.length > 0 && "broken",
    ];
    const attributes: Record<string, string> = {};
    if (doubt || row.host) attributes["data-remark"] = doubt || `${expected.length > 0 ? " · " : ""}${row.host}`;
    if (expected.length > 0)
      attributes["data-expectation"] = expectationLabel(expected, unmet, marks.crawler, marks.text);
    builder.add(line.from, line.from, Decoration.line({ class: styles.filter(Boolean).join(" "), attributes }));
    markMatched(line, row, builder);
  }
  return builder.finish();
});

function labelGutter(
  name: string,
  side: "before" | "after",
  labelOf: (row: Row) => Label | null,
  onPick?: () => void,
): Extension {
  return gutter({
    class: `${name}-gutter`,
    side,
    lineMarker(view, { from }) {
      const row = rowAt(view.state, from);
      return row && labelOf(row);
    },
    lineMarkerChange: ({ state, startState }) => state.field(shown) !== startState.field(shown),
    domEventHandlers: {
      // On mousedown, since the answer to a pending edit may replace the label before a click ends.
      mousedown(view, { to }) {
        view.dispatch({ selection: { anchor: to } });
        onPick?.();
        return true;
      },
    },
  });
}

export function urlMarks(columns?: Columns): Extension {
  const remarks = labelGutter("reason", "after", remarkLabel);
  if (!columns)
    return [
      shown,
      lineMarks,
      labelGutter("verdict", "before", verdictLabel),
      labelGutter("weight", "after", weightLabel),
      remarks,
    ];
  const gutters = columns.crawlers.map((crawler, column) =>
    labelGutter(
      "column",
      "after",
      (row) => columnLabel(row, crawler, column),
      () => columns.choose(column),
    ),
  );
  return [shown, lineMarks, remarks, gutters];
}

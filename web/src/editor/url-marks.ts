import {
  type EditorState,
  type Extension,
  type Line,
  RangeSetBuilder,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { type BlockInfo, Decoration, type EditorView, gutter } from "@codemirror/view";
import { PENDING, resultOf } from "../matcher/codes";
import type { Result } from "../matcher/robots";
import type { CommonText } from "../messages/common";
import type { Answers } from "../model/evaluator";
import { breaks, type Expectations, hasResult } from "../model/tally";
import { Label } from "./label";
import { decorateView, linesInView } from "./mount";

export interface UrlMarks {
  urls: readonly string[];
  /** For each line of a filtered list, the index of its URL. */
  rows: readonly number[] | null;
  answers: Answers | null;
  expectations: Expectations;
  selected: number;
  /** The URLs that this line decides stand out. */
  relatedLine: number;
  text: CommonText;
}

export const setUrlMarks = StateEffect.define<UrlMarks>();

const shown = StateField.define<UrlMarks | null>({
  create: () => null,
  update: (value, { effects }) => effects.findLast((effect) => effect.is(setUrlMarks))?.value ?? value,
});

interface Row extends Result {
  index: number;
  broken: boolean;
  marks: UrlMarks;
}

function rowAt(state: EditorState, position: number): Row | null {
  const marks = state.field(shown);
  if (!marks?.answers) return null;
  const { urls, rows, answers, expectations } = marks;
  const offset = state.doc.lineAt(position).number - 1;
  const index = rows ? (rows[offset] ?? -1) : offset;
  const url = urls[index];
  const code = answers.codes[index] ?? PENDING;
  const hasMoved = answers.urls.length !== urls.length && answers.urls[index] !== url;
  if (url === undefined || hasMoved || !hasResult(url, code)) return null;
  return { ...resultOf(url, code), index, broken: breaks(expectations[index], code), marks };
}

function verdictLabel({ url, verdict, line, marks }: Row): Label {
  return new Label(marks.text.verdicts[verdict], `verdict ${verdict}`, { url, verdict, line: String(line) });
}

function reasonLabel({ line, reason, marks }: Row): Label {
  return new Label(line ? marks.text.line(line) : marks.text.reasons[reason], "reason");
}

const MATCHED = Decoration.mark({ class: "matched" });

/** Where escaping has changed the path, only the Why tab can show what matched. */
function markMatched(line: Line, { index, marks }: Row, builder: RangeSetBuilder<Decoration>): void {
  if (marks.answers?.selected !== index) return;
  const { path, candidates } = marks.answers.explanation;
  const requested = (line.text.split("#")[0] as string).trimEnd();
  if (!requested.endsWith(path)) return;
  const offset = line.from + requested.length - path.length;
  for (const { start, end } of candidates[0]?.matched ?? []) builder.add(offset + start, offset + end, MATCHED);
}

const lineMarks = decorateView((view) => {
  const builder = new RangeSetBuilder<Decoration>();
  for (const line of linesInView(view)) {
    const row = rowAt(view.state, line.from);
    if (!row) continue;
    const { marks, index, broken } = row;
    const expectation = marks.expectations[index];
    const styles = [
      index === marks.selected && "selected",
      row.line && row.line === marks.relatedLine && "related",
      broken && "broken",
    ];
    const attributes: Record<string, string> = expectation
      ? { "data-expectation": marks.text.expectations[expectation] }
      : {};
    builder.add(line.from, line.from, Decoration.line({ class: styles.filter(Boolean).join(" "), attributes }));
    markMatched(line, row, builder);
  }
  return builder.finish();
});

function selectRow(view: EditorView, { from }: BlockInfo): boolean {
  view.dispatch({ selection: { anchor: from } });
  return true;
}

function labelGutter(side: "before" | "after", labelOf: (row: Row) => Label): Extension {
  return gutter({
    class: `${side}-gutter`,
    side,
    lineMarker(view, { from }) {
      const row = rowAt(view.state, from);
      return row && labelOf(row);
    },
    lineMarkerChange: ({ state, startState }) => state.field(shown) !== startState.field(shown),
    // On mousedown, since the answer to a pending edit may replace the label before a click ends.
    domEventHandlers: { mousedown: selectRow },
  });
}

export const urlMarks: Extension = [
  shown,
  lineMarks,
  labelGutter("before", verdictLabel),
  labelGutter("after", reasonLabel),
];

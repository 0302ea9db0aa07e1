import {
  type ChangeDesc,
  type EditorState,
  type Extension,
  RangeSetBuilder,
  StateEffect,
  StateField,
  type Text,
} from "@codemirror/state";
import { Decoration, gutter } from "@codemirror/view";
import type { Summary } from "../matcher/operations";
import type { RuleTally } from "../model/questions/tally";
import { Label } from "./label";
import { decorateView, linesInView } from "./mount";

export interface RuleMarks {
  rules: ReadonlyMap<number, RuleTally>;
  ignored: Summary["ignored"];
  cloudflare: Summary["cloudflare"];
  /** The line that decides the selected URL. */
  selected: number;
  /** The line that the list is filtered by. */
  filtered: number;
  label(rule: RuleTally, line: number): string;
}

/** Null says that the marks are out of date, and that new ones are on their way. */
export const setRuleMarks = StateEffect.define<RuleMarks | null>();

interface Shown {
  marks: RuleMarks;
  stale: boolean;
  /** The text that the marks are about, and the edits since. */
  doc: Text;
  edits: ChangeDesc | null;
}

export const hasCurrentMarks = (state: EditorState): boolean => state.field(shown)?.stale === false;

const shown = StateField.define<Shown | null>({
  create: () => null,
  update(value, { effects, docChanged, changes, newDoc }) {
    const effect = effects.findLast((candidate) => candidate.is(setRuleMarks));
    if (effect?.value) return { marks: effect.value, stale: false, doc: newDoc, edits: null };
    if (!value || !(effect || docChanged)) return value;
    return { ...value, stale: true, edits: value.edits?.composeDesc(changes) ?? changes.desc };
  },
});

/** Old marks stay with their lines and fade, rather than flicker at each keystroke. */
function marksAt(state: EditorState, position: number): (Shown & { line: number; rule?: RuleTally }) | null {
  const value = state.field(shown);
  if (!value) return null;
  const before = value.edits?.invertedDesc.mapPos(position, -1) ?? position;
  const line = value.doc.lineAt(before);
  return line.from === before ? { ...value, line: line.number, rule: value.marks.rules.get(line.number) } : null;
}

const lineMarks = decorateView((view) => {
  const builder = new RangeSetBuilder<Decoration>();
  for (const { from } of linesInView(view)) {
    const at = marksAt(view.state, from);
    if (!at) continue;
    const { rule, line, marks, stale } = at;
    if (marks.cloudflare.first <= line && line <= marks.cloudflare.last)
      builder.add(
        from,
        from,
        Decoration.line({ class: line === marks.cloudflare.first ? "cloudflare first" : "cloudflare" }),
      );
    if (rule) {
      const style = `decides-${rule.verdict}${line === marks.selected ? " selected" : ""}`;
      builder.add(
        from,
        from,
        Decoration.line({ class: style, attributes: stale ? {} : { "data-decides": rule.verdict } }),
      );
    } else if (marks.ignored.some(({ first, last }) => first <= line && line <= last)) {
      builder.add(from, from, Decoration.line({ class: "ignored" }));
    }
  }
  return builder.finish();
});

export function ruleMarks(onCountClick: (line: number) => void): Extension {
  const counts = gutter({
    class: "count-gutter",
    side: "after",
    lineMarker(view, { from }) {
      const at = marksAt(view.state, from);
      if (!at?.rule) return null;
      const style = `count ${at.rule.verdict}${at.line === at.marks.filtered ? " pressed" : ""}`;
      return new Label(at.marks.label(at.rule, at.line), style);
    },
    lineMarkerChange: ({ state, startState }) => state.field(shown) !== startState.field(shown),
    domEventHandlers: {
      click(view, { from }) {
        if (marksAt(view.state, from)?.rule) onCountClick(view.state.doc.lineAt(from).number);
        return true;
      },
    },
  });
  return [shown, lineMarks, counts];
}

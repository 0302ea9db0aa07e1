import { isolateHistory } from "@codemirror/commands";
import { Annotation, Text, type Transaction } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { commonEnds } from "../lists";

const external = Annotation.define<true>();

/** True for an edit that the user made in the editor itself. */
export const isUserEdit = (transaction: Transaction): boolean =>
  transaction.docChanged && !transaction.annotation(external);

/** Brings the editor up to date as one step that can be undone, and leaves unchanged lines alone. */
export function replaceLines(view: EditorView, lines: readonly string[]): void {
  const { doc } = view.state;
  const ends = commonEnds(doc.toJSON(), lines);
  if (ends.prefix === doc.lines && doc.lines === lines.length) return;
  // Both sides keep at least one line in the changed stretch, so that no line break needs special care.
  const shorter = Math.min(doc.lines, lines.length);
  const prefix = Math.min(ends.prefix, shorter - 1);
  const suffix = Math.min(ends.suffix, shorter - 1 - prefix);
  const insert = Text.of(lines.slice(prefix, lines.length - suffix));
  view.dispatch({
    changes: { from: doc.line(prefix + 1).from, to: doc.line(doc.lines - suffix).to, insert },
    annotations: [external.of(true), isolateHistory.of("full")],
    filter: false,
  });
}

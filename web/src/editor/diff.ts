import { unifiedMergeView } from "@codemirror/merge";
import { EditorState, Text } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { linesOf } from "../state/source-text";
import { colouring } from "./colouring";
import { describeEditor, mountEditor } from "./mount";

export interface DiffText {
  diffLabel: string;
  /** CodeMirror puts the number in the place of $. */
  unchangedLines: string;
}

/** Returns the function that removes it. */
export function mountDiff(host: HTMLElement, before: Uint8Array, after: Uint8Array, text: DiffText): () => void {
  const extensions = [
    unifiedMergeView({
      original: Text.of(linesOf(before)),
      mergeControls: false,
      syntaxHighlightDeletions: false,
      collapseUnchanged: { margin: 2 },
      diffConfig: { scanLimit: 2000, timeout: 20 },
    }),
    lineNumbers(),
    colouring,
    describeEditor(text.diffLabel),
    EditorView.lineWrapping,
    EditorView.editorAttributes.of({ class: "diff" }),
    EditorView.editable.of(false),
    EditorState.readOnly.of(true),
    EditorState.phrases.of({ "$ unchanged lines": text.unchangedLines }),
  ];
  const view = mountEditor(host, EditorState.create({ doc: Text.of(linesOf(after)), extensions }));
  return () => view.destroy();
}

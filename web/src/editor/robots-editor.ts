import { type Diagnostic, diagnosticCount, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, Text, type Transaction, type TransactionSpec } from "@codemirror/state";
import { EditorView, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { batch, computed, effect, type ReadonlySignal, untracked } from "@preact/signals";
import { needsEncoding } from "../bytes/recoding";
import { hasUnfitBytes, linesOf } from "../bytes/text";
import { MAX_SOURCE_BYTES } from "../limits";
import { commonEnds } from "../lists";
import type { Finding } from "../matcher/operations";
import { commonText } from "../messages/common";
import type { Lint, Playground } from "../model/playground";
import { colouring } from "./colouring";
import { completion } from "./completion";
import { DocumentBytes } from "./document-bytes";
import { endBurstOnMove, isTyping, isUserEdit, replaceLines } from "./external-change";
import { cursorLine, describeEditor, editing, keepCaretInSight, mountEditor, scrollToLine } from "./mount";
import { hasCurrentMarks, ruleMarks, setRuleMarks } from "./rule-marks";

export interface RobotsEditorOptions {
  readOnly?: boolean;
  /** What the margin shows in the place of lint's findings. */
  margin?: ReadonlySignal<Lint | null>;
  onFix?(finding: Finding): void;
  /** Makes the change where a whole file is pasted over the text. */
  onPasteFile?(source: Uint8Array): void;
  onRecode?(): void;
  onTooLarge?(): void;
  onCountClick(line: number): void;
}

/** Returns the function that removes it. */
export function mountRobotsEditor(host: HTMLElement, playground: Playground, options: RobotsEditorOptions): () => void {
  const wording = new Compartment();
  let source = playground.robots.peek();
  let opening = playground.openFile.peek();

  function takeEdit(edit: Transaction): void {
    const isFile = pastesFile(edit);
    // Another file owes nothing to the encoding of the one that it replaces.
    if (isFile) bytes = new DocumentBytes(Text.empty, new Uint8Array());
    const edited = bytes.bytesOf(edit.newDoc);
    source = edited.source;
    if (isFile && options.onPasteFile) options.onPasteFile(source);
    else playground.edit(source, isTyping(edit) ? "robots" : undefined);
    // A text that is the file again has the file's own bytes.
    source = playground.robots.peek();
    if (edited.recoded) options.onRecode?.();
  }

  function onUpdate(update: ViewUpdate): void {
    batch(() => {
      endBurstOnMove(update, playground.history);
      if (update.docChanged) keepFilterOnItsRule(playground, update);
      // Pasting a text over itself is no change.
      for (const edit of update.transactions)
        if (isUserEdit(edit) && !edit.newDoc.eq(edit.startState.doc)) takeEdit(edit);
      playground.cursorLine.value = update.view.hasFocus ? cursorLine(update.state) : 0;
    });
  }

  const withinLimit = EditorState.transactionFilter.of((transaction) => {
    // A character takes three bytes at most, so only a huge text needs counting.
    const { newDoc } = transaction;
    if (!transaction.docChanged || 3 * newDoc.length < MAX_SOURCE_BYTES) return transaction;
    if (new Blob([newDoc.toString()]).size <= MAX_SOURCE_BYTES) return transaction;
    options.onTooLarge?.();
    return [];
  });

  // Such an edit would write U+FFFD over the bytes. A text without any is the user's own, as after a paste over all.
  const keepsUnfitBytes = EditorState.transactionFilter.of((transaction) => {
    const losesBytes = transaction.docChanged && needsEncoding(source) && hasUnfitBytes(transaction.newDoc.toString());
    return losesBytes ? [] : transaction;
  });

  function freshState(): EditorState {
    return EditorState.create({
      doc: Text.of(linesOf(source)),
      extensions: [
        completion(() => playground.catalogue.peek()),
        editing,
        lintGutter(),
        lineNumbers(),
        colouring,
        ruleMarks(options.onCountClick),
        withinLimit,
        keepsUnfitBytes,
        wording.of(describeEditor("robots.txt", text.peek().robotsHint)),
        EditorState.readOnly.of(options.readOnly ?? false),
        EditorView.updateListener.of(onUpdate),
      ],
    });
  }

  const text = computed(() => commonText[playground.language.value]);
  const view = mountEditor(host, freshState());
  // The margin's tooltip closes when the window sees the mouse elsewhere, and the window cannot see into a shadow root.
  view.dom.addEventListener(
    "mousemove",
    (event) => (event.target as Element).closest(".cm-tooltip") && event.stopPropagation(),
  );
  let bytes = new DocumentBytes(view.state.doc, source);

  /** After an undo or a fix, the cursor shows what has changed. */
  function showChange(): void {
    const lines = linesOf(source);
    const same = commonEnds(view.state.doc.toJSON(), lines);
    if (same.prefix === lines.length && view.state.doc.lines === lines.length) return;
    const { from, end } = replaceLines(view, { count: lines.length, same, slice: (a, b) => lines.slice(a, b) });
    view.dispatch({ selection: { anchor: end } });
    scrollToLine(view, view.state.doc.lineAt(from).number);
  }

  /** Every effect calls this first, since marks must never meet another text than their own. */
  function followSource(): void {
    const wanted = playground.robots.value;
    const wantedOpening = playground.openFile.value;
    if (wanted === source && wantedOpening === opening) return;
    const isOtherProject = wantedOpening !== opening;
    [source, opening] = [wanted, wantedOpening];
    untracked(() => {
      if (isOtherProject) {
        view.setState(freshState());
        view.scrollDOM.scrollTop = 0;
      } else showChange();
      bytes = new DocumentBytes(view.state.doc, source);
    });
  }
  const dispatch = (spec: TransactionSpec): void => untracked(() => view.dispatch(spec));
  const decidingLine = computed(() => {
    const explanation = playground.answers.value?.explanation;
    return explanation?.host === 0 ? explanation.line : 0;
  });

  const stops = [
    keepCaretInSight(view),
    effect(() => dispatch({ effects: wording.reconfigure(describeEditor("robots.txt", text.value.robotsHint)) })),
    effect(() => {
      followSource();
      const answers = playground.answers.value;
      const tally = playground.tally.value;
      const t = text.value;
      const weights = playground.weightTally.value;
      if (!answers || !tally || !playground.isCurrent.value) {
        if (hasCurrentMarks(view.state)) dispatch({ effects: setRuleMarks.of(null) });
        return;
      }
      dispatch({
        effects: setRuleMarks.of({
          rules: tally.rules,
          ignored: answers.summary.ignored,
          cloudflare: answers.summary.cloudflare,
          selected: decidingLine.value,
          filtered: playground.filter.line.value,
          label: ({ count }, line) =>
            answers.complete
              ? t.weighed(
                  count,
                  weights
                    ?.ofLine(line)
                    .filter(({ sum }) => sum !== 0)
                    .slice(0, 1),
                )
              : "…",
        }),
      });
    }),
    effect(() => {
      followSource();
      const lint = (options.margin ?? playground.lint).value;
      if (lint?.source !== source || lint.findings.length + diagnosticCount(view.state) === 0) return;
      const diagnostics = lint.findings.map((finding) => diagnosticOf(finding, view.state.doc, options));
      dispatch(setDiagnostics(view.state, diagnostics));
    }),
    effect(() => {
      void [playground.selected.value, playground.openFile.value];
      const line = decidingLine.value;
      if (!view.hasFocus) scrollToLine(view, line);
    }),
    effect(() => {
      const wanted = playground.lineToShow.value;
      if (!wanted) return;
      followSource();
      const { from } = view.state.doc.line(Math.min(wanted.line, view.state.doc.lines));
      dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
      untracked(() => view.focus());
      playground.lineToShow.value = null;
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    view.destroy();
  };
}

function pastesFile(edit: Transaction): boolean {
  const { changes, startState, newDoc } = edit;
  let replacesAll = false;
  changes.iterChanges((from, to, _from, _to, inserted) => {
    const { doc } = startState;
    replacesAll ||=
      inserted.lines > 1 && inserted.length > 1 && (doc.sliceString(0, from) + doc.sliceString(to)).trim() === "";
  });
  return replacesAll && newDoc.length > 0 && !edit.isUserEvent("move");
}

function keepFilterOnItsRule({ filter }: Playground, { startState, state, changes }: ViewUpdate): void {
  const line = filter.line.peek();
  if (line === 0 || line > startState.doc.lines) return;
  const { from, to } = startState.doc.line(line);
  const removed = changes.mapPos(from, 1) >= changes.mapPos(to, -1);
  filter.line.value = removed ? 0 : state.doc.lineAt(changes.mapPos(from, 1)).number;
}

function diagnosticOf(finding: Finding, doc: Text, { onFix }: RobotsEditorOptions): Diagnostic {
  const { from, to } = doc.line(Math.min(Math.max(finding.line, 1), doc.lines));
  const { severity, message, fix, span } = finding;
  const [start, end] = span.end > 0 ? [from + span.start, from + span.end] : [from, to];
  const apply = (view: EditorView): void => {
    view.focus(); // the dialog gives the focus back, and this button will be gone by then
    onFix?.(finding);
  };
  return {
    from: Math.min(start, to),
    to: Math.min(end, to),
    severity,
    message,
    actions: fix && onFix ? [{ name: fix.title, apply }] : [],
  };
}

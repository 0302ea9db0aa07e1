import { Compartment, EditorState, type Extension, Text } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { batch, computed, effect, untracked } from "@preact/signals";
import { MAX_URLS } from "../limits";
import { sameItems } from "../lists";
import { lineOf } from "../matcher/codes";
import { commonText } from "../messages/common";
import type { Answers } from "../model/evaluator";
import type { Playground } from "../model/playground";
import { isUserEdit, replaceLines } from "./external-change";
import { publishLabels } from "./label";
import { cursorLine, describeEditor, editing, linesInView, mountEditor, scrollToLine } from "./mount";
import { setUrlMarks, urlMarks } from "./url-marks";

export interface UrlEditorOptions {
  readOnly?: boolean;
  /** Returns a promise of what to insert instead, for text that is more than a plain list. */
  onPaste?(text: string): Promise<string> | null;
  onTooMany?(): void;
}

/** The list is an editor because that draws only what is visible, and can be typed in. Returns the function that removes it. */
export function mountUrlEditor(host: HTMLElement, playground: Playground, options: UrlEditorOptions): () => void {
  const wording = new Compartment();
  const text = computed(() => commonText[playground.language.value]);
  let urls = playground.urls.peek();
  /** What the editor shows while the list is filtered, and the whole list that it goes back to. */
  let rows: readonly number[] | null = null;
  let unfiltered: EditorState | null = null;
  let drawn: Answers | null = null;

  const indexAt = (line: number): number | undefined => (rows ? rows[line - 1] : line - 1);

  const isDrawnCurrent = (): boolean => playground.isCurrent.peek() && drawn === playground.answers.peek();

  function reportView(view: EditorView): void {
    const visible = [...linesInView(view)].flatMap(({ number }) => indexAt(number) ?? []);
    if (!sameItems(visible, playground.visible.peek())) playground.visible.value = visible;
  }

  function onUpdate(update: ViewUpdate): void {
    batch(() => {
      const edited = update.transactions.some(isUserEdit);
      if (edited) {
        urls = linesAfter(update, urls);
        playground.update({ urls });
      }
      const index = indexAt(cursorLine(update.state));
      if ((edited || update.selectionSet) && index !== undefined) playground.cursorUrl.value = index;
      if (update.viewportChanged || update.docChanged) reportView(update.view);
      publishLabels(update.view, isDrawnCurrent());
    });
  }

  const withinLimit = EditorState.transactionFilter.of((transaction) => {
    if (transaction.newDoc.lines <= MAX_URLS + 1) return transaction;
    options.onTooMany?.();
    return [];
  });

  function stateOf(lines: readonly string[], readOnly: boolean): EditorState {
    const extensions: Extension = [
      editing,
      urlMarks,
      withinLimit,
      wording.of([]),
      EditorState.readOnly.of(readOnly),
      EditorView.updateListener.of(onUpdate),
      EditorView.domEventHandlers({ paste: (event, view) => pasteTable(event, view, options) }),
    ];
    return EditorState.create({ doc: Text.of(lines.length > 0 ? lines : [""]), extensions });
  }

  const view = mountEditor(host, stateOf(urls, options.readOnly ?? false));

  function show(wantedUrls: readonly string[], wantedRows: readonly number[] | null): void {
    if (wantedRows) {
      if (wantedRows === rows && wantedUrls === urls) return;
      unfiltered ??= view.state;
      [urls, rows] = [wantedUrls, wantedRows];
      view.setState(
        stateOf(
          rows.map((index) => urls[index] as string),
          true,
        ),
      );
      if (!rows.includes(playground.selected.value)) playground.cursorUrl.value = rows[0] ?? 0;
    } else {
      if (!unfiltered && wantedUrls === urls) return;
      if (unfiltered) view.setState(unfiltered);
      [urls, rows, unfiltered] = [wantedUrls, null, null];
      replaceLines(view, urls);
      scrollToLine(view, playground.selected.value + 1);
    }
    reportView(view);
  }

  const description = computed(() =>
    describeEditor(text.value.testUrls, playground.filter.rows.value ? "" : text.value.urlsHint),
  );

  const stops = [
    effect(() => {
      const marks = {
        urls: playground.urls.value,
        rows: playground.filter.rows.value,
        answers: playground.answers.value,
        expectations: playground.expectations.value,
        selected: playground.selected.value,
        relatedLine: playground.cursorLine.value,
        text: text.value,
      };
      const wanted = description.value;
      untracked(() => {
        show(marks.urls, marks.rows);
        const reword = wording.get(view.state) === wanted ? [] : [wording.reconfigure(wanted)];
        drawn = marks.answers;
        view.dispatch({ effects: [setUrlMarks.of(marks), ...reword] });
      });
    }),
    effect(() => publishLabels(view, playground.isCurrent.value && isDrawnCurrent())),
    effect(() => {
      const index = playground.cursorUrl.value;
      if (!rows && index !== indexAt(cursorLine(view.state))) scrollToLine(view, index + 1);
    }),
    effect(() => {
      const line = playground.cursorLine.value;
      const codes = playground.answers.peek()?.codes;
      if (!line || !codes || rows || !playground.isCurrent.peek()) return;
      scrollToLine(view, codes.findIndex((code) => lineOf(code) === line) + 1);
    }),
  ];
  reportView(view);
  return () => {
    for (const stop of stops) stop();
    view.destroy();
  };
}

/** Copies only the changed lines out of the editor. */
function linesAfter({ changes, startState, state }: ViewUpdate, before: readonly string[]): string[] {
  let [start, end] = [startState.doc.length, 0];
  changes.iterChangedRanges((from, to) => {
    [start, end] = [Math.min(start, from), Math.max(end, to)];
  });
  const keptBefore = startState.doc.lineAt(start).number - 1;
  const keptAfter = startState.doc.lines - startState.doc.lineAt(end).number;
  const changed = [...state.doc.iterLines(keptBefore + 1, state.doc.lines - keptAfter + 1)];
  return before.slice(0, keptBefore).concat(changed, before.slice(before.length - keptAfter));
}

function pasteTable(event: ClipboardEvent, view: EditorView, { onPaste }: UrlEditorOptions): boolean {
  const urls = view.state.readOnly ? null : onPaste?.(event.clipboardData?.getData("text/plain") ?? "");
  void urls?.then((text) => {
    if (text) view.dispatch(view.state.replaceSelection(text), { userEvent: "input.paste", scrollIntoView: true });
  });
  return Boolean(urls);
}

import { Compartment, EditorState, type Extension, Prec, Text } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { batch, computed, effect, untracked } from "@preact/signals";
import { MAX_URLS } from "../limits";
import { sameItems } from "../lists";
import { openLineOf } from "../matcher/codes";
import { commonText } from "../messages/common";
import { NO_DOUBTS } from "../model/doubts";
import type { Playground } from "../model/playground";
import { isBlank, type Row, type Rows, urlsThatDiffer } from "../model/project/rows";
import type { Answers } from "../model/questions/evaluator";
import { endBurstOnMove, isTyping, isUserEdit, replaceLines } from "./external-change";
import { publishLabels } from "./label";
import { cursorLine, describeEditor, editing, linesInView, mountEditor, scrollToLine } from "./mount";
import { rowsAfter } from "./row-edits";
import { type ColumnResults, type Columns, setUrlMarks, urlMarks } from "./url-marks";

export interface Paste {
  text: string;
  /** All of the list is selected. */
  replacesAll: boolean;
  /** The line has other text beside the selection. */
  isWithinLine: boolean;
  /** Puts text in the place of the selection. */
  insert(text: string): void;
}

export interface UrlEditorOptions {
  readOnly?: boolean;
  isExercise?: boolean;
  columns?: Columns;
  showsDoubts?: boolean;
  /** Returns true where it takes the paste over, for text that is more than a plain list. */
  onPaste?(paste: Paste): boolean;
  onTooMany?(): void;
}

/** Shows the typed URLs. Returns the function that removes it. */
export function mountUrlEditor(host: HTMLElement, playground: Playground, options: UrlEditorOptions): () => void {
  const wording = new Compartment();
  const text = computed(() => commonText[playground.language.value]);
  let rows = playground.typed.peek();
  let opening = playground.openings.peek();
  /** What the editor shows while the list is filtered, and the whole list that it goes back to. */
  let indexes: readonly number[] | null = null;
  let unfiltered: { state: EditorState; rows: Rows } | null = null;
  let drawn: Answers | null = null;
  let drawnColumns: ColumnResults | null = null;
  const { columns } = options;
  const gutters = urlMarks(columns);

  const indexAt = (line: number): number | undefined => (indexes ? indexes[line - 1] : line - 1);

  function isDrawnCurrent(): boolean {
    const areColumnsCurrent =
      !columns || (drawn !== null && drawnColumns?.setup === drawn.setup && drawnColumns.rows === drawn.rows);
    return playground.isCurrent.peek() && drawn === playground.answers.peek() && areColumnsCurrent;
  }

  function reportView(view: EditorView): void {
    const visible = [...linesInView(view)].flatMap(({ number }) => indexAt(number) ?? []);
    if (!sameItems(visible, playground.visibleTyped.peek())) playground.visibleTyped.value = visible;
  }

  function onUpdate(update: ViewUpdate): void {
    batch(() => {
      endBurstOnMove(update, playground.history);
      const edits = update.transactions.filter(isUserEdit);
      for (const edit of edits) {
        rows = rowsAfter(edit, rows);
        playground.change({ typed: rows }, isTyping(edit) ? "urls" : undefined);
      }
      const index = indexAt(cursorLine(update.state));
      // The selection may be among the imported rows, and only the user takes it from there.
      const isOwn = update.view.hasFocus || playground.cursorRow.peek() < rows.length;
      const hasMoved =
        edits.length > 0 || (isOwn && update.selectionSet) || (update.focusChanged && update.view.hasFocus);
      if (hasMoved && index !== undefined) playground.cursorRow.value = index;
      if (update.viewportChanged || update.docChanged) reportView(update.view);
      publishLabels(update.view, isDrawnCurrent());
    });
  }

  const withinLimit = EditorState.transactionFilter.of((transaction) => {
    if (transaction.newDoc.lines <= MAX_URLS + 1) return transaction;
    options.onTooMany?.();
    return [];
  });

  /**
   * A filtered list cannot be edited, so an edit first returns to the whole list, at the same place. One that reaches
   * beyond its line would meet rows that were hidden: then the cursor goes to the end of the list, and this returns true.
   */
  function leaveFilter(key = ""): boolean {
    if (!indexes || options.readOnly) return false;
    const { doc, selection } = view.state;
    const { anchor, head, empty } = selection.main;
    const line = doc.lineAt(head);
    const index = indexAt(doc.lineAt(head).number);
    const joinsLines = empty && ((key === "Backspace" && head === line.from) || (key === "Delete" && head === line.to));
    const isWithinLine = index !== undefined && doc.lineAt(anchor).number === line.number;
    playground.filter.clear();
    const own = view.state.doc.line(isWithinLine ? index + 1 : view.state.doc.lines);
    const placeOf = (at: number): number => (isWithinLine ? own.from + at - line.from : own.to);
    view.dispatch({ selection: { anchor: placeOf(anchor), head: placeOf(head) } });
    scrollToLine(view, own.number);
    return !isWithinLine || joinsLines;
  }

  /** For text that is put in, which then gets a line of its own. */
  function leaveFilterForText(): void {
    const needsLine = leaveFilter() && !isBlank(view.state.doc.line(view.state.doc.lines).text);
    if (needsLine) view.dispatch(view.state.replaceSelection("\n"), { userEvent: "input.type" });
  }

  const typingInFilter = Prec.highest(
    EditorView.domEventHandlers({
      keydown(event) {
        if (!indexes || options.readOnly || !["Backspace", "Delete", "Enter"].includes(event.key)) return false;
        // Deleting a word or a line may reach further than one character does.
        return leaveFilter(event.key) || event.ctrlKey || event.metaKey || event.altKey;
      },
      cut: () => leaveFilter(),
      beforeinput({ inputType, data }) {
        if (!indexes || options.readOnly || inputType.startsWith("history")) return false;
        if (data) leaveFilterForText();
        else leaveFilter();
        if (data) view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type" });
        return true;
      },
    }),
  );

  function onPaste(event: ClipboardEvent): boolean {
    leaveFilterForText();
    const { state } = view;
    const { from, to } = state.selection.main;
    const replacesAll = to > from && from === 0 && to === state.doc.length;
    const isWithinLine = !isBlank(
      state.sliceDoc(state.doc.lineAt(from).from, from) + state.sliceDoc(to, state.doc.lineAt(to).to),
    );
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    return !state.readOnly && Boolean(options.onPaste?.({ text: pasted, replacesAll, isWithinLine, insert }));
  }

  function insert(pasted: string): void {
    leaveFilterForText();
    view.dispatch(view.state.replaceSelection(pasted), { userEvent: "input.paste", scrollIntoView: true });
  }

  function stateOf(lines: readonly string[], readOnly = options.readOnly ?? false): EditorState {
    const extensions: Extension = [
      typingInFilter,
      editing,
      gutters,
      withinLimit,
      wording.of([]),
      EditorState.readOnly.of(readOnly),
      EditorView.updateListener.of(onUpdate),
      EditorView.domEventHandlers({ paste: onPaste }),
    ];
    return EditorState.create({ doc: Text.of(lines.length > 0 ? lines : [""]), extensions });
  }

  const view = mountEditor(host, stateOf(rows.urls()));

  function putCursorOn(line: number): void {
    if (line < 1 || line > view.state.doc.lines) return;
    view.dispatch({ selection: { anchor: view.state.doc.line(line).to } });
    scrollToLine(view, line);
  }

  function showFiltered(wanted: Rows, passing: readonly number[]): void {
    if (passing === indexes && !urlsThatDiffer(rows, wanted)) {
      rows = wanted;
      return;
    }
    unfiltered ??= { state: view.state, rows };
    [rows, indexes] = [wanted, passing];
    view.setState(
      stateOf(
        passing.map((index) => (wanted.at(index) as Row).url),
        true,
      ),
    );
    const selected = playground.selected.value;
    if (selected < wanted.length) putCursorOn(Math.max(passing.indexOf(selected), 0) + 1);
  }

  function showAll(wanted: Rows): void {
    const back = unfiltered;
    const selected = playground.selected.value;
    if (back) view.setState(back.state);
    const same = urlsThatDiffer(back?.rows ?? rows, wanted);
    [rows, indexes, unfiltered] = [wanted, null, null];
    if (same) {
      const { from, end } = replaceLines(view, { count: rows.length, same, slice: (a, b) => wanted.urls(a, b) });
      // After an undo, the cursor shows what has changed.
      const first = view.state.doc.lineAt(from);
      const last = view.state.doc.lineAt(end);
      view.dispatch({ selection: { anchor: last.number - first.number > 1 ? first.to : end } });
      scrollToLine(view, cursorLine(view.state));
    } else if (back) putCursorOn(selected + 1);
  }

  function show(wanted: Rows, passing: readonly number[] | null, wantedOpening: number): void {
    if (wantedOpening !== opening) {
      [opening, rows, indexes, unfiltered] = [wantedOpening, wanted, null, null];
      view.setState(stateOf(rows.urls()));
      view.scrollDOM.scrollTop = 0;
    } else if (wanted === rows && passing === indexes) return;
    if (passing) showFiltered(wanted, passing);
    else showAll(wanted);
    reportView(view);
  }

  const description = computed(() =>
    describeEditor(text.value.testUrls, playground.filter.typed.value ? "" : text.value.urlsHint),
  );

  const stops = [
    effect(() => {
      const wanted = [playground.typed.value, playground.filter.typed.value, playground.openings.value] as const;
      const asked = playground.rowToShow.value;
      const weights = playground.weights.value;
      const marks = {
        rows: playground.rows.value,
        indexes: wanted[1],
        answers: playground.answers.value,
        crawler: columns ? "" : playground.crawlerName.value,
        columns: columns ? { results: columns.results.value, chosen: columns.chosen.value } : null,
        selected: playground.selected.value,
        relatedLine: playground.cursorLine.value,
        weights: weights?.list.start === wanted[0].length ? weights : null,
        isExercise: options.isExercise ?? false,
        doubts: options.showsDoubts ? playground.doubts.value : NO_DOUBTS,
        language: playground.language.value,
        text: text.value,
      };
      const words = description.value;
      untracked(() => {
        show(...wanted);
        if (asked && asked.index < rows.length) {
          playground.rowToShow.value = null;
          putCursorOn((indexes ? indexes.indexOf(asked.index) : asked.index) + 1);
          if (asked.takesFocus) view.focus();
        }
        const reword = wording.get(view.state) === words ? [] : [wording.reconfigure(words)];
        drawn = marks.answers;
        drawnColumns = marks.columns?.results ?? null;
        view.dispatch({ effects: [setUrlMarks.of(marks), ...reword] });
      });
    }),
    effect(() => publishLabels(view, playground.isCurrent.value && isDrawnCurrent())),
    effect(() => {
      const line = playground.cursorLine.value;
      const codes = playground.answers.peek()?.results.codes;
      if (!line || !codes || indexes || !playground.isCurrent.peek()) return;
      scrollToLine(view, codes.subarray(0, rows.length).findIndex((code) => openLineOf(code) === line) + 1);
    }),
  ];
  reportView(view);
  return () => {
    for (const stop of stops) stop();
    view.destroy();
  };
}

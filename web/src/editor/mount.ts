import { defaultKeymap } from "@codemirror/commands";
import type { EditorState, Extension, Line } from "@codemirror/state";
import {
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  placeholder,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import editorStyles from "generated/editor-styles.txt";
import { adoptStyles } from "../ui/styles";

/** Left to the browser, this would bring inline styles, which a strict policy reports, and blur which text is new. */
function typeOverSelection({ inputType, data, cancelable }: InputEvent, view: EditorView): boolean {
  const { state } = view;
  if (inputType !== "insertText" || !data || !cancelable || state.readOnly || state.selection.main.empty) return false;
  view.dispatch(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  return true;
}

/** CodeMirror's history is left out: the project has one, for both editors and all else. */
export const editing: Extension = [
  keymap.of(defaultKeymap),
  EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
  highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
  EditorView.lineWrapping,
];

export function describeEditor(label: string, hint = ""): Extension {
  return [EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }), hint ? placeholder(hint) : []];
}

/** A strict policy blocks CodeMirror's styles in a document, but not in a shadow root. */
export function mountEditor(host: HTMLElement, state: EditorState): EditorView {
  const outer = host.getRootNode();
  const root = outer instanceof ShadowRoot ? outer : (host.shadowRoot ?? host.attachShadow({ mode: "open" }));
  adoptStyles(root, editorStyles);
  return new EditorView({ state, root, parent: root === outer ? host : root });
}

export function* linesInView({ state, viewport }: EditorView): Generator<Line> {
  const last = state.doc.lineAt(viewport.to).number;
  for (let number = state.doc.lineAt(viewport.from).number; number <= last; number++) yield state.doc.line(number);
}

/** Decorates only what is drawn, so that the cost does not grow with the document. */
export function decorateView(decorate: (view: EditorView) => DecorationSet): Extension {
  return ViewPlugin.define(
    (view) => ({
      decorations: decorate(view),
      update(update: ViewUpdate): void {
        if (update.viewportChanged || update.focusChanged || update.transactions.length > 0)
          this.decorations = decorate(update.view);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );
}

/**
 * Unlike CodeMirror's scrollIntoView, this never scrolls the page around the editor.
 * The heights of lines that were never drawn are estimates, so it may take several tries.
 */
export function scrollToLine(view: EditorView, number: number, tries = 3): void {
  view.requestMeasure({
    key: scrollToLine,
    read: () => {
      if (number < 1 || number > view.state.doc.lines) return null;
      const { top, bottom } = view.lineBlockAt(view.state.doc.line(number).from);
      const { scrollTop, clientHeight } = view.scrollDOM;
      return top < scrollTop || bottom > scrollTop + clientHeight ? top - clientHeight / 3 : null;
    },
    write: (top) => {
      if (top === null) return;
      view.scrollDOM.scrollTop = top;
      if (tries > 1) requestAnimationFrame(() => scrollToLine(view, number, tries - 1));
    },
  });
}

export const cursorLine = (state: EditorState): number => state.doc.lineAt(state.selection.main.head).number;

/** What comes up below an editor must not cover its caret. Returns the function that stops it. */
export function keepCaretInSight(view: EditorView): () => void {
  const { scrollDOM } = view;
  let heightBefore = 0;
  const resizes = new ResizeObserver(() => {
    const { top, bottom } = view.lineBlockAt(view.state.selection.main.head);
    const wasInSight = top < scrollDOM.scrollTop + heightBefore;
    heightBefore = scrollDOM.clientHeight;
    const needed = bottom + view.documentPadding.top - scrollDOM.clientHeight;
    if (view.hasFocus && wasInSight && needed > scrollDOM.scrollTop) scrollDOM.scrollTop = needed;
  });
  resizes.observe(scrollDOM);
  return () => resizes.disconnect();
}

import { EditorView } from "@codemirror/view";
import { encodeText } from "../bytes/text";
import { scrollToLine } from "../editor/mount";
import type { Playground } from "../model/playground";
import { withText } from "../model/project/host";
import { withHost } from "../model/project/hosts";
import { type Row, Rows, retyped } from "../model/project/rows";
import type { Handover } from "./contract";

const COUNTERPARTS: Record<string, string> = {
  robots: ".robots .cm-content",
  urls: ".urls .cm-content",
  crawler: ".picker input",
  reset: ".reset",
  copy: ".copy",
  link: ".bar a",
  hint: ".hint summary",
  solution: ".solution summary",
};

/** A URL keeps its expectations, and so does one that was edited in its place. */
function rowsAfter(before: readonly Row[], lines: readonly string[]): Rows {
  const byUrl = new Map(before.map((row) => [row.url, row]));
  const kept = new Set(lines);
  const editedAt = (index: number): Row | undefined =>
    lines.length === before.length && !kept.has(before[index]?.url ?? "") ? before[index] : undefined;
  return Rows.of(lines.map((line, index) => byUrl.get(line) ?? retyped(editedAt(index), line)));
}

/** Gives the live view the texts and selections of the still one, and the crawler of a picked column. The early typing is one step. */
export function takeOver(
  state: Handover,
  crawler: string | undefined,
  container: HTMLElement,
  playground: Playground,
): void {
  const partOf = (name: string): HTMLElement | null =>
    container.querySelector(COUNTERPARTS[name] ?? `:is(.total, .column-name).${name}`);
  const project = playground.project.peek();
  const host = playground.host.peek();
  const edited = state.robots.text === null ? host : withText(host, encodeText(state.robots.text));
  playground.change({
    hosts: withHost(project, host, edited).hosts,
    crawler: crawler ?? project.crawler,
    ...(state.urls.text !== null && { typed: rowsAfter(playground.typed.peek().slice(), state.urls.text.split("\n")) }),
  });
  for (const name of ["robots", "urls"] as const) {
    const { selection } = state[name];
    const view = EditorView.findFromDOM(partOf(name) as HTMLElement);
    if (!view || !selection) continue;
    const { doc } = view.state;
    const head = Math.min(selection.head, doc.length);
    view.dispatch({ selection: { anchor: Math.min(selection.anchor, doc.length), head } });
    if (name === "urls") playground.cursorRow.value = doc.lineAt(head).number - 1;
    if (state.focused === name) view.focus();
    scrollToLine(view, doc.lineAt(head).number);
  }
  for (const name of state.unfolded) partOf(name)?.closest("details")?.setAttribute("open", "");
  if (state.focused) partOf(state.focused)?.focus({ preventScroll: true });
}

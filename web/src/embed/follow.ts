import { StateEffect } from "@codemirror/state";
import { EditorView, runScopeHandlers } from "@codemirror/view";
import { until } from "../followed";
import type { Playground } from "../model/playground";
import type { Aim } from "./aim";

const COUNTERPARTS: Record<string, string> = {
  robots: ".robots .cm-content",
  urls: ".urls .cm-content",
  crawler: ".picker input",
  reset: ".reset",
  link: ".bar a",
  hint: ".hint summary",
  solution: ".solution summary",
};

/** Does in the live view what the reader did in the still one. */
export async function follow(
  aims: Aim[],
  takesFocus: boolean,
  container: HTMLElement,
  playground: Playground,
): Promise<void> {
  const waiting = aims.map((aim) => {
    const target = container.querySelector<HTMLElement>(COUNTERPARTS[aim.part] ?? `.total.${aim.part}`);
    const view = target?.matches(".cm-content") ? EditorView.findFromDOM(target) : null;
    return { aim, target, view, place: view && placeOf(aim, view) };
  });
  // The still view showed the first text all along, so each place is one in that, and moves with what is typed.
  const movePlaces = EditorView.updateListener.of(({ view, changes }) => {
    for (const step of waiting)
      if (step.place !== null && step.view === view) step.place = changes.mapPos(step.place, 1);
  });
  for (const view of new Set(waiting.map((step) => step.view)))
    view?.dispatch({ effects: StateEffect.appendConfig.of(movePlaces) });

  for (let step = waiting.shift(); step; step = waiting.shift()) {
    const { aim, target, view, place } = step;
    if (view) {
      if (takesFocus) view.focus();
      followInEditor(aim, view, place);
      if (aim.count) playground.filter.toggleLine(aim.count);
      continue;
    }
    if (takesFocus) target?.focus({ preventScroll: true });
    if (aim.isClick) target?.click();
    if (target instanceof HTMLInputElement && aim.typed.length > 0) await followInField(aim, target, playground);
  }
}

function placeOf({ row, column = Number.POSITIVE_INFINITY }: Aim, { state: { doc } }: EditorView): number | null {
  if (!row) return null;
  const { from, to } = doc.line(Math.min(row, doc.lines));
  return Math.min(from + column, to);
}

function followInEditor({ row = 0, typed }: Aim, view: EditorView, anchor: number | null): void {
  if (anchor !== null) view.dispatch({ selection: { anchor }, scrollIntoView: row > 16, userEvent: "select.pointer" });
  for (const each of view.state.readOnly ? [] : typed) {
    if (typeof each === "string") view.dispatch(view.state.replaceSelection(each), { userEvent: "input.type" });
    else runScopeHandlers(view, each, "editor");
  }
}

async function followInField({ typed }: Aim, field: HTMLInputElement, { catalogue }: Playground): Promise<void> {
  const text = typed.filter((each) => typeof each === "string").join("");
  if (!text) return;
  await until(() => catalogue.value.length > 0);
  field.value = text;
  field.dispatchEvent(new Event("input"));
  // The picker draws its choices first.
  await new Promise((resolve) => setTimeout(resolve));
  if ((typed.at(-1) as KeyboardEvent).key === "Enter")
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  else if (!field.matches(":focus")) field.dispatchEvent(new FocusEvent("blur"));
}

export interface Undoable {
  undo(): void;
  redo(): void;
}

/** These keep their own undo. */
function isPlainTextField(target: EventTarget | undefined): boolean {
  if (target instanceof HTMLInputElement) return !target.readOnly && ["text", "search"].includes(target.type);
  return target instanceof HTMLTextAreaElement && !target.readOnly;
}

function wishOf(event: KeyboardEvent): keyof Undoable | null {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  // A layout without Latin letters has its shortcuts where the American one has them.
  const letter = /^[ -~]$/.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" && event.ctrlKey ? "redo" : null;
}

const MENU_WISHES: Record<string, keyof Undoable> = { historyUndo: "undo", historyRedo: "redo" };

/** Takes Undo and Redo from the keyboard and the browser's menus, within `scope`. Returns the function that stops it. */
export function listenForUndo(scope: EventTarget, target: Undoable): () => void {
  const listeners = new AbortController();
  const listen = <Kind extends Event>(type: string, read: (event: Kind) => keyof Undoable | null | undefined): void =>
    scope.addEventListener(
      type,
      (event) => {
        const wish = read(event as Kind);
        const path = event.composedPath();
        if (!wish || isPlainTextField(path[0])) return;
        event.preventDefault();
        // The browser aims its own Undo at the editor that was last typed in, wherever the focus is now.
        if (type === "beforeinput" && !(path[0] as Element).matches(":focus-within")) return;
        // A dialog is about the text as it is.
        if (!path.some((element) => element instanceof HTMLDialogElement)) target[wish]();
      },
      { capture: true, signal: listeners.signal },
    );
  listen("keydown", wishOf);
  listen("beforeinput", ({ inputType }: InputEvent) => MENU_WISHES[inputType]);
  return () => listeners.abort();
}

import type { Draft } from "./draft";
import { VERSION } from "./parts";
import type { Part } from "./work-store";

/** Browsers give a site about five million characters, for all its stashes together. */
const MAX_CHARACTERS = 2_000_000;

export interface Stashed {
  id: string;
  revisions: string[];
  /** The list's changes did not fit. */
  isListBehind?: boolean;
  parts: Part[];
}

/** A page that is leaving cannot wait for IndexedDB, so what is unsaved goes into storage that is synchronous. */
export class Stash {
  readonly #prefix: string;

  constructor(scope: string) {
    this.#prefix = `robots-playground unsaved ${scope}`;
  }

  /** Returns false where some of it does not fit. */
  put(draft: Draft): boolean {
    const { text, list } = draft.unsaved();
    const textParts = serialise(text);
    const listParts = serialise(list);
    const store = (parts: string[], isListBehind: boolean): boolean => {
      const head = JSON.stringify({ version: VERSION, id: draft.id, revisions: draft.revisions, isListBehind });
      const item = `${head.slice(0, -1)},"parts":[${parts}]}`;
      return attempt(() => localStorage.setItem(this.#keyOf(draft.id), item)) !== null;
    };
    if (!textParts) return false;
    if (listParts && store([...textParts, ...listParts], false)) return true;
    store(textParts, true);
    return false;
  }

  remove(id: string): void {
    attempt(() => localStorage.removeItem(this.#keyOf(id)));
  }

  all(): Stashed[] {
    const keys = attempt(() => Array.from({ length: localStorage.length }, (_, i) => localStorage.key(i) ?? "")) ?? [];
    const stashed = keys
      .filter((key) => key.startsWith(this.#keyOf("")))
      .map((key) => attempt(() => JSON.parse(localStorage.getItem(key) ?? "")))
      .filter((found) => found?.version >= 2 && found.version <= VERSION);
    return [...stashed, ...(attempt(() => [this.#takeVersion1()]) ?? [])];
  }

  /** Version 1 stashed a whole state, for the one reload that follows. */
  #takeVersion1(): Stashed {
    const { id, revisions, state } = JSON.parse(sessionStorage.getItem(this.#prefix) ?? "");
    sessionStorage.removeItem(this.#prefix);
    return { id, revisions, parts: ["file", "list", "baseline"].map((name) => [name, state]) };
  }

  #keyOf(id: string): string {
    return `${this.#prefix}\n${id}`;
  }
}

/** Returns null as soon as the parts are too large. */
function serialise(parts: Iterable<Part>): string[] | null {
  const texts: string[] = [];
  let size = 0;
  for (const part of parts) {
    size += (texts[texts.push(JSON.stringify(part)) - 1] as string).length;
    if (size > MAX_CHARACTERS) return null;
  }
  return texts;
}

/** Returns null where storage is full or forbidden. */
function attempt<Value>(use: () => Value): Value | null {
  try {
    return use();
  } catch {
    return null;
  }
}

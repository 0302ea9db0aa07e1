import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Columns } from "../files/protocol";
import { filledUrls, type State } from "../state/state";
import { restoreState, storeBaseline, storeFile, storeList } from "../state/stored";

export interface Work {
  state: State;
  columns: Columns | null;
}

/** What the list of recent work shows. */
export interface Entry {
  id: string;
  /** Keeps apart the hosted page and each offline file, which may all share one database. */
  scope: string;
  /** New at each save, so that a tab can tell that another has written since. */
  revision: string;
  savedAt: number;
  title: string;
  urlCount: number;
}

const PARTS = ["file", "list", "baseline", "columns"] as const;
type Part = (typeof PARTS)[number];

// Version 1 of saved work; see docs/formats.md.
interface Schema extends DBSchema {
  entries: { key: string; value: Entry; indexes: { scope: string } };
  parts: { key: [id: string, part: Part]; value: object };
}

export const randomId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class WorkStore {
  #opened: Promise<IDBPDatabase<Schema>> | null = null;

  constructor(readonly scope: string) {}

  async #database(): Promise<IDBPDatabase<Schema>> {
    this.#opened ??= openDB<Schema>("robots-playground", 1, {
      upgrade(database) {
        database.createObjectStore("entries", { keyPath: "id" }).createIndex("scope", "scope");
        database.createObjectStore("parts");
      },
      // Lets a newer version in another tab upgrade the database.
      blocking: () => void this.#opened?.then((database) => database.close()),
      terminated: () => (this.#opened = null),
    });
    return this.#opened;
  }

  /** The newest comes first. */
  async list(): Promise<Entry[]> {
    const entries = await (await this.#database()).getAllFromIndex("entries", "scope", this.scope);
    return entries.sort((a, b) => b.savedAt - a.savedAt);
  }

  async load(id: string): Promise<{ entry: Entry; work: Work } | null> {
    const transaction = (await this.#database()).transaction(["entries", "parts"]);
    const [entry, ...parts] = await Promise.all([
      transaction.objectStore("entries").get(id),
      ...PARTS.map((part) => transaction.objectStore("parts").get([id, part])),
    ]);
    if (entry?.scope !== this.scope) return null;
    const stored = Object.assign({}, ...parts);
    return { entry, work: { state: restoreState(stored), columns: stored.columns } };
  }

  /**
   * Writes the parts of `work` that differ from `written`. Returns false, and writes
   * nothing, where the stored revision is none of the `known` ones.
   */
  async save(id: string, revision: string, known: string[], work: Work, written: Work | null): Promise<boolean> {
    const transaction = (await this.#database()).transaction(["entries", "parts"], "readwrite");
    const write = async (): Promise<boolean> => {
      const stored = await transaction.objectStore("entries").get(id);
      if (stored && !known.includes(stored.revision)) return false;
      const before = stored ? written : null;
      const { urls } = work.state;
      const urlCount = stored && urls === before?.state.urls ? stored.urlCount : filledUrls(urls).length;
      const entry = { id, scope: this.scope, revision, savedAt: Date.now(), title: titleOf(work.state), urlCount };
      await Promise.all([
        ...changedParts(work, before).map(([part, value]) => transaction.objectStore("parts").put(value, [id, part])),
        transaction.objectStore("entries").put(entry),
      ]);
      return true;
    };
    const [saved] = await Promise.all([write(), transaction.done]);
    return saved;
  }

  async delete(id: string): Promise<void> {
    const transaction = (await this.#database()).transaction(["entries", "parts"], "readwrite");
    await Promise.all([
      transaction.objectStore("entries").delete(id),
      ...PARTS.map((part) => transaction.objectStore("parts").delete([id, part])),
      transaction.done,
    ]);
  }
}

function changedParts({ state, columns }: Work, before: Work | null): [Part, object][] {
  const parts: [Part, object][] = [["file", storeFile(state)]];
  if (state.urls !== before?.state.urls || state.expected !== before.state.expected)
    parts.push(["list", storeList(state)]);
  if (state.baseline !== before?.state.baseline) parts.push(["baseline", storeBaseline(state)]);
  if (columns !== before?.columns) parts.push(["columns", { columns }]);
  return parts;
}

function titleOf({ site, name, robots }: State): string {
  const start = new TextDecoder()
    .decode(robots.subarray(0, 200))
    .trim()
    .replace(/[\r\n]+/g, " · ");
  return [site || name, start].filter(Boolean).join(": ").slice(0, 120);
}

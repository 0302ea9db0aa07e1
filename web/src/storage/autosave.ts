import { restoreState, storeState } from "../state/stored";
import { type Entry, randomId, type Work, type WorkStore } from "./work-store";

/** One piece of work that this tab has open. */
interface Draft {
  id: string;
  /** The stored revisions that are this tab's to overwrite. */
  revisions: string[];
  /** As it was opened or last saved. Work that nobody has edited is not worth an entry. */
  written: Work;
  latest: Work;
  saving: boolean;
}

export interface AutosaveEvents {
  /** The work has been edited, and is kept under this id. */
  onEdit(id: string): void;
  onSaved(): void;
  /** Another tab has changed the same work, so this one goes on under a new id. */
  onFork(): void;
  onFailure(error: unknown): void;
}

const isSame = (a: Work, b: Work): boolean => a.state === b.state && a.columns === b.columns;

export class Autosave {
  #draft: Draft | null = null;

  constructor(
    readonly store: WorkStore,
    private readonly events: AutosaveEvents,
    /** Resolves when a save will not hold up anything that the user waits for. */
    private readonly turn: () => Promise<void>,
  ) {}

  get id(): string | undefined {
    return this.#draft?.id;
  }

  get hasUnsavedWork(): boolean {
    return this.#draft !== null && !isSame(this.#draft.written, this.#draft.latest);
  }

  /** Later changes belong to `entry`, or else to a new one. */
  begin(work: Work, entry?: Pick<Entry, "id"> & { revisions: string[] }): void {
    this.#draft = {
      id: entry?.id ?? randomId(),
      revisions: entry?.revisions ?? [],
      written: work,
      latest: work,
      saving: false,
    };
  }

  /** Saves at its next turn. What changes during a save goes into the next. */
  changed(work: Work): void {
    const draft = this.#draft;
    if (!draft || isSame(work, draft.latest)) return;
    draft.latest = work;
    this.events.onEdit(draft.id);
    if (!draft.saving) void this.#save(draft);
  }

  async #save(draft: Draft): Promise<void> {
    draft.saving = true;
    try {
      while (!isSame(draft.written, draft.latest)) {
        await this.turn();
        const [work, revision] = [draft.latest, randomId()];
        draft.revisions = [...draft.revisions, revision];
        if (await this.store.save(draft.id, revision, draft.revisions, work, draft.written)) {
          [draft.written, draft.revisions] = [work, [revision]];
        } else {
          draft.id = randomId();
          if (draft === this.#draft) this.events.onEdit(draft.id);
          this.events.onFork();
        }
      }
      this.events.onSaved();
    } catch (error) {
      this.events.onFailure(error);
    } finally {
      draft.saving = false;
    }
  }

  /** A page that is leaving cannot wait for IndexedDB, so the last keystrokes go into storage that is synchronous. */
  stash(): void {
    const draft = this.#draft;
    if (!draft || !this.hasUnsavedWork) return;
    try {
      const { id, revisions, latest } = draft;
      sessionStorage.setItem(
        this.#stashKey,
        JSON.stringify({ version: 1, id, revisions, state: storeState(latest.state) }),
      );
    } catch {
      // It is too large or forbidden, and nobody is left to tell.
    }
  }

  takeStash(): { id: string; revisions: string[]; state: Work["state"] } | null {
    try {
      const { id, revisions, state } = JSON.parse(sessionStorage.getItem(this.#stashKey) ?? "");
      sessionStorage.removeItem(this.#stashKey);
      return { id, revisions, state: restoreState(state) };
    } catch {
      return null;
    }
  }

  get #stashKey(): string {
    return `robots-playground unsaved ${this.store.scope}`;
  }
}

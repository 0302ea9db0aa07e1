import { haveSameUrls, type Work } from "../model/work/work";
import { listParts, partsInUse, summaryOf, textParts } from "./parts";
import { type Entry, type Part, randomId, type WorkStore, type Writing } from "./work-store";

export interface DraftEvents {
  /** Resolves when a save will not hold up anything that the user waits for. */
  turn(): Promise<void>;
  /** The draft has nothing more to write. With an error, some of it is not in storage. */
  onRest(draft: Draft, error: unknown): void;
  /** Another tab has changed the same work, so this one goes on under a new id. */
  onFork(draft: Draft): void;
  /** Another tab has deleted the work, and this one saves it again. */
  onRevive(): void;
}

/** Keeps storage up with one work. The text goes first and alone, so that a list too large to store cannot take it along. */
export class Draft {
  /** Each fork adds one. */
  readonly ids: string[];
  /** What storage holds, as far as this tab knows. */
  text: Work | null = null;
  list: Work | null = null;
  #writing: Work | null = null;
  #refused: { work: Work; error: unknown } | null = null;
  #saving: Promise<void> | null = null;
  #isEnded = false;
  readonly #author = randomId();
  #saves = 0;
  changedAt = Date.now();

  constructor(
    private readonly store: WorkStore,
    private readonly events: DraftEvents,
    public latest: Work,
    id = randomId(),
    /** The stored revisions, or authors of revisions, that this draft builds on. */
    private readonly inherited: string[] = [],
  ) {
    this.ids = [id];
  }

  get id(): string {
    return this.ids.at(-1) as string;
  }

  get revisions(): string[] {
    return [...this.inherited, this.#author];
  }

  get #isListBehind(): boolean {
    return !this.list || !haveSameUrls(this.list, this.latest);
  }

  get isSaved(): boolean {
    return this.text === this.latest && !this.#isListBehind;
  }

  /** False where another tab has written that entry since. */
  buildsOn({ revision }: Entry): boolean {
    return this.revisions.some((known) => revision === known || revision.startsWith(`${known}:`));
  }

  /** What storage may lack, whether or not the write that is under way gets through. */
  unsaved(): { text: Iterable<Part>; list: Iterable<Part> } {
    const orWriting = (stored: Work | null): (Work | null)[] => (this.#writing ? [stored, this.#writing] : [stored]);
    return { text: textParts(this.latest, orWriting(this.text)), list: listParts(this.latest, orWriting(this.list)) };
  }

  /** Saves at its next turn. What changes during a save goes into the next. */
  keep(work: Work): void {
    [this.latest, this.changedAt] = [work, Date.now()];
    this.#saving ??= this.#saveAll();
  }

  /** Resolves when the write that is under way has ended. */
  async rest(): Promise<void> {
    await this.#saving;
  }

  /** Writes nothing more. */
  async end(): Promise<void> {
    this.#isEnded = true;
    await this.rest();
  }

  async #saveAll(): Promise<void> {
    let failure: unknown = null;
    try {
      do {
        await this.events.turn();
        if (!this.#isEnded) await this.#save(this.latest);
      } while (!this.#isEnded && this.text !== this.latest);
      if (!this.isSaved) failure = this.#refused?.error ?? null;
    } catch (error) {
      failure = error;
    }
    this.#saving = this.#writing = null;
    if (!this.#isEnded) this.events.onRest(this, failure);
  }

  async #save(work: Work): Promise<void> {
    this.#writing = work;
    const isListBehind = this.#isListBehind;
    if (!(await this.#write(work, isListBehind, { parts: textParts(work, [this.text]) }))) return;
    this.text = work;
    if (!isListBehind || (this.#refused && haveSameUrls(this.#refused.work, work))) return;
    try {
      if (await this.#write(work, false, { parts: listParts(work, [this.list]), keeps: partsInUse(work) }))
        this.list = work;
    } catch (error) {
      this.#refused = { work, error };
    }
  }

  async #write(work: Work, isListBehind: boolean, content: Pick<Writing, "parts" | "keeps">): Promise<boolean> {
    let found: Entry | undefined;
    const isKnown = (stored: Entry | undefined): boolean => {
      found = stored;
      return stored ? this.buildsOn(stored) : this.text === null;
    };
    const revision = `${this.#author}:${++this.#saves}`;
    const entry = { ...summaryOf(work), id: this.id, revision, savedAt: this.changedAt, isListBehind };
    if (await this.store.write({ entry, isKnown, ...content })) return true;
    // Another tab has changed or deleted it, so all must be written anew.
    this.text = this.list = null;
    if (found) {
      this.ids.push(randomId());
      this.events.onFork(this);
    } else this.events.onRevive();
    return false;
  }
}

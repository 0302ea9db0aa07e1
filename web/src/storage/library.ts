import { signal } from "@preact/signals";
import { isOutage, type Visit } from "../model/work/host";
import type { Work } from "../model/work/work";
import { Draft, type DraftEvents } from "./draft";
import { summaryOf, VISIT_PARTS, visitIn, workOf } from "./parts";
import { Stash, type Stashed } from "./stash";
import { type Entry, WorkStore } from "./work-store";

export type Listed = Omit<Entry, "scope" | "revision">;

export interface StorageFailure {
  error: unknown;
  /** The robots.txt is saved, and only the list is not. */
  isOnlyList: boolean;
}

/** Recent work: all that is in this browser's storage, and all that is on its way there. */
export class Library {
  readonly failure = signal<StorageFailure | null>(null);
  readonly #store: WorkStore;
  readonly #stash: Stash;
  readonly #events: DraftEvents;
  /** Where the browser saves nothing, these are all that Recent work and Back have. */
  readonly #unsaved = new Set<Draft>();
  /** The recovered works that came back without their latest list, until the user has been told. */
  readonly #withOlderList = new Set<string>();

  constructor(scope: string, events: Pick<DraftEvents, "turn" | "onFork" | "onRevive">) {
    this.#store = new WorkStore(scope);
    this.#stash = new Stash(scope);
    this.#events = { ...events, onRest: (draft, error) => this.#onRest(draft, error) };
  }

  add(work: Work, id?: string, revisions?: string[]): Draft {
    const draft = new Draft(this.#store, this.#events, work, id, revisions);
    this.keep(draft, work);
    return draft;
  }

  keep(draft: Draft, work: Work): void {
    this.#unsaved.add(draft);
    draft.keep(work);
  }

  /** The newest comes first. */
  async list(): Promise<Listed[]> {
    const drafts = [...this.#unsaved].map(({ id, latest, changedAt }) => ({
      ...summaryOf(latest),
      id,
      savedAt: changedAt,
    }));
    // If storage is forbidden, the first edit says so.
    const stored = await this.#store.list().catch(() => []);
    const all = new Map<string, Listed>([...stored, ...drafts].map((entry) => [entry.id, entry]));
    return [...all.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  async load(id: string): Promise<{ draft: Draft; isListBehind: boolean } | null> {
    const unsaved = this.#find(id);
    const isListBehind = this.#withOlderList.delete(id);
    if (unsaved) return { draft: unsaved, isListBehind };
    const stored = await this.#store.read(id);
    if (!stored) return null;
    const { work, isUsable } = workOf(stored.entry, stored.parts);
    const draft = new Draft(this.#store, this.#events, work, id, [stored.entry.revision]);
    if (isUsable) draft.text = draft.list = work;
    return { draft, isListBehind: isListBehind || (stored.entry.isListBehind ?? false) };
  }

  /** True where another tab has saved the work of a draft since. */
  async isAheadOf(draft: Draft): Promise<boolean> {
    const stored = (await this.#store.list().catch(() => [])).find(({ id }) => id === draft.id);
    return stored !== undefined && !this.#unsaved.has(draft) && !draft.buildsOn(stored);
  }

  /** What a site answered when it was last loaded, as far as Recent work knows. */
  async lastVisit(site: string): Promise<Visit | null> {
    const visitOf = async ({ id }: Listed): Promise<Visit | null> => {
      const parts = await Promise.all(VISIT_PARTS.map((name) => this.#store.readPart(id, name).catch(() => undefined)));
      return this.#find(id)?.latest.visit ?? visitIn(parts.find(Boolean));
    };
    const visits = await Promise.all((await this.list()).filter((entry) => entry.site === site).map(visitOf));
    const told = visits.flatMap((visit) =>
      visit?.site !== site || (isOutage(visit) && !visit.source.length) ? [] : visit,
    );
    return told.sort((a, b) => b.at - a.at)[0] ?? null;
  }

  /** Those that have any of some sites, and more than its file: URLs, or other hosts. */
  async worksOn(sites: readonly string[]): Promise<Listed[]> {
    return (await this.list()).filter(
      ({ site = "", otherSites = [], sources = [], urlCount }) =>
        [site, ...otherSites].some((own) => sites.includes(own)) && urlCount + sources.length + otherSites.length > 0,
    );
  }

  async delete(id: string): Promise<void> {
    const draft = this.#find(id);
    if (draft) this.#unsaved.delete(draft);
    this.#stash.remove(id);
    await draft?.end();
    if (this.#unsaved.size === 0) this.failure.value = null;
    // What never reached a forbidden storage is gone all the same.
    await this.#store.delete(id).catch((error) => (draft?.text === null ? null : Promise.reject(error)));
  }

  /** For a page that may be leaving. Returns false where something could be lost. */
  stash(): boolean {
    return [...this.#unsaved].map((draft) => this.#stash.put(draft)).every(Boolean);
  }

  /** Takes back what earlier pages have stashed. */
  async recover(): Promise<void> {
    // One that cannot be read now stays for the next start.
    await Promise.allSettled(this.#stash.all().map((stashed) => this.#recover(stashed)));
  }

  /** Resolves when all that can be saved is. */
  async rest(): Promise<void> {
    await Promise.all([...this.#unsaved].map((draft) => draft.rest()));
  }

  async #recover({ id, revisions, parts, isListBehind }: Stashed): Promise<void> {
    if (isListBehind) this.#withOlderList.add(id);
    // Without the stored parts, only a stash that holds everything is of use.
    const stored = await this.#store.read(id).catch((error) => {
      if (!workOf(undefined, parts).isWhole) throw error;
    });
    this.add(workOf(stored?.entry, [...(stored?.parts ?? []), ...parts]).work, id, revisions);
  }

  #find(id: string): Draft | undefined {
    return [...this.#unsaved].find((draft) => draft.id === id);
  }

  #onRest(draft: Draft, error: unknown): void {
    const isTextSaved = draft.text === draft.latest;
    if (isTextSaved) for (const id of draft.ids) this.#stash.remove(id);
    if (draft.isSaved) this.#unsaved.delete(draft);
    if (error) this.failure.value = { error, isOnlyList: isTextSaved };
    else if (this.#unsaved.size === 0) this.failure.value = null;
  }
}

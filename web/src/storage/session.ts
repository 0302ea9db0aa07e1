import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Playground } from "../model/playground";
import type { Baseline } from "../model/work/host";
import { isPath } from "../model/work/rows";
import {
  asBaseline,
  hasOwnText,
  isBlankText,
  type OpenedFile,
  pastedOver,
  takesUrlsAlong,
  type Urls,
  urlsForAnotherFile,
  type Work,
  workOfFile,
} from "../model/work/work";
import type { Draft } from "./draft";
import { Library } from "./library";

interface Deletion {
  id: string;
  work: Work;
  wasOpen: boolean;
}

export interface SessionEvents {
  /** The work on screen is kept under this id. */
  onKept(id: string): void;
  onFork(): void;
  onRevive(): void;
  /** Another work is about to take the screen. A file may take the URLs of this one along. */
  onLeave(file?: { takesUrls: boolean }): void;
}

/** Knows where one work ends and the next begins, and keeps each in Recent work. */
export class Session {
  readonly library: Library;
  /** The text that was on screen before this file was opened. */
  readonly previous = signal<Baseline | null>(null);
  /** Undo takes these back, until the user does something else. */
  readonly deletions = signal<readonly Deletion[]>([]);
  readonly canUndo = computed(() => this.deletions.value.length > 0 || Boolean(this.playground.history.latest.value));
  /** Null for a link or an example that nobody has edited, which is not worth an entry. */
  #draft: Draft | null = null;
  #known: Work;
  /** Counts the wishes for another work, so that a slow one cannot overtake a later one. */
  #wishes = 0;
  readonly #deleting = new Set<string>();
  readonly #copied = new WeakSet<Work>();

  constructor(
    private readonly playground: Playground,
    scope: string,
    private readonly events: SessionEvents,
  ) {
    this.#known = playground.work.peek();
    this.library = new Library(scope, {
      turn: () => playground.turnToSave(),
      onRevive: () => events.onRevive(),
      onFork: (draft) => {
        if (draft === this.#draft) events.onKept(draft.id);
        events.onFork();
      },
    });
    effect(() => {
      const work = playground.work.value;
      if (work !== this.#known) untracked(() => this.#keep(work));
    });
  }

  get id(): string | undefined {
    return this.#draft?.id;
  }

  /** Opens a link, an example, or what an offline file holds. */
  show(work: Work): void {
    this.#open(work, null);
  }

  /** True where the work on screen has been saved by another tab since, so that Recent work lists another version. */
  async isChangedElsewhere(): Promise<boolean> {
    return this.#draft !== null && this.library.isAheadOf(this.#draft);
  }

  /** Returns the URLs of the work before, where some of them have stayed behind. */
  openFile(file: OpenedFile): { left: Urls | null; foreignPaths: number } {
    const before = this.playground.work.peek();
    const list = this.playground.list.peek();
    const takesUrls = takesUrlsAlong(before, list?.scope.site || (list?.origins[0] ?? before.site), file);
    const work = workOfFile(before, file, takesUrls);
    const urls = urlsForAnotherFile(before);
    batch(() => {
      this.#open(work, null, { takesUrls });
      this.previous.value = hasOwnText(before) ? { ...asBaseline(before), isForeign: true } : null;
    });
    this.#keep(work);
    const amountOf = ({ typed, sources, marked }: Urls): number =>
      typed.urlCount + typed.markCount + sources.length + marked.markCount;
    const left = amountOf(urls) > amountOf(work) ? urls : null;
    return { left, foreignPaths: !takesUrls && (left || before.site) ? work.typed.urls().filter(isPath).length : 0 };
  }

  /** Returns null where there is no such work, or the user has asked for another since. */
  async openSaved(id: string, beforeOpening?: () => void): Promise<{ isListBehind: boolean } | null> {
    const wish = ++this.#wishes;
    const saved = await this.library.load(id);
    if (!saved || wish !== this.#wishes || this.#deleting.has(id)) return null;
    beforeOpening?.();
    this.#open(saved.draft.latest, saved.draft);
    this.events.onKept(id);
    return saved;
  }

  /** One step. Returns true where the earlier version has got an entry of its own. */
  pasteFile(robots: Uint8Array): boolean {
    const { work, history } = this.playground;
    // Deleting the text first, and then pasting, is the same wish.
    const hasText = ({ robots }: Work): boolean => !isBlankText(robots);
    const before = hasText(work.peek()) ? work.peek() : (history.findEarlier(hasText) ?? work.peek());
    if (hasOwnText(before) && !this.#copied.has(before)) this.library.add(before);
    this.#copied.add(before);
    this.playground.change(pastedOver({ ...work.peek(), robots: before.robots }, robots));
    return hasOwnText(before);
  }

  /** `leave` shows something else, if the work is the one on screen. */
  async delete(id: string, leave: () => void): Promise<void> {
    const wasOpen = id === this.id;
    const earlier = this.deletions.peek();
    this.#deleting.add(id);
    // One that is damaged can still be deleted.
    const work = wasOpen ? this.#known : (await this.library.load(id).catch(() => null))?.draft.latest;
    if (id === this.id) leave();
    await this.library.delete(id).finally(() => this.#deleting.delete(id));
    if (work) this.deletions.value = [...(wasOpen ? earlier : this.deletions.peek()), { id, work, wasOpen }];
  }

  undo(): void {
    const deletions = this.deletions.peek();
    const last = deletions.at(-1);
    if (!last) {
      this.playground.undo();
      return;
    }
    const draft = this.library.add(last.work, last.id);
    if (last.wasOpen) {
      this.#open(last.work, draft);
      this.events.onKept(draft.id);
    }
    this.deletions.value = deletions.slice(0, -1);
  }

  #open(work: Work, draft: Draft | null, file?: { takesUrls: boolean }): void {
    this.events.onLeave(file);
    this.#wishes++;
    [this.#draft, this.#known] = [draft, work];
    batch(() => {
      this.previous.value = null;
      this.deletions.value = [];
      this.playground.open(work);
    });
  }

  #keep(work: Work): void {
    this.#known = work;
    if (this.deletions.peek().length > 0) this.deletions.value = [];
    if (this.#draft) this.library.keep(this.#draft, work);
    else {
      this.#draft = this.library.add(work);
      this.events.onKept(this.#draft.id);
    }
  }
}

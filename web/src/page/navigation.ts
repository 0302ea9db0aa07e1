import { batch, effect } from "@preact/signals";
import { EXAMPLES, FIRST_EXAMPLE } from "../guide/examples";
import { MAX_IMPORT_BYTES } from "../limits";
import { pageText } from "../messages/page";
import { chooseLanguage } from "../messages/translation";
import { messageOf } from "../problem";
import { readFragment } from "../state/link";
import { baselineAfter, type State } from "../state/state";
import { Autosave, type AutosaveEvents } from "../storage/autosave";
import { fragmentParam } from "../storage/language";
import { type Work, WorkStore } from "../storage/work-store";
import { say } from "./say";
import type { Workspace } from "./workspace";

/** What a reload returns to, kept in history.state. A link needs none: it stays in the address until it is edited. */
type Place = { work: string } | { example: string } | { savedInFile: true };

/** Some browsers never answer a request for storage. */
const STORAGE_PATIENCE_MS = 3000;

/** Decides which work is open: a link, an example, saved work, or what an offline file holds. */
export class Navigation {
  readonly autosave: Autosave;
  #storageFails = false;

  constructor(private readonly workspace: Workspace) {
    const events: AutosaveEvents = {
      onEdit: (work) => history.state?.work === work || mark({ work }),
      onFork: () => workspace.notify("page", { content: say(pageText, (t) => t.forked) }),
      onSaved: () => {
        this.#storageFails = false;
        workspace.notify("storage");
      },
      onFailure: (error) => {
        if (this.#storageFails) return;
        this.#storageFails = true;
        const cause = error instanceof DOMException ? error.name : messageOf(error);
        workspace.notify("storage", { content: say(pageText, (t) => t.notSaved(cause)), isError: true });
      },
    };
    const store = new WorkStore(workspace.host.storageScope);
    this.autosave = new Autosave(store, events, () => workspace.playground.answeredOrOverdue());
  }

  async start(): Promise<void> {
    if (!(await this.#openLink()) && !(await this.#resume()) && !(await this.openSavedInFile()))
      this.#open(FIRST_EXAMPLE.state);
    effect(() => this.autosave.changed(this.#work()));
    addEventListener("hashchange", () => void this.withWayBack(() => this.#openLink()));
    addEventListener("pagehide", () => this.autosave.stash());
    addEventListener("pageshow", ({ persisted }) => persisted && this.autosave.takeStash());
    addEventListener(
      "beforeunload",
      (event) => this.#storageFails && this.autosave.hasUnsavedWork && event.preventDefault(),
    );
  }

  /** Where the browser saves nothing, Undo is the only way back to the work that `open` replaces. */
  async withWayBack(open: () => boolean | Promise<boolean>): Promise<void> {
    const [before, wouldBeLost] = [this.#work(), this.#storageFails && this.autosave.hasUnsavedWork];
    if (!(await open()) || !wouldBeLost) return;
    const undo = (): void => {
      this.#open(before.state, before.columns);
      this.workspace.playground.update({}); // marks it as edited again
    };
    this.workspace.notify("page", { content: say(pageText, (t) => t.replacedUnsaved), undo });
  }

  openExample(id: string): boolean {
    const example = EXAMPLES.find((candidate) => candidate.id === id);
    if (!example) return false;
    this.#open(example.state);
    mark({ example: id });
    return true;
  }

  async openWork(id: string): Promise<boolean> {
    const saved = await this.autosave.store.load(id);
    if (!saved) return false;
    this.#open(saved.work.state, saved.work.columns, { id, revisions: [saved.entry.revision] });
    mark({ work: id });
    return true;
  }

  async openSavedInFile(): Promise<boolean> {
    const opened = await this.#openFragment(this.workspace.host.savedFragment, MAX_IMPORT_BYTES);
    if (opened) mark({ savedInFile: true });
    return opened;
  }

  #openLink(): Promise<boolean> {
    const { language } = this.workspace.playground;
    language.value = chooseLanguage(fragmentParam("lang"), language.peek());
    return this.#openFragment(location.hash.slice(1));
  }

  async #openFragment(fragment: string, maxBytes?: number): Promise<boolean> {
    try {
      const reading = await readFragment(fragment, maxBytes);
      if (!reading) return false;
      const { state, problem } = reading;
      this.#open({ ...state, baseline: baselineAfter(state) });
      if (problem) this.workspace.fail("page", problem);
      return true;
    } catch (error) {
      this.workspace.fail("page", error);
      return false;
    }
  }

  async #resume(): Promise<boolean> {
    const { store } = this.autosave;
    const place: Partial<Record<"work" | "example" | "savedInFile", string>> = history.state ?? {};
    const stash = this.autosave.takeStash();
    if (!stash && (place.example || place.savedInFile)) return this.openExample(place.example ?? "");
    const load = async (): ReturnType<WorkStore["load"]> =>
      (await store.load(stash?.id ?? place.work ?? "")) ??
      (stash ? null : store.load((await store.list())[0]?.id ?? ""));
    const giveUp = new Promise<null>((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS, null));
    // If storage is forbidden, the first edit says so.
    const saved = await Promise.race([load().catch(() => null), giveUp]);
    if (stash) {
      this.#open(saved?.work.state ?? { ...stash.state }, saved?.work.columns, stash);
      this.workspace.playground.reset(stash.state);
    } else if (saved) {
      this.#open(saved.work.state, saved.work.columns, { id: saved.entry.id, revisions: [saved.entry.revision] });
      history.replaceState({ work: saved.entry.id }, "");
    }
    return Boolean(stash ?? saved);
  }

  #open(state: State, columns: Work["columns"] = null, entry?: Parameters<Autosave["begin"]>[1]): void {
    const { workspace } = this;
    // A notice about a link that failed must outlast the work that opens in its place.
    const isFirst = this.autosave.id === undefined;
    this.autosave.begin({ state, columns }, entry);
    batch(() => {
      workspace.task.peek()?.cancel();
      workspace.proposal.value = null;
      if (!isFirst) workspace.notices.value = { storage: workspace.notices.peek().storage };
      workspace.columns.value = columns;
      workspace.playground.reset(state);
    });
  }

  #work(): Work {
    return { state: this.workspace.playground.state.value, columns: this.workspace.columns.value };
  }
}

function mark(place: Place): void {
  history.replaceState(place, "", location.href.split("#")[0]);
}

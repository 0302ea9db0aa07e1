import { batch, signal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { FilesClient, type Progress } from "../files/client";
import type { Columns } from "../files/protocol";
import type { Playground } from "../model/playground";
import { SiteFetcher } from "../site/fetch";
import type { State } from "../state/state";
import type { Host } from "./host";
import { Navigation } from "./navigation";
import type { Proposal } from "./proposal";
import { sayError } from "./say";

/** Each area shows its latest notice. */
export type Area = "storage" | "page" | "robots" | "urls";

export interface Notice {
  content: ComponentChildren;
  isError?: boolean;
  undo?(): void;
}

export interface Task {
  area: Area;
  urls: number;
  cancel(): void;
}

export type Changes = Partial<State> & { columns?: Columns | null };

/** What the full page has beside its playground. */
export class Workspace {
  readonly columns = signal<Columns | null>(null);
  readonly notices = signal<Partial<Record<Area, Notice>>>({});
  readonly task = signal<Task | null>(null);
  readonly proposal = signal<Proposal | null>(null);
  /** What has been pasted into the Indexing tab. */
  readonly pastedPage = signal("");
  readonly files: FilesClient;
  readonly fetcher: SiteFetcher;
  readonly navigation: Navigation;

  constructor(
    readonly host: Host,
    readonly playground: Playground,
  ) {
    this.files = new FilesClient(host.filesWorker);
    this.fetcher = new SiteFetcher(host.address && new URL("fetch", host.address).href);
    this.navigation = new Navigation(this);
  }

  /** Without a notice, it clears the area. */
  notify(area: Area, notice?: Notice): void {
    if (notice !== this.notices.peek()[area]) this.notices.value = { ...this.notices.peek(), [area]: notice };
  }

  /** The subject is a file's name or address. */
  fail(area: Area, error: unknown, subject = ""): void {
    this.notify(area, { content: sayError(error, subject), isError: true });
  }

  /** Makes a change, and offers to undo it beside `content`. */
  change(area: Area, changes: Changes, content: ComponentChildren): void {
    const current: Changes = { ...this.playground.state.peek(), columns: this.columns.peek() };
    const before = Object.fromEntries(Object.keys(changes).map((key) => [key, current[key as keyof Changes]]));
    this.apply(changes);
    this.notify(area, { content, undo: () => this.apply(before) });
  }

  apply({ columns, ...changes }: Changes): void {
    batch(() => {
      if (changes.urls) this.playground.filter.clear();
      if (columns !== undefined) this.columns.value = columns;
      this.playground.update(changes);
    });
  }

  /** Runs long work with progress and a Cancel button, and reports its failure. It ends the work before it. */
  async run(area: Area, work: (progress: Progress) => Promise<void>, subject = ""): Promise<void> {
    this.task.peek()?.cancel();
    const controller = new AbortController();
    const cancel = (): void => controller.abort();
    const isMine = (): boolean => this.task.peek()?.cancel === cancel;
    const report = (urls: number): void => {
      if (isMine()) this.task.value = { area, urls, cancel };
    };
    this.task.value = { area, urls: 0, cancel };
    try {
      await work({ signal: controller.signal, report });
    } catch (error) {
      if (!controller.signal.aborted) this.fail(area, error, subject);
    } finally {
      if (isMine()) this.task.value = null;
    }
  }
}

export const WorkspaceContext = createContext<Workspace | null>(null);

export const useWorkspace = (): Workspace => useContext(WorkspaceContext) as Workspace;

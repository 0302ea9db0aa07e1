import { computed, effect, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { LogFields } from "../../files/basics/protocol";
import { FilesClient } from "../../files/client";
import type { Playground } from "../../model/playground";
import type { Plan } from "../../model/questions/questions";
import { Reviewer } from "../../model/reviewer";
import { Selection } from "../../model/selection";
import { SiteFetcher } from "../../site/fetch";
import type { Session } from "../../storage/session";
import type { Host } from "./host";
import { Navigation } from "./navigation";
import { NoticeBoard } from "./notice-board";
import { Tasks } from "./tasks";

/** An edit that the user sees, with all that it changes, before it is made. */
export interface Proposal {
  title: string;
  /** The text that it is for. */
  source: Uint8Array;
  /** The user chooses among them, where there are several. */
  plans: readonly Plan[];
  /** The place of the one that is chosen at first. */
  first?: number;
}

export type TabName = "why" | "summary" | "problems" | "rules" | "crawlers" | "compare";

/** What the full page has beside its playground. */
export class Workspace {
  readonly notices = new NoticeBoard();
  readonly tasks = new Tasks(this.notices);
  readonly proposal = signal<Proposal | null>(null);
  readonly tab = signal<TabName>("why");
  readonly rulesView = signal<"rules" | "folders" | "parameters">("rules");
  /** The percentage of the matcher that has arrived, while it loads. */
  readonly download = signal<number | null>(null);
  readonly isTabLarge = signal(false);
  /** The origin of all whole URLs in the list, or else of all imported ones; or "". */
  readonly sharedOrigin = computed(() => {
    const list = this.playground.list.value;
    const origins = list?.imported.origins.size ? [...list.imported.origins.keys()] : list?.origins;
    return (origins?.length === 1 && origins[0]) || "";
  });
  /** The files of the logs that were imported since the page was loaded, by the ids of their sources. */
  readonly openLogs = signal<ReadonlyMap<string, { data: Blob; fields: LogFields }>>(new Map());
  readonly reviewer: Reviewer;
  readonly selection: Selection;
  readonly files: FilesClient;
  readonly fetcher: SiteFetcher;
  readonly navigation: Navigation;
  readonly session: Session;

  constructor(
    readonly host: Host,
    readonly playground: Playground,
  ) {
    this.files = new FilesClient(host.filesWorker, (headers, signal) =>
      playground.questions.crawlerNames(headers, signal),
    );
    this.reviewer = new Reviewer(playground);
    this.selection = new Selection(playground);
    this.fetcher = new SiteFetcher(host.address && new URL("fetch", host.address).href);
    this.navigation = new Navigation(host, playground, this.notices, this.tasks);
    this.session = this.navigation.session;
    effect(() => {
      void playground.openings.value;
      this.proposal.value = null;
    });
  }
}

export const WorkspaceContext = createContext<Workspace | null>(null);

export const useWorkspace = (): Workspace => useContext(WorkspaceContext) as Workspace;

import { computed, effect, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Form } from "../../embed/options";
import type { LogFields } from "../../files/basics/protocol";
import { FilesClient } from "../../files/client";
import type { Access } from "../../matcher/operations";
import { projectText } from "../../messages/project";
import { Auditor } from "../../model/audit/auditor";
import type { ParameterWishes } from "../../model/audit/parameter-plan";
import type { Playground } from "../../model/playground";
import { isUntouchedExample } from "../../model/project/hosts";
import type { Project } from "../../model/project/project";
import type { Plan } from "../../model/questions/questions";
import { Selection } from "../../model/selection";
import { SiteFetcher } from "../../site/fetch";
import { Loader } from "../../site/loader";
import type { Session } from "../../storage/session";
import { auditNames } from "../../ui/audit-names";
import type { Deployment } from "./deployment";
import { Navigation } from "./navigation";
import { NoticeBoard } from "./notice-board";
import { say } from "./say";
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

/** What the user has entered for the AI policy. `about` says for which file and policy. */
export interface PolicyForm {
  about: string;
  wishes: (Omit<Access, "folders"> & { folders: string })[];
  signal: boolean;
}

export type TabName = "urls" | "summary" | "map" | "crawlers" | "compare";

/** What the full page has beside its playground. */
export class Workspace {
  readonly notices = new NoticeBoard();
  readonly tasks = new Tasks(this.notices);
  readonly proposal = signal<Proposal | null>(null);
  readonly tab = signal<TabName>("urls");
  /** The user's choice whether Why shows all that it knows; null before they have made one. */
  readonly showsAllOfWhy = signal<boolean | null>(null);
  readonly mapView = signal<"folders" | "parameters" | "rules">("folders");
  /** The folder that the picture shows, and the key of the measure that sizes its tiles, or "" for URLs. */
  readonly mapFolder = signal("/");
  readonly mapSize = signal("");
  /** The percentage of the matcher that has arrived, while it loads. */
  readonly download = signal<number | null>(null);
  /** The origin of all whole URLs in the list, or else of all imported ones; or "". */
  readonly sharedOrigin = computed(() => {
    const list = this.playground.list.value;
    const origins = list?.imported.origins.size ? [...list.imported.origins.keys()] : list?.origins;
    return (origins?.length === 1 && origins[0]) || "";
  });
  /** The files of the logs that were imported since the page was loaded, by the ids of their sources. */
  readonly openLogs = signal<ReadonlyMap<string, { data: Blob; fields: LogFields }>>(new Map());
  /** The id of the source whose first rows and roles are shown, or "". */
  readonly shownReading = signal("");
  /** The hosts without a file that the user has ticked or unticked. */
  readonly hostTicks = signal<ReadonlyMap<string, boolean>>(new Map());
  readonly policyForm = signal<PolicyForm | null>(null);
  /** By `Playground.openFile`. They outlast a look at another view. */
  readonly parameterWishes = signal<ReadonlyMap<string, ParameterWishes>>(new Map());
  /** Set to ask the plan for the parameters, which lies below the outline, to come into sight. */
  readonly seeksPlan = signal(false);
  /** What the author has chosen in Share for embeds. */
  readonly embedForm = signal<Pick<Form, "isCompact" | "crawlers">>({ isCompact: false, crawlers: [] });
  readonly isPublishing = signal(false);
  readonly isChoosingHosts = signal(false);
  /** Until the user has text of their own, the page shows only the controls that lead there. */
  readonly isCalm = computed(() => isUntouchedExample(this.playground.project.value));
  readonly auditor: Auditor;
  readonly selection: Selection;
  readonly files: FilesClient;
  readonly fetcher: SiteFetcher;
  readonly loader: Loader;
  readonly navigation: Navigation;
  readonly session: Session;

  constructor(
    readonly deployment: Deployment,
    readonly playground: Playground,
  ) {
    this.files = new FilesClient(deployment.filesWorker, (headers, signal) =>
      playground.questions.crawlerNames(headers, signal),
    );
    this.auditor = new Auditor(playground, auditNames);
    this.selection = new Selection(playground);
    this.fetcher = new SiteFetcher(deployment.address && new URL("fetch", deployment.address).href);
    this.navigation = new Navigation(deployment, playground, this.notices, this.tasks);
    this.session = this.navigation.session;
    this.loader = new Loader(playground, this.fetcher, (project) => this.#keepCopy(project));
    effect(() => {
      void playground.openings.value;
      this.proposal.value = null;
      this.isChoosingHosts.value = false;
      this.isPublishing.value = false;
      this.hostTicks.value = new Map();
      if (playground.project.peek().kind === "link") this.tab.value = "urls";
    });
    effect(() => {
      void playground.openFile.value;
      this.mapFolder.value = "/";
    });
    // Whatever picks out some URLs leads to them.
    const { verdict, line, subset } = playground.filter;
    for (const pick of [verdict, line, subset])
      effect(() => {
        if (pick.value) this.tab.value = "urls";
      });
  }

  #keepCopy(project: Project): void {
    this.session.keepCopy(project);
    this.notices.post("urls", { content: say(projectText, (t) => t.editKeptAsCopy) });
  }
}

export const WorkspaceContext = createContext<Workspace | null>(null);

export const useWorkspace = (): Workspace => useContext(WorkspaceContext) as Workspace;

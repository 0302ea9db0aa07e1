import { EXAMPLES, type Example, exampleWork, FIRST_EXAMPLE } from "../../guide/examples";
import { MAX_IMPORT_BYTES } from "../../limits";
import { sourceText } from "../../messages/sources";
import { chooseLanguage } from "../../messages/translation";
import { workText } from "../../messages/work";
import { bringAlong } from "../../model/list-edits";
import type { Playground } from "../../model/playground";
import { isPath, Rows } from "../../model/work/rows";
import { type OpenedFile, type Urls, withOwnBaseline } from "../../model/work/work";
import { readFragment } from "../../state/link";
import { fragmentParam } from "../../storage/language";
import { Session } from "../../storage/session";
import type { Deployment } from "./deployment";
import { LessonText } from "./lesson-text";
import type { NoticeBoard } from "./notice-board";
import { Offer, say } from "./say";
import type { Tasks } from "./tasks";

/** What Back and a reload return to, kept in history.state. A link needs none: it stays in the address until it is edited. */
interface Place {
  work?: string;
  example?: string;
  savedInFile?: true;
}

/** Some browsers never answer a request for storage. */
const STORAGE_PATIENCE_MS = 3000;

const patiently = <Value,>(promise: Promise<Value>): Promise<Value | null> =>
  Promise.race([promise, new Promise<null>((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS, null))]);

/** Gives each work that is opened a place in the browser's history. */
export class Navigation {
  readonly session: Session;
  /** The history entry of the work on screen. */
  #here: [place: Place | null, address: string] = [null, location.href];

  constructor(
    private readonly deployment: Deployment,
    private readonly playground: Playground,
    private readonly notices: NoticeBoard,
    private readonly tasks: Tasks,
  ) {
    this.session = new Session(playground, deployment.storageScope, {
      onKept: (work) => this.#mark({ work }),
      onFork: () => notices.post("page", { content: say(workText, (t) => t.forked) }),
      onRevive: () => notices.post("page", { content: say(workText, (t) => t.revived), isWarning: true }),
      onLeave: (file) => this.#leave(file),
    });
  }

  async start(): Promise<void> {
    const { library } = this.session;
    await patiently(library.recover());
    if (!(await this.#openAddress())) {
      // A notice about a link that failed must outlast the work that opens in its place.
      const notice = this.notices.all.peek().page;
      const [latest] = (await patiently(library.list())) ?? [];
      if (!(latest && (await this.#openSaved(latest.id)))) await this.#openOwn();
      if (notice) this.notices.post("page", notice);
    }
    if (this.deployment.address === null && this.session.id) this.#sayThatFileDiffers();
    addEventListener("popstate", () => void this.#followAddress());
    addEventListener("beforeunload", (event) => library.stash() || event.preventDefault());
    addEventListener("pagehide", () => library.stash());
    // A phone ends a page in the background without either event.
    document.addEventListener("visibilitychange", () => document.hidden && library.stash());
  }

  openExample(example: Example): void {
    this.#goOn();
    this.#showExample(example);
  }

  openFile(file: OpenedFile): void {
    this.#goOn();
    const { left, foreignPaths } = this.session.openFile(file);
    const came = new Set(foreignPaths > 0 ? this.playground.typed.peek().urls().filter(isPath) : []);
    const dropPaths = (): void => {
      const own = this.playground.typed.peek().slice();
      this.playground.changeUrls({ typed: Rows.of(own.filter(({ url }) => !came.has(url))) });
      tell(0);
    };
    const tell = (paths: number): void => {
      const content = (
        <>
          {left && (
            <div>
              {say(sourceText, (t) => t.stayedBehind)}{" "}
              <Offer run={() => this.#bring(left)}>{say(sourceText, (t) => t.bringAlong)}</Offer>
            </div>
          )}
          {paths > 0 && (
            <div>
              {say(sourceText, (t) => t.pathsCame(paths))}{" "}
              <Offer run={dropPaths}>{say(sourceText, (t) => t.dropPaths)}</Offer>
            </div>
          )}
        </>
      );
      this.notices.post("urls", left || paths > 0 ? { content } : undefined);
    };
    tell(foreignPaths);
  }

  async openWork(id: string): Promise<void> {
    if (id !== this.session.id) await this.#openSaved(id, () => this.#goOn());
    else if (await this.session.isChangedElsewhere()) await this.#openSaved(id);
  }

  /** Opens what the page shows in a browser that has no saved work. */
  openOwn(): Promise<void> {
    this.#goOn();
    return this.#openOwn();
  }

  delete(id: string): Promise<void> {
    return this.session.delete(id, () => this.#showExample(FIRST_EXAMPLE));
  }

  /** A new entry, so that Back returns to the work on screen. */
  #goOn(): void {
    history.pushState(this.#here[0], "");
  }

  #mark(place: Place): void {
    this.#here = [place, location.href.split("#")[0] as string];
    history.replaceState(place, "", this.#here[1]);
  }

  #bring(urls: Urls): void {
    try {
      bringAlong(this.playground, urls);
      this.notices.post("urls");
    } catch (error) {
      this.notices.fail("urls", error);
    }
  }

  /** A file that takes the URLs along also takes what is on its way into them. */
  #leave(file?: { takesUrls: boolean }): void {
    this.notices.clear();
    this.tasks.cancel("baseline", "propose");
    const ended = [
      this.tasks.cancel("hosts"),
      !file && this.tasks.cancel("open"),
      !file?.takesUrls && this.tasks.cancel("add"),
    ];
    if (ended.includes(true)) this.notices.post("page", { content: say(workText, (t) => t.taskEnded) });
  }

  async #followAddress(): Promise<void> {
    const { openings } = this.playground;
    const opening = openings.peek();
    const isLink = !history.state;
    if ((await this.#openAddress()) || openings.peek() !== opening) return;
    // The address must never stand for another work than the one on screen.
    history.replaceState(this.#here[0], "", this.#here[1]);
    if (!isLink) this.notices.post("page", { content: say(workText, (t) => t.gone) });
  }

  /** Returns false where the address stands for no work. */
  async #openAddress(): Promise<boolean> {
    const { language } = this.playground;
    language.value = chooseLanguage(fragmentParam("lang"), language.peek());
    if (await this.#openFragment(location.hash.slice(1))) {
      this.#here = [null, location.href];
      return true;
    }
    const place: Place = history.state ?? {};
    const example = EXAMPLES.find(({ id }) => id === place.example);
    if (example) this.#showExample(example);
    else if (place.savedInFile) await this.#openOwn();
    else return place.work !== undefined && this.#openSaved(place.work);
    return true;
  }

  #showExample(example: Example): void {
    this.session.show(exampleWork(example, this.playground.language.peek()));
    this.#mark({ example: example.id });
    if (example.lesson)
      this.notices.post("page", {
        content: <LessonText example={example} onOpen={(other) => this.openExample(other)} />,
      });
  }

  async #openOwn(): Promise<void> {
    if (await this.#openFragment(this.deployment.savedFragment, MAX_IMPORT_BYTES)) this.#mark({ savedInFile: true });
    else this.#showExample(FIRST_EXAMPLE);
  }

  async #openSaved(id: string, beforeOpening?: () => void): Promise<boolean> {
    try {
      const opened = await this.session.openSaved(id, beforeOpening);
      if (opened?.isListBehind)
        this.notices.post("urls", { content: say(workText, (t) => t.listBehind), isError: true });
      return opened !== null;
    } catch (error) {
      this.notices.fail("page", error);
      return false;
    }
  }

  async #openFragment(fragment: string, maxBytes?: number): Promise<boolean> {
    try {
      const reading = await readFragment(fragment, maxBytes);
      if (!reading) return false;
      this.session.show(withOwnBaseline(reading.work));
      if (reading.problem) this.notices.fail("page", reading.problem);
      return true;
    } catch (error) {
      this.notices.fail("page", error);
      return false;
    }
  }

  #sayThatFileDiffers(): void {
    const content = (
      <>
        {say(workText, (t) => t.notInFile)}{" "}
        <Offer run={() => this.openOwn()}>{say(workText, (t) => t.openSavedInFile)}</Offer>
      </>
    );
    this.notices.post("page", { content });
  }
}

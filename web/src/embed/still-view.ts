import type { Handover } from "./contract";
import { copyFile } from "./copy";
import { fill, make } from "./dom";
import { Field } from "./field";
import { columnOf } from "./options";
import { bar, type Given, givenUrls, ownCrawler, type Pick } from "./still";
import { help, notes } from "./still-notes";
import { robotsPane, urlPane } from "./still-panes";

interface StillEvents {
  /** Asks for the live view. */
  want(): void;
  /** The frame shall keep the size that it has now. */
  holdSize(): void;
  /** The live view may now show. */
  onIdle(): void;
}

/** The still view, with what the reader does in it while the live one loads. */
export class StillView {
  readonly #task = make("p", "task");
  readonly #bar = make("div", "bar");
  readonly #robots = new Field("robots", () => this.#onInput());
  readonly #urls = new Field("urls", () => this.#onInput());
  readonly #help = make("div", "view");
  readonly #sentences = make("div", "view");
  readonly #notes = make("div", "notes", {}, this.#help, this.#sentences);
  readonly element = make(
    "div",
    "view still",
    {},
    this.#task,
    this.#bar,
    this.#robots.pane,
    this.#urls.pane,
    this.#notes,
  );
  #given: Given | null = null;
  /** Null until the reader has picked a verdict. */
  #pick: Pick | null = null;
  #drawnHelp = "";
  #hasInput = false;
  #wasPointedAt = false;
  #isPressed = false;
  #isComposing = false;

  constructor(private readonly events: StillEvents) {
    const on = this.element.addEventListener.bind(this.element);
    // A page that scrolls beneath a resting mouse or a finger is only being read.
    on("pointermove", ({ pointerType }) => {
      if (pointerType === "touch" || this.#wasPointedAt) return;
      // After a failure, only a click or a key tries again.
      this.#wasPointedAt = true;
      events.want();
    });
    on("focusin", events.want);
    on("click", events.want);
    for (const type of ["click", "keyup"]) this.#urls.pane.addEventListener(type, (event) => this.#onPick(event));
    this.#bar.addEventListener("click", ({ target }) => this.#onBarClick(target as Element));
    on("pointerdown", () => this.#press());
    on("compositionstart", () => (this.#isComposing = true));
    on("compositionend", () => {
      this.#isComposing = false;
      // Some browsers send the composed text's input event after this one.
      setTimeout(events.onIdle);
    });
  }

  /** The views must not change places within a click or a composed letter. */
  get isBusy(): boolean {
    return this.#isPressed || this.#isComposing;
  }

  get isEdited(): boolean {
    return this.#robots.isEdited || this.#urls.isEdited;
  }

  draw(given: Given): void {
    this.#given = given;
    this.#robots.give(given.robots);
    this.#urls.give(givenUrls(given).join("\n"));
    const pick = this.#pick ?? { row: 0, column: columnOf(given.crawlers, ownCrawler(given)) };
    // The recorded results are about the element's own texts.
    const still = { ...given, pick, robots: this.#robots.text, carried: this.#hasInput ? null : given.carried };
    const urls = this.#urls.text.split("\n");
    const focused = this.#focusedPart();
    fill(this.#task, given.task);
    fill(this.#bar, bar(still, urls));
    robotsPane(this.#robots, still);
    urlPane(this.#urls, still, urls);
    // The frame keeps its size after a key, so more room would reach over the page below it.
    this.#notes.classList.toggle("unknown", given.carried?.language !== given.language);
    const explains = !given.isCompact || this.#pick !== null;
    this.#notes.classList.toggle("explains", explains);
    fill(this.#sentences, explains && notes(still));
    const wantedHelp = JSON.stringify([still.exercise, still.language]);
    if (wantedHelp !== this.#drawnHelp) fill(this.#help, help(still));
    this.#drawnHelp = wantedHelp;
    if (given.isShown && focused)
      this.element.querySelector<HTMLElement>(`[data-part="${focused}"]`)?.focus({ preventScroll: true });
  }

  handOver(): Handover {
    const focused = this.#focusedPart();
    const unfolded = Array.from(
      this.#help.querySelectorAll<HTMLElement>("[open] > summary"),
      ({ dataset }) => dataset.part ?? "",
    );
    this.#hasInput = false;
    const column = this.#pick?.column ?? null;
    return { robots: this.#robots.handOver(), urls: this.#urls.handOver(), focused, unfolded, column };
  }

  #focusedPart(): string {
    const { activeElement } = this.element.getRootNode() as ShadowRoot;
    return (activeElement as HTMLElement | null)?.dataset.part ?? "";
  }

  #onInput(): void {
    this.#hasInput = true;
    this.events.holdSize();
    if (this.#given) this.draw(this.#given);
  }

  /** The field has put its caret on the row by then. */
  #onPick({ type, target }: Event): void {
    const given = this.#given;
    const part = (target as Element).closest<HTMLElement>(type === "click" ? "[data-column], .sheet" : ".sheet");
    if (!given || !part) return;
    const column = Number(part.dataset.column ?? this.#pick?.column ?? columnOf(given.crawlers, ownCrawler(given)));
    this.#pick = { row: this.#urls.lineOfCaret, column };
    this.draw(given);
  }

  #onBarClick(target: Element): void {
    if (target.matches(".copy") && this.#given)
      void copyFile(this.#robots.text, target, this.#given.language, () => this.#robots.selectAll());
  }

  #press(): void {
    this.#isPressed = true;
    const listeners = new AbortController();
    const release = (): void => {
      listeners.abort();
      setTimeout(() => {
        this.#isPressed = false;
        this.events.onIdle();
      }, 50);
    };
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, release, { capture: true, signal: listeners.signal });
  }
}

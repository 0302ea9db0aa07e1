import type { Handover } from "./contract";
import { make } from "./dom";
import { Field } from "./field";
import { bar, givenUrls, help, notes, robotsPane, type Still, urlPane } from "./still";

/** The still view, with what the reader does in it while the live one loads. */
export class StillView {
  readonly #bar = make("div", "bar");
  readonly #robots = new Field("robots", () => this.#onInput());
  readonly #urls = new Field("urls", () => this.#onInput());
  readonly #help = make("div", "view");
  readonly #sentences = make("div", "view");
  readonly #notes = make("div", "notes", {}, this.#help, this.#sentences);
  readonly element = make("div", "view still", {}, this.#bar, this.#robots.pane, this.#urls.pane, this.#notes);
  #still: Still | null = null;
  #drawnHelp = "";
  #hasInput = false;
  #isPressed = false;
  #isComposing = false;

  /** `want` asks for the live view, `onInput` comes before anything is drawn anew, and `onIdle` says that the live view may now show. */
  constructor(private readonly events: { want(): void; onInput(): void; onIdle(): void }) {
    const on = this.element.addEventListener.bind(this.element);
    // A page that scrolls beneath a resting mouse or a finger is only being read.
    on("pointermove", ({ pointerType }) => pointerType !== "touch" && events.want());
    on("focusin", events.want);
    on("click", events.want);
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

  draw(given: Still): void {
    this.#still = given;
    this.#robots.give(given.robots);
    this.#urls.give(givenUrls(given).join("\n"));
    // The recorded results are about the element's own texts.
    const still = { ...given, robots: this.#robots.text, carried: this.#hasInput ? null : given.carried };
    const urls = this.#urls.text.split("\n");
    this.#bar.replaceChildren(...bar(still, urls));
    robotsPane(this.#robots, still);
    urlPane(this.#urls, still, urls);
    const sentences = notes(still);
    // The frame keeps its size after a key, so more room would reach over the page below it.
    this.#notes.classList.toggle("unknown", given.carried?.language !== given.language);
    this.#sentences.replaceChildren(...sentences.childNodes);
    const wantedHelp = JSON.stringify([still.exercise, still.language]);
    if (wantedHelp !== this.#drawnHelp) this.#help.replaceChildren(...help(still));
    this.#drawnHelp = wantedHelp;
  }

  handOver(): Handover {
    const { activeElement } = this.element.getRootNode() as ShadowRoot;
    const focused = (activeElement as HTMLElement | null)?.dataset.part ?? "";
    const unfolded = Array.from(
      this.#help.querySelectorAll<HTMLElement>("[open] > summary"),
      ({ dataset }) => dataset.part ?? "",
    );
    this.#hasInput = false;
    return { robots: this.#robots.handOver(), urls: this.#urls.handOver(), focused, unfolded };
  }

  #onInput(): void {
    this.#hasInput = true;
    this.events.onInput();
    if (this.#still) this.draw(this.#still);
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

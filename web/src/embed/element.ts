import stillStyles from "generated/still-styles.txt";
import type { Language } from "../matcher/robots";
import { embedText } from "../messages/embed";
import { resultText } from "../messages/results";
import { chooseLanguage } from "../messages/translation";
import { PARAM_NAMES } from "../state/param-names";
import { adoptStyles } from "../ui/styles";
import { type Carried, carriedBy } from "./carried";
import { codeIn } from "./code-block";
import type { Embed, Readiness } from "./contract";
import { make } from "./dom";
import { besideScript, loadCore } from "./load-core";
import { Look } from "./look";
import { frameClasses, OPTION_NAMES, readOptions } from "./options";
import { StillView } from "./still-view";

// This is embed.js, which every page of a site may load. All that is heavy waits in embed-core.js.

const TAG = "robots-playground";

class RobotsPlayground extends HTMLElement {
  static observedAttributes = [...PARAM_NAMES, ...OPTION_NAMES, "lang", "checksum"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #live = make("div", "view live");
  readonly #still = new StillView({
    want: () => this.#want(),
    holdSize: () => this.#holdSize(),
    onIdle: () => this.#showStage(),
  });
  readonly #layout = make("div", "layout", {}, this.#live, this.#still.element);
  readonly #overlay = make("div", "", { role: "status" });
  readonly #waiting = make("div", "toast waiting", { role: "status" });
  readonly #frame = make("div", "", {}, this.#layout, this.#overlay, this.#waiting);
  readonly #look = new Look(this.#frame);
  /** Null while the element is not in a document. */
  #content: { robots: string; carried: Carried | null; language: Language } | null = null;
  #embed: Embed | null = null;
  #isWanted = false;
  #readiness: Readiness = { isLive: false, excuse: "" };
  readonly #changes = new MutationObserver(() => this.#read());
  readonly #viewport = new IntersectionObserver(
    (entries) => {
      if (entries.some((entry) => entry.isIntersecting)) this.#want();
    },
    { rootMargin: "400px" },
  );

  constructor() {
    super();
    adoptStyles(this.#root, stillStyles);
    this.#root.append(this.#look.probe, this.#frame);
    // A site's own shortcuts, such as / for search, cannot tell that the reader is typing in here.
    for (const type of ["keydown", "keypress", "keyup"])
      this.#root.addEventListener(type, (event) => event.stopPropagation());
    this.#overlay.addEventListener("click", () => this.#want());
    for (const type of ["keydown", "click"])
      this.#live.addEventListener(type, () => (this.#layout.style.gridTemplateRows = ""));
  }

  connectedCallback(): void {
    this.#changes.observe(this, { childList: true, characterData: true, subtree: true });
    this.#look.follow();
    this.#read();
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", () => this.#read());
  }

  disconnectedCallback(): void {
    this.#viewport.disconnect();
    this.#changes.disconnect();
    this.#content = null;
    this.#embed?.pause();
  }

  attributeChangedCallback(): void {
    if (this.#content) this.#read();
  }

  #read(): void {
    if (!this.isConnected) return;
    const robots = codeIn(this);
    const language = chooseLanguage(this.closest("[lang]")?.getAttribute("lang"), ...navigator.languages);
    this.#content = { robots, language, carried: carriedBy(this, robots) };
    this.#draw();
    this.#embed?.update(robots, language);
    // While the document is parsed, the results may be still to come.
    if (this.#content.carried || document.readyState === "loading") this.#viewport.disconnect();
    else this.#viewport.observe(this);
  }

  #want(): void {
    if (this.#isWanted) return;
    this.#isWanted = true;
    this.#waiting.textContent = resultText[this.#content?.language ?? "en"].loading;
    const report = (readiness: Readiness): void => {
      this.#readiness = readiness;
      this.#showStage();
    };
    loadCore().then(
      (createEmbed) => {
        this.#embed = createEmbed(this, this.#live, report);
        if (this.#content) this.#embed.update(this.#content.robots, this.#content.language);
      },
      (error) => {
        console.error(error);
        this.#isWanted = false;
        report({ isLive: false, excuse: embedText[this.#content?.language ?? "en"].notLoaded });
      },
    );
  }

  #draw(): void {
    if (!this.#content) return;
    const get = (name: string): string | null => this.getAttribute(name);
    const options = readOptions(get);
    this.#frame.className = frameClasses(options);
    this.#frame.lang = this.#content.language;
    const isShown = this.#showStage(false) === "still";
    this.#still.draw({ ...this.#content, ...options, get, isShown, page: besideScript("index.html") });
  }

  /** Early typing must not move the page, then or when the matcher arrives. The reader's next edit may. */
  #holdSize(): void {
    this.#layout.style.gridTemplateRows = getComputedStyle(this.#layout).gridTemplateRows;
  }

  #showStage(redraws = true): string | undefined {
    const { isLive, excuse } = this.#readiness;
    const before = this.#layout.dataset.stage;
    if (!this.#content || this.#still.isBusy) return before;
    // Carried verdicts, and what the reader has typed, stay in view even where the matcher cannot come.
    const isWorthShowing = this.#content.carried || this.#still.isEdited;
    const stage = isLive ? "live" : excuse && !isWorthShowing ? "plain" : "still";
    const handover = stage === "live" && before !== stage && this.#still.handOver();
    if (excuse || isLive) this.#waiting.textContent = stage === "still" ? excuse : "";
    this.#layout.dataset.stage = stage;
    this.#overlay.className = stage === "plain" ? "plain-stage" : "";
    this.#overlay.replaceChildren(...(stage === "plain" ? [make("p", "muted", {}, excuse), make("slot", "")] : []));
    if (handover) this.#embed?.takeOver(handover);
    if (redraws && stage !== before) this.#draw();
    return stage;
  }
}

if (!customElements.get(TAG)) {
  // The frames are higher than the code blocks, which must not push away the heading that a link has led to.
  const target = document.querySelector(":target");
  const top = target?.getBoundingClientRect().top ?? -1;
  customElements.define(TAG, RobotsPlayground);
  if (target && top > -1 && top < innerHeight && scrollY > 0) target.scrollIntoView({ behavior: "instant" });
}

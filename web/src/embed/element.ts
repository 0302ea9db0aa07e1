import { PARAM_NAMES } from "../state/param-names";
import { codeIn } from "./code-block";
import { CORE_EVENT, type CreateEmbed, type Embed } from "./contract";

// This is embed.js, which every page of a site may load. All that is heavy waits in embed-core.js.

const TAG = "robots-playground";
const ownScript = document.currentScript as HTMLScriptElement;
let core: Promise<CreateEmbed> | null = null;

/** A classic script is the one thing that loads from another origin without CORS. */
function loadCore(): Promise<CreateEmbed> {
  core ??= new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = new URL("embed-core.js", ownScript.src).href;
    script.nonce = ownScript.nonce ?? "";
    script.addEventListener(CORE_EVENT, (event) => resolve((event as CustomEvent<CreateEmbed>).detail));
    script.onload = () => script.remove();
    script.onerror = () => {
      script.remove();
      core = null;
      reject(new Error(`${TAG}: could not load ${script.src}`));
    };
    document.head.append(script);
  });
  return core;
}

class RobotsPlayground extends HTMLElement {
  static observedAttributes = [...PARAM_NAMES, "lang", "theme", "readonly"];

  #root = this.attachShadow({ mode: "open" });
  #embed: Embed | null = null;
  #isNear = false;
  #content = new MutationObserver(() => this.#update());
  #viewport = new IntersectionObserver(
    (entries) => {
      if (entries.some((entry) => entry.isIntersecting)) this.#start().catch(console.error);
    },
    { rootMargin: "400px" },
  );

  constructor() {
    super();
    const block = new CSSStyleSheet();
    block.replaceSync(":host{display:block;margin:1em 0}:host([hidden]){display:none}");
    this.#root.adoptedStyleSheets = [block];
    // The code block shows through until the live example can take its place.
    this.#root.append(document.createElement("slot"));
    // A site's own shortcuts, such as / for search, cannot tell that the reader is typing in here.
    for (const type of ["keydown", "keypress", "keyup"])
      this.#root.addEventListener(type, (event) => event.stopPropagation());
  }

  connectedCallback(): void {
    this.#viewport.observe(this);
    this.#content.observe(this, { childList: true, characterData: true, subtree: true });
  }

  disconnectedCallback(): void {
    this.#viewport.disconnect();
    this.#content.disconnect();
    this.#isNear = false;
    this.#embed?.pause();
  }

  attributeChangedCallback(): void {
    this.#update();
  }

  async #start(): Promise<void> {
    const createEmbed = await loadCore();
    if (!this.isConnected) return;
    this.#viewport.disconnect();
    this.#isNear = true;
    this.#embed ??= createEmbed(this, this.#root);
    this.#update();
  }

  #update(): void {
    if (this.#isNear) this.#embed?.update(codeIn(this));
  }
}

if (!customElements.get(TAG)) customElements.define(TAG, RobotsPlayground);

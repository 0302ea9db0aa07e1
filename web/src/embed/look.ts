import { make } from "./dom";

/** Returns null for a colour that is mostly transparent. `probe` spells it in sRGB, however the page has written it. */
function isLight(colour: string, probe: HTMLElement): boolean | null {
  probe.style.outlineColor = `color-mix(in srgb, ${colour}, ${colour})`;
  const parts = getComputedStyle(probe).outlineColor.match(/-?[\d.]+(e-\d+)?/g) ?? [];
  const [red = 0, green = 0, blue = 0, alpha = 1] = parts.map(Number);
  return alpha < 0.3 ? null : 0.3 * red + 0.59 * green + 0.11 * blue > 0.5;
}

/**
 * Gives a frame the font of the page around it, and a dark look where that page's text is light or the author's surface is dark.
 * The probe inherits them with a short transition, whose end tells of a change however the site has made it.
 */
export class Look {
  readonly probe = make("div", "probe");

  constructor(private readonly frame: HTMLElement) {
    this.probe.addEventListener("transitionend", () => this.follow());
    // What is hidden, as in another tab of the article, has no transitions.
    new ResizeObserver(() => this.follow()).observe(this.probe);
  }

  follow(): void {
    if (!this.probe.isConnected) return;
    const { color, backgroundColor, fontFamily } = getComputedStyle(this.probe);
    const isOnLight = isLight(backgroundColor, this.probe) ?? !isLight(color, this.probe);
    this.frame.dataset.look = isOnLight ? "light" : "dark";
    this.frame.style.setProperty("--sans", fontFamily);
  }
}

import type { Token } from "../editor/tokens";
import type { Language } from "../matcher/robots";
import { embedText } from "../messages/embed";
import { resultText } from "../messages/results";
import { PARAM_NAMES } from "../state/param-names";
import { barCaptions, settingsCaption } from "./captions";
import type { Carried, CarriedRow } from "./carried";
import { type Content, make } from "./dom";
import type { Options } from "./options";

// The still view looks like live-view.tsx, and gives that its size. `data-part` names what has a counterpart there.

/** The verdict that is explained. */
export interface Pick {
  row: number;
  column: number;
}

/** What the element has for the still view. */
export interface Given extends Options {
  robots: string;
  get(name: string): string | null;
  carried: Carried | null;
  language: Language;
  /** The address of the full playground. */
  page: string;
  /** False once it lies behind the live view, whose verdicts alone count. */
  isShown: boolean;
}

export interface Still extends Given {
  pick: Pick;
}

export const pickedRow = ({ carried, pick }: Still): CarriedRow | undefined =>
  carried?.columns[pick.column]?.rows[pick.row];

export const ownCrawler = ({ get }: Given): string => get("crawler")?.trim() || "Googlebot";

export const settingsOf = ({ get, language }: Still): string =>
  settingsCaption(get("dialect") ?? "", get("site") ?? "", Number(get("status") || 200), language);

/** It needs the matcher, and waits for it. */
export const waitingButton = (style: string, part: string, label: string): HTMLElement =>
  make("button", style, { type: "button", "data-part": part, "aria-disabled": "true" }, label);

/** A hand-written link, which needs no matcher. */
function linkOf({ page, robots, get, language }: Still, urls: string[]): string {
  const params = new URLSearchParams({ robots, lang: language });
  for (const name of PARAM_NAMES) {
    const value =
      name === "urls"
        ? urls.join("\n")
        : get(name)
            ?.trim()
            .replace(/must/.test(name) ? /\s+/g : /\s+(?=\/|https?:)/g, name === "crawler" ? " " : "\n");
    if (value) params.set(name, value);
  }
  return `${page}#${params}`;
}

export function bar(still: Still, urls: string[]): Content {
  const { language, readOnly } = still;
  const t = embedText[language];
  const crawler = ownCrawler(still);
  const captions = barCaptions(still, crawler, settingsOf(still), language).map(({ text, style }) =>
    make("span", style, {}, text),
  );
  const label = make("label", "", {}, resultText[language].crawler);
  const link = {
    href: linkOf(still, urls),
    target: "_blank",
    rel: "noopener",
    title: t.openInPlayground,
    "data-part": "link",
  };
  return [
    captions.length > 0
      ? make("span", "chosen", {}, captions)
      : make("div", "picker", {}, label, waitingButton("", "crawler", crawler)),
    !readOnly && waitingButton("quiet", "reset", t.reset),
    make("button", "quiet copy", { type: "button", "data-part": "copy" }, t.copy),
    make("a", "", link, make("span", "", {}, t.openInPlayground)),
  ];
}

export function marked(text: string, tokens: Token[]): Content {
  let at = 0;
  const pieces = tokens.map(([start, end, style]) => {
    const before = text.slice(at, start);
    at = end;
    return [before, make("span", style, {}, text.slice(start, end))];
  });
  return [pieces, text.slice(at)];
}

export const urlOf = ({ url, matched }: CarriedRow): Content =>
  marked(
    url,
    matched.map(({ start, end }) => [start, end, "matched"]),
  );

/** Without results it has only the attributes, in which the names of fields and crawlers have no slash. */
export function givenUrls({ carried, get }: Given): string[] {
  if (carried) return carried.columns[0]?.rows.map(({ url }) => url) ?? [];
  const wordsOf = (name: string): string[] => get(name)?.match(/\S+/g) ?? [];
  const urls = wordsOf("urls");
  const others = new Set([
    ...wordsOf("must-allow"),
    ...wordsOf("must-block"),
    ...wordsOf("expect").filter((word) => word.includes("/")),
  ]);
  for (const url of urls) others.delete(url);
  return [...urls, ...others];
}

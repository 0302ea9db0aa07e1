import { type Token, tokensOf } from "../editor/tokens";
import type { Dialect, Language } from "../matcher/robots";
import { embedText } from "../messages/embed";
import { resultText } from "../messages/results";
import { PARAM_NAMES } from "../state/param-names";
import type { Carried, CarriedRow } from "./carried";
import { type Content, make } from "./dom";
import type { Field } from "./field";
import type { Options } from "./options";

// The still view looks like compact.tsx, and gives that its size. `data-part` names what has a counterpart there.

export interface Still extends Options {
  robots: string;
  get(name: string): string | null;
  carried: Carried | null;
  language: Language;
  /** The address of the full playground. */
  page: string;
  /** False once it lies behind the live view, whose verdicts alone count. */
  isShown: boolean;
}

/** More would only be scrolled, so the rest are drawn as one. */
const MOST_ROWS = 500;

const asRows = (lines: string[]): string[] =>
  lines.length > MOST_ROWS ? [...lines.slice(0, MOST_ROWS), lines.slice(MOST_ROWS).join("\n")] : lines;

/** It needs the matcher, and waits for it. */
const button = (style: string, part: string, label: string): HTMLElement =>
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

export function bar(still: Still, urls: string[]): HTMLElement[] {
  const t = resultText[still.language];
  const own = embedText[still.language];
  const crawler = still.get("crawler")?.trim() || "Googlebot";
  const controls = still.readOnly
    ? [make("span", "chosen", {}, `${t.crawler}: ${crawler}`)]
    : [
        make("div", "picker", {}, make("label", "", {}, t.crawler), button("", "crawler", crawler)),
        button("quiet", "reset", own.reset),
      ];
  const link = { href: linkOf(still, urls), target: "_blank", rel: "noopener", "data-part": "link" };
  return [...controls, make("a", "", link, own.openInPlayground)];
}

function marked(text: string, tokens: Token[]): Content {
  let at = 0;
  const pieces = tokens.map(([start, end, style]) => {
    const before = text.slice(at, start);
    at = end;
    return [before, make("span", style, {}, text.slice(start, end))];
  });
  return [pieces, text.slice(at)];
}

export function robotsPane(field: Field, { robots, get, carried, language, isShown, readOnly }: Still): void {
  const t = resultText[language];
  const status = Number(get("status") || 200);
  const settings = [t.dialects[get("dialect") as Dialect], get("site"), status !== 200 && `HTTP ${status}`];
  const rows = asRows(robots.split("\n")).map((text, i) => {
    const decided = carried?.rows.filter(({ line }) => line === i + 1) ?? [];
    const verdict = decided[0]?.verdict;
    const isIgnored = carried?.ignored.some(({ start, end }) => start <= i + 1 && i < end);
    const style = verdict
      ? `decides-${verdict}${decided[0] === carried?.rows[0] ? " selected" : ""}`
      : isIgnored
        ? "ignored"
        : "";
    return [
      make("span", "line-number", { "aria-hidden": "true" }, String(i + 1)),
      make(
        "span",
        `text ${style}`,
        { "aria-hidden": "true", "data-decides": isShown && verdict },
        marked(text, tokensOf(text)),
      ),
      make("span", "count-gutter", {}, verdict && make("span", `count ${verdict}`, {}, t.urls(decided.length))),
    ];
  });
  field.draw("robots.txt", readOnly, make("span", "muted", {}, settings.filter(Boolean).join(" · ")), rows);
}

const sumOf = (rows: CarriedRow[], field: "expected" | "unmet"): number =>
  rows.reduce((sum, row) => sum + row[field], 0);

function totals({ rows }: Carried, { language, isShown, exercise }: Still): HTMLElement {
  const kinds = ["allowed", "blocked", "out-of-scope", "invalid", "broken"] as const;
  const counts = kinds.map(
    (kind) =>
      [kind, kind === "broken" ? sumOf(rows, "unmet") : rows.filter(({ verdict }) => verdict === kind).length] as const,
  );
  const all = sumOf(rows, "expected");
  if (exercise && all > 0) {
    const met = all - sumOf(rows, "unmet");
    return make("span", met === all ? "progress solved" : "progress", {}, embedText[language].progress(met, all));
  }
  return make(
    "span",
    "totals",
    isShown ? Object.fromEntries(counts.map(([kind, count]) => [`data-${kind}`, count])) : {},
    counts.map(
      ([kind, count], i) =>
        (i < 2 || count > 0) && button(`total ${kind}`, kind, resultText[language].totals[kind](count)),
    ),
  );
}

function badge(
  { url, verdict, line, expected, unmet, isAboutOthers }: CarriedRow,
  { language, exercise, isShown }: Still,
): HTMLElement {
  const data = isShown ? { "data-url": url, "data-verdict": verdict, "data-line": line } : {};
  const tone = !expected || isAboutOthers ? "neutral" : unmet ? "unmet" : "met";
  return make("span", `verdict ${exercise ? tone : verdict}`, data, resultText[language].verdicts[verdict]);
}

const urlOf = ({ url, matched }: CarriedRow): Content =>
  marked(
    url,
    matched.map(({ start, end }) => [start, end, "matched"]),
  );

/** Without results it has only the attributes, in which the names of fields and crawlers have no slash. */
export function givenUrls({ carried, get }: Still): string[] {
  if (carried) return carried.rows.map(({ url }) => url);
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

export function urlPane(field: Field, still: Still, urls: string[]): void {
  const { carried, language, isShown } = still;
  const t = resultText[language];
  const row = (before: Content, style: string, text: Content, expectation = "", after: Content = ""): Content => [
    make("span", "verdict-gutter", {}, before),
    make(
      "span",
      `text ${style}`,
      { "aria-hidden": "true", [isShown ? "data-expectation" : "data-remark"]: expectation || false },
      text,
    ),
    make("span", "reason-gutter", {}, after),
  ];
  const rows = carried
    ? carried.rows.map((each, i) => {
        const reason = make(
          "span",
          each.line ? "reason" : "reason none",
          {},
          each.line ? t.line(each.line) : t.reasons[each.reason],
        );
        const style = `${i === 0 ? "selected" : ""} ${each.unmet ? "broken" : still.exercise && each.expected ? "fulfilled" : ""}`;
        return row(
          badge(each, still),
          style,
          urlOf(each),
          carried.language === language ? each.expectation : "",
          reason,
        );
      })
    : asRows(urls).map((url) => row(make("span", "verdict pending", {}, t.verdicts.blocked), "", url));
  field.draw(t.testUrls, still.readOnly || Boolean(still.exercise?.locksUrls), carried && totals(carried, still), rows);
}

export function help({ exercise, language }: Still): HTMLElement[] {
  const parts = (["hint", "solution"] as const).filter((name) => exercise?.[name]);
  const fold = (name: "hint" | "solution"): Content =>
    make(
      "details",
      "",
      {},
      make("summary", "", { "data-part": name }, embedText[language][name]),
      make(name === "hint" ? "p" : "pre", "", {}, exercise?.[name]),
    );
  return parts.length > 0 ? [make("div", "help", {}, parts.map(fold))] : [];
}

export function notes(still: Still): HTMLElement {
  const { carried, language } = still;
  const first = carried?.rows[0];
  const sentences = carried?.language === language ? carried.notes : null;
  const note = ({ kind, text }: Carried["notes"][number]): Content =>
    kind === "error" || kind === "warning"
      ? make("p", "", {}, make("span", `severity ${kind}`, {}, resultText[language].severities[kind]), ` ${text}`)
      : make("p", kind === "caveat" ? kind : kind === "assumption" ? "muted" : "", {}, text);
  return make(
    "div",
    "",
    {},
    first &&
      make(
        "p",
        "subject",
        {},
        badge(first, { ...still, isShown: false }),
        make("span", "", {}, make("code", "", {}, urlOf(first))),
      ),
    sentences?.map(note),
  );
}

import { fenceFor } from "../markdown";
import type { Span } from "../matcher/operations";
import { commonText } from "../messages/common";
import { embedText } from "../messages/embed";
import type { Carried, CarriedRow } from "./carried";
import { checksumOf } from "./checksum";
import type { Example } from "./example";
import { exerciseAttributes } from "./options";

// Writes embed code. docs/formats.md describes the results in it, which carried.ts reads.

const NAMED: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

const escaping =
  (characters: RegExp) =>
  (text: string): string =>
    text.replace(characters, (character) => NAMED[character] ?? `&#${character.charCodeAt(0)};`);

export const escapeHtml = escaping(/[&<>"]/g);
const escapeValue = escaping(/[&<>"\n]/g);
/** MDX reads Markdown and {expressions} within HTML, and templates read {{ }}. */
const escapeMarkdown = escaping(/[&<>"\n{}*_`[\]\\~$]/g);
/** No escape keeps MDX from making a link of an address, or an emoji of :smile:. A break within them does. */
const escapeWithinMarkdown = (text: string): string =>
  escapeMarkdown(text).replace(/:(?=\S)|www(?=\.)|@/gi, "$&<wbr />");

const attribute = (name: string, value: string): string => (value ? ` ${name}="${escapeValue(value)}"` : "");

const resultOf = ({ verdict, reason, line, expected, unmet, isAboutOthers }: CarriedRow): string =>
  [verdict, reason, line, ...(expected ? [expected, unmet] : []), ...(isAboutOthers ? ["others"] : [])].join(" ");

function openingTag({ robots, attributes, carried }: Example): string {
  const values = new Map(attributes);
  const results = carried?.rows.map((row) => `${row.url} ${resultOf(row)}`) ?? [];
  const checksum = checksumOf(robots, (name) => values.get(name) ?? null, results);
  return `<robots-playground${attributes.map((pair) => attribute(...pair)).join("")} checksum="${checksum}">`;
}

function resultLines(
  { rows, ignored, notes }: Carried,
  { language, crawler }: Example,
  escapeText: (text: string) => string,
): string[] {
  const t = commonText[language];
  const ranges = (spans: Span[]): string => spans.map(({ start, end }) => `${start}-${end}`).join(" ");
  const item = (row: CarriedRow): string => {
    const verdict = `${t.verdicts[row.verdict]} (${row.line ? t.line(row.line) : t.reasons[row.reason]})`;
    const expectation = row.expectation && `, <em>${escapeText(row.expectation)}</em>`;
    return `<li data-result="${resultOf(row)}"${attribute("data-matched", ranges(row.matched))}><code>${escapeText(row.url)}</code>: ${verdict}${expectation}</li>`;
  };
  return [
    `<div data-results="" lang="${language}"${attribute("data-ignored", ranges(ignored))}>`,
    ...(rows.length > 0
      ? [`<p>${escapeText(embedText[language].verdictsFor(crawler))}</p>`, "<ul>", ...rows.map(item), "</ul>"]
      : []),
    ...notes.map(({ kind, text }) => `<p data-note="${kind}">${escapeText(text)}</p>`),
    "</div>",
  ];
}

const scriptTag = (page: string): string =>
  `<script src="${escapeHtml(new URL("embed.js", page).href)}" defer></script>`;

export function elementCode(example: Example): string {
  const results = example.carried ? resultLines(example.carried, example, escapeValue) : [];
  return [
    openingTag(example),
    `<pre><code>${escapeHtml(example.robots)}</code></pre>`,
    ...results,
    "</robots-playground>",
  ].join("\n");
}

export const htmlCode = (page: string, example: Example): string => `${scriptTag(page)}\n${elementCode(example)}`;

/**
 * In Markdown a blank line ends an HTML block, so the text goes into a fenced block of its own.
 * Without the div, MkDocs would put each tag into a paragraph, and the block outside the element.
 */
export function markdownCode(page: string, example: Example): string {
  const { robots, carried } = example;
  const fence = fenceFor(robots, 3);
  const results = carried && resultLines(carried, example, escapeWithinMarkdown).join("\n");
  return [
    scriptTag(page),
    `<div>${openingTag(example)}`,
    `${fence}text\n${robots}\n${fence}`,
    results,
    "</robots-playground></div>",
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** An estimate after embed.css, for a frame of 340 px with its panes stacked, or of 680 px. */
function heightOf({ robots, carried, exercise }: Example, isStacked: boolean): number {
  const linesFor = (texts: string[], perLine: number): number =>
    texts.reduce((sum, { length }) => sum + Math.max(Math.ceil(length / perLine), 1), 0);
  const pane = (texts: string[], perLine: number): number => 42 + 24 * Math.min(linesFor(texts, perLine), 17);
  const urls = carried?.rows.map(({ url, expectation }) => `${url} ${expectation}`) ?? Array<string>(17).fill("");
  const panes = [pane(robots.split("\n"), isStacked ? 26 : 24), pane(urls, isStacked ? 20 : 23) + 28];
  const notes = [
    carried?.rows[0]?.url ?? "",
    ...(carried?.notes.map(({ text }) => text) ?? []),
    ...(exercise ? [""] : []),
  ];
  const notesHeight = Math.max(
    20 + 6 * notes.length + 21 * (linesFor(notes, isStacked ? 36 : 78) + 1),
    isStacked ? 190 : 120,
  );
  return notesHeight + (isStacked ? 68 + panes.reduce((a, b) => a + b) : 46 + Math.max(...panes));
}

/** A frame cannot ask for its height, so it gets one for a phone, and in a wide column a lower one. */
export function iframeCode(link: string, example: Example): string {
  const wide = heightOf(example, false);
  const narrow = heightOf(example, true);
  const options = new URLSearchParams([
    ["embed", "1"],
    ["lang", example.language],
    ...(example.exercise ? exerciseAttributes(example.exercise) : []),
  ]);
  const style = `border:0;height:clamp(${wide}px,682000px - 100000cqw,${narrow}px)`;
  return `<div style="container-type:inline-size;width:100%"><iframe src="${escapeHtml(`${link}&${options}`)}" title="robots.txt playground" width="100%" height="${narrow}" loading="lazy" style="${style}"></iframe></div>`;
}

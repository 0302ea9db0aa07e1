import { fenceFor } from "../markdown";
import type { Span } from "../matcher/operations";
import { commonText } from "../messages/common";
import { embedText } from "../messages/embed";
import { pageText } from "../messages/page";
import type { Carried, CarriedColumn, CarriedRow } from "./carried";
import { checksumOf } from "./checksum";
import type { Example } from "./example";
import { frameHeight, heightOf } from "./height";
import { frameLink } from "./options";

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

const attribute = (name: string, value: string, escaped = escapeValue): string =>
  value ? ` ${name}="${escaped(value)}"` : "";

const resultOf = ({ verdict, reason, line, expected, unmet }: CarriedRow): string =>
  [verdict, reason, line, ...(expected ? [expected, unmet] : [])].join(" ");

function openingTag({ robots, attributes, carried }: Example): string {
  const values = new Map(attributes);
  const results = carried?.columns.flatMap(({ rows }) => rows).map((row) => `${row.url} ${resultOf(row)}`) ?? [];
  const checksum = checksumOf(robots, (name) => values.get(name) ?? null, results);
  return `<robots-playground${attributes.map((pair) => attribute(...pair)).join("")} checksum="${checksum}">`;
}

function resultLines({ columns, notes }: Carried, example: Example, escapeText: (text: string) => string): string[] {
  const { language, columnNames, crawlers } = example;
  const t = commonText[language];
  const ranges = (spans: Span[]): string => spans.map(({ start, end }) => `${start}-${end}`).join(" ");
  const item = (row: CarriedRow): string => {
    const verdict = `${t.verdicts[row.verdict]} (${row.line ? t.line(row.line) : t.reasons[row.reason]})`;
    const expectation = row.expectation && `, <em>${escapeText(row.expectation)}</em>`;
    const data = attribute("data-matched", ranges(row.matched)) + attribute("data-why", row.why, escapeMarkdown);
    return `<li data-result="${resultOf(row)}"${data}><code>${escapeText(row.url)}</code>: ${verdict}${expectation}</li>`;
  };
  const list = ({ rows }: CarriedColumn, place: number): string[] => {
    const heading = escapeText(embedText[language].verdictsFor(columnNames[place] ?? ""));
    return rows.length > 0 ? [`<p>${heading}</p>`, "<ul>", ...rows.map(item), "</ul>"] : [];
  };
  const ignoredBy = (column?: CarriedColumn): string => attribute("data-ignored", ranges(column?.ignored ?? []));
  const wrapped = (column: CarriedColumn, place: number): string[] => [
    `<div data-column=""${ignoredBy(column)}>`,
    ...list(column, place),
    "</div>",
  ];
  const isComparison = crawlers.length > 0;
  return [
    `<div data-results="" lang="${language}"${isComparison ? "" : ignoredBy(columns[0])}>`,
    ...columns.flatMap(isComparison ? wrapped : list),
    ...notes.map(({ kind, text }) => `<p data-note="${kind}">${escapeText(text)}</p>`),
    "</div>",
  ];
}

/** For readers without JavaScript. */
const taskLines = ({ task }: Example, escapeText: (text: string) => string): string[] =>
  task.trim() ? [`<p>${escapeText(task.trim())}</p>`] : [];

const scriptTag = (page: string): string =>
  `<script src="${escapeHtml(new URL("embed.js", page).href)}" defer></script>`;

export function elementCode(example: Example): string {
  const results = example.carried ? resultLines(example.carried, example, escapeValue) : [];
  return [
    openingTag(example),
    ...taskLines(example, escapeValue),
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
    ...taskLines(example, escapeWithinMarkdown),
    `${fence}text\n${robots}\n${fence}`,
    results,
    "</robots-playground></div>",
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** A frame cannot ask for its height, so it gets one for a phone, and in a wide column a lower one. */
export function iframeCode(link: string, example: Example): string {
  const style = `border:0;height:${frameHeight(example)}`;
  return `<div style="container-type:inline-size;width:100%"><iframe src="${escapeHtml(frameLink(link, example, example.language))}" title="${pageText[example.language].title}" width="100%" height="${heightOf(example, true)}" loading="lazy" allow="clipboard-write" style="${style}"></iframe></div>`;
}

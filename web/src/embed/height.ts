import type { Example } from "./example";

// Estimates after embed.css, for a frame of 340 px or of 680 px.

const LINE = 24;
const MOST_LINES = 17;

const linesFor = (texts: string[], perLine: number): number =>
  texts.reduce((sum, { length }) => sum + Math.max(Math.ceil(length / perLine), 1), 0);

function panesHeight({ robots, carried, isCompact, crawlers, exercise }: Example, isNarrow: boolean): number {
  const isComparison = crawlers.length > 0;
  const urls = carried?.columns[0]?.rows.map(({ url, expectation }) => `${url} ${expectation}`.trim());
  const height = (texts: string[], perLine: number): number =>
    9 + LINE * Math.min(linesFor(texts, perLine), MOST_LINES);
  let perUrlLine = isNarrow ? 20 : 23;
  if (isComparison) perUrlLine = isNarrow ? 36 - 8 * crawlers.length : 76 - 12 * crawlers.length;
  if (exercise) perUrlLine = Math.max(perUrlLine - (isComparison ? 10 : 4), 4);
  let file = height(robots.split("\n"), isComparison && !isNarrow ? 60 : isCompact || isNarrow ? 26 : 24);
  let list = height(urls ?? Array<string>(MOST_LINES).fill(""), perUrlLine);
  if (!isCompact || exercise) file += 33;
  if (!isCompact || exercise || isComparison) list += isComparison ? 40 : 33;
  if (!isCompact) list += 28;
  return isNarrow || isComparison ? file + list : Math.max(file, list);
}

function notesHeight({ carried, isCompact, exercise }: Example, isNarrow: boolean): number {
  // Two or three lines hold a reason, and the rest scrolls.
  if (isCompact) return (isNarrow ? 76 : 39) + (exercise ? 30 : 0);
  const notes = [
    carried?.columns[0]?.rows[0]?.url ?? "",
    ...(carried?.notes.map(({ text }) => text) ?? []),
    ...(exercise ? [""] : []),
  ];
  return Math.max(20 + 6 * notes.length + 21 * (linesFor(notes, isNarrow ? 36 : 78) + 1), isNarrow ? 190 : 120);
}

export function heightOf(example: Example, isNarrow: boolean): number {
  const task = example.task.trim();
  const taskHeight = task ? 17 + 21 * linesFor(task.split("\n"), isNarrow ? 34 : 74) : 0;
  const barHeight = example.isCompact ? 31 : isNarrow ? 78 : 46;
  return taskHeight + barHeight + panesHeight(example, isNarrow) + notesHeight(example, isNarrow);
}

/** In CSS, for a frame whose parent is a container. It steps from the one to the other at 682 px. */
export const frameHeight = (example: Example): string =>
  `clamp(${heightOf(example, false)}px,682000px - 100000cqw,${heightOf(example, true)}px)`;

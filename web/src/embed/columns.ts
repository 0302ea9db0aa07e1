import type { ColumnResults } from "../editor/url-marks";
import { Followed } from "../followed";
import type { Playground } from "../model/playground";
import { Problem } from "../problem";
import type { Reading } from "../state/params";
import { columnOf, type Options } from "./options";

/** The chosen crawler becomes one that has a column. The expectations stay with the crawler that they were read for. */
export function withColumns(reading: Reading, { crawlers, surplus }: Options): Reading {
  const { project, problem } = reading;
  const crawler = crawlers[columnOf(crawlers, project.crawler)];
  if (!crawler) return reading;
  const tooMany = surplus.length > 0 ? new Problem("too-many-columns", surplus.join(" ").slice(0, 40)) : null;
  return { project: { ...project, crawler }, problem: problem ?? tooMany };
}

/** Keeps up the verdicts of all columns. They follow those of the chosen crawler, and never hold them up. */
export function followColumns(
  { answers, questions }: Playground,
  crawlers: readonly string[],
): Followed<ColumnResults> {
  return new Followed((signal) => {
    if (!answers.value || crawlers.length === 0) return null;
    const { setup, rows } = answers.value;
    const all = crawlers.map((crawler) => questions.results(rows, { ...setup, crawler }, signal));
    return Promise.all(all).then((results) => ({ setup, rows, codes: results.map(({ codes }) => codes) }));
  });
}

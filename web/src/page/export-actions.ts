import { checkAll } from "../engine/chunks";
import type { Progress } from "../files/client";
import { indexesWhere } from "../lists";
import { lineOf, verdictOf } from "../matcher/codes";
import { listText } from "../messages/list";
import { lineText } from "../state/source-text";
import { isBlank } from "../state/state";
import { download } from "./browser";
import type { Workspace } from "./workspace";

interface Sheet {
  name: string;
  urls: readonly string[];
  /** The indexes of the URLs to write. */
  rows: readonly number[];
  header: string[];
  /** Is equal for the rows that have the same cells. */
  keyOf(index: number): string;
  cellsOf(index: number): string[];
}

/** Excel splits a CSV file at semicolons wherever numbers have a decimal comma. */
const delimiterFor = (language: string): string =>
  language === "de" || (1.5).toLocaleString().includes(",") ? ";" : ",";

async function save(
  workspace: Workspace,
  { name, urls, rows, header, keyOf, cellsOf }: Sheet,
  progress: Progress,
): Promise<void> {
  const places = new Map<string, number>();
  const endings: string[][] = [];
  const endingOf = Int32Array.from(rows, (index) => {
    const key = keyOf(index);
    if (!places.has(key)) places.set(key, endings.push(cellsOf(index)) - 1);
    return places.get(key) as number;
  });
  const delimiter = delimiterFor(workspace.playground.language.peek());
  const job = {
    urls: rows.map((index) => urls[index] as string),
    columns: workspace.columns.peek(),
    header,
    endings,
    endingOf,
    delimiter,
  };
  download(name, await workspace.files.write(job, progress));
}

function resultCells(code: number, source: Uint8Array, { csv }: typeof listText.en): string[] {
  const line = lineOf(code);
  return [csv.verdicts[verdictOf(code)], line ? String(line) : "", lineText(source, line)];
}

/** Writes the rows that the filter shows. */
export function exportResults(workspace: Workspace): Promise<void> {
  const { playground } = workspace;
  const [setup, urls, expectations] = [playground.setup.peek(), playground.urls.peek(), playground.expectations.peek()];
  const rows = playground.filter.rows.peek() ?? indexesWhere(urls, (url) => !isBlank(url));
  const t = listText[playground.language.peek()];
  return workspace.run("urls", async (progress) => {
    const codes = await checkAll(playground.engine.proofs, setup, urls, progress.signal);
    const hasExpectations = expectations.some(Boolean);
    const cellsOf = (index: number): string[] => {
      const expectation = expectations[index];
      const expected = hasExpectations ? [expectation ? t.csv.verdicts[expectation] : ""] : [];
      return [setup.crawler, ...resultCells(codes[index] as number, setup.source, t), ...expected];
    };
    const header = [t.csv.crawler, ...t.csv.result, ...(hasExpectations ? [t.csv.expected] : [])];
    const keyOf = (index: number): string => `${codes[index]} ${expectations[index]}`;
    await save(workspace, { name: "robots-results.csv", urls, rows, header, keyOf, cellsOf }, progress);
  });
}

export interface UrlChanges {
  urls: readonly string[];
  /** The indexes of the URLs whose verdict changes. */
  rows: number[];
  before: { source: Uint8Array; codes: Int32Array };
  after: { source: Uint8Array; codes: Int32Array };
}

export function exportChanges(workspace: Workspace, { urls, rows, before, after }: UrlChanges): Promise<void> {
  const { language, crawler } = workspace.playground;
  const t = listText[language.peek()];
  const sheet: Sheet = {
    name: "robots-changes.csv",
    urls,
    rows,
    header: [t.csv.crawler, ...t.csv.result.map(t.csv.before), ...t.csv.result.map(t.csv.after)],
    keyOf: (index) => `${before.codes[index]} ${after.codes[index]}`,
    cellsOf: (index) => [
      crawler.peek(),
      ...[before, after].flatMap(({ codes, source }) => resultCells(codes[index] as number, source, t)),
    ],
  };
  return workspace.run("urls", (progress) => save(workspace, sheet, progress));
}

import { MAX_URLS } from "../../limits";
import { Problem } from "../../problem";
import { knownRoles, startsLikeUrl } from "./columns";
import { type DecimalMark, NumberStyle } from "./numbers";
import { BLOCK_ROWS, CELL_BREAK, type Content, type SourceBlock, type SourceKind } from "./source";

interface Heading {
  /** One name for each cell of a row. */
  header?: readonly string[];
  urlHeader?: string;
  urlColumn?: number;
  /** The decimal mark that the file itself gives a column, for where its cells do not tell. */
  markOf?(column: number): DecimalMark | null;
}

/** Takes the rows of a source in turn. */
export class ContentBuilder {
  rowCount = 0;
  readonly #blocks: SourceBlock[] = [];
  readonly #styles: NumberStyle[] = [];
  /** For each column, how many of its cells start like a URL. */
  readonly #urlCounts: number[] = [];
  #urls: string[] = [];
  #rows: (readonly string[])[] = [];
  #requests: number[] = [];
  #lastDays: number[] = [];

  /** With `handOver`, that takes each block, and the content has none. */
  constructor(private readonly handOver = (block: SourceBlock): void => void this.#blocks.push(block)) {}

  /** `requests` has a crawler's place and its count, in turn. */
  add(url: string, cells: readonly string[] = [], requests: readonly number[] = []): void {
    if (++this.rowCount > MAX_URLS) throw new Problem("too-many-urls");
    for (let i = 0; i < requests.length; i += 2)
      this.#requests.push(this.#urls.length, requests[i] as number, requests[i + 1] as number);
    while (this.#styles.length < cells.length) this.#styles.push(new NumberStyle());
    cells.forEach((cell, column) => {
      this.#styles[column]?.add(cell);
      if (startsLikeUrl(cell)) this.#urlCounts[column] = (this.#urlCounts[column] ?? 0) + 1;
    });
    this.#rows.push(cells);
    if (this.#urls.push(url) === BLOCK_ROWS) this.#endBlock();
  }

  /** `requests` has a crawler's place, its count and its last day, in turn. */
  addLogged(url: string, requests: readonly number[]): void {
    for (let i = 0; i < requests.length; i += 3) {
      this.#requests.push(this.#urls.length, requests[i] as number, requests[i + 1] as number);
      this.#lastDays.push(requests[i + 2] as number);
    }
    this.add(url);
  }

  finish(kind: SourceKind, { header = [], urlHeader = "", urlColumn = 0, markOf }: Heading = {}): Content {
    if (this.#urls.length > 0) this.#endBlock();
    const columns = Array.from({ length: Math.max(header.length, this.#styles.length) }, (_, i) => {
      const style = this.#styles[i] ?? new NumberStyle();
      const mark = style.mark ?? markOf?.(i) ?? null;
      const { numbers, others } = style;
      return { header: header[i] ?? "", mark, numbers, others, doubtful: mark ? "" : style.doubtful };
    });
    const roles = knownRoles({ columns, urlHeader, urlColumn }, this.#urlCounts);
    return {
      kind,
      rowCount: this.rowCount,
      blocks: this.#blocks,
      columns: columns.map((column, at) => ({ ...column, role: roles[at] ?? "" })),
      urlHeader: urlHeader || "URL",
      urlColumn,
    };
  }

  #endBlock(): void {
    const cells = this.#styles.map((_, column) =>
      this.#rows.map((row) => (row[column] ?? "").replaceAll(CELL_BREAK, " ")).join(CELL_BREAK),
    );
    this.handOver({
      urls: this.#urls.join("\n"),
      cells,
      ...(this.#requests.length > 0 && { requests: this.#requests }),
      ...(this.#lastDays.some(Boolean) && { lastDays: this.#lastDays }),
    });
    [this.#urls, this.#rows, this.#requests] = [[], [], []];
    this.#lastDays = [];
  }
}

export function contentOfUrls(kind: SourceKind, urls: Iterable<string>): Content {
  const builder = new ContentBuilder();
  for (const url of urls) builder.add(url);
  return builder.finish(kind);
}

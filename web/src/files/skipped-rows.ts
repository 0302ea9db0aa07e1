import { hasUrlBeside, isDirective, urlsIn } from "./basics/links";
import { SHOWN_SKIPPED_ROWS } from "./basics/protocol";

interface Tally {
  count: number;
  /** The first of them. */
  rows: { row: number; text: string; url?: string }[];
}

function add(tally: Tally, row: number, cells: readonly string[], urlOf?: () => string | undefined): void {
  if (!cells.some(Boolean) || ++tally.count > SHOWN_SKIPPED_ROWS) return;
  const url = urlOf?.()?.slice(0, 200);
  tally.rows.push({ row, text: cells.filter(Boolean).join(" | ").slice(0, 200), ...(url && { url }) });
}

const urlBeside = (cells: readonly string[], taken: readonly string[]): string | undefined =>
  cells.flatMap(urlsIn).find((url) => hasUrlBeside(url, taken));

/** Accounts for the rows of a file that are not in the list, or not whole. */
export class RowAccount {
  readonly withoutUrl: Tally = { count: 0, rows: [] };
  /** These hold a URL that gets no verdict. */
  readonly untested: Tally = { count: 0, rows: [] };

  addWithoutUrl(row: number, cells: readonly string[]): void {
    add(this.withoutUrl, row, cells);
  }

  /** `holders` are the cells that hold the untested URL, and `taken` the row's URLs that are in the list. */
  addUntested(
    row: number,
    cells: readonly string[],
    holders: readonly string[] = [],
    taken: readonly string[] = [],
  ): void {
    add(this.untested, row, cells, () => urlBeside(holders, taken));
  }

  /** For a row of which nothing was taken. */
  addWhole(row: number, cells: readonly string[]): void {
    const holder = cells.find((cell) => !isDirective(cell) && hasUrlBeside(cell, []));
    if (holder) this.addUntested(row, cells, [holder]);
    else this.addWithoutUrl(row, cells);
  }
}

import { splitRows } from "./basics/cells";
import { sampleOf, type Table } from "./basics/table";

// Some exports hold only the URLs that have a fault. They say nothing about how much of a site has it.

/** The issue that Search Console's export names, where this is its table of metadata. */
export function issueIn(table: Table): string | undefined {
  if (!/(^|[ /])Metadat(a|en)(\.csv)?$/i.test(table.name)) return undefined;
  const rows = sampleOf(table).map((cells) => (cells.length > 1 ? cells : cellsOf(cells[0] ?? "")));
  return rows.find(([name = ""]) => /^(issue|problem)$/i.test(name))?.[1] || undefined;
}

/** Without a URL in it, a CSV file is read as whole lines. */
function cellsOf(line: string): string[] {
  let cells: string[] = [];
  splitRows(line, /[,;\t]/.exec(line)?.[0] ?? ",", (row) => {
    cells = row;
    return false;
  });
  return cells;
}

const BLOCKED = /block|disallow|gesperrt/i;
const DENIAL = /\b(not|nicht)\b|unblock/i;

const namesBlocking = (text: string): boolean =>
  text.length < 60 && BLOCKED.test(text) && !DENIAL.test(text) && !text.includes("/");

/** By a crawler's words: "Blocked by robots.txt" in a cell, or a yes under such a heading. */
export function saysBlocked(cells: readonly string[], header: readonly string[]): boolean {
  return cells.some((cell, column) => {
    const heading = header[column] ?? "";
    if (/^(yes|true|ja|wahr)$/i.test(cell)) return namesBlocking(heading) && /robots|disallow/i.test(heading);
    return namesBlocking(cell) && /robots/i.test(`${heading} ${cell}`);
  });
}

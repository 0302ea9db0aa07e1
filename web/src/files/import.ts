import type { ContentBuilder } from "../model/sources/content-builder";
import { isVisits, meaningOf } from "../model/sources/headings";
import type { DecimalMark } from "../model/sources/numbers";
import type { Choice } from "../model/sources/source";
import { Problem } from "../problem";
import { hasUrlBeside, isComment, isDirective, urlsIn } from "./basics/links";
import { type Found, NO_REMARKS } from "./basics/protocol";
import { isRelativePath, isUrl, type Table } from "./basics/table";
import { additionsIn, unguarded } from "./own-export";
import { saysBlocked } from "./selections";
import { RowAccount } from "./skipped-rows";
import { candidatesAmong, type UrlColumn, urlColumnsOf } from "./url-column";

/** `place` is that among the choices which the user has taken. */
export function listIn(
  tables: Table[],
  place: number | undefined,
  builder: ContentBuilder,
): Found & { choices: Choice[]; chosen: number } {
  const all = tables.flatMap(urlColumnsOf);
  const candidates = candidatesAmong(all);
  const isOpen = candidates.length > 1 || Boolean(candidates[0]?.table.isUnconfirmed);
  const columns = all.filter((column) => isOpen || !column.table.isAlternative || candidates.includes(column));
  const taken = columns[place ?? -1] ?? candidates[0];
  if (!taken) throw new Problem("no-urls");
  const choices = columns.map(({ table, index, header, width }) => ({
    table: table.name,
    column: width > 1 ? index + 1 : 0,
    header: header[index] ?? "",
  }));
  // Where the user is asked which column is meant, the others need no word.
  const found = extract(isOpen ? { ...taken, strayColumns: [] } : taken, builder);
  const content = isOpen && place === undefined ? { ...found.content, isUnconfirmed: true } : found.content;
  return { ...found, content, choices, chosen: columns.indexOf(taken) };
}

function urlsInCell(cell: string, { table, width }: UrlColumn): string[] {
  if (table.kind !== "list") return isUrl(cell) || isRelativePath(cell) ? [cell] : [];
  if (isComment(cell) || isDirective(cell)) return [];
  // Beside other columns, nothing but a URL stands in its cell, whatever it ends in.
  if (width > 1 && isUrl(cell) && !/[\r\n]/.test(cell)) return [cell];
  const urls = urlsIn(cell);
  return urls.length === 0 && (isUrl(cell) || isRelativePath(cell)) && !/[\r\n]/.test(cell) ? [cell] : urls;
}

const afterFirstWord = (cell: string): string => cell.replace(/^\S+/, "");

function hasSecondUrl(cell: string): boolean {
  const space = cell.search(/\s/);
  return space > 0 && hasUrlBeside(cell.slice(space), []);
}

function extract(column: UrlColumn, builder: ContentBuilder): Found {
  const { table, index, header, width } = column;
  const headerText = header.join("\n");
  const additions = additionsIn(header);
  const own = additions && index < additions.from ? additions : null;
  const expected: Found["expected"] = [];
  const hasCells = (own?.from ?? width) > 1;
  const visitColumns = header.flatMap((heading, at) => (isVisits(meaningOf(heading)) ? at : []));
  const skipped = new RowAccount();
  let row = 0;
  let cleanedCount = 0;
  let isAboveHeader = header.length > 0;
  let listsBlocked = true;

  table.eachRow((all) => {
    row++;
    if (isAboveHeader) {
      isAboveHeader = all.join("\n") !== headerText;
      if (isAboveHeader) skipped.addWhole(row, all);
      return true;
    }
    const cells = own ? all.slice(0, own.from).map(unguarded) : all;
    const cell = cells[index];
    // A comma too many has cut the URL, or moved it to another column.
    const isOverlong = header.length > 1 && all.slice(header.length).some(Boolean);
    const urls = own && cell ? [cell] : urlsInCell(cell ?? "", column);
    if (urls.length === 0) {
      const isWhole = !isOverlong && all.length >= header.length && column.strayColumns.length === 0;
      // Matomo names a folder by one word, or by none.
      const hasVisits = visitColumns.some((at) => /[1-9]/.test(all[at] ?? ""));
      const mayBeFolder = hasVisits && /^[\p{Ll}\d_-]*$/u.test(cell ?? "");
      if (mayBeFolder) skipped.addUntested(row, all);
      else if (cell === "" && isWhole) skipped.addWithoutUrl(row, all);
      else skipped.addWhole(row, all);
      return true;
    }
    // A sentence below a table is split too, and may have URLs in any cell.
    const isSentence = urls[0] !== cell || all.length < header.length;
    const hides = urls.some(hasSecondUrl) || (isSentence && hasUrlBeside(all.join(" "), urls));
    const strays = column.strayColumns.map((at) => all[at] ?? "").filter((text) => hasUrlBeside(text, urls));
    if (isOverlong) skipped.addUntested(row, all);
    else if (!own && strays.length > 0) skipped.addUntested(row, all, strays, urls);
    else if (!own && hides) skipped.addUntested(row, all, isSentence ? all : urls.map(afterFirstWord), urls);
    if (urls[0] !== cell) cleanedCount += urls.length;
    listsBlocked &&= own ? own.isBlocked(all) : saysBlocked(cells, header);
    for (const url of urls) {
      builder.add(url, hasCells ? cells.toSpliced(index, 1) : undefined);
      for (const { column: at, crawler, expectationIn } of own?.expected ?? []) {
        const expectation = expectationIn(all[at] ?? "");
        if (expectation) expected.push({ url, crawler, expectation });
      }
    }
    return true;
  });
  if (builder.rowCount === 0) throw new Problem("no-urls");

  const names = hasCells ? header.slice(0, own?.from).toSpliced(index, 1) : [];
  const markOf = (at: number): DecimalMark | null => {
    if (table.decimalColumns?.has(at < index ? at : at + 1)) return ".";
    // An export of ours writes its sums with the decimal mark that goes with its delimiter. Visits are whole.
    if (!own || !table.delimiter || meaningOf(names[at] ?? "") !== "count") return null;
    return table.delimiter === ";" ? "," : ".";
  };
  const kind = table.kind === "list" ? (hasCells ? "table" : "list") : "sitemap";
  const urlHeader = hasCells ? header[index] : "";
  const content = builder.finish(kind, { header: names, urlHeader, urlColumn: index, markOf });
  const { withoutUrl, untested } = skipped;
  return {
    content: { ...content, ...(listsBlocked && { listsBlocked }), ...(untested.count > 0 && { untested }) },
    isIndex: table.kind === "sitemap-index",
    expected,
    remarks: {
      ...NO_REMARKS,
      ...table.remarks,
      skipped: withoutUrl.rows,
      skippedCount: withoutUrl.count,
      cleanedCount,
    },
  };
}

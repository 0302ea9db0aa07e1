import { NO_URLS, type Urls } from "../model/work/work";
import { fields } from "../state/fields";
import { type OlderColumns, olderRows, urlsOfOlderList } from "../state/older-lists";

/** The list of a work that was saved in version 1 or 2. */
export function olderUrls(
  parts: Map<string, object>,
  site: string,
): Urls & { hasExampleRows: boolean; isWhole: boolean } {
  const head = parts.get("rows") as
    | { blocks: string[]; columns: OlderColumns | null; hasExampleRows: boolean }
    | undefined;
  if (!head) return { ...urlsOfVersion1(parts, site), hasExampleRows: false, isWhole: false };
  const found = head.blocks.filter((name) => parts.has(name));
  const rows = found.flatMap((name) => olderRows(fields(parts.get(name))));
  const { columns, hasExampleRows, blocks } = head;
  return { ...urlsOfOlderList(rows, columns, site), hasExampleRows, isWhole: found.length === blocks.length };
}

/** Version 1 kept imported cells by URL. A URL that repeats takes them in turn. */
function urlsOfVersion1(parts: Map<string, object>, site: string): Urls {
  if (!parts.has("list")) return NO_URLS;
  const rows = olderRows({ ...parts.get("file"), ...parts.get("list") });
  const old = (parts.get("columns") as { columns?: OlderColumns & { urls: string[]; rows: string[] } } | undefined)
    ?.columns;
  const unused = new Map<string, string[]>();
  for (let i = (old?.urls.length ?? 0) - 1; old && i >= 0; i--) {
    const url = old.urls[i] as string;
    const cells = old.rows[i] as string;
    if (!unused.get(url)?.push(cells)) unused.set(url, [cells]);
  }
  const withCells = rows.map((row) => ({ ...row, cells: unused.get(row.url.trim())?.pop() ?? "" }));
  return urlsOfOlderList(withCells, old ?? null, site);
}

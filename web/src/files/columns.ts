import type { Columns } from "./protocol";

/** Joins the columns of two imports. Those with the same header become one. */
export function joinColumns(old: Columns | null, added: Columns | null): Columns | null {
  if (!old || !added) return old ?? added;
  const header = [...old.header];
  const places = added.header.map((name, i) => {
    if (i === added.urlColumn) return old.urlColumn;
    const place = old.header[i] === name ? i : name ? old.header.indexOf(name) : -1;
    return place >= 0 && place !== old.urlColumn ? place : header.push(name) - 1;
  });
  const move = (row: string): string => {
    const cells = header.map(() => "");
    (JSON.parse(row) as string[]).forEach((cell, i) => {
      cells[places[i] as number] = cell;
    });
    return JSON.stringify(cells);
  };
  const rows = places.every((place, i) => place === i) ? added.rows : added.rows.map(move);
  return { header, urlColumn: old.urlColumn, urls: old.urls.concat(added.urls), rows: old.rows.concat(rows) };
}

import type { Urls } from "../model/project/project";
import { columnNames, isCount, isFigure, knownRoles, startsLikeUrl } from "../model/sources/columns";
import { isVisits, meaningsAt } from "../model/sources/headings";
import { numberIn } from "../model/sources/numbers";
import {
  type Content,
  cellsIn,
  type Source,
  type SourceBlock,
  type SourceColumn,
  urlsIn,
} from "../model/sources/source";
import { pageSpeller } from "./older-pages";

// Up to version 3, columns had no stored role, and of two tables with a figure for the same URL only the newer counted.

/** Of several columns with one kind of visits, only the first counted. */
export function withRolesAsRead(content: Content): Content {
  const urlsInColumn = (column: number): number =>
    content.blocks.reduce((sum, block) => sum + cellsIn(block, column).filter(startsLikeUrl).length, 0);
  const urlCounts = content.columns.map((_, column) => urlsInColumn(column));
  const roles = knownRoles(content, urlCounts, meaningsAt(3));
  const columns = content.columns.map((column, at): SourceColumn => {
    const role = roles[at] ?? "";
    return { ...column, role: isVisits(role) && roles.indexOf(role) < at ? "" : role };
  });
  return { ...content, columns };
}

/** In version 3, views and traffic were plain counts. They stay that, so that a project keeps its weight. */
export function withOlderRoles(content: Content): Content {
  const columns = withRolesAsRead(content).columns.map(
    (column): SourceColumn => (column.role === "views" || column.role === "traffic" ? { ...column, role: "" } : column),
  );
  return { ...content, columns };
}

/** Gives each table the choices under which its figures add up as they did. `site` is that of bare paths, or "". */
export function withOlderCounting(urls: Urls, site: string): Urls {
  const { sources, weight } = urls;
  const tables = sources.filter(({ content }) => content.kind === "table");
  if (tables.length < 2) return urls;
  const newestFirst = tables.toReversed().toSorted((a, b) => b.rank - a.rank);
  const pageOf = pageSpeller(
    sources.flatMap(({ content }) => content.blocks.flatMap(urlsIn)),
    site,
  );
  // Traffic added up only where it was chosen as the weight.
  const figureKeys = ({ content }: Source, test = isCount): string[] =>
    columnNames(content).flatMap(({ key, kind }) =>
      (test(kind) && !key.includes("traffic")) || key === weight ? key : [],
    );
  const winners = new Map<Source, Source>();
  for (const key of new Set(tables.flatMap((table) => figureKeys(table)))) {
    const owners = new Map<string, Source>();
    for (const table of newestFirst.filter((each) => !winners.has(each))) {
      const pages = urlsWithFigure(table.content, key).map((url) => pageOf(url, table.home));
      const shared = pages.find((page) => (owners.get(page)?.group ?? table.group) !== table.group);
      if (shared !== undefined) winners.set(table, owners.get(shared) as Source);
      else for (const page of pages) owners.set(page, table);
    }
  }
  const migrated = (source: Source): Source => {
    if (!tables.includes(source)) return source;
    const winner = winners.get(source);
    const lost = winner ? figureKeys(winner, isFigure) : [];
    return {
      ...source,
      uncounted: columnNames(source.content).flatMap(({ key }, column) => (lost.includes(key) ? column : [])),
      isAdded: tables.some((other) => other !== source && other.group === source.group),
    };
  };
  return { ...urls, sources: sources.map(migrated) };
}

function urlsWithFigure(content: Content, key: string): string[] {
  const column = columnNames(content).findIndex((name) => name.key === key);
  const inBlock = (block: SourceBlock): string[] => {
    const cells = cellsIn(block, column);
    return urlsIn(block).filter((_, row) => !Number.isNaN(numberIn(cells[row] ?? "", null)));
  };
  return column < 0 ? [] : content.blocks.flatMap(inBlock);
}

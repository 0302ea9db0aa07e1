import { isVisits, meaningOf, ROLES, type Role, VISIT_ROLES, type VisitRole } from "./headings";
import type { Content, SourceColumn } from "./source";

/**
 * Visits and other counts add up. A rate, such as a position, is a figure that does not.
 * A label, such as a status or a version, only looks like a number.
 */
export type ColumnKind = VisitRole | "count" | "rate" | "label" | "other";

export const isCount = (kind: ColumnKind): boolean => isVisits(kind) || kind === "count";

export const isFigure = (kind: ColumnKind): boolean => isCount(kind) || kind === "rate";

/** A few cells such as "n/a" do not make a column text. */
export const holdsNumbers = ({ numbers, others }: Pick<SourceColumn, "numbers" | "others">): boolean =>
  numbers > 4 * others;

export function kindOf({ header, role, numbers }: SourceColumn): ColumnKind {
  const meaning = meaningOf(header);
  if (isVisits(role)) return numbers > 0 ? role : "other";
  if (isVisits(meaning) || meaning === "count") return numbers > 0 ? "count" : "other";
  if (role === "status" || meaning === "status" || meaning === "label") return "label";
  return meaning === "rate" ? "rate" : "other";
}

export interface ColumnName {
  /** Columns of different sources with the same key are one. */
  key: string;
  kind: ColumnKind;
}

/** Stored projects name their weight by its key. That of a heading is in lower case, and may be "views" or "traffic". */
export const VISIT_KEYS: Record<VisitRole, string> = {
  clicks: "clicks",
  sessions: "sessions",
  views: "Views",
  traffic: "Traffic",
};

/** The places of a table's columns for each kind of visits of which it has several, as one that compares two periods. */
export function rivalColumns({ columns }: Content): Map<VisitRole, number[]> {
  const placesOf = (role: VisitRole): number[] => columns.flatMap((column, at) => (column.role === role ? at : []));
  const all = VISIT_ROLES.map((role) => [role, placesOf(role)] as const);
  return new Map(all.filter(([, places]) => places.length > 1));
}

/** One for each column. The only column of clicks is the source's clicks, whatever it is called. Rivals keep their names. */
export function columnNames(content: Content): ColumnName[] {
  const taken = new Set(["", ...Object.values(VISIT_KEYS)]);
  const rivals = rivalColumns(content);
  return content.columns.map((column, place) => {
    const kind = kindOf(column);
    if (isVisits(column.role) && !rivals.has(column.role)) return { key: VISIT_KEYS[column.role], kind };
    const name = column.header.trim().toLowerCase().replace("impressionen", "impressions");
    const key = taken.has(name) ? `${name}#${place}` : name;
    taken.add(key);
    return { key, kind: isVisits(kind) ? "count" : kind };
  });
}

type Unread = Pick<Content, "urlHeader" | "urlColumn"> & { columns: readonly Omit<SourceColumn, "role">[] };

const URL_ROLES: Role[] = ["redirect", "canonical", "redirectedFrom"];

export const startsLikeUrl = (cell: string): boolean => /^(https?:\/)?\//i.test(cell);

/** The roles that the headings give. `urlCounts` has, for each column, how many of its cells start like a URL. */
export function knownRoles(content: Unread, urlCounts: readonly number[], read = meaningOf): Role[] {
  const { columns } = content;
  const meanings = columns.map(({ header }) => read(header));
  const hasNumbers = (column: number): boolean => (columns[column]?.numbers ?? 0) > 0;
  const holdsUrls = (column: number): boolean => {
    const { numbers = 0, others = 0 } = columns[column] ?? {};
    return 2 * (urlCounts[column] ?? 0) >= numbers + others;
  };
  const takesVisits = (column: number): boolean => {
    const alike = meanings.flatMap((meaning, at) => (meaning === meanings[column] ? at : []));
    return alike.some(hasNumbers) ? hasNumbers(column) : alike[0] === column;
  };
  const otherEnd = otherEndOfMap(content, holdsUrls);
  return meanings.map((meaning, column) => {
    // The old address comes first.
    if (column === otherEnd) return column < content.urlColumn ? "redirectedFrom" : "redirect";
    const role = ROLES.find((each) => each === meaning) ?? "";
    if (isVisits(role) && !takesVisits(column)) return "";
    // "Redirect Type" and "Canonicalised" hold none.
    return URL_ROLES.includes(role) && !holdsUrls(column) ? "" : role;
  });
}

/** A redirect map has two columns of URLs, and beside them at most a status. Returns -1 for another table. */
function otherEndOfMap({ columns, urlHeader }: Unread, holdsUrls: (column: number) => boolean): number {
  const texts = columns.flatMap(({ others }, column) => (others > 0 ? column : []));
  const [column = -1] = texts;
  if (texts.length !== 1 || columns.length > 2 || !holdsUrls(column)) return -1;
  const header = columns[column]?.header ?? "";
  return header === "" || [header, urlHeader].some((each) => meaningOf(each) === "end") ? column : -1;
}

export function withRole(content: Content, place: number, role: Role): Content {
  return { ...content, columns: content.columns.map((column, at) => (at === place ? { ...column, role } : column)) };
}

/** Carries the roles over to another reading of the same table. A heading that reads otherwise now may have one of its own. */
export function withRolesOf(content: Content, earlier: Content): Content {
  if (content.columns.length !== earlier.columns.length || earlier.isUnconfirmed) return content;
  const all = (earlier.columns as (SourceColumn | null)[]).toSpliced(earlier.urlColumn, 0, null);
  const before = all.toSpliced(content.urlColumn, 1);
  const columns = content.columns.map((column, at) => {
    const { header, role = "" } = before[at] ?? {};
    return role || header === column.header ? { ...column, role } : column;
  });
  return { ...content, columns };
}

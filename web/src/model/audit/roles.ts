import { type Content, cellAt } from "../sources/source";

/** What a column can say about a URL, in the order of `cells` in internal/audit/observe.go. */
export const ROLES = ["metaRobots", "contentType", "status", "redirect", "canonical", "redirectedFrom"] as const;

export type Role = (typeof ROLES)[number];

/** The first that fits counts. */
const HEADINGS: [Role, RegExp][] = [
  ["metaRobots", /meta.?robots|robots.?(meta|tag)/i],
  ["contentType", /^content(.?type)?$|inhaltstyp|mime/i],
  ["status", /^(http.?)?(status|response|antwort).?(code)?$/i],
  ["canonical", /canonical|kanonisch/i],
  ["redirectedFrom", /redirect(ed)?.?(from|source)/i],
  ["redirect", /redirect|(um|weiter)leitung|^location$/i],
];

const SAMPLED_ROWS = 2048;

function holdsUrls(content: Content, column: number): boolean {
  const rows = Math.min(content.rowCount, SAMPLED_ROWS);
  const cells = Array.from({ length: rows }, (_, row) => cellAt(content, row, column)).filter(Boolean);
  return 2 * cells.filter((cell) => /^(https?:\/)?\//i.test(cell)).length >= cells.length;
}

/** The places of a source's columns for each role. */
export function rolesIn(content: Content): number[][] {
  const roles = content.columns.map(({ header }, column) => {
    const role = HEADINGS.find(([, test]) => test.test(header.trim()))?.[0];
    // "Redirect Type" and "Canonicalised" hold none.
    return role && ROLES.indexOf(role) >= ROLES.indexOf("redirect") && !holdsUrls(content, column) ? undefined : role;
  });
  const other = otherEndOfMap(content);
  if (other && !roles[other.column]) roles[other.column] = other.role;
  return ROLES.map((role) => roles.flatMap((own, column) => (own === role ? column : [])));
}

const OLD = /\b(old|alte?|from|von|source|quell\w*|before|vorher)\b/i;
const NEW = /\b(new|neue?|to|nach|target|ziel\w*|destination|after|nachher)\b/i;

/** A redirect map has two columns of URLs, and beside them at most a status. */
function otherEndOfMap(content: Content): { column: number; role: Role } | null {
  const { columns, urlHeader, urlColumn } = content;
  const ends = columns.flatMap(({ others }, column) => (others > 0 && holdsUrls(content, column) ? column : []));
  const [column = 0] = ends;
  const header = (columns[column]?.header ?? "").replaceAll("_", " ");
  const isMap =
    ends.length === 1 && columns.every((each, i) => i === column || each.others === 0) && columns.length <= 2;
  if (!isMap || /link|refer|verweis|image|bild|lang|alternate|sitemap/i.test(`${header} ${urlHeader}`)) return null;
  if (OLD.test(header) !== NEW.test(header)) return { column, role: OLD.test(header) ? "redirectedFrom" : "redirect" };
  // Without headings that tell, the old address comes first.
  return header ? null : { column, role: column < urlColumn ? "redirectedFrom" : "redirect" };
}

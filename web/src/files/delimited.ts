import { splitRows } from "./basics/cells";
import { isUrl, likenessWithin, roleOf, sampleOf, type Table, urlTestFor } from "./basics/table";

/** Keeps each line whole, and still removes the quotes around it. */
const NO_DELIMITER = "\u0001";

/** Returns the likeliest reading first. Where it is a guess, the other one follows. */
export function readDelimited(name: string, content: string, fileName: string): Table[] {
  const hint = /^"?sep=(.)"?\r?\n/i.exec(content);
  const text = withoutListTabs(content.slice(hint?.[0].length ?? 0).replace(/\r\n?/g, "\n"));
  if (hint) return [parsed(name, text, hint[1] as string)];
  const start = text.slice(0, 1 << 20).replaceAll("&amp;", "&");
  const [best] = ["\t", ";", ",", "|"]
    .map((delimiter) => ({ delimiter, evidence: evidenceFor(start, delimiter) }))
    .sort((a, b) => b.evidence - a.evidence);
  const lines = parsed(name, text, NO_DELIMITER);
  if (!best?.evidence) return [lines];
  const table = parsed(name, text, best.delimiter);
  if (best.evidence > 1) return [table];
  const [first, other] = /\.[ct]sv(\.gz)?$/i.test(fileName) ? [table, lines] : [lines, table];
  return [first, { ...other, isGuess: true }];
}

/** Word puts a tab behind a bullet or a number. Where no line has any other, they are no columns. */
function withoutListTabs(text: string): string {
  const plain = text.replace(/^[\t ]*(?:[^\p{L}\d\s/"]|o|(?:\d+|[a-z]|[ivx]+)[.)])\t/gmu, "• ");
  return plain.includes("\t") && plain.search(/\S\t+\S/) >= 0 ? text : plain;
}

/** URLs may hold commas and semicolons themselves, so splitting at one needs a reason. */
function evidenceFor(text: string, delimiter: string): number {
  const rows = sampleOf(parsed("", text, delimiter));
  const holdsUrl = urlTestFor(rows);
  const urlRows = rows.filter((cells) => cells.some(holdsUrl));
  const split = urlRows.filter((cells) => cells.length > 1);
  const [first] = split;
  if (!first) return 0;
  const header = rows[rows.findIndex((cells) => cells.some(holdsUrl)) - 1] ?? [];
  const isOneLineOfUrls = urlRows.length === 1 && header.length < 2 && first.filter(holdsUrl).length > 1;
  const hasOneHeading =
    header.length === 1 && /^[\w.-]+( \w+)?$/.test(header[0] as string) && roleOf(header[0] as string) === "page";
  if (isOneLineOfUrls || (hasOneHeading && delimiter !== "\t")) return 0;
  const decorated = rows.filter(
    ([cell = "", ...rest]) => rest.length === 0 && !holdsUrl(cell) && likenessWithin(cell) > 1,
  );
  const isMost = (some: unknown[]): boolean => some.length > (urlRows.length + decorated.length) / 2;
  if (!isMost(split)) return delimiter === "\t" ? 2 : 0;
  if (!header.join().includes("://") && isMost(split.filter((cells) => cells.length === header.length))) return 5;
  if (delimiter === "\t") return 4;
  if (
    isMost(split.filter(([cell = ""]) => !isUrl(cell))) ||
    text.includes(`"${delimiter}`) ||
    text.includes(`${delimiter}"`)
  )
    return 3;
  if (header.length > 1 || split.every((cells) => cells.at(-1) === "" || cells[1]?.startsWith("http"))) return 2;
  const endsUrl = ([cell = "", next = ""]: string[]): boolean =>
    !cell.includes("?") &&
    (/\/[^/]+\/.*\.[a-z]{2,4}$/i.test(`/${cell}`) || /^[2-5]0\d$/.test(next)) &&
    !/[=/]/.test(next);
  if (split.every(endsUrl)) return 2;
  const isEven = urlRows.every((cells) => cells.length === first.length);
  return isEven && !split.every(([cell]) => cell?.includes("?")) ? 1 : 0;
}

function parsed(name: string, text: string, delimiter: string): Table {
  return { name, kind: "list", delimiter, eachRow: (visit) => splitRows(text, delimiter, visit) };
}

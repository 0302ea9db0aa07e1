import { type Table, tableOf } from "./basics/table";
import { isLog, logTable } from "./logs/read";

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const textOf = (value: unknown): string =>
  typeof value === "object" ? (value ? JSON.stringify(value) : "") : String(value ?? "").trim();

/** Reads arrays of URLs or of records, also within an object or one to a line. Returns null for other text. */
export function readJson(name: string, text: string): Table[] | null {
  for (const json of [() => text, () => `[${text.trim().replace(/\s*\n\s*/g, ",")}]`]) {
    try {
      return tablesIn(name, JSON.parse(json()));
    } catch {
      // It may be JSON lines, or a list that only starts with a bracket.
    }
  }
  return null;
}

function tablesIn(name: string, value: unknown): Table[] {
  if (isRecord(value)) {
    const inner = Object.entries(value).flatMap(([key, field]) =>
      typeof field === "object" ? tablesIn(name ? `${name} › ${key}` : key, field) : [],
    );
    return inner.length > 0 ? inner : tablesIn(name, [value]);
  }
  if (!Array.isArray(value)) return [];
  if (isRecord(value[0]) && isLog(value.slice(0, 200).map((item) => JSON.stringify(item))))
    return [logTable(name, value.map((item) => JSON.stringify(item)).join("\n"))];
  const header = [...new Set(value.flatMap((item) => (isRecord(item) ? Object.keys(item) : [])))];
  const rows = value.map((item) => (isRecord(item) ? header.map((key) => item[key]) : [item].flat()).map(textOf));
  return [{ ...tableOf(name, "list", header.length > 1 ? [header, ...rows] : rows), hasTypes: true }];
}

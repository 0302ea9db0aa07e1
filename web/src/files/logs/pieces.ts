import { rolesOf } from "./roles";

/** What a line holds, field by field. */
export interface Pieces {
  /** Is equal for lines that are built alike. */
  shape: string | number;
  values: string[];
  /** Only where the line names any; then "" for a field without a name. */
  names?: string[];
}

const UNQUOTED = /[A-Z]{3,7} \S+ HTTP\/[\d.]+|Mozilla\/\d\.\d (?:(?! [A-Z]{3,7} \S+ HTTP\/)[^"])*[^"\s]/y;
const KEY = /([a-z][\w.-]*)=/iy;

const [SPACE, QUOTE, BRACKET, BRACE, BACKSLASH] = [...' "[{\\'].map((sign) => sign.charCodeAt(0));

/** A quote ends a field only before a space, since servers do not always escape those within it. */
function closingQuote(line: string, from: number): number {
  let at = line.indexOf('"', from);
  while (at >= 0 && at + 1 < line.length) {
    const isEscaped = line.charCodeAt(at - 1) === BACKSLASH && line.charCodeAt(at - 2) !== BACKSLASH;
    if (!isEscaped && (line.charCodeAt(at + 1) === SPACE || line.startsWith(", ", at + 1))) break;
    at = line.indexOf('"', at + 1);
  }
  return at;
}

function matchAt(pattern: RegExp, line: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(line);
}

/** Cuts a line at its spaces. Quotes and brackets hold a field together, and with `hasKeys`, "key=" names one. */
export function piecesOfText(line: string, hasKeys: boolean): Pieces {
  const values: string[] = [];
  const names: string[] = [];
  let shape = 0;
  for (let at = 0; at < line.length; at++) {
    if (line.charCodeAt(at) === SPACE) continue;
    const key = hasKeys ? matchAt(KEY, line, at)?.[1] : undefined;
    if (key) {
      names[values.length] = key;
      at += key.length + 1;
    }
    const first = line.charCodeAt(at);
    let end = -1;
    if (first === QUOTE) end = closingQuote(line, at + 1);
    else if (first === BRACKET) end = line.indexOf("]", at);
    else if (first === BRACE) end = line.indexOf("}", at);
    if (end > 0 && line[end + 1] !== ":") {
      // HAProxy puts headers between braces, with bars between them.
      if (first === BRACE) values.push(...line.slice(at + 1, end).split("|"));
      else values.push(line.slice(at + 1, end));
      shape = (shape * 31 + first * values.length) & 0x3fffffff;
      at = line[end + 1] === "," ? end + 1 : end;
      continue;
    }
    const unquoted = first >= 65 && first <= 90 ? matchAt(UNQUOTED, line, at)?.[0] : undefined;
    end = unquoted ? at + unquoted.length : line.indexOf(" ", at);
    if (end < 0) end = line.length;
    values.push(line.slice(at, end));
    shape = (shape * 31 + 1) & 0x3fffffff;
    at = end;
  }
  return hasKeys
    ? { shape: `${shape} ${names.join()}`, values, names: Array.from(values, (_, i) => names[i] ?? "") }
    : { shape, values };
}

const MOST_DEPTH = 6;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Flattens an object to names such as "request.uri". JSON within a text is unwrapped, a list of names and values
 * is an object, and parameters are one query. Returns null for other text.
 */
export function piecesOfJson(text: string): Required<Omit<Pieces, "shape">> | null {
  const [names, values]: [string[], string[]] = [[], []];
  function add(name: string, value: unknown, depth: number): void {
    const own = typeof value === "string" && value.startsWith('{"') ? (parsed(value) ?? value) : value;
    if (Array.isArray(own) && own.some((item) => typeof item?.name === "string")) {
      add(name, Object.fromEntries(own.map((item) => [item?.name, item?.value])), depth);
    } else if (isRecord(own) && rolesOf(name).has("query")) {
      const pairs = Object.entries(own).map((pair) => pair.join("="));
      add(name, pairs.join("&"), depth);
    } else if (isRecord(own)) {
      for (const [key, inner] of depth < MOST_DEPTH ? Object.entries(own) : [])
        add(name ? `${name}.${key}` : key, inner, depth + 1);
    } else if (!Array.isArray(own) || own.every((item) => typeof item !== "object")) {
      names.push(name);
      values.push(String(own ?? "").trim());
    }
  }
  const record = parsed(text);
  if (record === undefined) return null;
  add("", record, 0);
  return { names, values };
}

const isRecord = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

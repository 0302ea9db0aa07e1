import { numberIn } from "../model/sources/numbers";
import { splitRows } from "./cells";
import { isUrl, roleOf } from "./table";

// Each format is told by its lines, so that files of several kinds can be read together. docs/weights.md lists them.

/** One line of a log. It has no field for the client's address. */
export interface LoggedRequest {
  /** The path and query, or a whole URL. */
  target: string;
  /** Undefined where the format has none. */
  agent: string | undefined;
  host?: string;
  scheme?: string;
  bytes?: unknown;
  time?: unknown;
  count?: number;
}

/** Null for a line that cannot be read, and "heading" for one that holds no request. */
export type Reading = LoggedRequest | "heading" | null;

const COMBINED = /^(.*?) \[(\d[^\]]{15,35})\] "(.*?)" (?:\d{3}|-) (\d+|-)(?:(?: ([^"\s]+))? ".*?" "(.*?)"(?= |$))?/;
const ALB = /^(?:https?|h2|grpcs|wss?) (\d{4}-\S+) (?:\S+ ){9}(\S+) "(.*?)" "(.*?)"(?= |$)/;
const REQUEST_LINE = /^[A-Z]+ (.+?)(?: HTTP\/[\d.]+| -)? ?$/;

const targetIn = (request: string): string => REQUEST_LINE.exec(request)?.[1] ?? "";

/** Apache and nginx write odd bytes with a backslash. */
const unescaped = (target: string): string =>
  target.includes("\\") ? target.replace(/\\(?:x(\w\w)|(["\\]))/g, (_, hex, sign) => (hex ? `%${hex}` : sign)) : target;

function readCombined(line: string): Reading {
  const found = COMBINED.exec(line);
  if (!found) return null;
  const [, before = "", time, request = "", bytes, hostBehind, agent] = found;
  const host = hostBehind ?? /^([^\s,]+) [^\s-]\S* \S+ \S/.exec(before)?.[1];
  return { target: unescaped(targetIn(request)), agent, host, bytes, time };
}

function readAlb(line: string): Reading {
  const [, time, bytes, request, agent] = ALB.exec(line) ?? [];
  return request === undefined ? null : { target: targetIn(request), agent, bytes, time };
}

type Fields = Record<string, unknown>;

const firstOf = (fields: Fields, ...names: string[]): unknown =>
  fields[names.find((name) => fields[name] !== undefined) ?? ""];
const textIn = (value: unknown): string | undefined =>
  typeof value === "string" ? value : Array.isArray(value) ? textIn(value[0]) : undefined;

function readJson(line: string): Reading {
  let own: Fields;
  try {
    own = JSON.parse(line);
  } catch {
    return null;
  }
  const request = (typeof own.request === "object" && own.request) as Fields | false;
  const headers = (request ? request.headers : undefined) as Fields | undefined;
  const agent = textIn(
    headers
      ? (headers["User-Agent"] ?? "")
      : firstOf(own, "ClientRequestUserAgent", "request_User-Agent", "http_user_agent", "user_agent", "userAgent"),
  );
  // Any list may have a field "url", so that makes a log only beside a User-Agent.
  const target = request
    ? request.uri
    : firstOf(
        own,
        "ClientRequestURI",
        "RequestPath",
        "ClientRequestPath",
        "request_uri",
        ...(agent === undefined ? [] : ["url", "uri", "path"]),
      );
  if (typeof target !== "string") return null;
  return {
    target,
    agent,
    host: textIn(request ? request.host : firstOf(own, "ClientRequestHost", "RequestHost", "host")),
    scheme: textIn(firstOf(own, "ClientRequestScheme", "RequestScheme", "scheme")),
    bytes: firstOf(own, "size", "EdgeResponseBytes", "DownstreamContentSize", "body_bytes_sent", "bytes"),
    time: firstOf(own, "ts", "EdgeStartTimestamp", "StartUTC", "time_iso8601", "time_local", "timestamp", "time"),
  };
}

/** White space, # and bytes beyond ASCII stay escaped, as they were in the request. */
const decodedOnce = (text: string): string =>
  text.includes("%")
    ? text.replace(/%(?!20|23|7f)([2-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    : text;

function w3cReader(fields: string): (line: string) => Reading {
  const names = fields.trim().toLowerCase().split(/\s+/);
  const isCloudFront = names.includes("x-edge-location") || names.includes("x-host-header");
  const places = [
    "cs-uri-stem",
    "cs-uri-query",
    "cs(user-agent)",
    isCloudFront ? "x-host-header" : "cs-host",
    "cs-protocol",
    "sc-bytes",
    "date",
    "time",
  ].map((name) => names.indexOf(name));
  return (line) => {
    const cells = line.split(line.includes("\t") ? "\t" : " ");
    if (cells.length < names.length) return null;
    const [stem = "", query = "-", agent, host, scheme, bytes, date, time] = places.map((place) => cells[place]);
    const target = query === "-" ? stem : `${stem}?${query}`;
    const request = { host, scheme, bytes, time: date && `${date}T${time ?? "00:00:00"}Z` };
    if (!isCloudFront) return { ...request, target, agent: agent?.replaceAll("+", " ") };
    return {
      ...request,
      target: decodedOnce(target),
      agent: agent && decodedOnce(decodedOnce(agent)).replaceAll("%20", " "),
    };
  };
}

/** Returns null unless the cells are the header of a table with a User-Agent column. */
export function tableReader(header: string[]): ((cells: string[]) => Reading) | null {
  const at = (test: RegExp): number => header.findIndex((name) => test.test(name));
  const agent = at(/^[\w ().-]{0,20}(user|benutzer)[ _-]?agent[\w ()]{0,10}$/i);
  if (agent < 0 || header.some((name) => name.includes("/") && isUrl(name))) return null;
  const isTarget = (name: string): boolean =>
    (roleOf(name) === "page" && !/\bip\b|remote|client.?ad|query/i.test(name.replaceAll("_", " "))) ||
    /^request$/i.test(name);
  const target = header.findIndex(isTarget);
  const [query, host, bytes, time, count] = [
    /query/i,
    /^(\w*request)?host(name)?$/i,
    /bytes|size/i,
    /time(stamp)?$|date|datum|zeit/i,
    /^(hits|requests|num events|count|anzahl|anfragen)$/i,
  ].map(at) as [number, number, number, number, number];
  if (target < 0) return null;
  return (cells) => {
    const [own = "", extra = ""] = [cells[target], cells[query]];
    const path = targetIn(own) || own;
    return {
      target: /^-?$/.test(extra) || path.includes("?") ? path : `${path}?${extra.replace(/^\?/, "")}`,
      agent: cells[agent] ?? "",
      host: cells[host],
      bytes: numberIn(cells[bytes] ?? "", null),
      time: cells[time],
      count: numberIn(cells[count] ?? "", null) || 1,
    };
  };
}

function cellsIn(line: string, delimiter: string): string[] {
  let cells: string[] = [];
  splitRows(line, delimiter, (found) => {
    cells = found;
    return false;
  });
  return cells;
}

/** Reads the lines of one file in turn, since a heading says how to read those below it. */
export class LineReader {
  #headed: ((line: string) => Reading) | null = null;
  #hasRead = false;

  read(line: string): Reading {
    if (line.startsWith("#")) {
      if (line.startsWith("#Fields:") && line.includes("cs-uri"))
        this.#headed = w3cReader(line.slice("#Fields:".length));
      return "heading";
    }
    const reading = this.#headed
      ? this.#headed(line)
      : line.startsWith("{")
        ? readJson(line)
        : (readCombined(line) ?? readAlb(line));
    this.#hasRead ||= reading !== null;
    return reading ?? (this.#hasRead ? null : this.#readHeader(line));
  }

  #readHeader(line: string): Reading {
    for (const delimiter of /agent/i.test(line) ? ["\t", ";", ",", "|"] : []) {
      const reader = tableReader(cellsIn(line, delimiter));
      if (!reader) continue;
      this.#headed = (row) => (row === line ? "heading" : reader(cellsIn(row, delimiter)));
      return "heading";
    }
    return /^sep=.$/i.test(line) ? "heading" : null;
  }
}

/** Takes the start of a file. */
export function isLog(start: string): boolean {
  const reader = new LineReader();
  return start.split(/[\r\n]+/, 200).some((line) => {
    const reading = reader.read(line.trim().slice(0, 10_000));
    return reading !== null && reading !== "heading";
  });
}

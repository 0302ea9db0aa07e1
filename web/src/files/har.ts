import type { ContentBuilder } from "../model/sources/content-builder";
import { contentOfResources } from "../model/sources/resources";
import type { Resource, ResourceKind } from "../model/sources/source";
import { Problem } from "../problem";
import { type Found, NO_REMARKS } from "./basics/protocol";
import { type Table, tableOf } from "./basics/table";

// A HAR file holds cookies, tokens and whole answers. Only each request's URL and kind leave this file.

interface Entry {
  _resourceType?: unknown;
  request?: { method?: unknown; url?: unknown; headers?: unknown };
  response?: { content?: { mimeType?: unknown } };
}

/** The first that fits counts. "" is for what is no resource: a page, a socket, a beacon. */
type Signs = [ResourceKind | "", RegExp][];

/** Chromium and Safari note what a request was for. With Firefox, the header Sec-Fetch-Dest tells. */
const PURPOSES: Signs = [
  ["script", /^script$|worker$/],
  ["style", /^(style(sheet)?|font)$/],
  ["data", /^(xhr|fetch|empty|eventsource|json)$/],
  ["image", /^image$/],
  ["video", /^video$/],
  ["", /^(document|i?frame|websocket|ping|beacon|preflight|manifest|prefetch|report|cspviolationreport|audio)$/],
];

const CONTENT_TYPES: Signs = [
  ["script", /(java|ecma)script|wasm/],
  ["style", /css|font/],
  ["image", /^image\//],
  ["video", /^video\//],
  ["", /html|^audio\//],
];

/** A redirect, a failed request and one that the cache answered may have no content type. */
const EXTENSIONS: Signs = [
  ["script", /\.m?js$/],
  ["style", /\.(css|woff2?|[ot]tf)$/],
  ["image", /\.(a?png|jpe?g|gif|webp|avif|svg|ico)$/],
];

const kindBy = (signs: Signs, text: unknown): ResourceKind | "" | undefined =>
  signs.find(([, sign]) => sign.test(String(text ?? "").toLowerCase()))?.[0];

function kindOf({ _resourceType, request, response }: Entry, url: string): ResourceKind | "" {
  if (request?.method === "OPTIONS" || !/^https?:/i.test(url)) return "";
  const headers = Array.isArray(request?.headers) ? request.headers : [];
  const destination = headers.find((header) => /^sec-fetch-dest$/i.test(header?.name))?.value;
  const type = response?.content?.mimeType;
  const path = url.replace(/[?#].*/s, "");
  const kind =
    kindBy(PURPOSES, _resourceType) ??
    kindBy(PURPOSES, destination) ??
    kindBy(EXTENSIONS, path) ??
    kindBy(CONTENT_TYPES, type) ??
    "data";
  return kind === "image" && /\.ico$|\/(favicon|apple-touch-icon)[^/]*$/i.test(path) ? "favicon" : kind;
}

function entriesIn(text: string): (Entry | null)[] {
  try {
    const { entries } = JSON.parse(text).log;
    if (Array.isArray(entries)) return entries;
  } catch {
    // The parser's message would quote the file.
  }
  throw new Problem("broken-har");
}

/** Each row is a request's kind and URL, or is empty where it is for no resource. */
export function readHar(name: string, text: string): Table {
  const rows = entriesIn(text).map((entry) => {
    const url = String(entry?.request?.url ?? "");
    const kind = kindOf(entry ?? {}, url);
    return kind ? [kind, url] : [];
  });
  return tableOf(name, "har", rows);
}

export function resourcesIn(hars: Table[], builder: ContentBuilder): Found {
  const resources: Resource[] = [];
  let otherRequests = 0;
  for (const har of hars) {
    har.eachRow(([kind, url]) => {
      if (url) resources.push({ kind: kind as ResourceKind, url });
      else otherRequests++;
      return true;
    });
  }
  const content = contentOfResources(resources, "", builder);
  return { content, isIndex: false, expected: [], remarks: { ...NO_REMARKS, otherRequests } };
}

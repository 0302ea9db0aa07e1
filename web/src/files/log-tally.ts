import { MAX_LOGGED_CRAWLERS, MAX_URLS } from "../limits";
import type { ContentBuilder } from "../model/sources/content-builder";
import type { LoggedCrawler } from "../model/sources/source";
import { Problem } from "../problem";
import type { LoggedRequest, Reading } from "./log-formats";
import { type Found, NO_REMARKS, SHOWN_SKIPPED_ROWS } from "./protocol";

type Crawler = { -readonly [Key in keyof LoggedCrawler]: LoggedCrawler[Key] };

/** So that a flood of made-up headers cannot fill the memory. */
const MOST_KNOWN_HEADERS = 200_000;
const MOST_WAITING = 4000;

const IP_ADDRESS = /\d{1,3}([.-]\d{1,3}){3}|([\da-f]{0,4}:){2,}[\da-f.]*/gi;

/** A piece of a line would keep the whole stretch of the file alive that it was cut from. */
const detached = structuredClone<string>;

/** Adds up the requests of a log. It grows with their distinct URLs, not with their lines. */
export class LogTally {
  /** For each URL, a crawler's place and its count, in turn. */
  readonly #urls = new Map<string, number[]>();
  readonly #crawlers: Crawler[] = [];
  /** A crawler's place for each User-Agent header, or -1 for a browser. */
  readonly #headers = new Map<string, number>();
  #waiting: LoggedRequest[] = [];
  readonly #skipped: Found["remarks"]["skipped"] = [];
  #skippedCount = 0;
  #browsers = 0;
  #unnamed = 0;
  readonly #period = { from: Number.POSITIVE_INFINITY, to: 0, last: undefined as unknown };
  readonly #schemeless = new Set<string>();

  /** `nameCrawlers` asks the matcher, and gives "" for a browser. */
  constructor(private readonly nameCrawlers: (headers: string[]) => Promise<string[]>) {}

  get urlCount(): number {
    return this.#urls.size;
  }

  add(reading: Reading, line: string, row: number): void {
    if (reading === "heading") return;
    if (!reading || !/^(\/|https?:\/\/)/i.test(reading.target)) {
      if (++this.#skippedCount <= SHOWN_SKIPPED_ROWS)
        this.#skipped.push({ row, text: detached(line.slice(0, 300).replace(IP_ADDRESS, "…").slice(0, 200)) });
    } else if (!reading.agent || reading.agent === "-") this.#unnamed += reading.count ?? 1;
    else if (!this.#count(reading)) this.#waiting.push(reading);
  }

  /** Counts the requests whose header is new, once enough of them are waiting, or with `isLast` at all events. */
  async catchUp(isLast = false): Promise<void> {
    if (this.#waiting.length < (isLast ? 1 : MOST_WAITING)) return;
    if (this.#headers.size > MOST_KNOWN_HEADERS) this.#headers.clear();
    const headers = [...new Set(this.#waiting.map(({ agent }) => agent as string))].map((header) => detached(header));
    const names = await this.nameCrawlers(headers);
    for (const [i, header] of headers.entries()) this.#headers.set(header, names[i] ? this.#placeOf(names[i]) : -1);
    for (const request of this.#waiting.splice(0)) this.#count(request);
  }

  async result(builder: ContentBuilder): Promise<Found> {
    await this.catchUp(true);
    if (this.#urls.size === 0)
      throw new Problem(this.#browsers === 0 && this.#unnamed > 0 ? "log-without-agents" : "log-without-crawlers");
    for (const [url, pairs] of this.#urls) builder.add(url, undefined, pairs);
    const { from, to } = this.#period;
    const log = {
      crawlers: this.#crawlers,
      browsers: this.#browsers,
      from: to && from,
      to,
      schemeless: [...this.#schemeless],
    };
    return {
      content: { ...builder.finish("log"), log },
      isIndex: false,
      expected: [],
      remarks: { ...NO_REMARKS, skipped: this.#skipped, skippedCount: this.#skippedCount, unnamed: this.#unnamed },
    };
  }

  /** Past the limit, new names are all "*", which is any other crawler. */
  #placeOf(found: string): number {
    const placeOf = (name: string): number => this.#crawlers.findIndex((crawler) => crawler.name === name);
    const own = found.replaceAll(";", ",").slice(0, 60).trim();
    const name = placeOf(own) >= 0 || this.#crawlers.length < MAX_LOGGED_CRAWLERS ? own : "*";
    return placeOf(name) >= 0
      ? placeOf(name)
      : this.#crawlers.push({ name, requests: 0, bytes: 0, robotsFetchedAt: 0 }) - 1;
  }

  /** Returns false where the header has no name yet. */
  #count(request: LoggedRequest): boolean {
    const { agent = "", target, bytes, time, count = 1 } = request;
    const place = this.#headers.get(agent);
    if (place === undefined) return false;
    this.#noteTime(time);
    const crawler = this.#crawlers[place];
    if (!crawler) {
      this.#browsers += count;
      return true;
    }
    crawler.requests += count;
    crawler.bytes += Number(bytes) || 0;
    if (target.includes("/robots.txt") && /^(\w+:\/\/[^/]+)?\/robots\.txt(\?|$)/.test(target))
      crawler.robotsFetchedAt = Math.max(crawler.robotsFetchedAt, momentOf(time) || 1);
    const { url, schemeless } = urlOf(request);
    const pairs = this.#urls.get(url);
    if (schemeless && !this.#schemeless.has(schemeless)) this.#schemeless.add(detached(schemeless));
    if (!pairs && this.#urls.set(detached(url), [place, count]).size > MAX_URLS) throw new Problem("too-many-urls");
    if (!pairs) return true;
    let at = 0;
    while (at < pairs.length && pairs[at] !== place) at += 2;
    if (at < pairs.length) pairs[at + 1] = (pairs[at + 1] as number) + count;
    else pairs.push(place, count);
    return true;
  }

  #noteTime(time: unknown): void {
    const period = this.#period;
    // Reading a date is slow, and a busy server has many requests in a second.
    const moment = time === period.last ? 0 : momentOf(time);
    period.last = time;
    if (moment) [period.from, period.to] = [Math.min(period.from, moment), Math.max(period.to, moment)];
  }
}

/** Returns 0 for what is no time. A number may count seconds, milliseconds or nanoseconds. */
function momentOf(time: unknown): number {
  let number = Number(time);
  if (!(number > 0))
    return (
      Date.parse(
        String(time)
          .replace(/^(\d\d)\/(\w{3})\/(\d{4}):/, "$1 $2 $3 ")
          .replace(/^(\d\d)\.(\d\d)\.(\d{4})/, "$3-$2-$1"),
      ) || 0
    );
  while (number > 1e11) number /= 1000;
  return number * 1000;
}

/** `schemeless` is the host, where nothing tells its scheme. Port 80 does not: a proxy in front may speak https. */
function urlOf({ target, host = "", scheme = "" }: LoggedRequest): { url: string; schemeless?: string } {
  const path = /[\s"<>]/.test(target) ? target.replace(/[\s"<>]/g, encodeURIComponent) : target;
  if (!path.startsWith("/")) {
    const [, name, rest] = /^http:\/\/([^/]+):80(\/.*)/.exec(path) ?? [];
    if (name) return { url: `https://${name}${rest}`, schemeless: name.toLowerCase() };
    return { url: path.replace(/^(https:\/\/[^/]+):443\//, "$1/") };
  }
  // Any port but 443 is rather the one behind a proxy than the site's own.
  const [, name, port] = (host && /^((?:[\w-]+\.)+[a-z][\w-]*)(?::(\d+))?$/i.exec(host)) || [];
  // Without a host, "/." keeps "//a" from being taken for one.
  if (!name) return { url: path.startsWith("//") ? `/.${path}` : path };
  if (scheme === "http" && port !== "80") return { url: `http://${name}${path}` };
  const isSecure = scheme === "https" || port === "443";
  return { url: `https://${name}${path}`, schemeless: isSecure ? undefined : name.toLowerCase() };
}

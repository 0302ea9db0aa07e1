import { readAll } from "../bytes/packing";
import { MAX_FETCH_BYTES } from "../limits";
import { Problem, type ProblemCode } from "../problem";

const TIME_LIMIT_MS = 20_000;
const REPORT_HEADER = "X-Fetch-Report";

export interface Fetched {
  /** A 3xx where the redirects did not end. */
  status: number;
  contentType: string;
  /** A browser tells only the last address, and no status. */
  redirects: { status?: number; to: string }[];
  /** Empty for an error, whose page crawlers do not read. */
  body: Uint8Array;
  /** The body is only the start of the file. */
  incomplete?: true;
}

/** As internal/fetch/client.go writes it. */
type Report = Pick<Fetched, "status" | "contentType"> &
  Partial<Fetched> & { failure?: ProblemCode; detail?: string; public?: true };

/** Who fetches: the browser, the user's own server, or one that somebody runs for everyone. */
export type Route = "browser" | "own-server" | "public-server";

export class SiteFetcher {
  #route: Promise<Route> | undefined;

  /** `endpoint` is where the playground's own server would answer; null for a page that cannot have one. */
  constructor(private readonly endpoint: string | null) {}

  /** The question holds nothing that the user typed, since a static host gets it too. */
  route(): Promise<Route> {
    if (!this.endpoint) return Promise.resolve("browser");
    this.#route ??= fetch(this.endpoint).then(
      ({ headers }) =>
        headers.has(REPORT_HEADER) ? (reportIn(headers).public ? "public-server" : "own-server") : "browser",
      () => {
        this.#route = undefined; // the server may be back for the next one
        return "browser";
      },
    );
    return this.#route;
  }

  async get(url: string, signal: AbortSignal): Promise<Fetched> {
    if (!/^https?:\/\//i.test(url)) throw new Problem("bad-url", url.slice(0, 200));
    const route = await this.route();
    // A public server is told a site's name and no more, so the addresses of sitemaps do not go to it.
    const isServed = route === "own-server" || (route === "public-server" && /^\w+:\/\/[^/]+\/robots\.txt$/.test(url));
    return this.endpoint && isServed ? throughServer(this.endpoint, url, signal) : directly(url, signal);
  }
}

const reportIn = (headers: Headers): Report => JSON.parse(decodeURIComponent(headers.get(REPORT_HEADER) ?? ""));

async function throughServer(endpoint: string, url: string, signal: AbortSignal): Promise<Fetched> {
  // Under the page's no-referrer policy, some browsers would hide the Origin that the server checks.
  const response = await fetch(endpoint, { method: "POST", body: url, signal, referrerPolicy: "same-origin" }).catch(
    () => null,
  );
  if (!response?.headers.has(REPORT_HEADER)) throw new Problem("server-gone");
  const {
    failure,
    detail,
    status,
    contentType,
    redirects = [],
    incomplete,
    public: isPublic,
  } = reportIn(response.headers);
  // A public server gives the same answer for a private host, so the site may be fine.
  if (failure === "unreachable" && isPublic) throw new Problem("not-reached");
  if (failure) throw new Problem(failure, failure === "bad-url" ? url : detail);
  return { status, contentType, redirects, incomplete, body: new Uint8Array(await response.arrayBuffer()) };
}

async function directly(url: string, cancel: AbortSignal): Promise<Fetched> {
  const timeout = AbortSignal.timeout(TIME_LIMIT_MS);
  try {
    const signal = AbortSignal.any([cancel, timeout]);
    const response = await fetch(url, {
      signal,
      credentials: "omit",
      referrerPolicy: "no-referrer",
      cache: "no-store",
    });
    if (!response.ok) void response.body?.cancel();
    return {
      status: response.status,
      contentType: response.headers.get("Content-Type") ?? "",
      redirects: response.redirected ? [{ to: response.url }] : [],
      body:
        response.ok && response.body
          ? await readAll(response.body, { bytes: MAX_FETCH_BYTES, problem: "too-large" })
          : new Uint8Array(),
    };
  } catch (error) {
    // A browser does not tell a refusal by CORS from a network failure.
    throw error instanceof Problem ? error : new Problem(timeout.aborted ? "timeout" : "cors");
  }
}

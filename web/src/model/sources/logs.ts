import { BLOCK_ROWS, blockAt, type Content, type LogFacts, type LoggedCrawler, type SourceBlock } from "./source";

/** Counts by the name of a crawler. */
export type Requests = Map<string, number>;

export function eachRequest(
  { requests = [] }: SourceBlock,
  visit: (row: number, crawler: number, count: number) => void,
): void {
  for (let i = 0; i < requests.length; i += 3)
    visit(requests[i] as number, requests[i + 1] as number, requests[i + 2] as number);
}

/** Adds those of one row to `sums`. */
export function addRequestsAt(content: Content, row: number, sums: Requests): Requests {
  const [{ requests = [] }, wanted] = [blockAt(content, row), row % BLOCK_ROWS];
  let [low, high] = [0, requests.length / 3];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((requests[3 * middle] as number) < wanted) low = middle + 1;
    else high = middle;
  }
  for (let i = 3 * low; requests[i] === wanted; i += 3) {
    const name = content.log?.crawlers[requests[i + 1] as number]?.name ?? "";
    sums.set(name, (sums.get(name) ?? 0) + (requests[i + 2] as number));
  }
  return sums;
}

/** What a log adds to a table of URLs. */
export const REQUEST_HEADERS = ["Crawler requests", "Requests by crawler"] as const;

export const totalOf = (requests: Requests): number => [...requests.values()].reduce((sum, count) => sum + count, 0);

export const describeRequests = (requests: Requests): string =>
  [...requests]
    .sort(([a, many], [b, more]) => more - many || (a < b ? -1 : 1))
    .map((pair) => pair.join(": "))
    .join("; ");

/** A slow request is written late, so the logs of two days may share a few moments. */
const SHARED_MS = 5 * 60_000;

/** Without times, nothing shows that two logs are of different days. */
export function shareTime(a: LogFacts, b: LogFacts): boolean {
  if (!a.to || !b.to) return true;
  const shorter = Math.min(a.to - a.from, b.to - b.from);
  return Math.min(a.to, b.to) - Math.max(a.from, b.from) >= Math.min(SHARED_MS, shorter / 2);
}

/** The busiest crawler comes first. */
export function logsTogether(logs: readonly LogFacts[]): LogFacts {
  const crawlers = new Map<string, LoggedCrawler>();
  for (const { name, requests, bytes, robotsFetchedAt } of logs.flatMap((log) => log.crawlers)) {
    const known = crawlers.get(name);
    crawlers.set(name, {
      name,
      requests: requests + (known?.requests ?? 0),
      bytes: bytes + (known?.bytes ?? 0),
      robotsFetchedAt: Math.max(robotsFetchedAt, known?.robotsFetchedAt ?? 0),
    });
  }
  const to = Math.max(0, ...logs.map((log) => log.to));
  return {
    crawlers: [...crawlers.values()].sort((a, b) => b.requests - a.requests),
    browsers: logs.reduce((sum, { browsers }) => sum + browsers, 0),
    from: Math.min(to, ...logs.map(({ from }) => from || to)),
    to,
    schemeless: [],
  };
}

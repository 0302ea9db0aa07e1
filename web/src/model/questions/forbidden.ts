import type { Setup } from "../../engine/protocol";
import type { Figures } from "../sources/figures";
import type { Member } from "../sources/join";
import { eachRequest, type Requests } from "../sources/logs";
import { BLOCK_ROWS, type Source } from "../sources/source";
import type { Questions } from "./questions";

export interface JudgedRequests {
  url: string;
  crawler: string;
  count: number;
  isForbidden: boolean;
}

/** Goes through one log. `names` has each of its crawlers, or "" for one that does not count. */
export async function* judgedRequests(
  { sources, joined }: Figures,
  [member, names]: [number, readonly string[]],
  { questions, setup, signal }: { questions: Questions; setup: Setup; signal: AbortSignal },
): AsyncGenerator<JudgedRequests[]> {
  const { content } = sources[member] as Source;
  const { places } = joined.members[member] as Member;
  for (const [at, block] of content.blocks.entries()) {
    const urls = [] as string[];
    const crawlers = [] as number[];
    const counts = [] as number[];
    eachRequest(block, (row, crawler, count) => {
      if (!names[crawler]) return;
      urls.push(joined.urlAt(places[at * BLOCK_ROWS + row] as number));
      crawlers.push(crawler);
      counts.push(count);
    });
    const forbidden = await questions.forbidden(urls, [...names], Int32Array.from(crawlers), setup, signal);
    yield urls.map((url, i) => ({
      url,
      crawler: names[crawlers[i] as number] as string,
      count: counts[i] as number,
      isForbidden: forbidden[i] === 1,
    }));
  }
}

/** For each crawler of the logs that count, how many of its requests the file forbids it, by its own rules. */
export async function forbiddenRequests(
  figures: Figures,
  questions: Questions,
  setup: Setup,
  signal: AbortSignal,
): Promise<Requests> {
  const sums: Requests = new Map();
  for (const log of figures.crawlerNames)
    for await (const block of judgedRequests(figures, log, { questions, setup, signal }))
      for (const { crawler, count, isForbidden } of block)
        if (isForbidden) sums.set(crawler, (sums.get(crawler) ?? 0) + count);
  return sums;
}

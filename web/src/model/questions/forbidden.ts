import type { Figures } from "../sources/figures";
import type { Member } from "../sources/join";
import { eachRequest, type Requests } from "../sources/logs";
import { BLOCK_ROWS, type Source } from "../sources/source";
import type { Questions } from "./questions";

/** For each crawler of the logs that count, how many of its requests the file forbids it, by its own rules. */
export async function forbiddenRequests(
  { sources, joined, crawlerNames }: Figures,
  questions: Questions,
  signal: AbortSignal,
): Promise<Requests> {
  const sums: Requests = new Map();
  for (const [member, names] of crawlerNames) {
    const [{ content }, { places }] = [sources[member] as Source, joined.members[member] as Member];
    for (const [at, block] of content.blocks.entries()) {
      const [urls, crawlers, counts] = [[] as string[], [] as number[], [] as number[]];
      eachRequest(block, (row, crawler, count) => {
        if (!names[crawler]) return;
        urls.push(joined.urlAt(places[at * BLOCK_ROWS + row] as number));
        crawlers.push(crawler);
        counts.push(count);
      });
      const forbidden = await questions.forbidden(urls, [...names], Int32Array.from(crawlers), signal);
      crawlers.forEach((crawler, i) => {
        const name = names[crawler] as string;
        if (forbidden[i]) sums.set(name, (sums.get(name) ?? 0) + (counts[i] as number));
      });
    }
  }
  return sums;
}

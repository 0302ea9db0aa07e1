import type { Setup } from "../../engine/protocol";
import type { LoggedCrawler } from "../../matcher/operations";
import { judgedRequests } from "../questions/forbidden";
import type { Questions } from "../questions/questions";
import type { Figures } from "../sources/figures";
import type { Member } from "../sources/join";
import { commonestFirst } from "../sources/key-table";
import { isUnlisted } from "../sources/log-summary";
import type { LogFacts, Source } from "../sources/source";

/**
 * What the logs say of each crawler on each origin, the busiest first. `setup` has the files as they were before any
 * edit. A request from an address that its operator does not list proves nothing, and is left out.
 */
export async function logEvidence(
  figures: Figures,
  questions: Questions,
  setup: Setup,
  signal: AbortSignal,
): Promise<LoggedCrawler[]> {
  const all = new Map<string, LoggedCrawler>();
  const entryOf = (name: string, origin: string): LoggedCrawler => {
    const key = `${origin} ${name}`;
    if (!all.has(key)) all.set(key, { name, origin, answers: [], robotsAnswers: [], forbidden: 0, example: "" });
    return all.get(key) as LoggedCrawler;
  };
  for (const [member, counted] of figures.crawlerNames) {
    const { content, home } = figures.sources[member] as Source;
    const { sites } = figures.joined.members[member] as Member;
    const log = content.log as LogFacts;
    const names = log.crawlers.map((crawler, i) => (isUnlisted(log, crawler) ? "" : (counted[i] as string)));
    const requestsOn = new Map<string, number>();
    for await (const block of judgedRequests(figures, [member, names], { questions, setup, signal })) {
      for (const { url, crawler, count, isForbidden } of block) {
        const origin = /^https?:\/\/[^/?]+/.exec(url)?.[0] ?? "";
        requestsOn.set(origin, (requestsOn.get(origin) ?? 0) + count);
        if (!isForbidden) continue;
        const entry = entryOf(crawler, origin);
        entry.forbidden += count;
        entry.example ||= url;
      }
    }
    // A log keeps a crawler's statuses for all its hosts together.
    const [main = ""] = commonestFirst(requestsOn);
    const asJoined = (origin: string): string =>
      [origin, origin.replace("https", "http")].find((site) => site && sites.has(site)) ?? (origin || home);
    log.crawlers.forEach(({ statuses = {}, robotsAnswers = [] }, i) => {
      const name = names[i];
      if (!name) return;
      const { answers } = entryOf(name, main);
      for (const [status, count] of Object.entries(statuses)) answers.push({ status: Number(status), count, at: 0 });
      for (const { origin, ...answer } of robotsAnswers) entryOf(name, asJoined(origin)).robotsAnswers.push(answer);
    });
  }
  const requestsOf = ({ answers, forbidden }: LoggedCrawler): number =>
    answers.reduce((sum, { count }) => sum + count, forbidden);
  return [...all.values()].sort((a, b) => requestsOf(b) - requestsOf(a));
}

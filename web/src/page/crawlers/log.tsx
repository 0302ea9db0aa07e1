import type { VNode } from "preact";
import { commonText } from "../../messages/common";
import { compareText } from "../../messages/compare";
import { logText } from "../../messages/logs";
import { forbiddenRequests } from "../../model/questions/forbidden";
import { byLogClock, type LogSummary } from "../../model/sources/log-summary";
import type { Requests } from "../../model/sources/logs";
import { useIsPaper, usePlayground, useText } from "../../ui/context";
import { Addresses } from "../urls/log-choices";
import { Answer } from "../workspace/answer";
import { useCap } from "../workspace/capped";
import { later, useQuery } from "../workspace/use-query";
import { CrawlerName } from "./outcomes";

export function LogSection(): VNode | null {
  const playground = usePlayground();
  const { derived, questions, setup, isSettled } = playground;
  const { figures } = derived.imported.value;
  const { log } = figures;
  const query = useQuery(
    async (signal) =>
      log && isSettled.peek()
        ? { log, forbidden: await forbiddenRequests(figures, questions, setup.peek(), signal) }
        : later(),
    [figures, setup.value, isSettled.value],
  );
  return log ? <Answer query={query}>{(value) => <LogTable {...value} />}</Answer> : null;
}

export function LogTable({ log, forbidden }: { log: LogSummary; forbidden: Requests }): VNode {
  const t = useText(logText);
  const { number, crawler } = useText(commonText);
  const { anyOther } = useText(compareText);
  const isPaper = useIsPaper();
  const [shown, more] = useCap(log.crawlers, isPaper ? 15 : 6);
  const hasBytes = log.crawlers.some(({ bytes }) => bytes > 0);
  return (
    <>
      <h3>{t.title(byLogClock(log.from, log), byLogClock(log.to, log))}</h3>
      <div class="scroller">
        <table class="log">
          <thead>
            <tr>
              <th>{crawler}</th>
              <th class="number">{t.columns.requests}</th>
              <th>{t.columns.answers}</th>
              <th class="number">{t.columns.bytes}</th>
              <th class="number">{t.columns.forbidden}</th>
              <th>{t.columns.robots}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ name, requests, bytes, statuses, robotsFetchedAt, robotsAnswers }) => (
              <tr key={name}>
                <th scope="row">{name === "*" ? anyOther : isPaper ? name : <CrawlerName name={name} />}</th>
                <td class="number">{number(requests)}</td>
                <td>
                  <Statuses
                    counts={Object.entries(statuses).map(([status, count]) => ({ status: Number(status), count }))}
                  />
                </td>
                <td class="number">{hasBytes ? number(bytes) : "–"}</td>
                <td class="number">{number(forbidden.get(name) ?? 0)}</td>
                <td>
                  {robotsAnswers.length > 0 && <Statuses counts={robotsAnswers} />}
                  <small class="block">
                    {robotsAnswers.slice(-1).map(({ status }) => `${t.lastAnswer(status)}, `)}
                    {t.fetchedAt(byLogClock(robotsFetchedAt, log))}
                  </small>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {more}
      </div>
      <Addresses log={log} />
      <small>{t.caveat}</small>
    </>
  );
}

/** The most frequent comes first. */
function Statuses({ counts }: { counts: readonly { status: number; count: number }[] }): VNode {
  const { number } = useText(commonText);
  const sums = new Map<number, number>();
  for (const { status, count } of counts) sums.set(status, (sums.get(status) ?? 0) + count);
  const texts = [...sums]
    .sort(([, a], [, b]) => b - a)
    .map(([status, count]) => `${number(count)}\u00a0×\u00a0${status}`);
  return <span>{texts.join(", ") || "–"}</span>;
}

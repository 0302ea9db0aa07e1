import type { VNode } from "preact";
import { commonText } from "../../messages/common";
import { compareText } from "../../messages/compare";
import { crawlersText } from "../../messages/crawlers";
import { forbiddenRequests } from "../../model/questions/forbidden";
import type { Requests } from "../../model/sources/logs";
import type { LogFacts } from "../../model/sources/source";
import { useIsPaper, usePlayground, useText } from "../../ui/context";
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
      log && isSettled.peek() ? { log, forbidden: await forbiddenRequests(figures, questions, signal) } : later(),
    [figures, setup.value, isSettled.value],
  );
  return log ? <Answer query={query}>{(value) => <LogTable {...value} />}</Answer> : null;
}

export function LogTable({ log, forbidden }: { log: LogFacts; forbidden: Requests }): VNode {
  const [t, { number }, { anyOther }] = [useText(crawlersText), useText(commonText), useText(compareText)];
  const isPaper = useIsPaper();
  const [shown, more] = useCap(log.crawlers, isPaper ? 15 : 6);
  return (
    <>
      <h3>{t.log(log.from, log.to)}</h3>
      <div class="scroller">
        <table class="log">
          <thead>
            <tr>
              <th>{t.crawler}</th>
              <th class="number">{t.logColumns.requests}</th>
              <th class="number">{t.logColumns.bytes}</th>
              <th class="number">{t.logColumns.forbidden}</th>
              <th>{t.logColumns.robots}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ name, requests, bytes, robotsFetchedAt }) => (
              <tr key={name}>
                <th scope="row">{name === "*" ? anyOther : isPaper ? name : <CrawlerName name={name} />}</th>
                <td class="number">{number(requests)}</td>
                <td class="number">{log.crawlers.some((each) => each.bytes > 0) ? number(bytes) : "–"}</td>
                <td class="number">{number(forbidden.get(name) ?? 0)}</td>
                <td>{t.fetchedAt(robotsFetchedAt)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {more}
      </div>
      <small>{t.logCaveat}</small>
    </>
  );
}

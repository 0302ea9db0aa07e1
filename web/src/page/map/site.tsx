import type { VNode } from "preact";
import { mapText } from "../../messages/map";
import { ruleEffects } from "../../model/effects";
import { nameOfSite } from "../../model/project/host";
import { levelOf } from "../../model/shares";
import { usePlayground, useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { Answer } from "../workspace/answer";
import { later, useQuery } from "../workspace/use-query";
import { useWorkspace } from "../workspace/workspace";
import { Bars } from "./bars";
import { Effects } from "./effects";
import { Folders } from "./folders";
import { Parameters } from "./parameters";
import { useHeadings } from "./share-names";
import { useCheckedList } from "./use-checked-list";

/** What the file does to the open host's URLs. */
export function SiteMap(): VNode {
  const { mapView, mapSize, playground } = useWorkspace();
  const t = useText(mapText);
  const view = mapView.value;
  const checked = useCheckedList();
  const list = checked.value;
  const levels = useQuery(async (signal) => (list ? { list, top: await levelOf(list, "/", signal) } : later()), [list]);
  const query = { ...levels, stale: levels.stale || checked.stale, failure: checked.failure ?? levels.failure };
  const measures = levels.value?.top.measures ?? [];
  const headings = useHeadings(measures);
  const column = 1 + measures.findIndex(({ key }) => key === mapSize.value);
  const site = playground.others.value.length > 0 ? nameOfSite(playground.site.value) : t.yourUrls;
  return (
    <>
      <div class="row site-head">
        <h3>{t.siteFor(site, shorten(playground.crawlerName.value, 40))}</h3>
        <fieldset class="segments" aria-label={t.view}>
          {(["folders", "parameters", "rules"] as const).map((name) => (
            <button key={name} type="button" aria-pressed={name === view} onClick={() => (mapView.value = name)}>
              {t.views[name]}
            </button>
          ))}
        </fieldset>
        {view === "folders" && measures.length > 0 && (
          <select
            aria-label={t.size}
            value={column}
            onChange={({ currentTarget }) => (mapSize.value = measures[currentTarget.selectedIndex - 1]?.key ?? "")}
          >
            {headings.map((heading, at) => (
              <option key={at} value={at}>
                {t.sizeBy(heading)}
              </option>
            ))}
          </select>
        )}
      </div>
      <Answer query={query}>
        {({ list: shown, top }) =>
          top.contents.length === 0 ? (
            <p class="muted">{t.noneOfHost}</p>
          ) : (
            <>
              <Bars level={top} />
              {view === "folders" && <Folders list={shown} top={top} column={column} isStale={query.stale} />}
              {view === "parameters" && <Parameters kind="parameter" {...shown} />}
            </>
          )
        }
      </Answer>
      {view === "rules" && <RuleView />}
    </>
  );
}

function RuleView(): VNode {
  const playground = usePlayground();
  const { isSettled, setup, rows, weights } = playground;
  const query = useQuery(
    (signal) => (isSettled.peek() ? ruleEffects(playground, signal) : later()),
    [isSettled.value, setup.value, rows.value, weights.value],
  );
  return <Answer query={query}>{(effects) => <Effects effects={effects} />}</Answer>;
}

import type { VNode } from "preact";
import type { HostReport, Topic } from "../../matcher/operations";
import { summaryText } from "../../messages/summary";
import { useIsPaper, useText } from "../../ui/context";
import { LineLink, WebLink } from "../../ui/parts";
import { loadSitemaps } from "../urls/import";
import { useProtection } from "../urls/weight-tools";
import { Capped } from "../workspace/capped";
import { Offer } from "../workspace/say";
import { useWorkspace } from "../workspace/workspace";

/** The five plain answers about one host. */
export function Topics({ host: { topics, platform } }: { host: HostReport }): VNode {
  const t = useText(summaryText);
  const isPaper = useIsPaper();
  return (
    <>
      <dl class="topics">
        {topics.map((topic) => (
          <div
            key={topic.name}
            class={topic.state === "fine" && topic.isNeutral ? "state-neutral" : `state-${topic.state}`}
            data-topic={topic.name}
          >
            <dt title={t.states[topic.state]}>{t.topics[topic.name]}</dt>
            <dd>
              {topic.sentence} {!isPaper && <Action topic={topic} />}
              <Capped items={topic.details} step={isPaper ? 20 : 3} class="plain details">
                {({ text, url, line }) => (
                  <>
                    {url ? <WebLink href={url} /> : text} {line > 0 && <LineLink line={line} />}
                  </>
                )}
              </Capped>
            </dd>
          </div>
        ))}
      </dl>
      {platform.says && <p>{platform.says}</p>}
    </>
  );
}

function Action({ topic: { name, details } }: { topic: Topic }): VNode | null {
  const workspace = useWorkspace();
  const t = useText(summaryText);
  const protection = useProtection();
  const sitemaps = details.map(({ url }) => url).filter(Boolean);
  if (sitemaps.length > 0) return <Offer run={() => loadSitemaps(workspace, sitemaps)}>{t.loadSitemaps}</Offer>;
  if (name === "ai") return <Offer run={() => (workspace.tab.value = "crawlers")}>{t.setPolicy}</Offer>;
  return name === "expectations" && protection ? <Offer run={protection.run}>{protection.label}</Offer> : null;
}

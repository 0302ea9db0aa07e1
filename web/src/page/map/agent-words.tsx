import type { VNode } from "preact";
import type { AgentMeaning } from "../../matcher/operations";
import type { CrawlerFacts } from "../../matcher/robots";
import { type MeaningText, meaningText } from "../../messages/meaning";
import { usePlayground, useText } from "../../ui/context";
import { LineLink, shorten } from "../../ui/parts";
import { joined } from "./joined";

const MOST_NAMES = 3;

/** Who the line is for, and who else follows it. */
function whoIs({ name, followers }: AgentMeaning, catalogue: readonly CrawlerFacts[], t: MeaningText): string[] {
  if (name === "*") {
    const engines = followers.filter((follower) => follower === "Googlebot" || follower === "bingbot");
    return engines.length > 0 ? [t.star, t.starIncludes(engines)] : [t.star];
  }
  const known = catalogue.find((crawler) => crawler.name === name);
  const others = firstFew(followers, t);
  if (!known?.purpose) return [others.length > 0 ? t.readOnlyBy(others) : t.unknown(shorten(name, 60))];
  const own = (known.preference ? t.preference : t.known)(name, known.operator, known.purpose);
  return others.length > 0 ? [own, t.followers(others)] : [own];
}

function firstFew<Item>(items: Item[], t: MeaningText): (Item | string)[] {
  const left = items.length - MOST_NAMES;
  return left > 1 ? [...items.slice(0, MOST_NAMES), t.more(left)] : items;
}

export function AgentWords({ agent }: { agent: AgentMeaning }): VNode {
  const t = useText(meaningText);
  const { catalogue } = usePlayground();
  const { rules } = agent;
  const spans = agent.spans.map(({ first, last }) => (
    <LineLink key={first} line={first}>
      {first === last ? undefined : t.span(first, last)}
    </LineLink>
  ));
  const sentences = [
    ...whoIs(agent, catalogue.value, t),
    rules > 0 ? t.gets(rules, joined(firstFew(spans, t), ", ")) : t.getsNone,
    agent.skipsStar && t.skipsStar,
    t.extents[agent.extent],
  ];
  return <span>{joined(sentences, " ")}</span>;
}

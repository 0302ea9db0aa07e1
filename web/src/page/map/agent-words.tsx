import type { VNode } from "preact";
import type { AgentMeaning } from "../../matcher/operations";
import type { CrawlerFacts } from "../../matcher/robots";
import { type MeaningText, meaningText } from "../../messages/meaning";
import { usePlayground, useText } from "../../ui/context";
import { LineLink, shorten } from "../../ui/parts";
import { joined } from "./joined";

const MOST_NAMES = 3;

function whoIs(name: string, catalogue: readonly CrawlerFacts[], t: MeaningText): string {
  if (name === "*") return t.star;
  const known = catalogue.find((crawler) => crawler.name === name);
  if (!known?.purpose) return t.unknown(shorten(name, 60));
  return (known.preference ? t.preference : t.known)(name, known.operator, known.purpose);
}

function firstFew<Item>(items: Item[], t: MeaningText): (Item | string)[] {
  const left = items.length - MOST_NAMES;
  return left > 1 ? [...items.slice(0, MOST_NAMES), t.more(left)] : items;
}

export function AgentWords({ agent }: { agent: AgentMeaning }): VNode {
  const t = useText(meaningText);
  const { catalogue } = usePlayground();
  const { name, followers, rules } = agent;
  const spans = agent.spans.map(({ first, last }) => (
    <LineLink key={first} line={first}>
      {first === last ? undefined : t.span(first, last)}
    </LineLink>
  ));
  const engines = followers.filter((follower) => follower === "Googlebot" || follower === "bingbot");
  const sentences = [
    whoIs(name, catalogue.value, t),
    name === "*" && engines.length > 0 && t.starIncludes(engines),
    rules > 0 ? t.gets(rules, joined(firstFew(spans, t), ", ")) : t.getsNone,
    agent.skipsStar && t.skipsStar,
    t.extents[agent.extent],
    name !== "*" && followers.length > 0 && t.followers(firstFew(followers, t)),
  ];
  return <span>{joined(sentences, " ")}</span>;
}

import type { ComponentChildren, VNode } from "preact";
import type { Example, RuleMeaning } from "../../matcher/operations";
import { type MeaningText, meaningText } from "../../messages/meaning";
import { usePlayground, useText } from "../../ui/context";
import { LineLink, shorten, spellOutBidi } from "../../ui/parts";
import { joined } from "./joined";

const MOST_LINES = 4;
const MOST_STEPS = 12;

const code = (text: string): VNode => <code>{spellOutBidi(shorten(text, 90))}</code>;

/** The URLs that a pattern matches. */
function urlsOf({ shape, parts, pattern }: RuleMeaning, t: MeaningText): ComponentChildren {
  if (shape !== "sequence" && shape !== "nothing") return t.shapes[shape](code(parts[0] ?? ""));
  if (parts.length > MOST_STEPS) return code(pattern);
  const first = parts[0];
  const last = parts.at(-1);
  const middle = parts.slice(1, -1).map((part) => t.contains(code(part)));
  return t.sequence(joined([first && t.starts(code(first)), ...middle, last && t.ends(code(last))], t.andThen));
}

function otherWins({ path, verdict, line }: Example, t: MeaningText): ComponentChildren {
  const say = verdict === "blocked" ? t.otherWins.blocked : t.otherWins.allowed;
  return line > 0 && say(code(path), <LineLink line={line} />);
}

export function RuleWords({ rule }: { rule: RuleMeaning }): VNode {
  const t = useText(meaningText);
  const crawler = usePlayground().crawlerName.value;
  const { taken, missed } = rule;
  if (!rule.pattern) return <span>{t.empty}</span>;
  if (!taken) return <span>{rule.byStandard ? t.onlyByStandard : t.matchesNothing}</span>;
  const verdict = rule.allow ? "allowed" : "blocked";
  const exceptions = rule.exceptions.filter((line) => line !== taken.line);
  const wins = taken.line === rule.line;
  const exampleAddsNothing = rule.shape === "page" || rule.shape === "everything";
  const pattern = [
    `${t.verbs[wins ? verdict : "beaten"]} `,
    urlsOf(rule, t),
    !exampleAddsNothing && t.suchAs(code(taken.path)),
    missed && t.butNot(code(missed.path)),
    ".",
  ];
  const lines = [
    ...exceptions.slice(0, MOST_LINES).map((line) => <LineLink key={line} line={line} />),
    exceptions.length > MOST_LINES && t.more(exceptions.length - MOST_LINES),
  ];
  const sentences = [
    pattern,
    !wins && otherWins(taken, t),
    missed?.verdict === verdict && otherWins(missed, t),
    exceptions.length > 0 && t.exceptions(joined(lines, ", ")),
    rule.isIdle && t.idle,
    !rule.isFollowed && t.notFor(shorten(crawler, 40)),
  ];
  return <span>{joined(sentences, " ")}</span>;
}

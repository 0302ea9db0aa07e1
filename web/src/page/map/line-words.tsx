import type { VNode } from "preact";
import { commonText } from "../../messages/common";
import { meaningText } from "../../messages/meaning";
import { usePlayground, useText } from "../../ui/context";
import { Answer } from "../workspace/answer";
import { AgentWords } from "./agent-words";
import { RuleWords } from "./rule-words";
import { useAboutFile } from "./use-about-file";

/** What one line of the open file does. */
export function LineWords({ line }: { line: number }): VNode {
  const { questions } = usePlayground();
  const t = useText(meaningText);
  const common = useText(commonText);
  const query = useAboutFile(
    async (language, signal) => ({ line, ...(await questions.lineMeaning(line, language, signal)) }),
    [line],
  );
  return (
    <section aria-label={t.title}>
      <Answer query={query}>
        {({ line: answered, rule, agent }) =>
          rule || agent ? (
            <p>
              <b>{common.line(answered)}</b> {rule && <RuleWords rule={rule} />}
              {agent && <AgentWords agent={agent} />}
            </p>
          ) : (
            <p class="muted">{t.hint}</p>
          )
        }
      </Answer>
    </section>
  );
}

import type { VNode } from "preact";
import { lineText } from "../../bytes/text";
import type { Finding } from "../../matcher/operations";
import { commonText } from "../../messages/common";
import { editText } from "../../messages/edit";
import { useText } from "../../ui/context";
import { LineLink, shorten } from "../../ui/parts";
import { propose, proposeFix } from "../edits/propose";
import { Answer } from "../workspace/answer";
import { Capped } from "../workspace/capped";
import { useWorkspace } from "../workspace/workspace";

const ORDER = ["error", "warning", "info"];

/** A dead rule that is a warning is a mistake, which Tidy leaves. */
const isNeedless = ({ code, severity }: Finding): boolean =>
  severity === "info" && /^(dead-rule|redundant-rule)$/.test(code);

export function ProblemsTab(): VNode {
  const { lint, isLintCurrent } = useWorkspace().playground;
  const t = useText(editText);
  const query = {
    value: lint.value ?? undefined,
    failure: lint.value?.failure ?? undefined,
    stale: !isLintCurrent.value,
  };
  return (
    <Answer query={query}>
      {({ findings, source }) => {
        const others = findings
          .filter((finding) => !isNeedless(finding))
          .sort((a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity));
        return (
          <div>
            {findings.every(({ severity }) => severity === "info") && <p class="outcome same">{t.noProblems}</p>}
            <Findings findings={others} source={source} />
            {findings.some((finding) => isNeedless(finding) || finding.code === "lint-incomplete") && (
              <NeedlessRules findings={findings.filter(isNeedless)} source={source} />
            )}
          </div>
        );
      }}
    </Answer>
  );
}

interface FindingsProps {
  findings: Finding[];
  source: Uint8Array;
}

function NeedlessRules({ findings, source }: FindingsProps): VNode {
  const workspace = useWorkspace();
  const [t, { severities }] = [useText(editText), useText(commonText)];
  return (
    <div class="finding">
      <span class="severity info">{severities.info}</span>
      <details class="grow">
        <summary>{t.needless(findings.length)}</summary>
        <Findings findings={findings} source={source} />
      </details>
      <button type="button" onClick={() => propose(workspace, t.tidy, { kind: "tidy" })}>
        {t.tidy}
      </button>
    </div>
  );
}

function Findings({ findings, source }: FindingsProps): VNode {
  const workspace = useWorkspace();
  const [t, { severities }] = [useText(editText), useText(commonText)];
  return (
    <Capped items={findings} step={50} class="plain findings">
      {(finding) => (
        <div class="finding">
          <span class={`severity ${finding.severity}`}>{severities[finding.severity]}</span>
          <div class="grow">
            <span class="block">
              <LineLink line={finding.line} /> <code>{shorten(lineText(source, finding.line), 100)}</code>
            </span>
            {finding.message}{" "}
            <details class="aside">
              <summary>{t.details}</summary>
              {t.code} <code>{finding.code}</code>
            </details>
          </div>
          {finding.fix && (
            <button type="button" onClick={() => proposeFix(workspace, finding)}>
              {finding.fix.title}
            </button>
          )}
        </div>
      )}
    </Capped>
  );
}

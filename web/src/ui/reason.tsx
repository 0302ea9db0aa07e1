import type { ComponentChildren, VNode } from "preact";
import { commonText } from "../messages/common";
import { whyText } from "../messages/why";
import type { Answers } from "../model/questions/evaluator";
import { usePlayground, useText } from "./context";
import { MatchedPath, shorten, VerdictBadge } from "./parts";
import { caveats, decisionSentences } from "./sentences";
import { reasonLabel } from "./url-labels";

interface ReasonProps {
  answers: Answers;
  isDoubted?: boolean;
}

/** The verdict on the selected URL, and its reason in a few sentences. */
export function Reason({ answers, isDoubted = false }: ReasonProps): VNode {
  const t = useText(whyText);
  const { dialects } = useText(commonText);
  const { explanation, rows, selected } = answers;
  const url = rows.at(selected)?.url.trim();
  if (url === undefined) return <p class="muted">{t.noUrl}</p>;
  const { verdict, path, candidates } = explanation;
  const showsPath = path !== "" && url.endsWith(path);
  const matchedPath = <MatchedPath path={path} matched={candidates[0]?.matched} />;
  return (
    <>
      <p class="subject">
        <VerdictBadge verdict={verdict} tone={isDoubted ? "doubted" : verdict} />
        <span>
          <code>{shorten(showsPath ? url.slice(0, -path.length) : url)}</code>
          {showsPath && matchedPath}
        </span>
      </p>
      {path && !showsPath && (
        <p>
          {t.pathAsMatched}: {matchedPath}
        </p>
      )}
      <p>{decisionSentences(answers, t).join(" ")}</p>
      {caveats(answers, t, dialects).map((caveat) => (
        <p key={caveat} class="caveat">
          {caveat}
        </p>
      ))}
    </>
  );
}

/** The gutters are hidden from screen readers, so the selected URL's verdict is spoken instead. */
export function SpokenVerdict(): VNode {
  const answers = usePlayground().answers.value;
  const t = useText(commonText);
  const url = answers?.rows.at(answers.selected)?.url;
  const result = answers?.explanation;
  return (
    <p class="spoken" aria-live="polite">
      {url && result && `${t.verdicts[result.verdict]}, ${reasonLabel(result, t)}: ${shorten(url)}`}
    </p>
  );
}

export function MatcherFailure({ children }: { children?: ComponentChildren }): VNode | null {
  const { evaluator, derived } = usePlayground();
  const t = useText(commonText);
  const failure = evaluator.failure.value ?? derived.failure.value;
  if (failure === null) return null;
  const tryAgain = (): void => {
    derived.tryAgain();
    void evaluator.catchUp();
  };
  return (
    <p class="notice error" role="alert">
      <span>{t.failed(failure)}</span>
      <button type="button" onClick={tryAgain}>
        {t.tryAgain}
      </button>
      {children}
    </p>
  );
}

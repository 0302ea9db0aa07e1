import { batch } from "@preact/signals";
import type { VNode } from "preact";
import type { Concern, ConcernKind } from "../../matcher/operations";
import { commonText } from "../../messages/common";
import { editText } from "../../messages/edit";
import { reportText } from "../../messages/report";
import { summaryText } from "../../messages/summary";
import type { Reviewed } from "../../model/reviewer";
import { useIsPaper, useText } from "../../ui/context";
import { LineLink } from "../../ui/parts";
import { EditedLines } from "../edits/lines";
import { propose, proposeAround } from "../edits/propose";
import { Offer } from "../workspace/say";
import { ShortUrl } from "../workspace/short-url";
import { useWorkspace, type Workspace } from "../workspace/workspace";
import { wordConcern } from "./wording";

interface ConcernProps {
  concern: Concern;
  review: Reviewed;
}

/** The review is about Googlebot, and so must be what it leads to. One about an older work would lead astray. */
function asGooglebot({ playground, reviewer }: Workspace, action: () => unknown): void {
  if (!reviewer.isCurrent.peek()) return;
  batch(() => {
    if (playground.crawlerName.peek() !== "Googlebot") playground.change({ crawler: "Googlebot" });
    action();
  });
}

/** What is wrong, with its line and its URLs. */
export function Evidence({ concern, review }: ConcernProps): VNode {
  const workspace = useWorkspace();
  const t = useText(summaryText);
  const { title, rule, urlCount, example } = wordConcern(concern, review);
  const show = (): void =>
    asGooglebot(workspace, () => workspace.playground.filter.show(title, review.notes.rowsOf(concern.notes)));
  return (
    <>
      {title}{" "}
      {rule && (
        <LineLink line={concern.line}>
          <code>{rule}</code>
        </LineLink>
      )}
      {example && (
        <small>
          {" "}
          {urlCount > 1 ? t.example : t.affected}: <ShortUrl url={example} length={110} />{" "}
          <Offer run={show}>{t.showUrls(urlCount)}</Offer>
        </small>
      )}
    </>
  );
}

/** Allowing their URLs is one way to mend these. */
const WRONGLY_BLOCKED: ConcernKind[] = ["weighty", "in-sitemap", "scripts", "mid-word", "noindex-unseen", "images"];

/** A concern with what to do about it. */
export function Problem({ concern, review }: ConcernProps): VNode {
  const workspace = useWorkspace();
  const [{ severities }, { ask }, report] = [useText(commonText), useText(editText), useText(reportText)];
  const isPaper = useIsPaper();
  const { advice, example } = wordConcern(concern, review);
  const fix = concern.finding?.fix;
  const mend = (): unknown =>
    fix
      ? workspace.reviewer.isCurrent.peek() && propose(workspace, fix.title, { kind: "fix", place: concern.place })
      : asGooglebot(workspace, () =>
          proposeAround(workspace, example, "allowed", concern.kind === "scripts" || concern.kind === "mid-word"),
        );
  return (
    <div class="problem">
      <div>
        <span class={`severity ${concern.severity}`}>{severities[concern.severity]}</span>{" "}
        <Evidence concern={concern} review={review} />
      </div>
      <p>
        {advice}{" "}
        {(fix || WRONGLY_BLOCKED.includes(concern.kind)) && <Offer run={mend}>{fix?.title ?? ask.allowed}</Offer>}
      </p>
      {isPaper && fix && (
        <>
          <p>
            <b>{report.fix}:</b> {fix.title}. {fix.note}
          </p>
          <EditedLines source={review.setup.source} edits={fix.edits} />
        </>
      )}
    </div>
  );
}

import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { MAX_SOURCE_BYTES } from "../../limits";
import { sameItems } from "../../lists";
import { publishingText } from "../../messages/publishing";
import { besideEdit } from "../../model/work/hosts";
import { Problem } from "../../problem";
import { isIncomplete } from "../../site/incomplete";
import { visitSite } from "../../site/visit";
import { useText } from "../../ui/context";
import { NOT_FETCHED, PasteSteps } from "../workspace/paste-steps";
import { sayError } from "../workspace/say";
import { useWorkspace, type Workspace } from "../workspace/workspace";

type Outcome =
  | { kind: "checking" }
  | { kind: "failed"; error: unknown }
  | { kind: "isLive" | "pasteMatches" | "stillOld" | "differs" | "noFile" | "pasteDiffers"; differences: string[] };

/** The edit stays whatever the site answers. `published` is the file that the steps were meant to replace. */
async function checkLive(
  { playground, fetcher }: Workspace,
  published: Uint8Array,
  signal: AbortSignal,
): Promise<Outcome> {
  const { questions, language } = playground;
  const { site, robots } = playground.work.peek();
  const { visit } = await visitSite(
    { site, url: `${site}/robots.txt`, aliases: [], page: "" },
    fetcher,
    questions,
    signal,
  );
  if (isIncomplete(visit.source)) throw new Problem("incomplete");
  const differences = await questions.unpublished(robots, visit, language.peek(), signal);
  const isLive = differences.length === 0;
  const page = playground.askedUrl.peek();
  const { lead, isPageBlocked } = await questions.headline(page, language.peek(), signal, visit);
  signal.throwIfAborted();
  playground.noteVisit(
    site,
    besideEdit(playground.work.peek(), { ...visit, site, matches: isLive ? robots : undefined }),
  );
  if (isLive) return { kind: "isLive", differences };
  if (sameItems(visit.source, published)) return { kind: "stillOld", differences };
  const aboutPage = isPageBlocked ? [publishingText[language.peek()].onLiveSite(lead)] : [];
  return { kind: visit.status >= 300 ? "noFile" : "differs", differences: [...aboutPage, ...differences] };
}

/** The clipboard may still hold the edit, so a paste confirms nothing. */
async function checkPasted(
  { playground, pastedAsLive }: Workspace,
  source: Uint8Array,
  signal: AbortSignal,
): Promise<Outcome> {
  if (source.length > MAX_SOURCE_BYTES) throw new Problem("source-too-large");
  const robots = playground.robots.peek();
  const differences = await playground.questions.unpublished(
    robots,
    { source, status: 200 },
    playground.language.peek(),
    signal,
  );
  if (differences.length === 0) pastedAsLive.value = robots;
  return { kind: differences.length === 0 ? "pasteMatches" : "pasteDiffers", differences };
}

export function LiveCheck({ published }: { published: Uint8Array }): VNode {
  const workspace = useWorkspace();
  const t = useText(publishingText);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), []);
  const status = useRef<HTMLDivElement>(null);
  useEffect(() => void (outcome && status.current?.scrollIntoView({ block: "nearest" })), [outcome]);

  function show(check: Promise<Outcome>): void {
    setOutcome({ kind: "checking" });
    check.then(setOutcome, (error) => setOutcome({ kind: "failed", error }));
  }
  return (
    <>
      <div role="status" class="stack live-result" ref={status}>
        {outcome && (
          <Result outcome={outcome} onPasteFile={(source) => show(checkPasted(workspace, source, closing.signal))} />
        )}
      </div>
      <div class="live-check">
        <button
          type="button"
          class="primary"
          aria-disabled={outcome?.kind === "checking"}
          onClick={() => outcome?.kind !== "checking" && show(checkLive(workspace, published, closing.signal))}
        >
          {t.check}
        </button>
      </div>
    </>
  );
}

function Result({ outcome, onPasteFile }: { outcome: Outcome; onPasteFile(source: Uint8Array): void }): VNode {
  const t = useText(publishingText);
  const url = `${useWorkspace().playground.site.value}/robots.txt`;
  if (outcome.kind === "checking") return <p class="muted">{t.checking}</p>;
  if (outcome.kind === "failed") {
    const { error } = outcome;
    const canPaste = error instanceof Problem && NOT_FETCHED.includes(error.code);
    return (
      <div class="outcome different">
        {canPaste ? <PasteSteps url={url} cause={error} onPasteFile={onPasteFile} /> : sayError(error, url)}
      </div>
    );
  }
  const { kind, differences } = outcome;
  const tone = kind === "isLive" ? "same" : differences.length > 0 ? "different" : "";
  return (
    <>
      <p class={`outcome ${tone}`} data-live={kind}>
        <b>{t[kind]}</b> {kind !== "stillOld" && differences.join(" ")}
      </p>
      {(kind === "differs" || kind === "pasteDiffers") && <p>{t.replaceAll}</p>}
      {differences.length === 0 && <p>{t.cached}</p>}
    </>
  );
}

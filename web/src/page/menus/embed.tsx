import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { encodeText, formatOf } from "../../bytes/text";
import { htmlCode, iframeCode, markdownCode } from "../../embed/code";
import { embeddedText, exampleOf, MAX_CARRIED_URLS } from "../../embed/example";
import { pageText } from "../../messages/page";
import { shareText } from "../../messages/share";
import type { ExerciseDraft, Work } from "../../model/work/work";
import { toLink } from "../../state/link";
import { usePlayground, useText } from "../../ui/context";
import { copy } from "../workspace/browser";
import { useQuery } from "../workspace/use-query";
import { useWorkspace } from "../workspace/workspace";

const FORMS = ["HTML", "iframe", "Markdown"] as const;

/** Until the author types into them, the start or the solution is the text in the editor. */
function draftOf(work: Work, own: Work["exercise"], isSolved: boolean): ExerciseDraft {
  const text = embeddedText(work);
  const texts = isSolved ? { start: "User-agent: *\nDisallow:", solution: text } : { start: text, solution: "" };
  return { locksUrls: true, hint: "", ...texts, ...own };
}

export function Embed({ address, work }: { address: string; work: Work }): VNode {
  const { playground, tasks } = useWorkspace();
  const t = useText(shareText);
  const { copied, notCopied } = useText(pageText);
  const [shown, setShown] = useState<{ code: string | null; note: string } | null>(null);
  const status = useRef<HTMLElement>(null);
  // The menu may be higher than the window.
  useLayoutEffect(() => void (shown && status.current?.scrollIntoView({ block: "nearest" })), [shown]);
  const own = playground.work.value.exercise;
  const [isOn, setOn] = useState(own !== null);
  const draft = isOn && work.typed.markCount > 0 ? draftOf(work, own, !playground.tally.value?.broken) : null;
  useLayoutEffect(() => setShown(null), [isOn, own]);

  const write = (form: (typeof FORMS)[number]): Promise<void> =>
    tasks.run("save", async ({ signal }) => {
      // An embed shows no name, so it gets none.
      const embedded = { ...work, name: "", title: null, ...(draft && { robots: encodeText(draft.start) }) };
      const example = await exampleOf(embedded, draft, playground.language.peek(), playground.questions, signal);
      const link = form === "iframe" && (await toLink(address, embedded));
      if (link === null) return setShown({ code: null, note: t.tooLong });
      const code = link ? iframeCode(link, example) : (form === "HTML" ? htmlCode : markdownCode)(address, example);
      const notes = [
        (await copy(code)) ? copied : notCopied,
        !link && !formatOf(embedded.robots).isUtf8 && t.recoded,
        !link && !example.carried && t.noResults(MAX_CARRIED_URLS),
      ];
      setShown({ code, note: notes.filter(Boolean).join(" ") });
    });

  return (
    <fieldset class="stack">
      <legend>{t.embed}</legend>
      <label class="tick">
        <input type="checkbox" checked={isOn} onChange={() => setOn(!isOn)} />
        {t.asExercise}
      </label>
      {isOn && !draft && <small>{t.needsExpectations}</small>}
      {draft && (
        <ExerciseForm
          work={work}
          draft={draft}
          onChange={(changes) => playground.change({ exercise: { ...own, ...changes } }, "exercise")}
        />
      )}
      <div class="row">
        {FORMS.map((form) => (
          <button key={form} type="button" disabled={isOn && !draft} onClick={() => write(form)}>
            {t.copyAs(form)}
          </button>
        ))}
      </div>
      <small ref={status} role="status">
        {shown?.note ?? t.embedHint}
      </small>
      {shown?.code && <textarea readOnly rows={6} aria-label={t.embedCode} value={shown.code} />}
    </fieldset>
  );
}

function ExerciseForm({
  work,
  draft,
  onChange,
}: {
  work: Work;
  draft: ExerciseDraft;
  onChange(changes: Partial<ExerciseDraft>): void;
}): VNode {
  const t = useText(shareText);
  const field = (name: "start" | "hint" | "solution", rows: number): VNode => (
    <div class="field">
      <label for={`exercise-${name}`}>{t.exerciseFields[name]}</label>
      <textarea
        id={`exercise-${name}`}
        rows={rows}
        spellcheck={name === "hint"}
        value={draft[name]}
        onInput={({ currentTarget }) => onChange({ [name]: currentTarget.value })}
      />
      {name !== "hint" && (name === "start" || draft.solution.trim()) && (
        <Score work={work} text={draft[name]} isSolution={name === "solution"} />
      )}
    </div>
  );
  return (
    <>
      {field("start", 3)}
      {field("hint", 1)}
      {field("solution", 3)}
      <label class="tick">
        <input type="checkbox" checked={draft.locksUrls} onChange={() => onChange({ locksUrls: !draft.locksUrls })} />
        {t.lockUrls}
      </label>
    </>
  );
}

/** Warns of a start that leaves nothing to do, and of a solution that is none. */
function Score({ work: { typed: rows }, text, isSolution }: { work: Work; text: string; isSolution: boolean }): VNode {
  const { questions, setup } = usePlayground();
  const t = useText(shareText);
  const { value: broken } = useQuery(
    async (signal) =>
      (await questions.results(rows, { ...setup.peek(), source: encodeText(text) }, signal)).tally().broken,
    [rows, text],
  );
  if (broken === undefined) return <small />;
  const warning = isSolution ? broken > 0 && t.noSolution : broken === 0 && t.nothingToDo;
  return (
    <small>
      {t.meets(rows.markCount - broken, rows.markCount)} {warning && <b class="newly blocked">{warning}</b>}
    </small>
  );
}

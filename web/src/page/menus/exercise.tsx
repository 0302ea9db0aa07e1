import type { VNode } from "preact";
import { needsEncoding } from "../../bytes/recoding";
import { encodeText } from "../../bytes/text";
import { withoutLastBlanks } from "../../embed/code-block";
import { embeddedText } from "../../embed/example";
import { shareText } from "../../messages/share";
import type { ExerciseDraft, Project } from "../../model/project/project";
import { usePlayground, useText } from "../../ui/context";
import { Offer } from "../workspace/say";
import { useQuery } from "../workspace/use-query";

export interface ExerciseState {
  /** Null while the project is not passed on as an exercise. */
  draft: ExerciseDraft | null;
  /** An exercise is text, so a file that needs an encoding cannot become one. */
  isPossible: boolean;
  change(changes: Partial<ExerciseDraft>): void;
}

const REMEMBERED_URLS = 20;

/** The editor's text becomes the start or the solution when the exercise is begun. After that, only a paste revises it. */
export function useExercise(): ExerciseState {
  const playground = usePlayground();
  const project = playground.project.value;
  const text = embeddedText(project);
  const isSolved = !playground.tally.value?.broken;
  const urls = [project.typed, project.marked].flatMap((rows) =>
    rows.markedIndexes().map((index) => rows.at(index)?.url ?? ""),
  );
  const own = project.exercise;
  const isForOtherUrls = Boolean(own?.urls?.length) && !own?.urls?.some((url) => urls.includes(url));
  const { site } = playground.host.value;
  const isForOtherSite = (own?.site ?? site) !== site;
  // The next client's file must not go out with this one's hint, but one tick brings all back.
  const isOn = own !== null && !own.isOff && !(own.wasPastedOver && (isForOtherUrls || isForOtherSite));
  const texts = isSolved ? { start: "User-agent: *\nDisallow:", solution: text } : { start: text, solution: "" };
  const whole = { locksUrls: true, hint: "", ...texts, ...own };
  const isPossible = !needsEncoding(playground.robots.value);
  return {
    draft: isPossible && isOn ? whole : null,
    isPossible,
    change(changes) {
      const exercise = { ...whole, site, urls: urls.slice(0, REMEMBERED_URLS), wasPastedOver: false, ...changes };
      playground.change({ exercise }, "exercise");
    },
  };
}

export function ExerciseForm({
  project,
  draft,
  onChange,
}: {
  project: Project;
  draft: ExerciseDraft;
  onChange(changes: Partial<ExerciseDraft>): void;
}): VNode {
  const t = useText(shareText);
  const field = (name: "task" | "start" | "hint" | "solution", rows: number): VNode => (
    <div class="field">
      <label for={`exercise-${name}`}>{t.exerciseFields[name]}</label>
      <textarea
        id={`exercise-${name}`}
        rows={rows}
        spellcheck={name === "task" || name === "hint"}
        value={draft[name] ?? ""}
        onInput={({ currentTarget }) => onChange({ [name]: currentTarget.value })}
      />
      {(name === "start" || name === "solution") && withoutLastBlanks(draft[name]) !== embeddedText(project) && (
        <small>
          <Offer run={() => onChange({ [name]: embeddedText(project) })}>{t.takeText[name]}</Offer>
        </small>
      )}
      {(name === "start" || (name === "solution" && draft.solution.trim())) && (
        <Score project={project} text={draft[name]} isSolution={name === "solution"} />
      )}
    </div>
  );
  return (
    <>
      {field("task", 2)}
      {field("start", 3)}
      {field("hint", 2)}
      {field("solution", 3)}
      <label class="tick">
        <input type="checkbox" checked={draft.locksUrls} onChange={() => onChange({ locksUrls: !draft.locksUrls })} />
        {t.lockUrls}
      </label>
    </>
  );
}

/** Warns of a start that leaves nothing to do, and of a solution that is none. */
function Score({
  project: { typed: rows },
  text,
  isSolution,
}: {
  project: Project;
  text: string;
  isSolution: boolean;
}): VNode {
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

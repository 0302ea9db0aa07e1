import { computed, type Signal, useSignal } from "@preact/signals";
import embedStyles from "generated/embed-styles.txt";
import { render, type VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { needsEncoding } from "../bytes/recoding";
import { mountRobotsEditor } from "../editor/robots-editor";
import { mountUrlEditor } from "../editor/url-editor";
import type { Columns } from "../editor/url-marks";
import { commonText } from "../messages/common";
import { embedText } from "../messages/embed";
import { describeError } from "../messages/problems";
import { whyText } from "../messages/why";
import type { Playground } from "../model/playground";
import { isSameCrawler } from "../model/project/marks";
import type { Reading } from "../state/params";
import { PlaygroundContext, usePlayground, useText } from "../ui/context";
import { classes, EditorHost, LineLink } from "../ui/parts";
import { MatcherFailure, Reason, SpokenVerdict } from "../ui/reason";
import { assumptions, shownWarnings } from "../ui/sentences";
import { adoptStyles } from "../ui/styles";
import { FilterStatus, Totals } from "../ui/totals";
import { listenForUndo } from "../ui/undo-keys";
import { followColumns } from "./columns";
import { EditedUrls, Help, Progress, type Solved } from "./exercise";
import { Bar, useSettingsCaption } from "./live-bar";
import { columnOf, type Options } from "./options";

export interface LiveOptions extends Options {
  original: Reading;
  /** The address of the full playground. */
  page: string;
  /** The reader has picked a URL. */
  hasPicked: Signal<boolean>;
  onSolved(detail: Solved): void;
}

/** Draws the parts of the live view into a container, which lies in the grid of embed.css. */
export function renderLiveView(container: HTMLElement, playground: Playground, options: LiveOptions): void {
  adoptStyles(container.getRootNode() as ShadowRoot, embedStyles);
  render(
    <PlaygroundContext.Provider value={playground}>
      <LiveView {...options} container={container} />
    </PlaygroundContext.Provider>,
    container,
  );
}

function LiveView({ container, ...options }: LiveOptions & { container: HTMLElement }): VNode {
  const { original, readOnly, isCompact, task, exercise, hasPicked, onSolved } = options;
  const playground = usePlayground();
  const t = useText(commonText);
  const own = useText(embedText);
  const opened = useSignal<string[]>([]);
  const columns = useColumns(options.crawlers);
  const { typed: rows } = original.project;
  const isEdited = playground.host.value.draft !== null || playground.typed.value !== rows;
  // The still view has made room for what it has shown. More is taken only at a step of the reader's in this one.
  const hasActed = useSignal(false);
  const hasOtherReason = isCompact || playground.crawler.value !== original.project.crawler;
  const mayGrow =
    isEdited ||
    opened.value.length > 0 ||
    (hasActed.value && hasOtherReason) ||
    (isCompact && original.problem !== null);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    for (const type of ["mousedown", "keyup"])
      container.addEventListener(type, () => (hasActed.value = true), { capture: true, signal: listeners.signal });
    return () => listeners.abort();
  }, []);
  useLayoutEffect(() => void container.classList.toggle("edited", mayGrow));
  useLayoutEffect(() => (readOnly ? undefined : listenForUndo(container, playground)), [readOnly]);
  const onCountClick = (line: number): void => playground.filter.toggleLine(line);
  const urlOptions = { readOnly: readOnly || exercise?.locksUrls, isExercise: exercise !== null, columns };
  const solve = (): void => onSolved({ expectations: rows.markCount, sawSolution: opened.peek().includes("solution") });
  const progress = exercise && rows.markCount > 0 && <Progress key={original} rows={rows} onSolved={solve} />;
  const explains = !isCompact || hasPicked.value;
  const pick = (): void => {
    hasPicked.value = true;
  };
  return (
    <>
      <p class="task">{task || null}</p>
      <Bar {...options} container={container} />
      <div class="pane robots">
        <div class="pane-head">
          <b>robots.txt</b>
          <span class="muted">{useSettingsCaption()}</span>
          {columns && progress}
        </div>
        <EditorHost
          inputs={[readOnly]}
          mount={(host) => mountRobotsEditor(host, playground, { readOnly, onCountClick })}
        />
      </div>
      <div class="pane urls" onFocusIn={pick} onMouseDownCapture={pick}>
        <div class="pane-head">
          <b>{t.testUrls}</b>
          {columns ? <ColumnNames columns={columns} /> : progress || <Totals />}
        </div>
        <EditorHost inputs={Object.values(urlOptions)} mount={(host) => mountUrlEditor(host, playground, urlOptions)} />
        <FilterStatus />
      </div>
      <fieldset class={classes("notes", explains && "explains")} tabindex={0} aria-label={own.explanation}>
        {original.problem && <p class="notice error">{describeError(original.problem, playground.language.value)}</p>}
        {!readOnly && needsEncoding(playground.robots.value) && <p class="notice warning">{own.needsEncoding}</p>}
        <MatcherFailure />
        {exercise && <Help exercise={exercise} opened={opened} />}
        {exercise && <EditedUrls rows={rows} />}
        {explains && <Explanation />}
        {explains && <Warnings />}
        <SpokenVerdict />
      </fieldset>
    </>
  );
}

function useColumns(crawlers: readonly string[]): Columns | undefined {
  const playground = usePlayground();
  const names = crawlers.join();
  const followed = useMemo(() => followColumns(playground, crawlers), [names]);
  useLayoutEffect(() => followed.start(), [followed]);
  return useMemo(() => {
    const chosen = computed(() => columnOf(crawlers, playground.crawler.value));
    // Picking a column is no edit, so Undo passes over it.
    const choose = (column: number): void =>
      playground.learn((project) => ({ ...project, crawler: crawlers[column] ?? project.crawler }));
    return names ? { crawlers, results: followed.latest, chosen, choose } : undefined;
  }, [followed]);
}

/** A misspelt name would get the verdicts of * unnoticed, so one that the catalogue lacks has a question mark. */
function ColumnNames({ columns: { crawlers, chosen, choose } }: { columns: Columns }): VNode {
  const t = useText(whyText);
  const known = usePlayground().catalogue.value.flatMap(({ name, aliases }) => [name, ...aliases]);
  const isUnknown = (name: string): boolean => known.length > 0 && !known.some((each) => isSameCrawler(each, name));
  return (
    <span class="column-gutters">
      {crawlers.map((name, column) => (
        <button
          key={name}
          type="button"
          class={`column-name column-${column}`}
          aria-pressed={column === chosen.value}
          title={isUnknown(name) ? t.unknownCrawler(name) : undefined}
          onClick={() => choose(column)}
        >
          {isUnknown(name) ? `${name} ?` : name}
        </button>
      ))}
    </span>
  );
}

function Explanation(): VNode | null {
  const { answers, isOverdue } = usePlayground();
  const t = useText(whyText);
  const { dialects } = useText(commonText);
  if (!answers.value) return null;
  const assumed = assumptions(answers.value, t, dialects).join(" ");
  return (
    <div class={classes("explanation", isOverdue.value && "overdue")}>
      <Reason answers={answers.value} />
      {assumed && <p class="muted">{assumed}</p>}
    </div>
  );
}

function Warnings(): VNode | null {
  const { lint, robots } = usePlayground();
  const t = useText(commonText);
  const warnings = shownWarnings(lint.value?.findings ?? []);
  if (warnings.length === 0) return null;
  return (
    <ul class={classes("warnings", lint.value?.source !== robots.value && "stale")}>
      {warnings.map(({ code, severity, line, message }) => (
        <li key={`${line} ${code}`}>
          <span class={`severity ${severity}`}>{t.severities[severity]}</span> <LineLink line={line} />: {message}
        </li>
      ))}
    </ul>
  );
}

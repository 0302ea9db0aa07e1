import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { encodeText } from "../../bytes/text";
import { type Form, frameLink } from "../../embed/options";
import { LONG_LINK } from "../../limits";
import type { Language } from "../../matcher/robots";
import { compareText } from "../../messages/compare";
import { hostsText } from "../../messages/hosts";
import { shareText } from "../../messages/share";
import { sourceText } from "../../messages/sources";
import { type Baseline, nameOfSite } from "../../model/project/host";
import { hostsOf, labelOf } from "../../model/project/hosts";
import type { Ticks } from "../../model/project/passing-on";
import {
  asTyped,
  countImported,
  earlierTexts,
  needsTick,
  passedOn,
  passesHarValues,
  withOnlyText,
} from "../../model/project/passing-on";
import type { Project } from "../../model/project/project";
import { countHarValues } from "../../model/sources/har-values";
import type { Source } from "../../model/sources/source";
import { Problem } from "../../problem";
import { toFragment, toLink } from "../../state/link";
import { SAVED_STATE } from "../../state/offline-file";
import { randomId } from "../../storage/project-store";
import { useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { nameOfSource, namesOfSources, sizeOfSource } from "../../ui/source-names";
import { nameOfBaseline } from "../edits/baseline-name";
import { download, withClipboard } from "../workspace/browser";
import { Capped } from "../workspace/capped";
import { sayError } from "../workspace/say";
import { useQuery } from "../workspace/use-query";
import { useWorkspace, type Workspace } from "../workspace/workspace";
import { Embed } from "./embed";
import { EmbedForm } from "./embed-form";
import { ExerciseForm, useExercise } from "./exercise";
import { Guard } from "./guard";

/** An exercise is saved as a link for an iframe would be, so that it opens unsolved. */
async function exerciseFragment(unsolved: Project, form: Form, language: Language): Promise<string> {
  return frameLink(await toFragment(unsolved), form, language);
}

export function saveOfflineFile(workspace: Workspace, state: Promise<string>): Promise<void> {
  return workspace.tasks.run("save", async ({ signal }) => {
    const [page, fragment] = await Promise.all([workspace.deployment.offlineFile(), state]);
    signal.throwIfAborted();
    if (!SAVED_STATE.test(page)) throw new Error("offline.html is not the playground's");
    // The fragment is base64 and escaped parameters, so nothing that the user typed can end the element.
    const file = page.replace(SAVED_STATE, (_, opening) => `${opening}file=${randomId()}&${fragment}`);
    download("robots-playground.html", new Blob([file], { type: "text/html" }));
  });
}

export function SharePanel(): VNode {
  const workspace = useWorkspace();
  const t = useText(shareText);
  const compare = useText(compareText);
  const { address } = workspace.deployment;
  const latest = workspace.playground.project.value;
  // Writing an exercise changes nothing that a link holds, and must not copy one.
  const project = useMemo(() => latest, Object.values({ ...latest, exercise: null }));
  const baselines = hostsOf(project).flatMap(earlierTexts);
  // The tick is for these baselines, and does not pass to others that an undo brings.
  const [ticked, setTicked] = useState<readonly Baseline[]>([]);
  const withEarlierTexts = baselines.length > 0 && baselines.every((baseline) => ticked.includes(baseline));
  const [sources, setSources] = useState<readonly string[]>([]);
  const { playground } = workspace;
  const isReady = playground.others.value.length > 0 ? playground.isSettled.value : playground.derived.isCurrent.value;
  const list = isReady ? playground.list.value : null;
  const asEmbed = useMemo(
    () => list && asTyped(project, list, sources, playground.onOpenHost()),
    [project, list, sources],
  );
  const { forOneHost } = useText(hostsText);
  const { draft, isPossible, change: changeExercise } = useExercise();
  const start = draft?.start;
  const embedded = useMemo(
    () => (asEmbed && start !== undefined ? withOnlyText(asEmbed, encodeText(start)) : asEmbed),
    [asEmbed, start],
  );
  const form: Form = { ...workspace.embedForm.value, task: draft?.task ?? "", exercise: draft };
  const isExercise = Boolean(embedded?.typed.markCount);
  const saveOffline = (): unknown =>
    saveOfflineFile(
      workspace,
      draft && embedded
        ? exerciseFragment(embedded, form, playground.language.peek())
        : toFragment(latest, { withEarlierTexts, sources }),
    );
  const counted = playground.list.value;
  const importedUrls = useMemo(() => (counted ? countImported(counted, sources) : 0), [counted, sources]);
  const tickedSources = project.sources.filter(({ id }) => sources.includes(id));
  const { typed, marked } = project;
  const markedCount = marked.markedIndexes().length;
  const mayHoldToken = passesHarValues(project, sources);
  return (
    <div class="sharing">
      <div class="stack">
        {mayHoldToken && (
          <p class="caveat" role="alert">
            {t.mayHoldToken}
          </p>
        )}
        {address ? (
          <Link address={address} project={project} withEarlierTexts={withEarlierTexts} sources={sources} />
        ) : (
          <p>{t.noLinkOffline}</p>
        )}
        <p>
          {t.holds({
            files: hostsOf(project).length,
            name: shorten(labelOf(passedOn(project, { withEarlierTexts }))),
            urls: typed.urlCount,
            marked: markedCount,
            imports: tickedSources.length,
            importedUrls,
            expectations: typed.markCount + marked.markCount,
            baseline: withEarlierTexts,
          })}
        </p>
        <SourceTicks sources={project.sources.filter(needsTick)} ticked={sources} onChange={setSources} />
        {baselines.length > 0 && (
          <label class="tick">
            <input
              type="checkbox"
              checked={withEarlierTexts}
              onChange={() => setTicked(withEarlierTexts ? [] : baselines)}
            />
            {t.withBaseline(shorten(baselines.map((baseline) => nameOfBaseline(baseline, compare)).join(", ")))}
          </label>
        )}
        <label class="tick">
          <input
            type="checkbox"
            checked={draft !== null}
            disabled={!isPossible}
            onChange={() => changeExercise({ isOff: draft !== null })}
          />
          {t.asExercise}
        </label>
        {!isPossible && <small>{sayError(new Problem("needs-encoding"))}</small>}
        {draft &&
          asEmbed &&
          (isExercise ? (
            <ExerciseForm project={asEmbed} draft={draft} onChange={changeExercise} />
          ) : (
            <small>{t.needsExpectations}</small>
          ))}
        <div>
          <button type="button" disabled={draft !== null && !isExercise} onClick={saveOffline}>
            {t.saveOffline}
          </button>
          <small class="block">{draft ? t.offlineExercise : t.offlineHint}</small>
        </div>
        <Guard key={list} project={project} />
      </div>
      <div class="stack">
        {playground.others.value.length > 0 && <p class="caveat">{forOneHost(nameOfSite(playground.site.value))}</p>}
        {address && embedded && <Embed address={address} project={embedded} form={form} />}
        {!address && draft && <EmbedForm />}
      </div>
    </div>
  );
}

interface SourceTicksProps {
  sources: readonly Source[];
  ticked: readonly string[];
  onChange(ticked: readonly string[]): void;
}

/** An import may hold what the client must not see, so each goes along only by name. */
function SourceTicks({ sources, ticked, onChange }: SourceTicksProps): VNode {
  const t = useText(sourceText);
  const { harValues } = useText(shareText);
  const left = sources
    .filter(({ id }) => !ticked.includes(id))
    .map(({ name, content }) => ({ name, kind: content.kind }));
  const toggle = (id: string): void =>
    onChange(ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id]);
  return (
    <>
      <Capped items={sources} step={8}>
        {(source) => (
          <label class="tick">
            <input type="checkbox" checked={ticked.includes(source.id)} onChange={() => toggle(source.id)} />
            {t.passOn(shorten(nameOfSource(source, sources, t), 80), sizeOfSource(source.content, t))}
            {countHarValues(source) > 0 && `. ${harValues(countHarValues(source))}`}
          </label>
        )}
      </Capped>
      {left.length > 0 && <p class="caveat">{t.staysHere(namesOfSources(left, t))}</p>}
    </>
  );
}

function Link({ address, project, withEarlierTexts, sources }: { address: string; project: Project } & Ticks): VNode {
  const t = useText(shareText);
  const query = useQuery(
    (signal) =>
      withClipboard(async (copy) => {
        const link = await toLink(address, project, { withEarlierTexts, sources });
        // One that may hold a token is left for the user to copy, after the warning.
        const mayCopy = !signal.aborted && !passesHarValues(project, sources ?? []);
        return { link, copied: link !== null && mayCopy && (await copy(link)) };
      }),
    [project, withEarlierTexts, sources],
  );
  const value = query.stale ? undefined : query.value;
  const isLocal = /^(localhost|127\.|\[::1\])/.test(new URL(address).hostname);
  return (
    <div class="stack" role="status">
      {value && <b>{value.link === null ? t.tooLong : value.copied ? t.linkCopied : t.copyYourself}</b>}
      {value?.link && (
        <>
          <input
            type="text"
            readOnly
            aria-label={t.link}
            value={value.link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <small>
            {[t.staysInLink, value.link.length > LONG_LINK && t.long, isLocal && t.local].filter(Boolean).join(" ")}
          </small>
        </>
      )}
    </div>
  );
}

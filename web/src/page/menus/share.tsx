import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { encodeText } from "../../bytes/text";
import { exerciseAttributes } from "../../embed/options";
import { LONG_LINK } from "../../limits";
import { compareText } from "../../messages/compare";
import { hostsText } from "../../messages/hosts";
import { shareText } from "../../messages/share";
import { sourceText } from "../../messages/sources";
import type { Source } from "../../model/sources/source";
import { type Baseline, nameOfSite } from "../../model/work/host";
import { hostsOf } from "../../model/work/hosts";
import { asTyped, needsTick } from "../../model/work/passing-on";
import { type ExerciseDraft, labelOf, type Work } from "../../model/work/work";
import { type Extras, shareableBaseline, toFragment, toLink } from "../../state/link";
import { randomId } from "../../storage/work-store";
import { useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { nameOfSource, namesOfSources, sizeOfSource } from "../../ui/source-names";
import { copy, download } from "../workspace/browser";
import { Capped } from "../workspace/capped";
import { useQuery } from "../workspace/use-query";
import { useWorkspace, type Workspace } from "../workspace/workspace";
import { Embed } from "./embed";
import { ExerciseForm, useExercise } from "./exercise";
import { Guard } from "./guard";

const SAVED_STATE = /(<script[^>]* id="?saved-state"?[^>]*>)[^<]*/;

/** An exercise is saved as a link to the compact view would be, so that it opens unsolved. */
async function exerciseFragment(work: Work, draft: ExerciseDraft): Promise<string> {
  const unsolved = { ...work, robots: encodeText(draft.start), name: "", title: null };
  return `${await toFragment(unsolved)}&${new URLSearchParams([["embed", "1"], ...exerciseAttributes(draft)])}`;
}

function saveOfflineFile(workspace: Workspace, state: Promise<string>): Promise<void> {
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
  const { unnamed } = useText(compareText);
  const { address } = workspace.deployment;
  const latest = workspace.playground.work.value;
  // Writing an exercise changes nothing that a link holds, and must not copy one.
  const work = useMemo(() => latest, Object.values({ ...latest, exercise: null }));
  const baselines = hostsOf(work).flatMap((host) => shareableBaseline(host) ?? []);
  // The tick is for these baselines, and does not pass to others that an undo brings.
  const [ticked, setTicked] = useState<readonly Baseline[]>([]);
  const withBaseline = baselines.length > 0 && baselines.every((baseline) => ticked.includes(baseline));
  const [sources, setSources] = useState<readonly string[]>([]);
  const { playground } = workspace;
  const isReady = work.others.length > 0 ? playground.isSettled.value : playground.derived.isCurrent.value;
  const list = isReady ? playground.list.value : null;
  const embedded = useMemo(() => list && asTyped(work, list, sources, playground.onOpenHost()), [work, list, sources]);
  const { forOneHost } = useText(hostsText);
  const { draft, change: changeExercise } = useExercise();
  const isExercise = Boolean(embedded?.typed.markCount);
  const saveOffline = (): unknown =>
    saveOfflineFile(
      workspace,
      draft && embedded ? exerciseFragment(embedded, draft) : toFragment(latest, { withBaseline, sources }),
    );
  const { typed, marked } = work;
  const markedCount = marked.markedIndexes().length;
  return (
    <div class="stack">
      {address ? (
        <Link address={address} work={work} withBaseline={withBaseline} sources={sources} />
      ) : (
        <p>{t.noLinkOffline}</p>
      )}
      <p>
        {t.holds(
          1 + work.others.length,
          shorten(labelOf(work)),
          typed.urlCount,
          markedCount,
          typed.markCount + marked.markCount,
          withBaseline,
        )}
      </p>
      <SourceTicks sources={work.sources.filter(needsTick)} ticked={sources} onChange={setSources} />
      {baselines.length > 0 && (
        <label class="tick">
          <input type="checkbox" checked={withBaseline} onChange={() => setTicked(withBaseline ? [] : baselines)} />
          {t.withBaseline(shorten(baselines.map(({ name, kind }) => name || unnamed[kind]).join(", ")))}
        </label>
      )}
      <label class="tick">
        <input type="checkbox" checked={draft !== null} onChange={() => changeExercise({ isOff: draft !== null })} />
        {t.asExercise}
      </label>
      {draft &&
        embedded &&
        (isExercise ? (
          <ExerciseForm work={embedded} draft={draft} onChange={changeExercise} />
        ) : (
          <small>{t.needsExpectations}</small>
        ))}
      <div>
        <button type="button" disabled={draft !== null && !isExercise} onClick={saveOffline}>
          {t.saveOffline}
        </button>
        <small class="block">{draft ? t.offlineExercise : t.offlineHint}</small>
      </div>
      {work.others.length > 0 && <p class="caveat">{forOneHost(nameOfSite(work.site))}</p>}
      {address && embedded && <Embed key={embedded} address={address} work={embedded} draft={draft} />}
      <Guard key={list} work={work} />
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
          </label>
        )}
      </Capped>
      {left.length > 0 && <p class="caveat">{t.staysHere(namesOfSources(left, t))}</p>}
    </>
  );
}

function Link({ address, work, withBaseline, sources }: { address: string; work: Work } & Extras): VNode {
  const t = useText(shareText);
  const query = useQuery(
    async (signal) => {
      const link = await toLink(address, work, { withBaseline, sources });
      return { link, copied: link !== null && !signal.aborted && (await copy(link)) };
    },
    [work, withBaseline, sources],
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

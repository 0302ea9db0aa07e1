import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { commonText } from "../messages/common";
import { pageText } from "../messages/page";
import { siteText } from "../messages/site";
import type { Entry } from "../storage/work-store";
import { useText } from "../ui/context";
import { Capped } from "./capped";
import { MenuItem } from "./dropdown";
import { pickFile } from "./file-input";
import { loadFromSite } from "./robots-actions";
import { say } from "./say";
import { useQuery } from "./use-query";
import { useWorkspace } from "./workspace";

export function OpenMenu({ close }: { close(): void }): VNode {
  const { host, navigation } = useWorkspace();
  const t = useText(pageText);
  return (
    <>
      <MenuItem close={close} run={() => pickFile("open-robots")}>
        {t.openFile}
      </MenuItem>
      <MenuItem close={close} run={() => pickFile("import-urls")}>
        {t.openList}
      </MenuItem>
      {host.savedFragment && (
        <MenuItem close={close} run={() => navigation.withWayBack(() => navigation.openSavedInFile())}>
          {t.savedInFile}
        </MenuItem>
      )}
      <SiteForm close={close} />
      <RecentWork close={close} />
    </>
  );
}

/** Outlives the menu, so that a mistyped address can be corrected. */
let lastTyped = "";

function SiteForm({ close }: { close(): void }): VNode {
  const workspace = useWorkspace();
  const t = useText(siteText);
  const [typed, setTyped] = useState(lastTyped || workspace.playground.site.peek());
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    lastTyped = typed;
    close();
    void loadFromSite(workspace, typed);
  };
  return (
    <form onSubmit={onSubmit}>
      <h2>
        <label for="site-to-load">{t.loadFromSite}</label>
      </h2>
      <div class="row">
        <input
          id="site-to-load"
          class="grow"
          type="text"
          inputMode="url"
          autocapitalize="off"
          spellcheck={false}
          placeholder="example.com"
          required
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit">{t.load}</button>
      </div>
    </form>
  );
}

function RecentWork({ close }: { close(): void }): VNode {
  const workspace = useWorkspace();
  const { navigation, playground } = workspace;
  const { store } = navigation.autosave;
  const t = useText(pageText);
  const { urls } = useText(commonText);
  const [deletions, setDeletions] = useState(0);
  const entries = useQuery(() => store.list(), [deletions]);
  const when = new Intl.DateTimeFormat(playground.language.value, { dateStyle: "medium", timeStyle: "short" });

  const open = ({ id }: Entry): Promise<void> =>
    navigation.withWayBack(() => navigation.openWork(id)).catch((error) => workspace.fail("page", error));

  async function remove({ id, revision }: Entry): Promise<void> {
    const saved = await store.load(id).catch(() => null);
    await store.delete(id);
    setDeletions((count) => count + 1);
    const restore = (): unknown =>
      saved && store.save(id, revision, [], saved.work, null).catch((error) => workspace.fail("page", error));
    workspace.notify("page", { content: say(pageText, (text) => text.deleted), undo: restore });
  }

  return (
    <>
      <h2>{t.recentWork}</h2>
      {(entries.failure !== undefined || entries.value?.length === 0) && <p class="muted">{t.noRecentWork}</p>}
      <Capped items={entries.value ?? []} step={6} class="plain recent">
        {(entry) => (
          <>
            <MenuItem close={close} run={() => open(entry)}>
              <span>{entry.title || "robots.txt"}</span>
              <small>
                {[when.format(entry.savedAt), urls(entry.urlCount), entry.id === navigation.autosave.id && t.isOpen]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </MenuItem>
            <button
              type="button"
              class="quiet"
              onClick={() => remove(entry).catch((error) => workspace.fail("page", error))}
            >
              {t.delete}
            </button>
          </>
        )}
      </Capped>
    </>
  );
}

import type { ComponentChildren } from "preact";
import { joinColumns } from "../files/columns";
import type { Columns, ImportedList, NamedData } from "../files/protocol";
import { MAX_URLS } from "../limits";
import { listText } from "../messages/list";
import { Problem } from "../problem";
import { fetchSitemaps } from "../site/sitemaps";
import { filledUrls, isBlank, type State } from "../state/state";
import { Failures, ImportDetails, ImportReport, SitemapIndex } from "./import-report";
import { say } from "./say";
import type { Changes, Workspace } from "./workspace";

type List = Pick<State, "urls" | "expected"> & { columns: Columns | null };
type NewUrls = Pick<ImportedList, "kind" | "urls" | "columns">;

function currentList({ playground, columns }: Workspace): List {
  return { urls: playground.urls.peek(), expected: playground.expected.peek(), columns: columns.peek() };
}

/** What a sitemap lists should be allowed, unless the user has said otherwise. */
function expectedWith({ expected }: List, { kind, urls }: NewUrls): State["expected"] {
  if (kind !== "sitemap") return expected;
  const all = new Map(expected);
  for (const url of urls) if (!all.has(url)) all.set(url, "allowed");
  return all;
}

function appended(list: readonly string[], added: readonly string[]): string[] {
  const known = new Set(list.map((url) => url.trim()));
  const urls = list
    .slice(0, list.findLastIndex((url) => !isBlank(url)) + 1)
    .concat(added.filter((url) => !known.has(url)));
  if (urls.length > MAX_URLS) throw new Problem("too-many-urls");
  return urls.length > 0 ? urls : [""];
}

/** Adds those that the list lacks. */
export function addUrls(workspace: Workspace, added: readonly string[], more: Changes = {}): void {
  const before = workspace.playground.urls.peek();
  try {
    const urls = appended(before, added);
    const count = filledUrls(urls).length - filledUrls(before).length;
    workspace.change(
      "urls",
      { urls, ...more },
      say(listText, (t) => t.added(count)),
    );
    workspace.playground.cursorUrl.value = Math.max(urls.indexOf(added[0] ?? ""), 0);
  } catch (error) {
    workspace.fail("urls", error);
  }
}

/** `old` is the list from before the import, which Undo and "Add instead" go back to. */
function replaceList(workspace: Workspace, old: List, name: string, list: NewUrls, details: ComponentChildren): void {
  const expected = expectedWith(old, list);
  const addInstead = (): void => {
    workspace.apply(old);
    addUrls(workspace, list.urls, { expected, columns: joinColumns(old.columns, list.columns) });
  };
  workspace.apply({ urls: list.urls, expected, columns: list.columns });
  workspace.playground.cursorUrl.value = 0;
  const content = (
    <ImportReport
      name={name}
      count={list.urls.length}
      fromSitemap={list.kind === "sitemap"}
      onAddInstead={old.urls.every(isBlank) ? null : addInstead}
    >
      {details}
    </ImportReport>
  );
  workspace.notify("urls", { content, undo: () => workspace.apply(old) });
}

export function importFile(
  workspace: Workspace,
  file: NamedData,
  again?: { choice: number; old: List },
): Promise<void> {
  return workspace.run(
    "urls",
    async (progress) => {
      const list = await workspace.files.read(file, progress, again?.choice);
      if (list.kind === "sitemap-index") return showIndex(workspace, list);
      const old = again?.old ?? currentList(workspace);
      const onChoose = (choice: number): void => void importFile(workspace, file, { choice, old });
      replaceList(workspace, old, file.name, list, <ImportDetails list={list} onChoose={onChoose} />);
    },
    file.name,
  );
}

function showIndex(workspace: Workspace, { urls }: ImportedList): void {
  workspace.notify("urls", {
    content: <SitemapIndex sitemaps={urls} onLoad={() => void loadSitemaps(workspace, urls)} />,
  });
}

export function loadSitemaps(workspace: Workspace, addresses: string[]): Promise<void> {
  return workspace.run("urls", async (progress) => {
    const { urls, failures } = await fetchSitemaps(addresses, workspace.fetcher, workspace.files, progress);
    const details = <Failures failures={failures} />;
    if (urls.length > 0)
      replaceList(workspace, currentList(workspace), "Sitemap", { kind: "sitemap", urls, columns: null }, details);
    else if (failures.length > 0) workspace.notify("urls", { content: details, isError: true });
    else throw new Problem("no-urls");
  });
}

/** A plain list goes straight into the editor. Only XML, or what may have columns, is worth the importer. */
export function pasteUrls(workspace: Workspace, text: string): Promise<string> | null {
  const start = text.trim().slice(0, 20_000);
  if (!/^<|^"|\t/.test(start) && !(/[,;|]/.test(start) && start.includes("\n"))) return null;
  return new Promise((resolve) => {
    void workspace.run("urls", async (progress) => {
      const list = await workspace.files.read({ name: "", data: new Blob([text]) }, progress).catch((error) => {
        if (!(error instanceof Problem) || error.code !== "no-urls") throw error;
        return null;
      });
      if (list?.kind === "sitemap-index") return showIndex(workspace, list);
      if (!list || (list.kind === "list" && !list.columns && !start.startsWith('"'))) return resolve(text);
      const old = currentList(workspace);
      workspace.columns.value = joinColumns(old.columns, list.columns);
      workspace.playground.update({ expected: expectedWith(old, list) });
      const content = [say(listText, (t) => t.pasted(list.urls.length)), <ImportDetails key="details" list={list} />];
      workspace.notify("urls", { content, undo: () => workspace.apply(old) });
      resolve(list.urls.join("\n") + (text.endsWith("\n") ? "\n" : ""));
    });
  });
}

export function suggestUrls(workspace: Workspace): Promise<void> {
  const { engine, setup } = workspace.playground;
  return workspace.run("urls", async ({ signal }) => {
    const [urls] = await engine.proofs.ask(setup.peek(), [["suggest"]], signal);
    if (urls.length > 0) addUrls(workspace, urls);
    else workspace.notify("urls", { content: say(listText, (t) => t.nothingToSuggest) });
  });
}

export function clearUrls(workspace: Workspace): void {
  workspace.change(
    "urls",
    { urls: [""], expected: new Map(), columns: null },
    say(listText, (t) => t.cleared),
  );
}

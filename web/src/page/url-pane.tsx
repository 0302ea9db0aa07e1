import type { VNode } from "preact";
import { mountUrlEditor, type UrlEditorOptions } from "../editor/url-editor";
import { commonText } from "../messages/common";
import { listText } from "../messages/list";
import { Problem } from "../problem";
import { usePlayground, useText } from "../ui/context";
import { EditorHost } from "../ui/parts";
import { Totals } from "../ui/totals";
import { Dropdown, MenuItem } from "./dropdown";
import { expectOfShown } from "./expectations";
import { exportResults } from "./export-actions";
import { FileInput, pickFile, takingFiles } from "./file-input";
import { clearUrls, importFile, pasteUrls, suggestUrls } from "./import-actions";
import { Notices } from "./notices";
import { ScopeNotice } from "./scope";
import { useWorkspace } from "./workspace";

export function UrlPane(): VNode {
  const workspace = useWorkspace();
  const t = useText(listText);
  const { testUrls } = useText(commonText);
  const take = (file: File): Promise<void> => importFile(workspace, { name: file.name, data: file });
  const options: UrlEditorOptions = {
    onPaste: (text) => pasteUrls(workspace, text),
    onTooMany: () => workspace.fail("urls", new Problem("too-many-urls")),
  };
  return (
    <section class="pane" {...takingFiles(take)}>
      <div class="pane-head">
        <h2>{testUrls}</h2>
        <Totals />
        <FileInput id="import-urls" label={t.importUrls} onFile={take} />
      </div>
      <EditorHost mount={(host) => mountUrlEditor(host, workspace.playground, options)} />
      <FilterStatus />
      <ScopeNotice />
      <Notices area="urls" />
      <Tools />
    </section>
  );
}

function Tools(): VNode {
  const workspace = useWorkspace();
  const { filter } = workspace.playground;
  const t = useText(listText);
  return (
    <div class="tools">
      <input
        type="search"
        class="grow"
        aria-label={t.filter}
        placeholder={t.filter}
        value={filter.text.value}
        onInput={({ currentTarget }) => (filter.text.value = currentTarget.value)}
      />
      <button type="button" class="quiet" onClick={() => pickFile("import-urls")}>
        {t.import}
      </button>
      <button type="button" class="quiet" title={t.suggestHint} onClick={() => suggestUrls(workspace)}>
        {t.suggest}
      </button>
      <button type="button" class="quiet" onClick={() => exportResults(workspace)}>
        {t.exportCsv}
      </button>
      <Dropdown label={t.more}>{(close) => <MoreTools close={close} />}</Dropdown>
    </div>
  );
}

function MoreTools({ close }: { close(): void }): VNode {
  const workspace = useWorkspace();
  const t = useText(listText);
  return (
    <>
      <h3>{t.allShown}</h3>
      {(["allowed", "blocked", null] as const).map((expectation) => (
        <MenuItem key={expectation} close={close} run={() => expectOfShown(workspace, expectation)}>
          {t.expect[expectation ?? "none"]}
        </MenuItem>
      ))}
      <hr />
      <MenuItem close={close} run={() => clearUrls(workspace)}>
        {t.clear}
      </MenuItem>
    </>
  );
}

function FilterStatus(): VNode | null {
  const { filter } = usePlayground();
  const t = useText(listText);
  if (!filter.rows.value) return null;
  return (
    <div class="notice">
      <div class="grow">{t.filtered(filter.rows.value.length, filter.line.value)}</div>
      <button type="button" onClick={() => filter.clear()}>
        {t.showAll}
      </button>
    </div>
  );
}

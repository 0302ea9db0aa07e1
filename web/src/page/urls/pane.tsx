import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { mountUrlEditor, type UrlEditorOptions } from "../../editor/url-editor";
import { listText } from "../../messages/list";
import { sourceText } from "../../messages/sources";
import { Problem } from "../../problem";
import { useText } from "../../ui/context";
import { classes, EditorHost } from "../../ui/parts";
import { namesOfSources } from "../../ui/source-names";
import { FileInput, type SomeFiles } from "../workspace/file-input";
import { Notices } from "../workspace/notices";
import { Offer } from "../workspace/say";
import { useWorkspace } from "../workspace/workspace";
import { Chips } from "./chips";
import { useDoubtWarning } from "./doubts";
import { importFiles, named } from "./import";
import { ImportedView } from "./imported";
import { pasteUrls } from "./paste";
import { useScopeWarning } from "./scope";
import { asksAboutEncoding, ColumnQuestion, ListEncoding, UntestedRows } from "./table-reading";
import { Tools } from "./tools";

/** The typed and the imported URLs share the pane by their lengths, up to these. */
const MOST_LINES = { typed: 12, imported: 24 };

export function UrlPane(): VNode {
  const workspace = useWorkspace();
  const t = useText(listText);
  const take = (files: SomeFiles): Promise<void> => importFiles(workspace, files.map(named));
  const options: UrlEditorOptions = {
    showsDoubts: true,
    onPaste: (paste) => pasteUrls(workspace, paste),
    onTooMany: () => workspace.notices.fail("urls", new Problem("too-many-urls")),
  };
  const { derived, sources, typed, filter } = workspace.playground;
  const hasImports = useComputed(() => sources.value.length > 0 || derived.imported.value.length > 0).value;
  const lines = useComputed(() => Math.min((filter.typed.value ?? typed.value).length || 1, MOST_LINES.typed));
  const rows = useComputed(() => Math.min(workspace.selection.count.value + 1, MOST_LINES.imported));
  return (
    <div class={classes("pane", hasImports && "has-imports")} style={{ "--lines": lines.value, "--rows": rows.value }}>
      <FileInput id="import-urls" label={t.importUrls} multiple onFiles={take} />
      <Tools />
      <Chips />
      <EditorHost mount={(host) => mountUrlEditor(host, workspace.playground, options)} />
      {hasImports && <ImportedView key={workspace.playground.openings.value} />}
    </div>
  );
}

export function ListNotices(): VNode {
  const { playground } = useWorkspace();
  const t = useText(sourceText);
  const scope = useScopeWarning();
  const absent = playground.absent.value;
  const missing = absent.length > 0 && (
    <div>
      {t.absent(namesOfSources(absent, t))} <Offer run={() => playground.change({ absent: [] })}>{t.goOnWithout}</Offer>
    </div>
  );
  const doubts = useDoubtWarning();
  const questions = playground.sources.value.flatMap((source) => [
    source.content.isUnconfirmed && <ColumnQuestion key={source.id} source={source} />,
    asksAboutEncoding(source) && <ListEncoding key={`${source.id} bytes`} source={source} />,
    source.content.untested && <UntestedRows key={`${source.id} rows`} source={source} />,
  ]);
  const standing = [...questions, missing, scope, doubts];
  return <Notices area="urls" standing={standing.some(Boolean) && standing} />;
}

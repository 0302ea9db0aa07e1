import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { until } from "../../followed";
import { commonText } from "../../messages/common";
import { editText } from "../../messages/edit";
import { listText } from "../../messages/list";
import { sourceText } from "../../messages/sources";
import { markRows } from "../../model/marking";
import { nameOfSite } from "../../model/project/host";
import type { Expectation } from "../../model/project/marks";
import { NO_URLS } from "../../model/project/project";
import { SUGGESTIONS_ID } from "../../model/sources/source";
import { useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { nameOfSource } from "../../ui/source-names";
import { FilterStatus } from "../../ui/totals";
import { proposeAllowingShown } from "../edits/propose-shown";
import { Dropdown, MenuItem } from "../workspace/dropdown";
import { pickFile } from "../workspace/file-input";
import { Offer, say } from "../workspace/say";
import { useWorkspace, type Workspace } from "../workspace/workspace";
import { dropSource } from "./chips";
import { exportResults } from "./export";
import { addUrls } from "./import";
import { WeightTools } from "./weight-tools";

/** A shorter list is taken in at a glance. */
const FEWEST_TO_FILTER = 10;

export function Tools(): VNode {
  const workspace = useWorkspace();
  const { filter, sources, rows } = workspace.playground;
  const t = useText(listText);
  const words = useText(sourceText);
  const source = sources.value.find(({ id }) => id === filter.source.value);
  const columns = filter.columns.value;
  const needsFilter = useComputed(
    () => rows.value.length >= FEWEST_TO_FILTER || sources.value.length > 0 || filter.text.value !== "",
  ).value;
  const origin = workspace.sharedOrigin.value;
  const { testUrls } = useText(commonText);
  const isCalm = workspace.isCalm.value;
  const hints = [
    t.filterHint,
    columns.some(({ key }) => key.startsWith("status")) && "status:301",
    columns[0]?.measure && ">100",
  ];
  return (
    <div class="tools">
      {needsFilter && (
        <input
          type="search"
          class="grow"
          autocapitalize="off"
          spellcheck={false}
          aria-label={t.filter}
          placeholder={hints.filter(Boolean).join(", ")}
          value={filter.text.value}
          onInput={({ currentTarget }) => (filter.text.value = currentTarget.value)}
        />
      )}
      <small class="origin" title={origin}>
        {!filter.indexes.value && (sources.value.length > 0 ? nameOfSite(origin) : testUrls)}
      </small>
      <FilterStatus sourceLabel={source && nameOfSource(source, sources.value, words)} />
      <button type="button" class="quiet" onClick={() => pickFile("import-urls")}>
        {t.import}
      </button>
      {!isCalm && (
        <>
          <button type="button" class="quiet" onClick={() => exportResults(workspace)}>
            {t.exportCsv}
          </button>
          <Dropdown label={t.more}>{(close) => <MoreTools close={close} />}</Dropdown>
        </>
      )}
    </div>
  );
}

function MoreTools({ close }: { close(): void }): VNode {
  const workspace = useWorkspace();
  const t = useText(listText);
  const { playground, notices } = workspace;
  const crawler = shorten(playground.crawlerName.value, 40);
  const { selected } = useText(sourceText);
  const expectOf = (indexes: () => readonly number[] | null): VNode[] =>
    (["allowed", "blocked", null] as const).map((expectation) => (
      <MenuItem key={expectation} close={close} run={() => expect(workspace, indexes, expectation)}>
        {t.expect[expectation ?? "none"]}
      </MenuItem>
    ));
  const { allowShown } = useText(editText);
  const { first, last } = workspace.selection.range.value;
  const clear = (): void =>
    notices.post("urls", { step: playground.changeUrls(NO_URLS), content: say(listText, (text) => text.cleared) });
  return (
    <>
      <WeightTools close={close} />
      {last > first && <h3>{selected(last - first + 1, crawler)}</h3>}
      {last > first && expectOf(() => workspace.selection.indexes())}
      <h3>{t.allShown(crawler)}</h3>
      {expectOf(() => playground.filter.indexes.peek())}
      <hr />
      <MenuItem close={close} run={() => suggestUrls(workspace)}>
        {t.suggest}
      </MenuItem>
      <MenuItem close={close} run={() => proposeAllowingShown(workspace)}>
        {allowShown}
      </MenuItem>
      <MenuItem close={close} run={clear}>
        {t.clear}
      </MenuItem>
    </>
  );
}

/** The filter may still be catching up with what the user typed into it. */
function expect(
  { playground, notices, tasks }: Workspace,
  indexes: () => readonly number[] | null,
  expectation: Expectation | null,
): Promise<void> {
  return tasks.run("add", async ({ signal }) => {
    await until(() => !playground.filter.isPending.value, signal);
    const { step, count } = await markRows(playground, indexes(), playground.crawlerName.peek(), expectation);
    notices.post("urls", { step, content: say(listText, (t) => t.expectationsSet(count)) });
  });
}

function suggestUrls(workspace: Workspace): Promise<void> {
  const { playground, notices, tasks } = workspace;
  return tasks.run("add", async ({ signal }) => {
    const urls = await playground.questions.suggestions(signal);
    if (urls.length > 0) void addUrls(workspace, urls, <AboutSuggestions />);
    else notices.post("urls", { content: say(listText, (t) => t.nothingToSuggest) });
  });
}

function AboutSuggestions(): VNode | null {
  const workspace = useWorkspace();
  const t = useText(listText);
  const source = workspace.playground.sources.value.find(({ id }) => id === SUGGESTIONS_ID);
  if (!source) return null;
  return (
    <>
      {t.suggestionsAdded}{" "}
      <Offer run={() => dropSource(workspace, source)}>{t.removeSuggestions(source.content.rowCount)}</Offer>
    </>
  );
}

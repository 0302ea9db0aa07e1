import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { pageText } from "../../messages/page";
import { useText } from "../../ui/context";
import { Totals } from "../../ui/totals";
import { importFiles, named } from "../urls/import";
import { ListNotices, UrlPane } from "../urls/pane";
import { ReadingDialog } from "../urls/table-reading";
import { takingFiles } from "../workspace/file-input";
import { Later } from "../workspace/later";
import { type TabName, useWorkspace } from "../workspace/workspace";
import { WhyFoot } from "./why";

const PANELS = {
  urls: null,
  summary: "SummaryTab",
  map: "MapTab",
  crawlers: "CrawlersTab",
  compare: "CompareTab",
} as const;

const NAMES = Object.keys(PANELS) as TabName[];

/** The right column. The URLs stay in the document behind the other views, and so keep their caret and scroll position. */
export function Views(): VNode {
  const t = useText(pageText);
  const workspace = useWorkspace();
  const { tab } = workspace;
  const open = tab.value;
  const hasSources = workspace.playground.sources.value.length > 0;
  const panel = PANELS[open];

  // A button that leads to another view goes with its own, and would take the keyboard's place along.
  const hadFocus = Boolean(document.activeElement?.closest("#tab-panel"));
  useLayoutEffect(() => {
    if (hadFocus) document.getElementById(`tab-${open}`)?.focus({ preventScroll: true });
  }, [open]);

  function onKeyDown(event: KeyboardEvent): void {
    const at = NAMES.indexOf(open);
    const place = { ArrowLeft: at - 1, ArrowRight: (at + 1) % NAMES.length, Home: 0, End: -1 }[event.key];
    if (place === undefined) return;
    event.preventDefault();
    const name = NAMES.at(place) as TabName;
    tab.value = name;
    document.getElementById(`tab-${name}`)?.focus();
  }

  return (
    <section class="views" {...takingFiles((files) => importFiles(workspace, files.map(named)))}>
      <h2 class="spoken">{t.details}</h2>
      <div class="tab-bar">
        <div role="tablist" onKeyDown={onKeyDown}>
          {NAMES.map((name) => (
            <button
              key={name}
              id={`tab-${name}`}
              type="button"
              role="tab"
              aria-selected={name === open}
              aria-controls={name === "urls" ? "urls-panel" : "tab-panel"}
              data-sources={name === "urls" && open !== name && hasSources ? "" : undefined}
              tabindex={name === open ? 0 : -1}
              onClick={() => (tab.value = name)}
            >
              {t.tabs[name]}
              {name === "summary" && <ProblemCount />}
            </button>
          ))}
        </div>
        <Totals />
      </div>
      <div id="urls-panel" role="tabpanel" aria-labelledby="tab-urls" hidden={open !== "urls"}>
        <UrlPane />
        {open === "urls" && <WhyFoot />}
      </div>
      <div
        key={open}
        id="tab-panel"
        class="stack"
        role="tabpanel"
        tabindex={0}
        aria-labelledby={`tab-${open}`}
        hidden={!panel}
      >
        {panel && <Later>{({ [panel]: Panel }) => <Panel />}</Later>}
      </div>
      <ListNotices />
      <ReadingDialog />
    </section>
  );
}

/** Notes do not count: they would make a sound file look faulty. */
function ProblemCount(): VNode | null {
  const audit = useWorkspace().auditor.latest.value;
  if (!audit?.problems) return null;
  // The headline says the same to a screen reader.
  return <span class={audit.state} aria-hidden="true" data-count={audit.problems} />;
}

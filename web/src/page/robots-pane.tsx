import type { VNode } from "preact";
import { mountRobotsEditor, type RobotsEditorOptions } from "../editor/robots-editor";
import { pageText } from "../messages/page";
import { siteText } from "../messages/site";
import { whyText } from "../messages/why";
import { Problem } from "../problem";
import { useText } from "../ui/context";
import { classes, EditorHost, WebLink } from "../ui/parts";
import { delaySentences } from "../ui/sentences";
import { Capped } from "./capped";
import { FileInput, takingFiles } from "./file-input";
import { loadSitemaps } from "./import-actions";
import { Notices } from "./notices";
import { proposeFix } from "./proposal";
import { copyRobots, notePastedFile, openRobots } from "./robots-actions";
import { say } from "./say";
import { useWorkspace } from "./workspace";

export function RobotsPane(): VNode {
  const workspace = useWorkspace();
  const { playground } = workspace;
  const t = useText(pageText);
  const open = (file: File): Promise<void> => openRobots(workspace, file);
  const options: RobotsEditorOptions = {
    onFix: (finding) => proposeFix(workspace, finding),
    onPasteFile: () => notePastedFile(workspace),
    onRecode: () => workspace.notify("robots", { content: say(pageText, (text) => text.recoded) }),
    onTooLarge: () => workspace.fail("robots", new Problem("source-too-large")),
    onCountClick: (line) => playground.filter.toggleLine(line),
  };
  return (
    <section class="pane" {...takingFiles(open)}>
      <div class="pane-head">
        <h2>robots.txt</h2>
        <button type="button" class="quiet" onClick={() => copyRobots(workspace)}>
          {t.copy}
        </button>
        <FileInput id="open-robots" label={t.openRobots} onFile={open} />
      </div>
      <EditorHost mount={(host) => mountRobotsEditor(host, playground, options)} />
      <Extras />
      <Notices area="robots" />
    </section>
  );
}

/** A longer list is folded, since its room comes out of the editor's. */
const OPEN_SITEMAPS = 2;

/** What the file says beside its rules. */
function Extras(): VNode | null {
  const workspace = useWorkspace();
  const t = useText(siteText);
  const why = useText(whyText);
  const { answers, isOverdue } = workspace.playground;
  if (!answers.value) return null;
  const { sitemaps, crawlDelay, crawler } = answers.value.summary;
  if (sitemaps.length === 0 && !crawlDelay) return null;
  const addresses = sitemaps.map(({ url }) => url);
  return (
    <div class={classes("extras", isOverdue.value && "overdue")}>
      {crawlDelay && (
        <p>
          <b>Crawl-delay</b> {delaySentences(crawlDelay, crawler, why).join(" ")}
        </p>
      )}
      {sitemaps.length > 0 && (
        <div class="sitemaps">
          {addresses.length === 1 ? (
            <p class="grow">
              <b>{t.sitemaps(1)}</b> <WebLink href={addresses[0] as string} />
            </p>
          ) : (
            <details class="grow" open={addresses.length <= OPEN_SITEMAPS}>
              <summary>{t.sitemaps(addresses.length)}</summary>
              <Capped items={addresses} step={50}>
                {(address) => <WebLink href={address} />}
              </Capped>
            </details>
          )}
          <button type="button" class="link" onClick={() => loadSitemaps(workspace, addresses)}>
            {t.loadAsUrls}
          </button>
        </div>
      )}
    </div>
  );
}

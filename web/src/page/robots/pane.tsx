import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { mountRobotsEditor, type RobotsEditorOptions } from "../../editor/robots-editor";
import { pageText } from "../../messages/page";
import { publishingText } from "../../messages/publishing";
import { workText } from "../../messages/work";
import { Problem } from "../../problem";
import { usePlayground, useText } from "../../ui/context";
import { EditorHost } from "../../ui/parts";
import { proposeFix } from "../edits/propose";
import { HostSwitch } from "../hosts/switch";
import { FileInput, type SomeFiles, takingFiles } from "../workspace/file-input";
import { Notices } from "../workspace/notices";
import { say } from "../workspace/say";
import { useWorkspace } from "../workspace/workspace";
import { copyOwnPart, copyRobots, downloadRobots, openRobots, pasteFile } from "./actions";
import { marginOf } from "./margin";
import { StatusConsequences } from "./status";

export function RobotsPane(): VNode {
  const workspace = useWorkspace();
  const { playground } = workspace;
  const t = useText(pageText);
  const status = playground.status.value;
  const open = ([file]: SomeFiles): Promise<void> => openRobots(workspace, file);
  const options: RobotsEditorOptions = {
    onFix: (finding) => proposeFix(workspace, finding),
    onPasteFile: (source) => pasteFile(workspace, source),
    onRecode: () =>
      workspace.notices.post("robots", {
        content: say(pageText, (text) => text.recoded),
        step: playground.history.latest.peek(),
      }),
    onTooLarge: () => workspace.notices.fail("robots", new Problem("source-too-large")),
    onCountClick: (line) => playground.filter.toggleLine(line),
  };
  return (
    <section class="pane" {...takingFiles(open)}>
      <div class="pane-head">
        <h2>robots.txt</h2>
        <HostSwitch />
        {!workspace.isCalm.value && <FileTools />}
        <FileInput id="open-robots" label={t.openRobots} onFiles={open} />
      </div>
      <EditorHost mount={(host) => mountRobotsEditor(host, playground, { ...options, margin: marginOf(workspace) })} />
      <Notices area="robots" standing={status >= 300 && <StatusConsequences status={status} />} />
    </section>
  );
}

function FileTools(): VNode {
  const workspace = useWorkspace();
  const t = useText(pageText);
  const { copyOwn } = useText(publishingText);
  const hasCloudflares = useComputed(() => Boolean(workspace.playground.answers.value?.summary.cloudflare.last)).value;
  return (
    <>
      <WorkName />
      <button type="button" class="quiet" onClick={() => copyRobots(workspace)}>
        {t.copy}
      </button>
      {hasCloudflares && (
        <button type="button" class="quiet" onClick={() => copyOwnPart(workspace)}>
          {copyOwn}
        </button>
      )}
      <button type="button" class="quiet" onClick={() => downloadRobots(workspace)}>
        {t.download}
      </button>
    </>
  );
}

function WorkName(): VNode {
  const playground = usePlayground();
  const t = useText(workText);
  const { title, name, others } = playground.work.value;
  const label = title ?? (name === "robots.txt" || others.length > 0 ? "" : name); // the heading says that already
  return (
    <input
      // The field's own undo must not reach into another work.
      key={playground.openings.value}
      type="text"
      class="work-name grow"
      maxLength={200}
      spellcheck={false}
      aria-label={t.name}
      placeholder={t.nameHint}
      value={label}
      onInput={({ currentTarget }) => playground.change({ title: currentTarget.value }, "title")}
    />
  );
}

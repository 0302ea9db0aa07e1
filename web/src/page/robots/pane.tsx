import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { needsEncoding } from "../../bytes/recoding";
import { mountRobotsEditor, type RobotsEditorOptions } from "../../editor/robots-editor";
import { pageText } from "../../messages/page";
import { projectText } from "../../messages/project";
import { isKnown } from "../../model/project/host";
import { labelOf } from "../../model/project/hosts";
import { Problem } from "../../problem";
import { usePlayground, useText } from "../../ui/context";
import { EditorHost } from "../../ui/parts";
import { proposeFix } from "../edits/propose";
import { HostTrouble, Provenance, useTrouble } from "../hosts/standing";
import { HostSwitch } from "../hosts/switch";
import { FileInput, type SomeFiles, takingFiles } from "../workspace/file-input";
import { Notices, PassingNotices } from "../workspace/notices";
import { say } from "../workspace/say";
import { useWorkspace } from "../workspace/workspace";
import { copyRobots, downloadRobots, openRobots } from "./actions";
import { AskForEncoding } from "./encoding";
import { FileFoot } from "./foot";
import { marginOf } from "./margin";
import { pasteFile } from "./paste";
import { StatusConsequences } from "./status";

export function RobotsPane(): VNode {
  const workspace = useWorkspace();
  const { playground } = workspace;
  const t = useText(pageText);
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
    <section class="pane robots-pane" {...takingFiles(open)}>
      <div class="pane-head">
        <h2>robots.txt</h2>
        <HostSwitch />
        {!workspace.isCalm.value && <FileTools />}
        <FileInput id="open-robots" label={t.openRobots} onFiles={open} />
      </div>
      <EditorHost mount={(host) => mountRobotsEditor(host, playground, { ...options, margin: marginOf(workspace) })} />
      <PassingNotices />
      <FileFoot key={playground.openFile.value} />
      <AboutHost />
    </section>
  );
}

/** What holds for the open host, beside the latest notice. */
function AboutHost(): VNode {
  const playground = usePlayground();
  const host = playground.host.value;
  const { status, outcome } = playground.setup.value;
  const hostTrouble = useTrouble(host);
  // The dialog for publishing says it itself.
  const trouble = useWorkspace().isPublishing.value ? null : hostTrouble;
  const showsStatus = status >= 300 && (outcome === "file" || isKnown(host));
  const source = playground.robots.value;
  const isUnfit = needsEncoding(source);
  const standing = (isUnfit || trouble || showsStatus) && [
    isUnfit && <AskForEncoding key={source} source={source} />,
    trouble && <HostTrouble key={host.site} host={host} trouble={trouble} />,
    showsStatus && <StatusConsequences key="status" status={status} />,
  ];
  return (
    <>
      {!trouble && <Provenance key={host.site} host={host} />}
      <Notices area="robots" standing={standing} />
    </>
  );
}

function FileTools(): VNode {
  const workspace = useWorkspace();
  const t = useText(pageText);
  const canDiscard = useComputed(() => {
    const { draft, file, answer } = workspace.playground.host.value;
    return Boolean(draft && (answer || (file && file.how !== "example")));
  }).value;
  return (
    <>
      <ProjectName />
      {canDiscard && (
        <button type="button" class="quiet" onClick={() => workspace.playground.changeHost({ draft: null })}>
          {t.discard}
        </button>
      )}
      <button type="button" class="quiet" onClick={() => copyRobots(workspace)}>
        {t.copy}
      </button>
      <button type="button" class="quiet" onClick={() => downloadRobots(workspace)}>
        {t.download}
      </button>
    </>
  );
}

function ProjectName(): VNode {
  const playground = usePlayground();
  const t = useText(projectText);
  const project = playground.project.value;
  const label = project.name ?? labelOf(project).replace(/^robots\.txt$/, ""); // the heading says that already
  return (
    <input
      // The field's own undo must not reach into another project.
      key={playground.openings.value}
      type="text"
      class="project-name grow"
      maxLength={200}
      spellcheck={false}
      aria-label={t.name}
      placeholder={t.nameHint}
      value={label}
      onInput={({ currentTarget }) => playground.change({ name: currentTarget.value }, "name")}
    />
  );
}

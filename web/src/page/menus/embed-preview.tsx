import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { exampleOf, MAX_CARRIED_URLS } from "../../embed/example";
import { frameHeight } from "../../embed/height";
import { type Form, formAttributes, frameLink } from "../../embed/options";
import { shareText } from "../../messages/share";
import type { Project } from "../../model/project/project";
import { toLink } from "../../state/link";
import { usePlayground, useText } from "../../ui/context";
import { Answer } from "../workspace/answer";
import { useQuery } from "../workspace/use-query";

interface EmbedPreviewProps {
  address: string;
  project: Project;
  form: Form;
}

/** The embed as readers get it. In a frame, its keys and pastes cannot reach the project. */
export function EmbedPreview({ address, project, form }: EmbedPreviewProps): VNode {
  const { questions, language } = usePlayground();
  const t = useText(shareText);
  const query = useQuery(
    async (signal) => {
      const link = project.typed.length <= MAX_CARRIED_URLS && (await toLink(address, project));
      if (!link) return null;
      const example = await exampleOf(project, form, language.peek(), questions, signal);
      return { link: frameLink(link, form, example.language), height: frameHeight(example) };
    },
    [project, language.value, JSON.stringify(formAttributes(form))],
  );
  return <Answer query={query}>{(shown) => (shown ? <Frame {...shown} /> : <small>{t.noPreview}</small>)}</Answer>;
}

function Frame({ link, height }: { link: string; height: string }): VNode {
  const t = useText(shareText);
  const frame = useRef<HTMLIFrameElement>(null);
  const [first] = useState(link);
  const shown = useRef(link);
  useLayoutEffect(() => {
    // A new src would add a step to the browser's Back button.
    if (link !== shown.current) frame.current?.contentWindow?.location.replace(link);
    shown.current = link;
  }, [link]);
  return (
    <div class="embed-preview">
      <iframe ref={frame} title={t.preview} src={first} style={{ height }} />
    </div>
  );
}

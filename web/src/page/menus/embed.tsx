import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { needsEncoding } from "../../bytes/recoding";
import { formatOf } from "../../bytes/text";
import { htmlCode, iframeCode, markdownCode } from "../../embed/code";
import { exampleOf, MAX_CARRIED_URLS } from "../../embed/example";
import { type Form, formAttributes } from "../../embed/options";
import { pageText } from "../../messages/page";
import { shareText } from "../../messages/share";
import { textOf } from "../../model/project/host";
import { openHost } from "../../model/project/hosts";
import type { Project } from "../../model/project/project";
import { toLink } from "../../state/link";
import { useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import type { Copy } from "../workspace/browser";
import { withClipboard } from "../workspace/browser";
import { useWorkspace } from "../workspace/workspace";
import { EmbedForm } from "./embed-form";
import { EmbedPreview } from "./embed-preview";

const MARKUPS = ["HTML", "iframe", "Markdown"] as const;

interface EmbedProps {
  address: string;
  /** An exercise's has the start as its text. */
  project: Project;
  form: Form;
}

export function Embed({ address, project, form }: EmbedProps): VNode {
  const { playground, tasks } = useWorkspace();
  const t = useText(shareText);
  const { copied, notCopied } = useText(pageText);
  const [shown, setShown] = useState<{ code: string | null; note: string } | null>(null);
  const isReady = !form.exercise || project.typed.markCount > 0;
  const status = useRef<HTMLElement>(null);
  // The menu may be higher than the window.
  useLayoutEffect(() => void (shown && status.current?.scrollIntoView({ block: "nearest" })), [shown]);
  useLayoutEffect(() => setShown(null), [project, JSON.stringify(formAttributes(form))]);

  const write = (markup: (typeof MARKUPS)[number]): Promise<void> => withClipboard((copy) => writeWith(markup, copy));
  const writeWith = (markup: (typeof MARKUPS)[number], copy: Copy): Promise<void> =>
    tasks.run("save", async ({ signal }) => {
      const source = textOf(openHost(project));
      if (markup !== "iframe" && needsEncoding(source)) return setShown({ code: null, note: t.needsEncoding });
      const example = await exampleOf(project, form, playground.language.peek(), playground.questions, signal);
      const link = markup === "iframe" && (await toLink(address, project));
      if (link === null) return setShown({ code: null, note: t.tooLong });
      const code = link ? iframeCode(link, example) : (markup === "HTML" ? htmlCode : markdownCode)(address, example);
      const notes = [
        (await copy(code)) ? copied : notCopied,
        !link && !formatOf(source).isUtf8 && t.recoded,
        !link && example.turned.length > 0 && t.turned(example.turned.length, shorten(example.turned[0] ?? "", 60)),
        markup === "Markdown" && t.hugo,
        !link && !example.carried && t.noResults(MAX_CARRIED_URLS),
      ];
      setShown({ code, note: notes.filter(Boolean).join(" ") });
    });

  return (
    <fieldset class="stack">
      <legend>{t.embed}</legend>
      <EmbedForm />
      <div class="row">
        {MARKUPS.map((markup) => (
          <button key={markup} type="button" disabled={!isReady} onClick={() => write(markup)}>
            {t.copyAs(markup)}
          </button>
        ))}
      </div>
      <small ref={status} role="status">
        {shown?.note ?? t.embedHint}
      </small>
      {shown?.code && <textarea readOnly rows={3} aria-label={t.embedCode} value={shown.code} />}
      {isReady && <EmbedPreview address={address} project={project} form={form} />}
    </fieldset>
  );
}

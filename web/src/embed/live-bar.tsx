import { EditorView } from "@codemirror/view";
import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { embedText } from "../messages/embed";
import { textOf } from "../model/project/host";
import { openHost } from "../model/project/hosts";
import { withOnlyText } from "../model/project/passing-on";
import { toFragment } from "../state/link";
import type { Reading } from "../state/params";
import { usePlayground, useText } from "../ui/context";
import { CrawlerPicker } from "../ui/crawler-picker";
import { barCaptions, settingsCaption } from "./captions";
import { copyFile } from "./copy";
import type { Options } from "./options";

export function useSettingsCaption(): string {
  const { dialect, site, status, language } = usePlayground();
  return settingsCaption(dialect.value, site.value, status.value, language.value);
}

interface BarProps extends Options {
  original: Reading;
  page: string;
  /** Of the whole live view. */
  container: HTMLElement;
}

export function Bar(props: BarProps): VNode {
  const { original, readOnly, page, container } = props;
  const playground = usePlayground();
  const t = useText(embedText);
  const language = playground.language.value;
  const captions = barCaptions(props, playground.crawler.value, useSettingsCaption(), language);

  function copy(button: Element): void {
    const view = EditorView.findFromDOM(container.querySelector(".robots .cm-content") as HTMLElement) as EditorView;
    void copyFile(view.state.doc.toString(), button, language, () => {
      view.focus();
      view.dispatch({ selection: { anchor: 0, head: view.state.doc.length } });
    });
  }

  return (
    <div class="bar">
      {captions.length > 0 ? (
        <span class="chosen">
          {captions.map(({ text, style }) => (
            <span key={text} class={style}>
              {text}
            </span>
          ))}
        </span>
      ) : (
        <CrawlerPicker />
      )}
      {!readOnly && (
        <button type="button" class="quiet reset" onClick={() => playground.reset(original.project)}>
          {t.reset}
        </button>
      )}
      <button type="button" class="quiet copy" onClick={({ currentTarget }) => copy(currentTarget)}>
        {t.copy}
      </button>
      <PlaygroundLink page={page} />
    </div>
  );
}

function PlaygroundLink({ page }: { page: string }): VNode {
  const { project, language } = usePlayground();
  const { openInPlayground } = useText(embedText);
  const href = useSignal(page);
  useSignalEffect(() => {
    const shown = project.value;
    const lang = language.value;
    void toFragment(withOnlyText(shown, textOf(openHost(shown)))).then((fragment) => {
      if (shown === project.peek()) href.value = `${page}#${fragment}&lang=${lang}`;
    });
  });
  return (
    <a href={href.value} target="_blank" rel="noopener" title={openInPlayground}>
      <span>{openInPlayground}</span>
    </a>
  );
}

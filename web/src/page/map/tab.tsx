import type { VNode } from "preact";
import { mapText } from "../../messages/map";
import { outlineText } from "../../messages/outline";
import { usePlayground, useText } from "../../ui/context";
import { Answer } from "../workspace/answer";
import { FileOutline } from "./outline";
import { SiteMap } from "./site";
import { useAboutFile } from "./use-about-file";

export function MapTab(): VNode {
  const { questions, setup, openFile, rows } = usePlayground();
  const t = useText(mapText);
  const { title } = useText(outlineText);
  const query = useAboutFile(async (language, signal) => ({
    setup: setup.peek(),
    outline: await questions.outline(language, signal),
  }));
  return (
    <div key={openFile.value} class="stack map">
      <details open>
        <summary>
          <h3>{title}</h3>
        </summary>
        <Answer query={query}>{(answer) => <FileOutline {...answer} />}</Answer>
      </details>
      {rows.value.urlCount > 0 ? <SiteMap /> : <p class="muted">{t.noUrls}</p>}
    </div>
  );
}

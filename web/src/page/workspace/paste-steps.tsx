import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { encodeText } from "../../bytes/text";
import { siteText } from "../../messages/site";
import type { Problem, ProblemCode } from "../../problem";
import { useText } from "../../ui/context";
import { WebLink } from "../../ui/parts";
import { sayError } from "./say";

/** With these, the site may be fine, and its file can still be pasted. */
export const NOT_FETCHED: ProblemCode[] = [
  "cors",
  "busy",
  "not-robots-txt",
  "not-reached",
  "bad-encoding",
  "incomplete",
];

export function PasteSteps({
  url,
  cause,
  onPasteFile,
}: {
  url: string;
  cause: Problem;
  onPasteFile(source: Uint8Array): void;
}): VNode {
  const t = useText(siteText);
  const length = useRef(0);
  const onInput = ({ currentTarget: { value } }: { currentTarget: HTMLTextAreaElement }): void => {
    if (value.length > length.current + 1) onPasteFile(encodeText(value)); // a stray key is no file
    length.current = value.length;
  };
  return (
    <>
      {sayError(cause)} {t.twoSteps}
      <ol class="steps">
        <li>
          {t.openIt} <WebLink href={url} />
        </li>
        <li>
          {t.pasteIt} <textarea rows={1} aria-label={t.pasteHere} placeholder={t.pasteHere} onInput={onInput} />
        </li>
      </ol>
    </>
  );
}

import type { VNode } from "preact";
import { linesOf } from "../../bytes/text";
import type { Edit } from "../../matcher/robots";
import { compareText } from "../../messages/compare";
import type { DiffLine } from "../../model/line-diff";
import { useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { useCap } from "../workspace/capped";

const SIGNS = { same: "", removed: "−", added: "+" };

/** Each line is a row, so that its numbers stay beside it however it wraps. */
export function Lines({ lines, step }: { lines: readonly DiffLine[]; step: number }): VNode {
  const t = useText(compareText);
  const [shown, more] = useCap(lines, step);
  return (
    <div>
      <table class="lines">
        <tbody>
          {shown.map(({ kind, before, after, text }, i) => (
            <tr key={i} class={kind}>
              <td>{before || ""}</td>
              <td>{after || ""}</td>
              <td>{kind !== "gap" && SIGNS[kind]}</td>
              <td>{kind === "gap" ? t.unchangedLines(Number(text)) : shorten(text, 2000)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}

export function EditedLines({ source, edits }: { source: Uint8Array; edits: readonly Edit[] }): VNode {
  const old = linesOf(source);
  let shift = 0;
  const lines = edits.flatMap(({ line, delete: count, insert }): DiffLine[] => {
    const start = line + shift;
    shift += insert.length - count;
    return [
      ...old
        .slice(line - 1, line - 1 + count)
        .map((text, i) => ({ kind: "removed" as const, before: line + i, after: 0, text })),
      ...insert.map((text, i) => ({ kind: "added" as const, before: 0, after: start + i, text })),
    ];
  });
  return <Lines lines={lines} step={30} />;
}

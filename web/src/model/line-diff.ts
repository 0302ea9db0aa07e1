import { diff } from "@codemirror/merge";
import { commonEnds } from "../lists";

/** A line that is only in one text has 0 as its number in the other. A gap stands for `text` unchanged lines. */
export interface DiffLine {
  kind: "same" | "removed" | "added" | "gap";
  before: number;
  after: number;
  text: string;
}

const CONTEXT_LINES = 2;

/** The library compares characters, so each distinct line becomes one, below the surrogates. */
const MOST_DISTINCT = 0xd000;

export function lineDiff(a: readonly string[], b: readonly string[]): DiffLine[] {
  const { prefix, suffix } = commonEnds(a, b);
  const codes = new Map<string, string>();
  const spell = (lines: readonly string[]): string =>
    lines
      .slice(prefix, lines.length - suffix)
      .map((line) => codes.get(line) ?? codes.set(line, String.fromCharCode(codes.size + 1)).get(line))
      .join("");
  const old = spell(a);
  const now = spell(b);
  const whole = [{ fromA: 0, toA: old.length, fromB: 0, toB: now.length }];
  const changes = codes.size > MOST_DISTINCT ? whole : diff(old, now, { scanLimit: 2000, timeout: 20 });
  const lines: DiffLine[] = [];
  let atA = 0;
  let atB = 0;
  function keep(count: number, isFirst: boolean, isLast: boolean): void {
    const head = isFirst ? 0 : CONTEXT_LINES;
    const tail = isLast ? 0 : CONTEXT_LINES;
    const hidden = count - head - tail > 1 ? count - head - tail : 0;
    for (let i = 0; i < count; i++) {
      if (hidden && i === head) {
        lines.push({ kind: "gap", before: 0, after: 0, text: String(hidden) });
        i += hidden - 1;
      } else lines.push({ kind: "same", before: atA + i + 1, after: atB + i + 1, text: a[atA + i] as string });
    }
    [atA, atB] = [atA + count, atB + count];
  }
  for (const { fromA, toA, toB } of changes) {
    keep(prefix + fromA - atA, lines.length === 0, false);
    while (atA < prefix + toA) lines.push({ kind: "removed", text: a[atA] as string, before: ++atA, after: 0 });
    while (atB < prefix + toB) lines.push({ kind: "added", text: b[atB] as string, before: 0, after: ++atB });
  }
  if (lines.length > 0) keep(a.length - atA, false, true);
  return lines;
}

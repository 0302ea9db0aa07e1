import { embedText } from "../messages/embed";
import { resultText } from "../messages/results";
import type { Carried } from "./carried";
import { type Content, make } from "./dom";
import { columnOf } from "./options";
import { ownCrawler, pickedRow, type Still, urlOf } from "./still";

export function help({ exercise, language }: Still): HTMLElement[] {
  const parts = (["hint", "solution"] as const).filter((name) => exercise?.[name]);
  const fold = (name: "hint" | "solution"): Content =>
    make(
      "details",
      "",
      {},
      make("summary", "", { "data-part": name }, embedText[language][name]),
      make(name === "hint" ? "p" : "pre", "", {}, exercise?.[name]),
    );
  return parts.length > 0 ? [make("div", "help", {}, parts.map(fold))] : [];
}

/** The carried notes are about the first verdict. Any other has its own reason, and shares the warnings about the file. */
function notesOn(still: Still): Carried["notes"] {
  const { carried, pick, crawlers, language } = still;
  if (carried?.language !== language) return [];
  if (pick.row === 0 && pick.column === columnOf(crawlers, ownCrawler(still))) return carried.notes;
  const warnings = carried.notes.filter(({ kind }) => kind === "error" || kind === "warning");
  return [{ kind: "reason", text: pickedRow(still)?.why ?? "" }, ...warnings];
}

export function notes(still: Still): Content {
  const t = resultText[still.language];
  const row = pickedRow(still);
  const note = ({ kind, text }: Carried["notes"][number]): Content =>
    kind === "error" || kind === "warning"
      ? make("p", "", {}, make("span", `severity ${kind}`, {}, t.severities[kind]), ` ${text}`)
      : make("p", kind === "caveat" ? kind : kind === "assumption" ? "muted" : "", {}, text);
  const subject = row && [
    make("span", `verdict ${row.verdict}`, {}, t.verdicts[row.verdict]),
    make("span", "", {}, make("code", "", {}, urlOf(row))),
  ];
  return [subject && make("p", "subject", {}, subject), notesOn(still).map(note)];
}

import type { Source } from "../sources/source";
import type { List } from "./list";
import { NO_ROWS, type Row, rowOf } from "./rows";
import type { Work } from "./work";

/** Suggestions are made from the file, and tell nothing that it does not. */
export const needsTick = ({ content }: Source): boolean => content.kind !== "suggested";

/** The work as a link or an offline file holds it. It names the sources that stay behind. */
export function passedOn(work: Work, ticked: readonly string[]): Work {
  const goes = (source: Source): boolean => !needsTick(source) || ticked.includes(source.id);
  const left = work.sources
    .filter((source) => !goes(source))
    .map(({ name, content }) => ({ name, kind: content.kind }));
  return { ...work, sources: work.sources.filter(goes), absent: [...work.absent, ...left] };
}

/** An embed has only an editor, so the imported URLs that go along become lines of it. `list` is that of the work. */
export function asTyped(work: Work, list: List, ticked: readonly string[]): Work {
  const { imported, start } = list;
  const places = new Set(imported.placeOfMarked.filter((_, i) => work.marked.at(i)?.marks.length));
  for (const [member, source] of work.sources.entries()) {
    const goes = !needsTick(source) || ticked.includes(source.id);
    for (const place of (goes && imported.figures.joined.members[member]?.places) || []) places.add(place);
  }
  const indexes = [...places].filter((place) => place >= 0).map((place) => start + place);
  const added = indexes.filter((index) => list.twinsOf(index).length === 1).sort((a, b) => a - b);
  const rowAt = (index: number): Row => rowOf((list.rows.at(index) as Row).url, list.marksOf(index));
  const typed = work.typed.map((row, index) =>
    places.has(list.placeOf(index)) ? rowOf(row.url, list.marksOf(index)) : row,
  );
  return { ...work, typed: typed.append(added.map(rowAt)), sources: [], marked: NO_ROWS, weight: null, absent: [] };
}

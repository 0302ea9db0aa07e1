import type { Source } from "../sources/source";
import type { List } from "./list";
import { addressOf, type Row, Rows, rowOf } from "./rows";
import { NO_URLS, type Work } from "./work";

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

/**
 * The open host alone, for a reader who must not learn of the others. `list` is that of the work, and `isOwn` says of
 * each of its rows whether it is on that host.
 */
export function openHostAlone(work: Work, list: List, isOwn: (index: number) => boolean): Work {
  const { imported, start, origins } = list;
  const hasOwn = (_: Source, member: number): boolean =>
    Boolean(imported.figures.joined.members[member]?.places.some((place) => isOwn(start + place)));
  return {
    ...work,
    typed: Rows.of(work.typed.slice().filter((_, index) => isOwn(index))),
    marked: Rows.of(work.marked.slice().filter((_, i) => isOwn(start + (imported.placeOfMarked[i] ?? -start - 1)))),
    sources: work.sources.filter(hasOwn),
    others: [],
    title: null,
    absent: [],
    awaited: work.awaited.filter(({ site }) => site === work.site),
    foreign: origins.filter((origin) => origin !== work.site && !work.aliases.includes(origin)),
  };
}

/** An embed has only an editor, so the imported URLs that go along become lines of it. Of several hosts, it has the open one. */
export function asTyped(work: Work, list: List, ticked: readonly string[], isOwn: (index: number) => boolean): Work {
  const { imported, start } = list;
  const places = new Set(imported.placeOfMarked.filter((_, i) => work.marked.at(i)?.marks.length));
  for (const [member, source] of work.sources.entries()) {
    const goes = !needsTick(source) || ticked.includes(source.id);
    for (const place of (goes && imported.figures.joined.members[member]?.places) || []) places.add(place);
  }
  const indexes = [...places].filter((place) => place >= 0).map((place) => start + place);
  const added = indexes.filter((index) => list.twinsOf(index).length === 1 && isOwn(index)).sort((a, b) => a - b);
  const rowAt = (index: number): Row => rowOf((list.rows.at(index) as Row).url, list.marksOf(index));
  const typed = work.typed.slice().flatMap((row, index) => {
    if (!isOwn(index)) return [];
    const url = row.host === work.site ? row.url : addressOf(row);
    return rowOf(url, places.has(list.placeOf(index)) ? list.marksOf(index) : row.marks);
  });
  const alone = { others: [], awaited: [], foreign: [], intended: [], askedPages: [] };
  return { ...work, ...NO_URLS, ...alone, typed: Rows.of(typed).append(added.map(rowAt)) };
}

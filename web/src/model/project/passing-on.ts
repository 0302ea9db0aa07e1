import { sameItems } from "../../lists";
import { countHarValues, hasHarValues } from "../sources/har-values";
import type { Member } from "../sources/join";
import { partOf } from "../sources/part-of";
import type { Source } from "../sources/source";
import type { Baseline, Host, HostFile } from "./host";
import { broughtFile, isKnown, textOf } from "./host";
import { aliasesOf, openHost, redirectsTo } from "./hosts";
import type { List } from "./list";
import type { Project } from "./project";
import { projectOfText } from "./project";
import { addressOf, type Row, Rows, rowOf } from "./rows";

/** Suggestions are made from the file, and tell nothing that it does not. */
export const needsTick = ({ content }: Source): boolean => content.kind !== "suggested";

/** What the sender has ticked. */
export interface Ticks {
  withEarlierTexts?: boolean;
  /** By their ids. */
  sources?: readonly string[];
}

/** The texts of the user's that lie behind the one in the editor. What a site has served is no secret. */
export function earlierTexts(host: Host): (Baseline | HostFile)[] {
  const behindDraft = host.draft && broughtFile(host);
  const baseline = host.baseline && !sameItems(host.baseline.source, textOf(host)) ? host.baseline : null;
  return [behindDraft, baseline].filter((text) => text !== null);
}

/** Whether a URL that may hold a token goes along: with its ticked source, or as a row that is typed or marked. */
export function passesHarValues({ sources, typed, marked }: Project, ticked: readonly string[]): boolean {
  const hars = sources.filter((source) => countHarValues(source) > 0);
  if (hars.length === 0) return false;
  if (hars.some(({ id }) => ticked.includes(id))) return true;
  return [...typed.slice(), ...marked.slice()].some(({ url }) => hasHarValues(url, hars));
}

/** The project as a link or an offline file holds it. It names the sources that stay behind. */
export function passedOn(project: Project, { withEarlierTexts, sources: ticked = [] }: Ticks): Project {
  const sent = (host: Host): Host => {
    const answer = host.answer && { ...host.answer, by: "sender" as const };
    if (withEarlierTexts) return { ...host, answer };
    return { ...host, answer, baseline: null, file: host.draft && broughtFile(host) ? null : host.file };
  };
  const goes = (source: Source): boolean => !needsTick(source) || ticked.includes(source.id);
  const left = project.sources
    .filter((source) => !goes(source))
    .map(({ name, content }) => ({ name, kind: content.kind }));
  return {
    ...project,
    kind: "link",
    hosts: project.hosts.map(sent),
    sources: project.sources.filter(goes),
    absent: [...project.absent, ...left],
  };
}

/**
 * The open host alone, for a reader who must not learn of the others. `list` is that of the project, and `isOwn` says of
 * each of its rows whether it is on that host.
 */
export function openHostAlone(project: Project, list: List, isOwn: (index: number) => boolean): Project {
  const { imported, start, origins } = list;
  const host = openHost(project);
  const ownSites = [host.site, ...aliasesOf(project, host)];
  // A log that does not tell a host's scheme writes https.
  const isOwnOrigin = (origin: string): boolean =>
    ownSites.some((site) => site.replace("http:", "https:") === origin || site === origin);
  const ownPart = (source: Source, member: number): Source => {
    const { places } = imported.figures.joined.members[member] as Member;
    const keepsRow = (row: number): boolean => isOwn(start + (places[row] as number));
    return {
      ...source,
      content: partOf(source.content, keepsRow, (origin) => isOwnOrigin(origin.toLowerCase() || source.home)),
    };
  };
  return {
    ...project,
    typed: Rows.of(project.typed.slice().filter((_, index) => isOwn(index))),
    marked: Rows.of(project.marked.slice().filter((_, i) => isOwn(start + (imported.placeOfMarked[i] ?? -start - 1)))),
    sources: project.sources.map(ownPart).filter(({ content }) => content.rowCount > 0),
    hosts: [host, ...redirectsTo(project, host)],
    open: 0,
    name: null,
    absent: [],
    setAside: origins.filter((origin) => !ownSites.includes(origin)),
  };
}

/** An embed has only an editor, so the imported URLs that go along become lines of it. Of several hosts, it has the open one. */
export function asTyped(
  project: Project,
  list: List,
  ticked: readonly string[],
  isOwn: (index: number) => boolean,
): Project {
  const { imported, start } = list;
  const places = new Set(imported.placeOfMarked.filter((_, i) => project.marked.at(i)?.marks.length));
  for (const [member, source] of project.sources.entries()) {
    const goes = !needsTick(source) || ticked.includes(source.id);
    for (const place of (goes && imported.figures.joined.members[member]?.places) || []) places.add(place);
  }
  const indexes = [...places].filter((place) => place >= 0).map((place) => start + place);
  const added = indexes.filter((index) => list.twinsOf(index).length === 1 && isOwn(index)).sort((a, b) => a - b);
  const rowAt = (index: number): Row => rowOf((list.rows.at(index) as Row).url, list.marksOf(index));
  const typed = project.typed.slice().flatMap((row, index) => {
    if (!isOwn(index)) return [];
    const url = row.host === openHost(project).site ? row.url : addressOf(row);
    return rowOf(url, places.has(list.placeOf(index)) ? list.marksOf(index) : row.marks);
  });
  return { ...withOnlyText(project, textOf(openHost(project))), typed: Rows.of(typed).append(added.map(rowAt)) };
}

/** A text in the place of the open file, with the settings that it is judged by, and nothing else of the hosts. */
export function withOnlyText(project: Project, source: Uint8Array): Project {
  const { crawler, dialect, anyOrigin, typed } = project;
  const host = openHost(project);
  const status = host.chosenStatus ?? (!host.draft && isKnown(host) ? (host.answer?.status ?? 200) : 200);
  const choices = { site: host.site, alsoRules: aliasesOf(project, host), chosenStatus: status < 300 ? null : status };
  return { ...projectOfText(source, choices), crawler, dialect, anyOrigin, typed };
}

/** How many URLs the ticked sources have together. */
export function countImported({ imported }: List, ticked: readonly string[]): number {
  const { sources, joined } = imported.figures;
  const isIn = new Uint8Array(joined.size);
  for (const [member, { id }] of sources.entries()) {
    if (ticked.includes(id)) for (const place of joined.members[member]?.places ?? []) isIn[place] = 1;
  }
  return isIn.reduce((sum, each) => sum + each, 0);
}

import { MAX_HOSTS } from "../../limits";
import { sameItems } from "../../lists";
import { Problem } from "../../problem";
import { type Awaited, BLANK_HOST, type Host, hasChanged, hostIn, isEdited, isOutage, type Visit } from "./host";
import { NO_ROWS, withPathsOn } from "./rows";
import { lacksFile, type Work } from "./work";

// The changes to the hosts of a work. Each returns the whole work as it is then.

/** The open one comes first, as it does for the matcher. */
export const hostsOf = (work: Work): Host[] => [hostIn(work), ...work.others];

export const bySite = (a: { site: string }, b: { site: string }): number => (a.site < b.site ? -1 : 1);

export function withOpen(work: Work, id: string): Work {
  const host = work.others.find((other) => other.id === id);
  if (!host) return work;
  return { ...work, ...host, others: [hostIn(work), ...work.others.filter((other) => other !== host)].sort(bySite) };
}

export function withHostChanged(work: Work, id: string, changes: Partial<Host>): Work {
  if (id === work.id) return { ...work, ...changes };
  return { ...work, others: work.others.map((other) => (other.id === id ? { ...other, ...changes } : other)) };
}

/** What a site has answered. Its `visit` is about the site that the redirects have led to. */
export interface Arrival {
  /** The origin that was asked. */
  asked: string;
  aliases: readonly string[];
  visit: Visit;
  isFromList: boolean;
}

/** The work's site must be spelt as the matcher does. `nameOf` says what a file of an earlier visit is called. */
export function withArrival(before: Work, arrival: Arrival, nameOf: (visit: Visit) => string): Work {
  const { asked, aliases, visit, isFromList } = arrival;
  const isOther = (site: string): boolean => ![asked, visit.site, ...aliases].includes(site);
  const work = {
    ...before,
    awaited: before.awaited.filter(({ site }) => isOther(site)),
    foreign: before.foreign.filter(isOther),
  };
  const hostOn = (site: string): Host | undefined => hostsOf(work).find((host) => host.site === site);
  const [own, target] = lacksFile(work) ? [] : [hostOn(asked), hostOn(visit.site)];
  if (own) return withHostChanged(work, own.id, revisited(own, { ...visit, site: own.site }, nameOf));
  if (target) return withHostChanged(work, target.id, { aliases: [...new Set([...target.aliases, ...aliases])] });
  const { site, source: robots, status } = visit;
  const name = `${asked}/robots.txt`;
  const baseline = { name, source: robots, kind: "fixed" } as const;
  return withHost(work, { ...BLANK_HOST, robots, name, site, aliases, status, baseline, visit, isFromList });
}

/** An outage keeps the last file, so that a change behind it still shows. */
function following({ visit }: Host, latest: Visit): Visit {
  if (!visit) return latest;
  return {
    ...latest,
    source: isOutage(latest) ? visit.source : latest.source,
    before: { ...visit, before: undefined },
  };
}

/** What a site's answer changes in a host whose text must stay. */
export function besideEdit(host: Host, latest: Visit): Pick<Host, "visit" | "status"> {
  const visit = following(host, latest);
  const { before } = visit;
  // What was known of the site's answer holds for as long as that stays the same.
  const isOtherFile = before && !sameItems(visit.source, before.source);
  const known = isOtherFile ? { overtakes: !visit.matches && !sameItems(visit.source, host.robots) } : before;
  const matches = visit.matches ?? (hasChanged(visit) ? undefined : before?.matches);
  return { visit: { ...visit, matches, overtakes: !visit.matches && known?.overtakes }, status: visit.status };
}

function revisited(host: Host, latest: Visit, nameOf: (visit: Visit) => string): Partial<Host> {
  if (isEdited(host)) return besideEdit(host, latest);
  const visit = following(host, latest);
  const { before } = visit;
  const baseline =
    before && hasChanged(visit)
      ? { name: nameOf(before), source: before.source, kind: "fixed" as const }
      : host.baseline;
  return { visit, status: visit.status, robots: visit.source, baseline };
}

function withHost(work: Work, host: Host): Work {
  if (lacksFile(work)) return { ...work, ...host, anyOrigin: false, ...(work.hasExampleRows && { typed: NO_ROWS }) };
  if (!work.site) throw new Problem("host-unknown");
  if (work.others.length + 1 >= MAX_HOSTS) throw new Problem("too-many-hosts");
  const id = String(Math.max(...hostsOf(work).map((each) => Number(each.id))) + 1);
  const others = [...work.others, { ...host, id }].sort(bySite);
  return { ...(work.others.length === 0 ? withPathsPinned(work) : work), others, anyOrigin: false };
}

/** All bare paths were on the lone host, and stay there. */
function withPathsPinned(work: Work): Work {
  const { site, typed, marked, sources } = work;
  return {
    ...work,
    typed: withPathsOn(site, typed),
    marked: withPathsOn(site, marked),
    sources: sources.map((source) => (source.home ? source : { ...source, home: site })),
  };
}

export function withAwaited(work: Work, awaited: Awaited): Work {
  return { ...work, awaited: [...work.awaited.filter(({ site }) => site !== awaited.site), awaited].sort(bySite) };
}

/** Their URLs stay in the list, and no longer count as unchecked. */
export function withSetAside(work: Work, sites: readonly string[]): Work {
  if (sites.length === 0) return work;
  const awaited = work.awaited.filter(({ site }) => !sites.includes(site));
  return { ...work, awaited, foreign: [...new Set([...work.foreign, ...sites])] };
}

/** There must be another. */
export function withoutOpenHost(work: Work): Work {
  const [next, ...others] = work.others;
  return { ...work, ...next, others, awaited: work.awaited.filter(({ site }) => site !== work.site) };
}

import type { Setup } from "../../engine/protocol";
import type { Host } from "../work/host";
import type { Work } from "../work/work";

export const othersOf = (hosts: readonly Host[]): Setup["others"] =>
  hosts.map(({ robots, site, aliases, status }) => ({ source: robots, site, aliases, status }));

export function setupOf({ robots: source, crawler, dialect, site, aliases, anyOrigin, status, others }: Work): Setup {
  return { source, crawler, dialect, site: anyOrigin ? "" : site, aliases, status, others: othersOf(others) };
}

/** The file of a host, by its place. */
export const sourceAt = ({ source, others }: Setup, host: number): Uint8Array => others[host - 1]?.source ?? source;

export const siteAt = ({ site, others }: Setup, host: number): string => others[host - 1]?.site ?? site;

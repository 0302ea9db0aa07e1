import type { Language } from "../../matcher/robots";
import type { Questions } from "../questions/questions";
import { type Host, hasChanged, type Visit } from "../work/host";
import { bySite } from "../work/hosts";

/** How what a host serves differs from what it served at the load before. */
export interface SiteChange {
  host: Host;
  before: Visit;
  /** None means that no crawler can tell. */
  sentences: string[];
}

export async function siteChanges(
  hosts: readonly Host[],
  questions: Questions,
  language: Language,
  signal: AbortSignal,
): Promise<SiteChange[]> {
  const changes: SiteChange[] = [];
  for (const host of hosts.toSorted(bySite)) {
    const { visit } = host;
    if (visit?.before && hasChanged(visit))
      changes.push({
        host,
        before: visit.before,
        sentences: await questions.changesSince(visit.before, visit, language, signal),
      });
  }
  return changes;
}

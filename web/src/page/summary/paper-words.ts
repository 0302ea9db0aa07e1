import { commonText } from "../../messages/common";
import { reportText } from "../../messages/report";
import type { Dossier } from "../../model/audit/dossier";
import { nameOfSite } from "../../model/work/host";
import { addressOf, type Row } from "../../model/work/rows";
import type { Load } from "../../model/work/weights";
import { shorten } from "../../ui/parts";

// What the report and the ticket both say beside the findings.

export function titleOf({ site, work, audit }: Dossier): string {
  const t = reportText[audit.language];
  const subject = audit.hosts.length > 1 ? work.title || t.hosts(audit.hosts.length) : nameOfSite(site) || work.title;
  return t.title(shorten(subject ?? "", 100));
}

export function brokenExpectations({ audit, list }: Dossier): { url: string; wish: string }[] {
  const { expectedOf, expectations } = commonText[audit.language];
  return audit.unmet.map(({ index, crawler, expectation }) => ({
    url: shorten(addressOf(list.rows.at(index) as Row), 200),
    wish: expectedOf([crawler], expectations[expectation]),
  }));
}

/** Where a lone host's file came from. The table says that of several. */
export function provenanceOf({ work: { visit, status }, audit }: Dossier): string {
  const t = reportText[audit.language];
  if (audit.hosts.length > 1) return "";
  const loaded = visit ? t.loaded(visit.at, visit.status) : t.notLoaded;
  return status === (visit?.status ?? 200) ? loaded : `${loaded} ${t.assumedStatus(status)}`;
}

/** Clicks are lost only where Google is blocked. */
export function loadAtStake({ effects, weights, crawler }: Dossier, verdict: "allowed" | "blocked"): Load {
  const counted = weights?.atStakeFor(crawler).all ?? [];
  return (effects.weights?.[verdict] ?? []).filter(({ measure }) =>
    counted.some(({ header }) => header === measure.header),
  );
}

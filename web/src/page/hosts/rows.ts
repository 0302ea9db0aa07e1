import type { State } from "../../matcher/operations";
import { type HostsText, hostsText } from "../../messages/hosts";
import type { Audit } from "../../model/audit/auditor";
import { type Host, hasChanged, isUnpublished } from "../../model/work/host";

export type Column = keyof HostsText["columns"];

export interface HostRow {
  state: State;
  checked: number;
  hasFile: boolean;
  /** That of its worst finding. */
  rank: number;
  /** A host that gave no answer has "" where nothing is known. */
  cells: Record<Column, string | number>;
}

function historyOf(file: Host | undefined, hasFailed: boolean, t: HostsText): string {
  if (!file) return t.file.failed;
  if (hasFailed) return t.file.older;
  if (!file.visit) return t.file.own;
  const loaded = !file.visit.before ? t.file.first : hasChanged(file.visit) ? t.file.changed : t.file.same;
  return isUnpublished(file) ? `${loaded}, ${t.file.edited}` : loaded;
}

/** What the table of hosts, its export, the report and the ticket show. The worst comes first. */
export function hostRows({ hosts, files, awaited, language }: Audit): HostRow[] {
  const t = hostsText[language];
  const rows = hosts.map((host, place): HostRow => {
    const file = files[place];
    const worst = host.findings.find(({ severity, isIntended }) => severity !== "info" && !isIntended);
    const known = <Value>(value: Value): Value | "" => (file ? value : "");
    const cells = {
      host: host.origin,
      status: host.status || t.noAnswer,
      reach: host.status ? (host.isClosed ? t.closed : t.open) : "",
      blocked: known(host.blocked),
      visits: known(host.blockedVisits),
      aiTraining: host.aiTraining,
      aiSearch: host.aiSearch,
      file: historyOf(file, awaited.includes(host.origin), t),
      worst: worst?.message ?? t.noFinding,
    };
    return {
      state: host.state,
      checked: host.checked,
      hasFile: Boolean(file),
      rank: worst?.rank ?? Number.MAX_SAFE_INTEGER,
      cells,
    };
  });
  return sortedBy(rows, "host")
    .filter(({ cells }) => cells.host !== "")
    .sort((a, b) => a.rank - b.rank);
}

/** Numbers begin with the largest. */
export function sortedBy(rows: readonly HostRow[], column: Column): HostRow[] {
  return rows.toSorted((a, b) => {
    if (column === "worst") return a.rank - b.rank;
    const one = a.cells[column];
    const other = b.cells[column];
    return typeof one === "number" && typeof other === "number"
      ? other - one
      : String(one).localeCompare(String(other));
  });
}

/** Clicks have a column only where the list has some. */
export function headingsOf({ observed, language }: Audit): [Column, string][] {
  const t = hostsText[language];
  const visits = observed?.weights?.visits;
  const headings = { ...t.columns, ...(visits?.kind === "sessions" && { visits: t.blockedSessions }) };
  return (Object.entries(headings) as [Column, string][]).filter(([column]) => column !== "visits" || visits);
}

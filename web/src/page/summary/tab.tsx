import type { VNode } from "preact";
import { summaryText } from "../../messages/summary";
import type { Audit } from "../../model/audit/auditor";
import { nameOfSite } from "../../model/work/host";
import { useText } from "../../ui/context";
import { LatestChanges } from "../hosts/changes";
import { HostButtons, HostsTable, SetAside } from "../hosts/table";
import { Answer } from "../workspace/answer";
import { useWorkspace } from "../workspace/workspace";
import { Findings } from "./findings";
import { PassOn } from "./pass-on";
import { Topics } from "./topics";

export function SummaryTab(): VNode {
  const { auditor, playground } = useWorkspace();
  const audit = auditor.latest.value ?? undefined;
  const isFinal = auditor.isCurrent.value || (audit?.observed === null && audit.setup === playground.setup.value);
  const query = { value: audit, failure: auditor.failure.value ?? undefined, stale: !isFinal };
  const hasSeveral = audit && audit.hosts.length > 1;
  return (
    <>
      {hasSeveral && (
        <PassOn key={playground.openings.value}>
          <HostButtons audit={audit} />
        </PassOn>
      )}
      {hasSeveral && <Answer query={query}>{(latest) => <HostsTable audit={latest} />}</Answer>}
      {audit && <LatestChanges files={audit.files} />}
      <div class="columns wide-first">
        <Answer query={query}>{(latest) => <AllFindings audit={latest} />}</Answer>
        <div class="stack">
          {!hasSeveral && <PassOn key={playground.openings.value} />}
          {audit?.hosts[0] && (
            <Answer query={query}>
              {({ hosts: [host] }) =>
                host && [
                  hasSeveral && <h3 key="host">{nameOfSite(host.origin)}</h3>,
                  <Topics key="topics" host={host} />,
                ]
              }
            </Answer>
          )}
        </div>
      </div>
    </>
  );
}

function AllFindings({ audit }: { audit: Audit }): VNode {
  const t = useText(summaryText);
  const list = audit.observed?.list;
  const hasList = !list || list.urlCount > list.rows.suggestionCount;
  return (
    <>
      <h3 class="spoken">{t.findings}</h3>
      <Findings audit={audit} />
      <SetAside />
      <small>
        {audit.state !== "fine" && t.lookedIn(audit.checked)} {hasList ? t.forGooglebot : t.needsList}
      </small>
    </>
  );
}

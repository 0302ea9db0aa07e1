import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { compareText } from "../../messages/compare";
import { hostsText } from "../../messages/hosts";
import { pageText } from "../../messages/page";
import { reportText } from "../../messages/report";
import { type Dossier, gatherDossier } from "../../model/audit/dossier";
import { type Baseline, isEdited, nameOfSite } from "../../model/work/host";
import { hostsOf } from "../../model/work/hosts";
import { shareableBaseline } from "../../state/link";
import { useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { copy, download } from "../workspace/browser";
import { useWorkspace } from "../workspace/workspace";
import { reportFile } from "./report";
import { ticketOf } from "./ticket";

/** The report and the ticket, with further buttons. */
export function PassOn({ children }: { children?: ComponentChildren }): VNode {
  const workspace = useWorkspace();
  const { playground, auditor, tasks } = workspace;
  const t = useText(reportText);
  const { unnamed } = useText(compareText);
  const page = useText(pageText);
  const hosts = useText(hostsText);
  const work = playground.work.value;
  const [wantsOneHost, setWantsOneHost] = useState(false);
  const isOpenHostOnly = wantsOneHost && work.others.length > 0;
  // What a site has changed by itself is no proposal.
  const edited = (isOpenHostOnly ? [work] : hostsOf(work)).filter((host) => !host.visit?.before || isEdited(host));
  const older = edited.flatMap((host) => shareableBaseline(host) ?? []);
  const [toggled, setToggled] = useState<readonly Baseline[]>([]);
  // A text that this one was not edited from may be another client's.
  const baselines = older.filter((baseline) => Boolean(baseline.isForeign) === toggled.includes(baseline));
  const toggle = (baseline: Baseline): void =>
    setToggled(toggled.includes(baseline) ? toggled.filter((each) => each !== baseline) : [...toggled, baseline]);
  const [ticket, setTicket] = useState<{ text: string; isCopied: boolean; work: unknown } | null>(null);

  const withDossier = (use: (dossier: Dossier) => unknown): Promise<void> =>
    tasks.run("save", async ({ signal }) => {
      await use(await gatherDossier(playground, auditor, { baselines, isOpenHostOnly }, signal));
    });
  const saveReport = (dossier: Dossier): void => {
    const { name, html } = reportFile(workspace, dossier);
    download(name, new Blob([html], { type: "text/html" }));
  };
  const copyTicket = async (dossier: Dossier): Promise<void> => {
    const text = ticketOf(dossier);
    setTicket({ text, work: playground.work.peek(), isCopied: await copy(text) });
  };

  const shown = ticket?.work === work ? ticket : null;
  return (
    <div class="row">
      <button type="button" onClick={() => withDossier(saveReport)}>
        {t.save}
      </button>
      <button type="button" onClick={() => withDossier(copyTicket)}>
        {t.copyTicket}
      </button>
      {children}
      <small role="status">{shown && (shown.isCopied ? page.copied : page.notCopied)}</small>
      {shown?.isCopied === false && (
        <textarea class="whole" readOnly rows={4} aria-label={t.ticket} value={shown.text} />
      )}
      {work.others.length > 0 && (
        <label class="tick">
          <input type="checkbox" checked={wantsOneHost} onChange={() => setWantsOneHost(!wantsOneHost)} />
          {hosts.onlyHost(nameOfSite(work.site))}
        </label>
      )}
      {older.map((baseline) => (
        <label key={baseline} class="tick">
          <input type="checkbox" checked={baselines.includes(baseline)} onChange={() => toggle(baseline)} />
          {t.withChanges(shorten(baseline.name, 80) || unnamed[baseline.kind])}
        </label>
      ))}
    </div>
  );
}

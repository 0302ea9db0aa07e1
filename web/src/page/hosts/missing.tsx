import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { hostsText } from "../../messages/hosts";
import { withSetAside } from "../../model/work/hosts";
import { isPlainlyThirdParty, type MissingHost, missingHosts, roomForHosts } from "../../model/work/missing-hosts";
import { lacksFile } from "../../model/work/work";
import { useText } from "../../ui/context";
import { Offer } from "../workspace/say";
import { useWorkspace } from "../workspace/workspace";
import { loadHosts } from "./load";

export interface Missing {
  all: MissingHost[];
  /** As many as the work has room for. */
  offered: MissingHost[];
  ticked: string[];
  /** Loads the ticked ones, and sets the others that were offered aside. */
  load(): void;
  setAllAside(): void;
}

export function useMissingHosts(): Missing {
  const workspace = useWorkspace();
  const { playground, hostTicks } = workspace;
  const work = playground.work.value;
  const list = playground.list.value;
  const { site, aliases, others, foreign, awaited, anyOrigin } = work;
  const inputs = [list, site, aliases, others, foreign, awaited, anyOrigin, lacksFile(work)];
  const all = useMemo(() => (list ? missingHosts(work, list) : []), inputs);
  const offered = all.slice(0, roomForHosts(work) + all.filter((host) => host.awaited && host.hasFile).length);
  const isTicked = (host: MissingHost): boolean =>
    hostTicks.value.get(host.site) ?? (Boolean(host.awaited) || !isPlainlyThirdParty(host.site));
  const ticked = offered.filter(isTicked).map((host) => host.site);
  const setAside = offered.filter((host) => !isTicked(host) && !host.hasFile).map((host) => host.site);
  return {
    all,
    offered,
    ticked,
    load: () => void loadHosts(workspace, { sites: ticked, setAside, isFromList: true }),
    setAllAside: () =>
      playground.change(
        withSetAside(
          playground.work.peek(),
          all.map((host) => host.site),
        ),
      ),
  };
}

export function LoadOthers({ missing: { all, ticked, load, setAllAside } }: { missing: Missing }): VNode {
  const { tasks, isChoosingHosts, playground } = useWorkspace();
  const t = useText(hostsText);
  const isLoading = tasks.running.value.some(({ kind }) => kind === "hosts");
  const label = lacksFile(playground.work.value) ? t.loadFiles : t.loadOthers;
  return (
    <>
      {ticked.length > 0 ? (
        <button type="button" class="small" disabled={isLoading} onClick={load}>
          {label(ticked.length)}
        </button>
      ) : (
        <Offer run={setAllAside}>{t.noneIsMine(all.length)}</Offer>
      )}{" "}
      <Offer run={() => (isChoosingHosts.value = true)}>{t.choose}</Offer>
    </>
  );
}

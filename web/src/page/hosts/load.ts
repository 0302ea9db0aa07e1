import { pause } from "../../followed";
import { MAX_HOSTS, MAX_SOURCE_BYTES } from "../../limits";
import type { Address } from "../../matcher/operations";
import { hostsText } from "../../messages/hosts";
import { siteText } from "../../messages/site";
import type { Playground } from "../../model/playground";
import { isSilence } from "../../model/work/host";
import { type Arrival, hostsOf, withArrival, withAwaited, withSetAside } from "../../model/work/hosts";
import { roomForHosts } from "../../model/work/missing-hosts";
import { NO_ROWS, rowOf } from "../../model/work/rows";
import { lacksFile } from "../../model/work/work";
import { FETCH_PROBLEMS, Problem } from "../../problem";
import { type Visited, visitSite } from "../../site/visit";
import { shorten } from "../../ui/parts";
import { offerOfEarlierWork } from "../workspace/earlier-work";
import { say } from "../workspace/say";
import type { TaskProgress } from "../workspace/tasks";
import type { Workspace } from "../workspace/workspace";

/** The playground's server fetches no more at once for one user. */
const AT_ONCE = 4;
/** A public server counts its fetches by the minute. */
const BUSY = { pauseMs: 5000, tries: 30 };

interface Wish {
  /** Origins, or addresses as people type them. */
  sites: readonly string[];
  isFromList?: boolean;
  setAside?: readonly string[];
}

/** Adds hosts to the open work, or loads its own again. Each file counts as soon as it is there, and all are one step. */
export function loadHosts(workspace: Workspace, wish: Wish): Promise<void> {
  return workspace.tasks.run("hosts", async (progress) => {
    const addresses = await addressesOf(workspace.playground, wish.sites, progress.signal);
    await loadAll(workspace, addresses, wish, progress);
  });
}

/** Begins a work of several hosts. */
export function checkSites(workspace: Workspace, sites: readonly string[]): Promise<void> {
  const { playground, navigation, notices, tasks } = workspace;
  return tasks.run("open", async ({ signal }) => {
    const addresses = await addressesOf(playground, sites, signal);
    // The same list again is the wish to load it again, and a new work would seem to lose the edits.
    const { others, awaited, site } = playground.work.peek();
    const own = new Set([site, ...[...others, ...awaited].map((host) => host.site)]);
    const isSameList = own.size === addresses.length && addresses.every((address) => own.has(address.site));
    if (!isSameList) {
      const origins = addresses.map((address) => address.site);
      const wayBack = await offerOfEarlierWork(workspace, origins);
      signal.throwIfAborted();
      navigation.openFile({ robots: new Uint8Array(), name: "" });
      if (wayBack) notices.post("robots", { content: wayBack });
    }
    workspace.showSummary();
    void tasks.run("hosts", (progress) => loadAll(workspace, addresses, {}, progress));
  });
}

/** Takes a file that the user has brought for a host. */
export function takeFile(
  { playground, tasks }: Workspace,
  site: string,
  source: Uint8Array,
  status = 200,
): Promise<void> {
  return tasks.run("hosts", async ({ signal }) => {
    if (source.length > MAX_SOURCE_BYTES) throw new Problem("source-too-large");
    const step = Symbol("hosts");
    await settleOwnSite(playground, step, signal);
    arrive(
      playground,
      { asked: site, aliases: [], visit: { site, source, status, at: Date.now() }, isFromList: true },
      step,
    );
  });
}

async function addressesOf(
  { questions }: Playground,
  sites: readonly string[],
  signal: AbortSignal,
): Promise<Address[]> {
  const addresses = new Map<string, Address>();
  for (const typed of sites) {
    const address = await questions.address(typed, [], signal);
    if (!address) throw new Problem("bad-url", shorten(typed));
    if (addresses.set(address.site, address).size > MAX_HOSTS) throw new Problem("too-many-hosts");
  }
  return [...addresses.values()];
}

/** A lone host may lack an origin, or have it as it was typed. */
async function settleOwnSite(playground: Playground, step: symbol, signal: AbortSignal): Promise<void> {
  const work = playground.work.peek();
  if (lacksFile(work)) return;
  const site = await playground.questions.origin(work.site || playground.home.peek(), signal);
  if (!site) throw new Problem("host-unknown");
  playground.change({ site, aliases: work.aliases }, step);
}

export function arrive(playground: Playground, arrival: Arrival, step: symbol): void {
  const { visit } = siteText[playground.language.peek()];
  playground.change(
    withArrival(playground.work.peek(), arrival, ({ site, at }) => visit(site, at)),
    step,
  );
}

async function loadAll(
  workspace: Workspace,
  addresses: readonly Address[],
  { isFromList = false, setAside = [] }: Omit<Wish, "sites">,
  { signal, tell }: TaskProgress,
): Promise<void> {
  const { playground, notices } = workspace;
  const { work } = playground;
  const step = Symbol("hosts");
  const queue = [...addresses];
  await settleOwnSite(playground, step, signal);
  const own = new Set(hostsOf(work.peek()).map(({ site }) => site));
  if (addresses.filter(({ site }) => !own.has(site)).length > roomForHosts(work.peek()))
    throw new Problem("too-many-hosts");
  playground.change(withSetAside(work.peek(), setAside), step);
  const known = new Set(work.peek().typed.urls());
  const pages = addresses.flatMap(({ page }) => (page && !known.has(page) ? rowOf(page) : []));
  if (pages.length > 0)
    playground.change({ typed: (work.peek().hasExampleRows ? NO_ROWS : work.peek().typed).append(pages) }, step);
  let done = 0;
  let failed = 0;
  const report = (isWaiting = false): void =>
    tell(
      say(hostsText, (t) => t.loading(done, addresses.length, isWaiting)),
      done / addresses.length,
    );

  async function loadOne(address: Address): Promise<void> {
    try {
      const { found, visit } = await patiently(workspace, address, signal, () => report(true));
      signal.throwIfAborted();
      arrive(playground, { asked: address.site, aliases: found.aliases, visit, isFromList }, step);
    } catch (error) {
      signal.throwIfAborted();
      const problem = FETCH_PROBLEMS.find((code) => error instanceof Problem && code === error.code);
      if (!problem) throw error;
      failed++;
      playground.change(
        withAwaited(work.peek(), { site: address.site, problem, detail: (error as Problem).detail }),
        step,
      );
    }
    done++;
    report();
  }
  async function loadNext(): Promise<void> {
    for (let address = queue.shift(); address; address = queue.shift()) await loadOne(address);
  }

  report();
  await Promise.all(Array.from({ length: AT_ONCE }, loadNext));
  // New hosts show by themselves, but a load that changes nothing would pass unseen.
  if (failed > 0 || addresses.some(({ site }) => own.has(site))) {
    const content = say(hostsText, (t) => t.loaded(done - failed, failed));
    notices.post("page", { content, isWarning: failed > 0, step: playground.history.latest.peek() });
  }
  if (workspace.tab.peek() === "summary") workspace.showSummary();
  const needsPaste = work
    .peek()
    .awaited.some(({ site, problem }) => !isSilence(problem) && addresses.some((address) => address.site === site));
  if (needsPaste) workspace.isChoosingHosts.value = true;
}

async function patiently(
  { fetcher, playground }: Workspace,
  address: Address,
  signal: AbortSignal,
  onWait: () => void,
): Promise<Visited> {
  for (let tries = 1; ; tries++) {
    try {
      return await visitSite(address, fetcher, playground.questions, signal);
    } catch (error) {
      if (!(error instanceof Problem && error.code === "busy") || tries === BUSY.tries) throw error;
      onWait();
      await pause(BUSY.pauseMs, signal);
    }
  }
}

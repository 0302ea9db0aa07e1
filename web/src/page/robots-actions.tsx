import type { ComponentChildren, VNode } from "preact";
import { MAX_SOURCE_BYTES } from "../limits";
import { isStatus } from "../matcher/arguments";
import { pageText } from "../messages/page";
import { siteText } from "../messages/site";
import { Problem } from "../problem";
import { type Fetched, originOf } from "../site/fetch";
import { blobOf } from "../state/packing";
import { decodeText } from "../state/source-text";
import { baselineAfter } from "../state/state";
import { useText } from "../ui/context";
import { shorten, WebLink } from "../ui/parts";
import { copy, download } from "./browser";
import { say } from "./say";
import type { Changes, Workspace } from "./workspace";

export async function readSource(file: File): Promise<Uint8Array> {
  if (file.size > MAX_SOURCE_BYTES) throw new Problem("source-too-large");
  return new Uint8Array(await file.arrayBuffer());
}

function replaceFile(
  workspace: Workspace,
  robots: Uint8Array,
  name: string,
  more: Changes,
  content: ComponentChildren,
): void {
  const baseline = baselineAfter({ baseline: workspace.playground.baseline.peek(), name, robots });
  workspace.playground.filter.line.value = 0;
  workspace.change("robots", { robots, name, baseline, ...more }, content);
}

export function notePastedFile({ playground }: Workspace): void {
  const { baseline, robots } = playground.state.peek();
  playground.update({ name: "", baseline: baselineAfter({ baseline, name: "", robots }) });
}

export function openRobots(workspace: Workspace, file: File): Promise<void> {
  const open = async (): Promise<void> =>
    replaceFile(
      workspace,
      await readSource(file),
      file.name,
      {},
      say(pageText, (t) => t.opened(file.name)),
    );
  return workspace.run("robots", open, file.name);
}

export function loadFromSite(workspace: Workspace, typed: string): Promise<void> {
  const site = originOf(typed);
  const url = site ? `${site}/robots.txt` : "";
  return workspace.run(
    "robots",
    async ({ signal }) => {
      if (!site) throw new Problem("bad-url", shorten(typed));
      const fetched = await workspace.fetcher.get(url, signal);
      const { status, body } = fetched;
      if (!isStatus(status)) throw new Problem("http-status", String(status));
      if (body.length > MAX_SOURCE_BYTES) throw new Problem("source-too-large");
      // Crawlers do not read an error page, so it is not the site's robots.txt.
      const robots = status < 300 ? body : new Uint8Array();
      replaceFile(
        workspace,
        robots,
        url,
        { site, status, anyOrigin: false },
        <FetchReport url={url} fetched={fetched} />,
      );
    },
    url,
  );
}

function FetchReport({ url, fetched }: { url: string; fetched: Fetched }): VNode {
  const t = useText(siteText);
  const { status, contentType, body, redirects } = fetched;
  const hasOddType = status < 300 && !/^text\/plain\b/i.test(contentType);
  return (
    <div>
      <WebLink href={url} />: {t.report(status, shorten(contentType, 100), body.length)} {hasOddType && t.oddType}
      {redirects.map((redirect) => (
        <div key={redirect}>
          {t.redirected(redirect.status)} <WebLink href={redirect.to} />
        </div>
      ))}
    </div>
  );
}

function whereItGoes({ playground }: Workspace): VNode {
  const origin = originOf(playground.site.peek()) ?? "https://example.com";
  return say(pageText, (t) => t.whereItGoes(`${origin}/robots.txt`));
}

export function downloadRobots(workspace: Workspace): void {
  download("robots.txt", blobOf(workspace.playground.robots.peek(), "text/plain"));
  workspace.notify("robots", { content: whereItGoes(workspace) });
}

export async function copyRobots(workspace: Workspace): Promise<void> {
  const copied = await copy(decodeText(workspace.playground.robots.peek()));
  const content = copied
    ? [say(pageText, (t) => `${t.copied} `), whereItGoes(workspace)]
    : say(pageText, (t) => t.notCopied);
  workspace.notify("robots", { content, isError: !copied });
}

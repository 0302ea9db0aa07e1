import type { ComponentChildren } from "preact";
import { hostsText } from "../../messages/hosts";
import { siteText } from "../../messages/site";
import { nameOfSite } from "../../model/work/host";
import { useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { LoadOthers, useMissingHosts } from "../hosts/missing";
import { Offer } from "../workspace/say";
import { useWorkspace } from "../workspace/workspace";

const SHOWN_ORIGINS = 5;

/** A robots.txt rules one scheme, host and port. This says so wherever the list goes beyond that, and is null elsewhere. */
export function useScopeWarning(): ComponentChildren {
  const { playground } = useWorkspace();
  const t = useText(siteText);
  const site = shorten(playground.site.value.trim(), 80);
  const { origins = [], scope } = playground.list.value ?? {};
  const missing = useMissingHosts();
  const hosts = useText(hostsText);
  const work = playground.work.value;
  const offer = (label: string, changes: { site?: string; anyOrigin: boolean }): ComponentChildren => [
    " ",
    <Offer key={label} run={() => playground.change(changes)}>
      {label}
    </Offer>,
  ];
  const unchecked = [
    hosts.missing(
      missing.all.map((host) => nameOfSite(host.site)),
      missing.all.some(({ urls, hasFile }) => urls > 0 && !hasFile),
    ),
    " ",
    <LoadOthers key="load" missing={missing} />,
  ];
  // A URL without a scheme is listed under https, and is ruled by an http host too.
  const lacksFiles =
    missing.all.length > 0 && (work.awaited.length > 0 || Boolean(playground.tally.value?.verdicts["out-of-scope"]));
  if (work.others.length > 0) return lacksFiles ? unchecked : null;
  if (site === "" && work.awaited.length > 0) return unchecked;
  if (site === "") {
    const choices = origins
      .slice(0, SHOWN_ORIGINS)
      .map((origin) => offer(shorten(origin, 80), { site: origin, anyOrigin: false }));
    return origins.length > 1
      ? [t.mixed, choices, missing.all.length > 0 && [" · ", <LoadOthers key="load" missing={missing} />]]
      : null;
  }
  if (playground.answers.value?.siteRejected) return t.badSite(site);
  if (playground.anyOrigin.value) return [t.testingAnyway, offer(t.onlySite(site), { anyOrigin: false })];
  if (!lacksFiles) return null;
  const isLeftOver = !origins.includes(scope?.site ?? "");
  return [
    unchecked,
    " ·",
    offer(t.testAnyway, { anyOrigin: true }),
    isLeftOver && [" ·", offer(t.dropSite(site), { site: "", anyOrigin: false })],
  ];
}

import type { ComponentChildren } from "preact";
import { siteText } from "../../messages/site";
import { useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { Offer } from "../workspace/say";
import { useWorkspace } from "../workspace/workspace";

const SHOWN_ORIGINS = 5;

/** A robots.txt rules one scheme, host and port. This says so wherever the list goes beyond that, and is null elsewhere. */
export function useScopeWarning(): ComponentChildren {
  const { playground } = useWorkspace();
  const t = useText(siteText);
  const site = shorten(playground.site.value.trim(), 80);
  const { origins = [], scope } = playground.list.value ?? {};
  const offer = (label: string, changes: { site?: string; anyOrigin: boolean }): ComponentChildren => [
    " ",
    <Offer key={label} run={() => playground.change(changes)}>
      {label}
    </Offer>,
  ];
  if (site === "") {
    const choices = origins
      .slice(0, SHOWN_ORIGINS)
      .map((origin) => offer(shorten(origin, 80), { site: origin, anyOrigin: false }));
    return origins.length > 1 ? [t.mixed, choices] : null;
  }
  if (playground.answers.value?.siteRejected) return t.badSite(site);
  if (playground.anyOrigin.value) return [t.testingAnyway, offer(t.onlySite(site), { anyOrigin: false })];
  if (!playground.tally.value?.verdicts["out-of-scope"]) return null;
  const isLeftOver = !origins.includes(scope?.site ?? "");
  return [
    t.outside(site),
    offer(t.testAnyway, { anyOrigin: true }),
    isLeftOver && [" ·", offer(t.dropSite(site), { site: "", anyOrigin: false })],
  ];
}

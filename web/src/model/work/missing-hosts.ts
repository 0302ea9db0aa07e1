import { MAX_HOSTS } from "../../limits";
import type { Awaited } from "./host";
import type { List } from "./list";
import { lacksFile, type Work } from "./work";

/** An origin whose file the work lacks. */
export interface MissingHost {
  site: string;
  urls: number;
  /** One that has fallen silent keeps its older file, which judges its URLs. */
  hasFile: boolean;
  /** What came of asking for it. */
  awaited: Awaited | undefined;
}

const THIRD_PARTIES =
  /[/.](google\w*|gstatic|doubleclick|youtube|youtu|ytimg|facebook|fbcdn|instagram|twitter|twimg|x|linkedin|xing|pinterest|tiktok|whatsapp|vimeo|wikipedia|apple|paypal|stripe|klarna|amazon|bing|clarity|hotjar|jsdelivr|unpkg|cloudflare|jquery|typekit|fontawesome|gravatar|cookiebot|usercentrics|trustedshops|trustpilot|w3|schema)\.(co\.uk|[a-z]{2,3})$/;

/** This only chooses the ticks that the user sees at first. */
export const isPlainlyThirdParty = (site: string): boolean => THIRD_PARTIES.test(site);

export const roomForHosts = (work: Work): number => MAX_HOSTS - work.others.length - (lacksFile(work) ? 0 : 1);

/** Those that were asked for come first, and then the most common. */
export function missingHosts(work: Work, { origins, originCounts, scope }: List): MissingHost[] {
  const known = new Set([
    scope.site,
    ...work.foreign,
    ...[work, ...work.others].flatMap(({ site, aliases }) => [site, ...aliases]),
  ]);
  const rulesAll = !lacksFile(work) && (work.anyOrigin || !work.site);
  const awaited = new Map(work.awaited.map((each) => [each.site, each]));
  const sites = new Set([...awaited.keys(), ...(rulesAll ? [] : origins.filter((origin) => !known.has(origin)))]);
  const own = new Set([work, ...work.others].map(({ site }) => site));
  return Array.from(sites, (site) => ({
    site,
    urls: originCounts.get(site) ?? 0,
    hasFile: own.has(site),
    awaited: awaited.get(site),
  }));
}

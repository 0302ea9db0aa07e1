import { MAX_SOURCE_BYTES } from "../limits";
import { isStatus } from "../matcher/arguments";
import type { Address } from "../matcher/operations";
import type { Questions } from "../model/questions/questions";
import type { Visit } from "../model/work/host";
import { Problem } from "../problem";
import type { Fetched, SiteFetcher } from "./fetch";
import { markedAsIncomplete } from "./incomplete";

export interface Visited {
  /** Where the redirects have led. */
  found: Address;
  visit: Visit;
  fetched: Fetched;
}

/** Gets a site's robots.txt as a crawler would. */
export async function visitSite(
  address: Address,
  fetcher: SiteFetcher,
  questions: Questions,
  signal: AbortSignal,
): Promise<Visited> {
  const fetched = await fetcher.get(address.url, signal);
  const { status, body } = fetched;
  if (!isStatus(status)) throw new Problem("http-status", String(status));
  if (body.length > MAX_SOURCE_BYTES) throw new Problem("source-too-large");
  const source = fetched.incomplete ? markedAsIncomplete(body) : body;
  const redirects = fetched.redirects.map(({ to }) => to);
  const found = (await questions.address(address.site, redirects, signal)) ?? address;
  return {
    found: { ...found, page: address.page },
    fetched,
    visit: { site: found.site, source, status, at: Date.now() },
  };
}

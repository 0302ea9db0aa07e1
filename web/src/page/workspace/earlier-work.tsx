import type { VNode } from "preact";
import { siteText } from "../../messages/site";
import { Offer, say } from "./say";
import type { Workspace } from "./workspace";

/** The way back to earlier work on some sites. Ask before their new work is opened. */
export async function offerOfEarlierWork(
  { session, navigation }: Workspace,
  sites: readonly string[],
): Promise<VNode | null> {
  const earlier = await session.library.fullestWork(sites);
  // The URLs of the work on screen come along by themselves.
  if (!earlier || earlier.id === session.id) return null;
  return <Offer run={() => navigation.openWork(earlier.id)}>{say(siteText, (t) => t.openEarlier)}</Offer>;
}

import type { VNode } from "preact";
import { siteText } from "../../messages/site";
import type { Listed } from "../../storage/library";
import { useText } from "../../ui/context";
import { Capped } from "./capped";
import { Offer } from "./say";
import { detailsOf } from "./work-details";
import { useWorkspace, type Workspace } from "./workspace";

/** The way back to earlier work on some sites. Ask before their new work is opened. */
export async function offerOfEarlierWork({ session }: Workspace, sites: readonly string[]): Promise<VNode | null> {
  const works = await session.library.worksOn(sites);
  // The URLs of the work on screen come along by themselves.
  return works.some(({ id }) => id !== session.id) ? <EarlierWork works={works} /> : null;
}

/** Each check of a site leaves a work, and only the user knows which of them counts. */
function EarlierWork({ works }: { works: Listed[] }): VNode {
  const { navigation, playground } = useWorkspace();
  const t = useText(siteText);
  const offer = ({ id }: Listed, label: string): VNode => <Offer run={() => navigation.openWork(id)}>{label}</Offer>;
  if (works.length === 1) return offer(works[0] as Listed, t.openEarlier);
  return (
    <details>
      <summary>{t.chooseEarlier(works.length)}</summary>
      <Capped items={works} step={6}>
        {(work) => offer(work, detailsOf(work, playground.language.value))}
      </Capped>
    </details>
  );
}

import type { VNode } from "preact";
import { mapText } from "../../messages/map";
import type { Level, Share } from "../../model/shares";
import { usePlayground, useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { useHeadings } from "./share-names";

/** Fills its box from the right: hatched for what is blocked, and dotted grey for what was not checked. */
export function Parts({ share: { all, blocked, unchecked } }: { share: Share }): VNode {
  return (
    <span class="parts">
      {unchecked > 0 && <span class="unchecked" style={{ width: `${(100 * unchecked) / all}%` }} />}
      {blocked > 0 && <span class="hatched" style={{ width: `${(100 * blocked) / all}%` }} />}
    </span>
  );
}

/** How much of a site is blocked, by each measure. */
export function Bars({ level: { total, measures } }: { level: Level }): VNode {
  const t = useText(mapText);
  const crawler = shorten(usePlayground().crawlerName.value, 24);
  const headings = useHeadings(measures);
  return (
    <dl class="bars">
      {total.map((share, column) => (
        <div key={column}>
          <dt>{measures[column - 1]?.kind === "requests" ? t.requestsOf(crawler) : headings[column]}</dt>
          <dd class="bar">{share.all > 0 && <Parts share={share} />}</dd>
          <dd>
            {t.blockedOf(share.blocked, share.all)}
            {share.unchecked > 0 && `, ${t.unchecked(share.unchecked)}`}
          </dd>
        </div>
      ))}
    </dl>
  );
}

import type { VNode } from "preact";
import type { Impact } from "../../matcher/operations";
import { compareText } from "../../messages/compare";
import type { Sides } from "../../model/questions/questions";
import { useIsPaper, usePlayground, useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { Answer } from "../workspace/answer";
import { Capped } from "../workspace/capped";
import { useQuery } from "../workspace/use-query";
import { inWords } from "./crawler-names";

export function AffectedCrawlers({ before, after }: Sides): VNode {
  const { questions, dialect } = usePlayground();
  const query = useQuery((signal) => questions.impact({ before, after }, signal), [before, after, dialect.value]);
  return <Answer query={query}>{(impact) => <ImpactReport impact={impact} />}</Answer>;
}

export function ImpactReport({ impact }: { impact: Impact }): VNode {
  const t = useText(compareText);
  const { different, undecided, same, delays, sitemapsAdded, sitemapsRemoved } = impact;
  const isSameForAll = different.length + undecided.length === 0;
  const others = [
    ...sitemapsAdded.map((url) => t.sitemapAdded(shorten(url))),
    ...sitemapsRemoved.map((url) => t.sitemapRemoved(shorten(url))),
  ];
  return (
    <>
      {isSameForAll ? (
        <p class="outcome same">
          <b>{t.noCrawlerAffected}</b>
        </p>
      ) : (
        <h3>{t.affectedCrawlers}</h3>
      )}
      <Names label={t.affected} names={different} />
      <Names label={t.undecidedFor} names={undecided} />
      {!isSameForAll && <Names label={t.unaffected} names={same} />}
      {delays.map(({ before, after, crawlers }) => (
        <Names key={crawlers[0]} label={t.delayChange(before ?? undefined, after ?? undefined)} names={crawlers} />
      ))}
      <Capped items={others} step={10}>
        {(text) => text}
      </Capped>
    </>
  );
}

const NAMES_IN_LINE = 8;

function Names({ label, names: given }: { label: string; names: string[] }): VNode | null {
  const t = useText(compareText);
  const names = given.map((name) => inWords(name, t));
  const isPaper = useIsPaper();
  if (names.length === 0) return null;
  const start = names.slice(0, NAMES_IN_LINE).join(", ");
  if (names.length <= NAMES_IN_LINE) return <p>{`${label}: ${start}`}</p>;
  if (isPaper) return <p>{`${label} (${names.length}): ${start}, …`}</p>;
  return (
    <details>
      <summary>{`${label} (${names.length}): ${start}, …`}</summary>
      <p>{names.slice(NAMES_IN_LINE).join(", ")}</p>
    </details>
  );
}

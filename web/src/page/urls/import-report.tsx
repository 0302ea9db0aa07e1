import type { ComponentChildren, VNode } from "preact";
import type { Remarks } from "../../files/basics/protocol";
import { listText } from "../../messages/list";
import { logText } from "../../messages/logs";
import { resourceText } from "../../messages/resources";
import { sourceText } from "../../messages/sources";
import { kindOf } from "../../model/sources/columns";
import { isVisits } from "../../model/sources/headings";
import type { LogFacts, Source } from "../../model/sources/source";
import { Problem } from "../../problem";
import type { SitemapUrls } from "../../site/sitemaps";
import { usePlayground, useText } from "../../ui/context";
import { WebLink } from "../../ui/parts";
import { nameOfSource } from "../../ui/source-names";
import { Capped } from "../workspace/capped";
import { Offer, say, sayError } from "../workspace/say";
import { PageAddress } from "./page-address";
import { Counting, Home, Overlap, useStandings } from "./source-choices";
import { asksAboutEncoding, ListEncoding, ShowReading, SkippedList, UrlColumn } from "./table-reading";
import { WeightNote } from "./weight-tools";

/** A file that has been read. */
interface Arrival {
  /** That of its source. */
  id: string;
  name: string;
  remarks?: Remarks;
  /** The project had it already. */
  isKnown?: boolean;
}

/** True where another table has the same kind of visits. */
function sharesFigures(source: Source, all: readonly Source[]): boolean {
  const visitsIn = ({ content }: Source): string[] => content.columns.map(kindOf).filter(isVisits);
  return all.some((other) => other !== source && visitsIn(other).some((kind) => visitsIn(source).includes(kind)));
}

/** It follows the sources, so that a choice that is made here shows at once. */
export function ImportReport({ arrivals, children }: { arrivals: Arrival[]; children: ComponentChildren }): VNode {
  const t = useText(sourceText);
  const { sitemapExpected } = useText(listText);
  const standings = useStandings();
  const words = useText(resourceText);
  const hasHosts = usePlayground().others.value.length > 0;
  const isNew = (source?: Source): boolean => arrivals.some(({ id }) => id === source?.id);
  const hasTable = standings.some(
    ({ source }) => isNew(source) && source.content.columns.some(({ role }) => isVisits(role)),
  );
  const outvoted = standings.filter(({ source, outvotedBy }) => outvotedBy && (isNew(source) || isNew(outvotedBy)));
  const overlaps = [...new Map(outvoted.map((standing) => [standing.source.group, standing])).values()];
  const sources = standings.map(({ source }) => source);
  return (
    <div>
      {arrivals.map(({ id, name, remarks, isKnown }, i) => {
        const standing = standings.find((each) => each.source.id === id);
        if (isKnown || !standing) return isKnown && <div key={i}>{t.known(name)}</div>;
        const { source, leftOut } = standing;
        const { imported } = source.content.kind === "resources" ? words : t;
        return (
          <div key={i}>
            {imported(standing.urlCount, source.name ? nameOfSource(source, sources, t) : name)}{" "}
            {source.expects && `${sitemapExpected} `}
            {i === arrivals.length - 1 && (hasTable || source.content.log) && <WeightNote hasTable={hasTable} />}
            {!source.content.isUnconfirmed && [
              <UrlColumn key="column" source={source} />,
              " ",
              <ShowReading key="show" source={source} />,
              " ",
            ]}
            {leftOut > 0 && <b>{t.leftOutMeans(leftOut)} </b>}
            {sharesFigures(source, sources) && (
              <div>
                {t.highestCounts} <Counting {...standing} />
              </div>
            )}
            {!asksAboutEncoding(source) && <ListEncoding source={source} />}
            <PageAddress source={source} />
            {hasHosts && <Home {...standing} />}
            {remarks && <ImportRemarks remarks={remarks} log={source.content.log} />}
          </div>
        );
      })}
      <Capped items={overlaps} step={2}>
        {(standing) => <Overlap {...standing} />}
      </Capped>
      {children}
    </div>
  );
}

export function ImportRemarks({ remarks, log }: { remarks: Remarks; log?: LogFacts }): VNode {
  const t = useText(listText);
  const { skipped, skippedCount, cleanedCount, alternates, unread, unnamed } = remarks;
  return (
    <>
      {log &&
        `${t.logRead(
          log.crawlers.reduce((sum, { requests }) => sum + requests, 0),
          log.browsers,
        )} `}
      {unnamed > 0 && `${t.unnamed(unnamed)} `}
      {remarks.errorEntries > 0 && say(logText, (words) => words.errorEntries(remarks.errorEntries))}
      {remarks.otherRequests > 0 && say(resourceText, (words) => words.otherRequests(remarks.otherRequests))}
      {cleanedCount > 0 && <div>{t.cleaned(cleanedCount)}</div>}
      {alternates > 0 && <div>{t.alternates(alternates)}</div>}
      <Failures
        label={t.unread(unread.length)}
        failures={unread.map(({ name, problem, detail }) => ({ address: name, error: new Problem(problem, detail) }))}
      />
      {skippedCount > 0 && (
        <details>
          <summary>{(log ? t.unreadLines : t.skipped)(skippedCount)}</summary>
          <SkippedList rows={skipped} count={skippedCount} />
        </details>
      )}
    </>
  );
}

export function SitemapIndex({ sitemaps, onLoad }: { sitemaps: readonly string[]; onLoad(): void }): VNode {
  const t = useText(listText);
  return (
    <div>
      {t.sitemapIndex(sitemaps.length)} <Offer run={onLoad}>{t.loadThem}</Offer>
      <Capped items={sitemaps} step={10}>
        {(address) => <WebLink href={address} />}
      </Capped>
    </div>
  );
}

function Failures({ label, failures }: Pick<SitemapUrls, "failures"> & { label: string }): VNode | null {
  if (failures.length === 0) return null;
  return (
    <details open={failures.length === 1}>
      <summary>{label}</summary>
      <Capped items={failures} step={10}>
        {({ address, error }) => sayError(error, address)}
      </Capped>
    </details>
  );
}

export function SitemapRemarks({ failures, alternates }: Omit<SitemapUrls, "urls">): VNode {
  const t = useText(listText);
  return (
    <>
      {alternates > 0 && <div>{t.alternates(alternates)}</div>}
      <Failures label={t.failedSitemaps(failures.length)} failures={failures} />
    </>
  );
}

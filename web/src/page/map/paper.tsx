import type { VNode } from "preact";
import { mapText } from "../../messages/map";
import { outlineText } from "../../messages/outline";
import type { ReportData } from "../../model/audit/report-data";
import { nameOfSite } from "../../model/project/host";
import { useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { Bars } from "./bars";
import { FileOutline } from "./outline";
import { Picture } from "./picture";

/** The outline and the picture of the open host, for a report's first page. */
export function MapOnPaper({ data: { outline, setup, folders, crawler } }: { data: ReportData }): VNode {
  const t = useText(mapText);
  const { title } = useText(outlineText);
  const site = setup.others.length > 0 ? nameOfSite(setup.site) : "";
  return (
    <section class="map">
      <h2>{site ? `${title}: ${site}` : title}</h2>
      <FileOutline outline={outline} setup={setup} />
      {folders.contents.length > 0 && (
        <figure>
          <h3>{t.siteFor(site || t.yourUrls, shorten(crawler, 40))}</h3>
          <Bars level={folders} />
          <Picture level={folders} column={0} width={680} height={90} />
        </figure>
      )}
    </section>
  );
}

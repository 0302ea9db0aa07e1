import type { Language } from "../../matcher/robots";
import { commonText } from "../../messages/common";
import { sourceText } from "../../messages/sources";
import { workText } from "../../messages/work";
import { nameOfSite } from "../../model/work/host";
import type { Listed } from "../../storage/library";
import { shorten } from "../../ui/parts";
import { namesOfSources } from "../../ui/source-names";

/** What tells one saved work from another. */
export function detailsOf(
  { site = "", otherSites = [], savedAt, urlCount, sources = [] }: Listed,
  language: Language,
): string {
  const host = shorten(nameOfSite(site), 40);
  return [
    otherSites.length > 0 ? `${host} +${otherSites.length}` : host,
    workText[language].savedAt(savedAt),
    (urlCount > 0 || sources.length === 0) && commonText[language].urls(urlCount),
    namesOfSources(sources, sourceText[language]).join(", "),
  ]
    .filter(Boolean)
    .join(" · ");
}

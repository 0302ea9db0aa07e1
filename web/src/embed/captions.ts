import type { Dialect, Language } from "../matcher/robots";
import { embedText } from "../messages/embed";
import { resultText } from "../messages/results";
import type { Options } from "./options";

// What the still view and the live one both say around their panes.

export function settingsCaption(dialect: string, site: string, status: number, language: Language): string {
  const settings = [resultText[language].dialects[dialect as Dialect], site, status !== 200 && `HTTP ${status}`];
  return settings.filter(Boolean).join(" · ");
}

/** These stand in the place of the crawler picker. There are none where there is a picker. */
export function barCaptions(
  options: Options,
  crawler: string,
  settings: string,
  language: Language,
): { text: string; style: string }[] {
  const { isCompact, crawlers, readOnly, exercise } = options;
  const t = embedText[language];
  const isComparison = crawlers.length > 0;
  if (!isCompact && !isComparison)
    return readOnly ? [{ text: `${resultText[language].crawler}: ${crawler}`, style: "" }] : [];
  const captions = [
    { text: isComparison ? "" : crawler, style: "" },
    // Otherwise the file's heading has the settings.
    { text: isCompact && !exercise ? settings : "", style: "" },
    { text: isComparison ? t.pickVerdict : t.pickUrl, style: "tip" },
  ];
  return captions.filter(({ text }) => text);
}

import type { Content, SourceColumn } from "./source";

/**
 * What a heading says of its column. Clicks, sessions and other counts add up. A rate, such as a position, is a figure
 * that does not. A label, such as a status or a version, only looks like a number.
 */
export type ColumnKind = "clicks" | "sessions" | "count" | "rate" | "label" | "other";

/** The first that fits counts, so that "Clicks per session" is no count. */
const HEADINGS: [ColumnKind, RegExp][] = [
  ["label", /status|code|version|\b(id|nr|no|sku|ean|gtin|plz|zip)\b|date\b|datum|year|jahr|depth|tiefe|level|ebene/i],
  [
    "rate",
    /position|rank|\b(rang|ctr|cpc|per|pro)\b|rate\b|ratio\b|quote|anteil|share|%|diff|av(era)?g|durchschn|time|zeit|dauer|duration|score|price|preis/i,
  ],
  ["other", /\b(from|von)\b/i],
  ["count", /engaged|interaktion/i],
  ["clicks", /\b(clicks|klicks)\b/i],
  ["sessions", /\b(sessions|sitzungen)\b/i],
  [
    "count",
    /impressionen|aufrufe|besuche|nutzer\b|umsatz|abrufe|views\b|\b(impressions|visits|visitors|users|conversions|transactions|revenue|hits|requests)\b/i,
  ],
];

export function kindOf(header: string): ColumnKind {
  const words = header.replace(/([a-z])([A-Z])|_/g, "$1 $2");
  return HEADINGS.find(([, test]) => test.test(words))?.[0] ?? "other";
}

export const isVisits = (kind: string): boolean => kind === "clicks" || kind === "sessions";

export const isCount = (kind: ColumnKind): boolean => isVisits(kind) || kind === "count";

export const isFigure = (kind: ColumnKind): boolean => isCount(kind) || kind === "rate";

/** A few cells such as "n/a" do not make a column text. */
export const holdsNumbers = ({ numbers, others }: SourceColumn): boolean => numbers > 4 * others;

export interface ColumnName {
  /** Columns of different sources with the same key are one. */
  key: string;
  kind: ColumnKind;
}

/** One for each column. The first column of clicks is the source's clicks, whatever it is called. */
export function columnNames({ columns }: Content): ColumnName[] {
  const taken = new Set<string>();
  return columns.map(({ header, numbers }, place) => {
    const named = kindOf(header);
    const own = isCount(named) && numbers === 0 ? "other" : named;
    const kind = isVisits(own) && taken.has(own) ? "count" : own;
    const name = isVisits(kind) ? kind : header.trim().toLowerCase().replace("impressionen", "impressions");
    const key = name === "" || taken.has(name) ? `${name}#${place}` : name;
    taken.add(key);
    return { key, kind };
  });
}

import type { SourceText } from "../messages/sources";
import type { Content, Source } from "../model/sources/source";
import type { SourceName } from "../model/work/work";
import { shorten } from "./parts";

export const nameOfSource = ({ name, content }: Source, t: SourceText): string => name || t.unnamed[content.kind];

export const namesOfSources = (sources: readonly SourceName[], t: SourceText): string[] => [
  ...sources.slice(0, 4).map(({ name, kind }) => shorten(name, 60) || t.unnamed[kind]),
  ...(sources.length > 4 ? [`+${sources.length - 4}`] : []),
];

export const sizeOfSource = ({ log, rowCount }: Content, t: SourceText): string =>
  log ? t.requests(log.crawlers.reduce((sum, { requests }) => sum + requests, 0)) : t.rows(rowCount);

import { commonText } from "../../messages/common";
import { mapText } from "../../messages/map";
import { type FolderShares, type Level, pathOf } from "../../model/shares";
import type { Measure } from "../../model/sources/measures";
import { useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { readable } from "./readable";

interface ShareNames {
  /** One for each share of a folder. */
  headings: string[];
  /** Such as "12 URLs" or "4,200 clicks". */
  amount(column: number, sum: number): string;
  folder(folder: FolderShares): string;
}

export function useHeadings(measures: readonly Measure[]): string[] {
  const t = useText(mapText);
  return [t.urls, ...measures.map(({ kind, header }) => (kind === "other" ? shorten(header, 24) : t.measures[kind]))];
}

export function useShareNames({ measures, folder }: Level): ShareNames {
  const t = useText(mapText);
  const common = useText(commonText);
  return {
    headings: useHeadings(measures),
    amount(column, sum) {
      const measure = measures[column - 1];
      return measure ? common.load([{ measure, sum }]) : common.urls(sum);
    },
    folder(shown) {
      const name = pathOf(shown);
      if (name === "") return t.smallFolders(shown.branches.length);
      if (name !== folder) return shorten(readable(name), 120);
      return name === "/" ? t.topLevel : t.directlyIn(shorten(readable(name), 120));
    },
  };
}

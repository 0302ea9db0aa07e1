import type { Results } from "../questions/results";
import type { List } from "../work/list";
import { isSameCrawler, type Mark } from "../work/marks";
import type { Work } from "../work/work";

export interface Unmet extends Mark {
  /** That of its row. */
  index: number;
}

/** The expectations that the user has set and that are not met, each once. Those of a sitemap are not among them. */
export function unmetOf({ typed, marked }: Work, list: List, results: Results): Unmet[] {
  const own = [
    ...typed.markedIndexes().map((index) => ({ index, row: typed.at(index) })),
    ...marked.markedIndexes().map((i) => ({
      index: list.start + (list.imported.placeOfMarked[i] as number),
      row: marked.at(i),
    })),
  ];
  const all = new Map<string, Unmet>();
  for (const { index, row } of own) {
    const unmet = results.unmetAt(index);
    for (const mark of unmet.length > 0 && row ? row.marks : [])
      if (unmet.some((name) => isSameCrawler(name, mark.crawler)))
        all.set(`${list.firstOf(index)} ${mark.crawler.toLowerCase()}`, { ...mark, index });
  }
  return [...all.values()];
}

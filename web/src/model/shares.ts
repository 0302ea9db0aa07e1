import { pacer } from "../followed";
import { codeOfVerdict, placeOfVerdict } from "../matcher/codes";
import type { Weights } from "./project/weights";
import type { Measure } from "./sources/measures";
import { type Branch, contentsOf, PACED_ROWS, type Structure } from "./structure";

/** The open host's part of the list, with its verdicts. */
export interface CheckedList {
  structure: Structure;
  weights: Weights | null;
  /** One for each row. */
  codes: Int32Array;
}

/** How much there is of something, and how much of that is blocked or has no verdict. */
export interface Share {
  all: number;
  blocked: number;
  unchecked: number;
}

export interface FolderShares {
  branch: Branch;
  /** That of its URLs, and then one for each measure. */
  shares: Share[];
}

/** One level of a site's folders. */
export interface Level {
  folder: string;
  measures: readonly Measure[];
  /** The one with most URLs comes first. */
  contents: FolderShares[];
  total: Share[];
}

const ALLOWED = codeOfVerdict("allowed");
const BLOCKED = codeOfVerdict("blocked");

const noShare = (): Share => ({ all: 0, blocked: 0, unchecked: 0 });

function add(share: Share, code: number, amount: number): void {
  const verdict = placeOfVerdict(code);
  share.all += amount;
  if (verdict === BLOCKED) share.blocked += amount;
  else if (verdict !== ALLOWED) share.unchecked += amount;
}

export function sumOfShares(folders: readonly FolderShares[], columns: number): Share[] {
  return Array.from({ length: columns }, (_, column) => {
    const sum = noShare();
    for (const { shares } of folders) {
      const { all, blocked, unchecked } = shares[column] as Share;
      sum.all += all;
      sum.blocked += blocked;
      sum.unchecked += unchecked;
    }
    return sum;
  });
}

export async function levelOf(
  { structure, weights, codes }: CheckedList,
  folder: string,
  signal: AbortSignal,
): Promise<Level> {
  const measures = weights?.all ?? [];
  const contents: FolderShares[] = [];
  const pace = pacer(signal);
  let rows = 0;
  for (const branch of await contentsOf(structure, folder, signal)) {
    const urls = noShare();
    const weighed = measures.map(noShare);
    for (const index of branch.indexes) {
      const code = codes[index] as number;
      add(urls, code, 1);
      for (let at = 0; at < measures.length; at++)
        add(weighed[at] as Share, code, weights?.at(index, measures[at]) ?? 0);
      if (++rows % PACED_ROWS === 0) await pace();
    }
    contents.push({ branch, shares: [urls, ...weighed] });
  }
  return { folder, measures, contents, total: sumOfShares(contents, 1 + measures.length) };
}

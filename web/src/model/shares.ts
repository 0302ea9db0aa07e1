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

/** One folder, or several small ones. */
export interface FolderShares {
  branches: Branch[];
  /** That of its URLs, and then one for each measure. */
  shares: Share[];
}

/** One level of a site's folders. */
export interface Level {
  folder: string;
  measures: readonly Measure[];
  /** The one with most URLs comes first. Of very many, the small ones are one entry at the end. */
  contents: FolderShares[];
  total: Share[];
}

const ALLOWED = codeOfVerdict("allowed");
const BLOCKED = codeOfVerdict("blocked");

/** These are listed in any case, and beyond them the folders that have this part of a measure. */
const MOST_LISTED = 500;
const LISTED_PART = 0.002;

const noShare = (): Share => ({ all: 0, blocked: 0, unchecked: 0 });

function addTo(sums: Share[], shares: readonly Share[]): void {
  for (let column = 0; column < sums.length; column++) {
    const sum = sums[column] as Share;
    const { all, blocked, unchecked } = shares[column] as Share;
    sum.all += all;
    sum.blocked += blocked;
    sum.unchecked += unchecked;
  }
}

export function together(folders: readonly FolderShares[], columns: number): FolderShares {
  const shares = Array.from({ length: columns }, noShare);
  for (const folder of folders) addTo(shares, folder.shares);
  return { branches: ([] as Branch[]).concat(...folders.map(({ branches }) => branches)), shares };
}

/** Is "" for several folders. */
export const pathOf = ({ branches }: FolderShares): string => (branches.length === 1 && branches[0]?.name) || "";

function count(shares: Share[], { weights, codes }: CheckedList, index: number): void {
  const verdict = placeOfVerdict(codes[index] as number);
  for (let column = 0; column < shares.length; column++) {
    const share = shares[column] as Share;
    const amount = column === 0 ? 1 : (weights?.at(index, weights.all[column - 1]) ?? 0);
    share.all += amount;
    if (verdict === BLOCKED) share.blocked += amount;
    else if (verdict !== ALLOWED) share.unchecked += amount;
  }
}

/** It runs at each key, and a list may have a folder for every URL. So a folder that is not listed leaves no garbage. */
export async function levelOf(list: CheckedList, folder: string, signal: AbortSignal): Promise<Level> {
  const measures = list.weights?.all ?? [];
  const columns = 1 + measures.length;
  const noShares = (): Share[] => Array.from({ length: columns }, noShare);
  const branches = await contentsOf(list.structure, folder, signal);
  const pace = pacer(signal);
  let rows = 0;

  const total = noShares();
  for (const { indexes } of branches) {
    for (const index of indexes) {
      count(total, list, index);
      if (++rows % PACED_ROWS === 0) await pace();
    }
  }

  const contents: FolderShares[] = [];
  const small: FolderShares = { branches: [], shares: noShares() };
  const own = noShares();
  const isHeavy = ({ all }: Share, column: number): boolean => all > LISTED_PART * (total[column] as Share).all;
  for (const branch of branches) {
    for (const share of own) share.all = share.blocked = share.unchecked = 0;
    for (const index of branch.indexes) {
      count(own, list, index);
      if (++rows % PACED_ROWS === 0) await pace();
    }
    if (contents.length < MOST_LISTED || own.some(isHeavy)) {
      contents.push({ branches: [branch], shares: own.map((share) => ({ ...share })) });
    } else {
      small.branches.push(branch);
      addTo(small.shares, own);
    }
  }
  if (small.branches.length > 0) contents.push(small);
  return { folder, measures, contents, total };
}

import { hierarchy, treemap, treemapSquarify } from "d3-hierarchy";
import { type FolderShares, type Level, pathOf, together } from "../../model/shares";

/** In parts of the whole treemap. */
export interface Place {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Tiling {
  toScale: (FolderShares & Place)[];
  /** Those that would be too small to see or to read. */
  enlarged: FolderShares[];
}

/** In parts of the picture: enough to be seen, and enough for a name with a figure. */
const VISIBLE_AREA = 0.02;
const READABLE_AREA = 0.06;
const MOST_ENLARGED = 7;
/** A folder matters where it blocks this part of any measure. */
export const NOTABLE_LOSS = 0.01;

export const partOf = (amount = 0, whole = 0): number => (whole > 0 ? amount / whole : 0);

/** `column` is that of the shares which give the size. */
export function tilingOf({ contents, total }: Level, column: number, width: number, height: number): Tiling {
  const areaOf = ({ shares }: FolderShares): number => partOf(shares[column]?.all, total[column]?.all);
  const lossOf = ({ shares }: FolderShares): number =>
    Math.max(...shares.map(({ blocked }, at) => partOf(blocked, total[at]?.all)));

  const enlarged = contents
    .filter((folder) => pathOf(folder) && areaOf(folder) < READABLE_AREA && lossOf(folder) >= NOTABLE_LOSS)
    .sort((a, b) => lossOf(b) - lossOf(a))
    .slice(0, MOST_ENLARGED);
  const others = contents.filter((folder) => !enlarged.includes(folder));
  const isLarge = (folder: FolderShares): boolean => pathOf(folder) !== "" && areaOf(folder) >= VISIBLE_AREA;
  const toScale = others.filter(isLarge).sort((a, b) => areaOf(b) - areaOf(a));
  const small = others.filter((folder) => !isLarge(folder));
  if (small.length > 0) {
    const rest = together(small, total.length);
    (areaOf(rest) >= READABLE_AREA ? toScale : enlarged).push(rest);
  }
  return { toScale: placed(toScale, areaOf, width, height), enlarged };
}

function placed(
  tiles: FolderShares[],
  areaOf: (tile: FolderShares) => number,
  width: number,
  height: number,
): (FolderShares & Place)[] {
  type Node = { tile?: FolderShares; children?: Node[] };
  const root = hierarchy<Node>({ children: tiles.map((tile) => ({ tile })) }).sum(({ tile }) =>
    tile ? areaOf(tile) : 0,
  );
  // Names need tiles that are wide, so squares are laid out in a narrower frame.
  const frame = width / 2;
  const layout = treemap<Node>().tile(treemapSquarify.ratio(1)).size([frame, height]);
  return (layout(root).children ?? []).map(({ data, x0, x1, y0, y1 }) => ({
    ...(data.tile as FolderShares),
    left: x0 / frame,
    top: y0 / height,
    width: (x1 - x0) / frame,
    height: (y1 - y0) / height,
  }));
}

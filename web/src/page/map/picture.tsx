import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { mapText } from "../../messages/map";
import { type FolderShares, type Level, pathOf, type Share } from "../../model/shares";
import { useText } from "../../ui/context";
import { classes } from "../../ui/parts";
import { Parts } from "./bars";
import { useShareNames } from "./share-names";
import { NOTABLE_LOSS, type Place, partOf, tilingOf } from "./tiles";

interface PictureProps {
  level: Level;
  /** Of the shares that give the size. */
  column: number;
  /** In pixels. */
  width: number;
  height: number;
  /** The figures are about an older text. */
  isStale?: boolean;
  onPick?(folder: FolderShares): void;
}

/** A treemap of one level of folders, and below it those that are too small for it. */
export function Picture(props: PictureProps): VNode {
  const { level, column, width, height } = props;
  const t = useText(mapText);
  const { toScale, enlarged } = useMemo(() => tilingOf(level, column, width, height), [level, column, width, height]);
  return (
    <>
      <div class="picture" role="img" aria-label={t.picture}>
        <div class="to-scale" style={{ height: `${toScale.length > 0 ? height : 0}px` }}>
          {toScale.map((tile) => (
            <TileBox key={pathOf(tile)} {...props} tile={tile} place={tile} />
          ))}
        </div>
        <div class="enlarged">
          {enlarged.map((tile) => (
            <TileBox key={pathOf(tile)} {...props} tile={tile} />
          ))}
        </div>
      </div>
      <small>
        {t.legend} {level.total[0]?.unchecked ? t.legendUnchecked : ""} {enlarged.length > 0 && t.legendEnlarged}
      </small>
    </>
  );
}

interface TileProps extends PictureProps {
  tile: FolderShares;
  place?: Place;
}

function TileBox({ level, column, isStale, onPick, tile, place }: TileProps): VNode {
  const t = useText(mapText);
  const names = useShareNames(level);
  const { shares } = tile;
  const urls = shares[0] as Share;
  const size = shares[column] as Share;
  const name = names.folder(tile);
  // By clicks, a folder that has none would show nothing of what is blocked in it.
  const shown = size.all > 0 ? column : 0;
  const { all, blocked, unchecked } = shares[shown] as Share;
  const lostPart = (at: number): number => partOf(shares[at]?.blocked, level.total[at]?.all);
  // These say that the hatching understates what is lost.
  const losses = [...shares.keys()]
    .filter((at) => lostPart(at) >= NOTABLE_LOSS && lostPart(at) > 2 * lostPart(shown))
    .map((at) => t.lost(names.amount(at, shares[at]?.blocked ?? 0)));
  const amount = names.amount(shown, all);
  const own = blocked === all ? [t.lost(amount)] : [amount];
  if (blocked > 0 && blocked < all) own.push(t.blocked(blocked));
  if (unchecked > 0) own.push(t.unchecked(unchecked));
  // An enlarged tile has room for one line.
  const figures = place ? [...own, ...losses] : [...losses, own.join(", ")];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the table below has a button for each folder.
    <div
      class={classes("tile", blocked + unchecked > all / 2 && "closed")}
      title={[name, ...figures].join("\n")}
      style={place && styleOf(place)}
      data-folder={pathOf(tile) || undefined}
      data-urls={isStale ? undefined : urls.all}
      data-blocked-urls={isStale ? undefined : urls.blocked}
      onClick={() => onPick?.(tile)}
    >
      <Parts share={{ all, blocked, unchecked }} />
      <b>{name}</b>
      {figures.map((figure) => (
        <small key={figure}>{figure}</small>
      ))}
    </div>
  );
}

function styleOf({ left, top, width, height }: Place): Record<string, string> {
  return { left: `${100 * left}%`, top: `${100 * top}%`, width: `${100 * width}%`, height: `${100 * height}%` };
}

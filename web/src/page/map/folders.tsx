import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { mapText } from "../../messages/map";
import { type CheckedList, type FolderShares, type Level, levelOf, pathOf } from "../../model/shares";
import { type Branch, hasSubfolders } from "../../model/structure";
import { useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { Answer } from "../workspace/answer";
import { useQuery } from "../workspace/use-query";
import { useWorkspace } from "../workspace/workspace";
import { FolderTable } from "./folder-table";
import { Picture } from "./picture";
import { readable } from "./readable";
import { useShareNames } from "./share-names";

interface FoldersProps {
  list: CheckedList;
  /** The site's outermost folders. */
  top: Level;
  /** Of the shares that give the size. */
  column: number;
  isStale: boolean;
}

/** The picture and the table of the open folder. */
export function Folders({ list, top, column, isStale }: FoldersProps): VNode {
  const folder = useWorkspace().mapFolder.value;
  const query = useQuery(
    async (signal) => {
      const level = folder === "/" ? top : await levelOf(list, folder, signal);
      // The list may have lost the folder since it was opened.
      return level.contents.length > 0 ? level : top;
    },
    [list, top, folder],
  );
  const shown = folder === "/" ? { value: top, stale: false, failure: undefined } : query;
  return (
    <Answer query={{ ...shown, value: shown.value ?? top }}>
      {(level) => <OpenFolder list={list} level={level} column={column} isStale={isStale || shown.stale} />}
    </Answer>
  );
}

function OpenFolder({ list, level, column, isStale }: Omit<FoldersProps, "top"> & { level: Level }): VNode {
  const { mapFolder, playground } = useWorkspace();
  const t = useText(mapText);
  const names = useShareNames(level);
  const trail = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    resizes.observe(trail.current as HTMLElement);
    return () => resizes.disconnect();
  }, []);

  function showUrls(label: string, folders: FolderShares[]): void {
    playground.filter.show(
      label,
      folders.flatMap(({ branches }) => branches.flatMap(({ indexes }) => indexes)),
    );
  }

  function open(folder: string): void {
    mapFolder.value = folder;
    // The button that had the focus goes with its table.
    trail.current?.focus({ preventScroll: true });
    trail.current?.scrollIntoView({ block: "nearest" });
  }

  function pick(folder: FolderShares): void {
    const path = pathOf(folder);
    const canOpen = path !== "" && path !== level.folder && hasSubfolders(list.structure, folder.branches[0] as Branch);
    if (canOpen) open(path);
    else showUrls(names.folder(folder), [folder]);
  }

  const steps = [...level.folder.matchAll(/[^/]*\//g)];
  return (
    <>
      <div class="trail" tabindex={-1} ref={trail}>
        {steps.length > 1 &&
          steps.map(({ 0: step, index }) => {
            const path = level.folder.slice(0, index + step.length);
            const label = index === 0 ? t.wholeSite : shorten(readable(step), 40);
            if (path === level.folder) return <b key={path}>{label}</b>;
            return (
              <button key={path} type="button" class="link" onClick={() => open(path)}>
                {label}
              </button>
            );
          })}
        {steps.length > 1 && (
          <button
            type="button"
            class="link"
            onClick={() => showUrls(shorten(readable(level.folder), 120), level.contents)}
          >
            {t.showUrls(level.total[0]?.all ?? 0)}
          </button>
        )}
      </div>
      {width > 0 && (
        <Picture
          level={level}
          column={column}
          width={width}
          height={width < 500 ? 280 : 164}
          isStale={isStale}
          onPick={pick}
        />
      )}
      <FolderTable level={level} column={column} onPick={pick} />
    </>
  );
}

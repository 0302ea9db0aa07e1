import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { commonText } from "../../messages/common";
import { editText } from "../../messages/edit";
import { mapText } from "../../messages/map";
import { type FolderShares, type Level, pathOf, type Share } from "../../model/shares";
import { useText } from "../../ui/context";
import { proposeFor } from "../edits/propose";
import { useWorkspace } from "../workspace/workspace";
import { CappedRows } from "./load-table";
import { useShareNames } from "./share-names";

interface FolderTableProps {
  level: Level;
  /** Of the shares that it is sorted by. */
  column: number;
  onPick(folder: FolderShares): void;
}

/** The figures of the picture. */
export function FolderTable({ level, column, onPick }: FolderTableProps): VNode {
  const t = useText(mapText);
  const names = useShareNames(level);
  const sizeOf = (folder: FolderShares): number => (pathOf(folder) ? (folder.shares[column]?.all ?? 0) : -1);
  const folders = useMemo(() => level.contents.toSorted((a, b) => sizeOf(b) - sizeOf(a)), [level, column]);
  return (
    <table class="folders">
      <thead>
        <tr>
          <th>{t.folder}</th>
          {names.headings.map((heading, at) => (
            <th key={at} class="number" aria-sort={at === column ? "descending" : undefined}>
              {heading}
            </th>
          ))}
          <th class="edits">{t.actions}</th>
        </tr>
      </thead>
      <tbody>
        <CappedRows items={folders}>
          {(folder) => (
            <tr key={pathOf(folder)}>
              <th scope="row">
                <button type="button" class="link" onClick={() => onPick(folder)}>
                  {names.folder(folder)}
                </button>
              </th>
              {folder.shares.map((share, at) => (
                <ShareFigures key={at} share={share} />
              ))}
              <td class="edits">
                {!["", level.folder].includes(pathOf(folder)) && (
                  <FolderEdits folder={folder} label={names.folder(folder)} />
                )}
              </td>
            </tr>
          )}
        </CappedRows>
      </tbody>
    </table>
  );
}

function ShareFigures({ share: { all, blocked, unchecked } }: { share: Share }): VNode {
  const t = useText(mapText);
  const { number } = useText(commonText);
  return (
    <td class={all ? "number" : "number muted"}>
      {number(all)} {blocked > 0 && <small class="blocked">{t.blocked(blocked)}</small>}{" "}
      {unchecked > 0 && <small>{t.unchecked(unchecked)}</small>}
    </td>
  );
}

function FolderEdits({ folder, label }: { folder: FolderShares; label: string }): VNode {
  const workspace = useWorkspace();
  const t = useText(editText);
  const { all, blocked, unchecked } = folder.shares[0] as Share;
  const canChange = { blocked: all > blocked + unchecked, allowed: blocked > 0 };
  return (
    <>
      {(["blocked", "allowed"] as const).map((verdict) => (
        <button
          key={verdict}
          type="button"
          class="link"
          disabled={!canChange[verdict]}
          aria-label={`${t.wishes[verdict]} ${label}`}
          onClick={() => proposeFor(workspace, [{ kind: "folder", name: pathOf(folder) }], verdict)}
        >
          {t.ask[verdict]}
        </button>
      ))}
    </>
  );
}

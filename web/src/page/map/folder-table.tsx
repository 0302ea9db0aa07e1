import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { commonText } from "../../messages/common";
import { editText } from "../../messages/edit";
import { mapText } from "../../messages/map";
import type { FolderShares, Level, Share } from "../../model/shares";
import { useText } from "../../ui/context";
import { proposeFor } from "../edits/propose";
import { useWorkspace } from "../workspace/workspace";
import { CappedRows } from "./load-table";
import { useShareNames } from "./share-names";

interface FolderTableProps {
  level: Level;
  /** Of the shares that it is sorted by. */
  column: number;
  onPick(folders: FolderShares[]): void;
}

/** The figures of the picture, for every folder. */
export function FolderTable({ level, column, onPick }: FolderTableProps): VNode {
  const t = useText(mapText);
  const names = useShareNames(level);
  const sizeOf = ({ shares }: FolderShares): number => shares[column]?.all ?? 0;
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
            <tr key={folder.branch.name}>
              <th scope="row">
                <button type="button" class="link" onClick={() => onPick([folder])}>
                  {names.folder(folder.branch.name)}
                </button>
              </th>
              {folder.shares.map((share, at) => (
                <ShareFigures key={at} share={share} />
              ))}
              <td class="edits">
                {folder.branch.name !== level.folder && (
                  <FolderEdits folder={folder} label={names.folder(folder.branch.name)} />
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

function FolderEdits({ folder: { branch, shares }, label }: { folder: FolderShares; label: string }): VNode {
  const workspace = useWorkspace();
  const t = useText(editText);
  const { all, blocked, unchecked } = shares[0] as Share;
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
          onClick={() => proposeFor(workspace, [{ kind: "folder", name: branch.name }], verdict)}
        >
          {t.ask[verdict]}
        </button>
      ))}
    </>
  );
}

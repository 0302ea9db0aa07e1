import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { verdictOf } from "../../matcher/codes";
import type { Target } from "../../matcher/operations";
import { editText } from "../../messages/edit";
import { mapText } from "../../messages/map";
import { type Branch, hasSubfolders } from "../../model/structure";
import { useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { proposeFor } from "../edits/propose";
import { proposeBlockingParameters } from "../edits/propose-many";
import { useWorkspace } from "../workspace/workspace";
import { type Arrange, CappedRows, LoadTable, ShareCell, SumCells } from "./load-table";
import { readable } from "./readable";
import type { CheckedList } from "./use-checked-list";

export interface BranchesProps extends CheckedList {
  kind: "folder" | "parameter";
}

/** The tree of folders, or the table of parameters. */
export function Parameters(props: BranchesProps): VNode {
  const t = useText(mapText);
  const { kind, structure, weights } = props;
  const ticked = useSignal<readonly string[]>([]);
  const branches = kind === "folder" ? structure.folders : structure.parameters;
  if (branches.length === 0) return <p class="muted">{kind === "folder" ? t.noUrls : t.noParameters}</p>;
  return (
    <div class="scroller branches">
      {kind === "parameter" && (
        <BlockTicked names={branches.map(({ name }) => name).filter((name) => ticked.value.includes(name))} />
      )}
      <LoadTable subject={t[kind]} measures={weights?.all ?? []} others={[t.blockedShare, t.actions]}>
        {(arrange) => <Level {...props} branches={branches} arrange={arrange} depth={0} ticked={ticked} />}
      </LoadTable>
    </div>
  );
}

function BlockTicked({ names }: { names: string[] }): VNode {
  const workspace = useWorkspace();
  const t = useText(editText);
  return (
    <div class="row block-ticked">
      {names.length === 0 ? (
        <small>{t.facetsHint}</small>
      ) : (
        <button type="button" onClick={() => proposeBlockingParameters(workspace, names)}>
          {t.blockTicked(names.length)}
        </button>
      )}
    </div>
  );
}

interface LevelProps extends BranchesProps {
  arrange: Arrange;
  depth: number;
  /** The names of the parameters that are to be blocked together. */
  ticked: Signal<readonly string[]>;
}

function Level({ branches, ...props }: LevelProps & { branches: Branch[] }): VNode {
  const { weights, arrange } = props;
  const loaded = useMemo(
    () =>
      branches.map((branch) => ({
        branch,
        sums: [branch.indexes.length, ...(weights?.loadOf(branch.indexes) ?? []).map(({ sum }) => sum)],
      })),
    [branches, weights],
  );
  return (
    <CappedRows items={arrange(loaded)}>
      {(item) => <BranchRow key={item.branch.name} {...props} {...item} />}
    </CappedRows>
  );
}

function BranchRow({ branch, sums, ...props }: LevelProps & { branch: Branch; sums: number[] }): VNode {
  const workspace = useWorkspace();
  const t = useText(mapText);
  const edit = useText(editText);
  const { kind, structure, codes, depth, ticked } = props;
  const { name, indexes } = branch;
  const { filter } = workspace.playground;
  const [isOpen, setOpen] = useState(false);
  const subfolders = useMemo(() => [] as Branch[], [isOpen, branch]);
  const isParent = useMemo(() => kind === "folder" && hasSubfolders(structure, branch), [branch]);
  const counts = { allowed: 0, blocked: 0, invalid: 0, "out-of-scope": 0 };
  for (const index of indexes) counts[verdictOf(codes[index] as number)]++;
  const isRoot = kind === "folder" && name === "/";
  const label = isRoot ? t.topLevel : shorten(readable(name), 120);
  const isShown = filter.subset.value?.label === label;
  const targets: Target[] =
    kind === "folder"
      ? [{ kind, name }]
      : [
          { kind, name },
          { kind: "combined", name },
        ];
  return (
    <>
      <tr>
        <th scope="row">
          <div class="branch" style={{ paddingLeft: `${18 * depth}px` }}>
            {kind === "parameter" && (
              <label class="tick">
                <input
                  type="checkbox"
                  aria-label={edit.tick(label)}
                  checked={ticked.value.includes(name)}
                  onChange={({ currentTarget }) =>
                    (ticked.value = currentTarget.checked
                      ? [...ticked.value, name]
                      : ticked.value.filter((each) => each !== name))
                  }
                />
              </label>
            )}
            {kind === "folder" && (
              <button
                type="button"
                class="quiet twisty"
                disabled={!isParent}
                aria-label={label}
                aria-expanded={isOpen}
                onClick={() => setOpen(!isOpen)}
              />
            )}
            <button
              type="button"
              class="item"
              aria-pressed={isShown}
              onClick={() => (isShown ? filter.clear() : filter.show(label, indexes))}
            >
              {isRoot ? label : <code>{label}</code>}
            </button>
          </div>
        </th>
        <SumCells sums={sums} />
        <ShareCell part={counts.blocked} whole={indexes.length} />
        <td class="edits">
          {(["blocked", "allowed"] as const).map((verdict) => (
            <button
              key={verdict}
              type="button"
              class="link"
              disabled={isRoot || counts[verdict === "blocked" ? "allowed" : "blocked"] === 0}
              aria-label={`${edit.wishes[verdict]} ${label}`}
              onClick={() => proposeFor(workspace, targets, verdict)}
            >
              {edit.ask[verdict]}
            </button>
          ))}
        </td>
      </tr>
      {isOpen && <Level {...props} branches={subfolders} depth={depth + 1} />}
    </>
  );
}

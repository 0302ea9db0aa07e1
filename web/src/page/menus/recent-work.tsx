import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { workText } from "../../messages/work";
import type { Listed } from "../../storage/library";
import { useText } from "../../ui/context";
import { Capped } from "../workspace/capped";
import { MenuItem } from "../workspace/dropdown";
import { useQuery } from "../workspace/use-query";
import { detailsOf } from "../workspace/work-details";
import { useWorkspace } from "../workspace/workspace";

export function RecentWork({ close }: { close(): void }): VNode {
  const { session, navigation, playground, notices } = useWorkspace();
  const t = useText(workText);
  const { value: entries } = useQuery(() => session.library.list(), []);
  const { value: isChangedElsewhere } = useQuery(() => session.isChangedElsewhere(), []);
  // A deleted entry keeps its room, or the second half of a double click would meet the next one.
  const [asked, setAsked] = useState<Record<string, "deleting" | "deleted">>({});
  const restorable = session.deletions.value.map(({ id }) => id);
  const isDeleted = ({ id }: Listed): boolean => asked[id] === "deleting" || restorable.includes(id);

  async function remove({ id }: Listed): Promise<void> {
    setAsked((before) => ({ ...before, [id]: "deleting" }));
    await navigation.delete(id).catch((error) => notices.fail("page", error));
    // One that was damaged cannot be brought back.
    if (session.deletions.peek().some((deletion) => deletion.id === id))
      setAsked((before) => ({ ...before, [id]: "deleted" }));
  }

  const details = (entry: Listed): string =>
    [
      detailsOf(entry, playground.language.value),
      entry.id === session.id && (isChangedElsewhere ? t.changedElsewhere : t.isOpen),
    ]
      .filter(Boolean)
      .join(" · ");

  return (
    <>
      <h2>{t.recentWork}</h2>
      <Capped items={entries ?? []} step={6} class="plain recent">
        {(entry) => (
          <>
            <div class={isDeleted(entry) ? "deleted" : undefined} inert={isDeleted(entry)}>
              <MenuItem close={close} run={() => navigation.openWork(entry.id)}>
                <span>
                  {entry.name && <b>{entry.name} </b>}
                  {entry.title || (entry.name ? "" : "robots.txt")}
                </span>
                <small>{details(entry)}</small>
              </MenuItem>
              <button type="button" class="quiet" onClick={() => remove(entry)}>
                {t.delete}
              </button>
            </div>
            {isDeleted(entry) && <p class="muted">{t.wasDeleted}</p>}
          </>
        )}
      </Capped>
      {entries?.every(isDeleted) && <p class="muted">{t.noRecentWork}</p>}
    </>
  );
}

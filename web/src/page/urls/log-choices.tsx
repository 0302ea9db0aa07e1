import type { VNode } from "preact";
import type { FieldChoice } from "../../files/basics/protocol";
import { logText } from "../../messages/logs";
import { changeSource } from "../../model/list-edits";
import type { LogSummary } from "../../model/sources/log-summary";
import type { ShownRole, Source } from "../../model/sources/source";
import { useIsPaper, usePlayground, useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { useWorkspace } from "../workspace/workspace";

/** Says whether Google's and Bing's requests came from their addresses. Without `only`, the tick is for all logs. */
export function Addresses({ log, only }: { log: LogSummary; only?: Source }): VNode {
  const playground = usePlayground();
  const t = useText(logText);
  const isPaper = useIsPaper();
  const day = t.rangesDay(log.rangesDate ?? "");
  const sources = playground.sources.value;
  const isMeant = ({ id, content }: Source): boolean => Boolean(content.log) && (!only || id === only.id);
  const counts = !sources.some((source) => isMeant(source) && source.skipsUnlisted);
  const toggle = (): unknown =>
    playground.change({
      sources: sources.map((source) => (isMeant(source) ? { ...source, skipsUnlisted: counts } : source)),
    });
  const hasUnlisted = log.crawlers.some(({ unlisted }) => unlisted > 0);
  const sentences = [
    ...log.crawlers.map(({ name, unlisted, checked }) => checked > 0 && t.unlisted(name, unlisted, checked, day)),
    hasUnlisted && t.unlistedMeans,
    log.seemsProxied && t.proxied(day),
  ].filter(Boolean);
  return (
    <>
      {sentences.length > 0 && <p>{sentences.join(" ")}</p>}
      {hasUnlisted && !isPaper && (
        <label class="tick">
          <input type="checkbox" checked={counts} onChange={toggle} />
          {t.countUnlisted}
        </label>
      )}
    </>
  );
}

/** Shows how a log was read, and reads it again with another field. */
export function LogReading({ source: { id, name, content } }: { source: Source }): VNode | null {
  const { playground, tasks, files, openLogs } = useWorkspace();
  const t = useText(logText);
  const reading = content.log?.reading;
  const open = openLogs.value.get(id);
  if (!reading) return null;
  const choose = (role: ShownRole, field: string): Promise<void> =>
    tasks.run(
      "add",
      async (progress) => {
        if (!open) return;
        const choice: FieldChoice = { shape: open.fields.shape, fields: { ...content.log?.chosen, [role]: field } };
        const { content: read } = await files.readOne({ name, data: open.data }, progress, choice);
        changeSource(playground, id, { content: { ...read, log: read.log && { ...read.log, chosen: choice.fields } } });
      },
      name,
    );
  const isNeeded = (role: ShownRole): boolean => role === "target" || role === "agent";
  return (
    <section>
      <b>{t.howRead}</b>
      <table class="reading">
        <tbody>
          {reading.map(({ role, field, value }) => (
            <tr key={role}>
              <th scope="row">{t.roles[role]}</th>
              <td>
                <code>{shorten(value, 80) || "–"}</code>
              </td>
              <td>
                {open ? (
                  <select
                    aria-label={t.fieldFor(t.roles[role])}
                    value={field}
                    onChange={({ currentTarget }) => {
                      void choose(role, currentTarget.value);
                      currentTarget.value = field; // until the file has been read with it
                    }}
                  >
                    {!isNeeded(role) && <option value="">{t.noField}</option>}
                    {open.fields.all.map((each) => (
                      <option key={each.name} value={each.name}>
                        {`${shorten(each.name, 40)}: ${shorten(each.value, 40)}`}
                      </option>
                    ))}
                  </select>
                ) : (
                  <small>{shorten(field, 40)}</small>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {!open && <small>{t.chooseAgain}</small>}
    </section>
  );
}

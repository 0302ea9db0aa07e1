import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { blobOf, fromBase64 } from "../../bytes/packing";
import type { ListChoice } from "../../files/basics/protocol";
import { readingText } from "../../messages/reading";
import { sourceText } from "../../messages/sources";
import { changeSource } from "../../model/list-edits";
import { withRole, withRolesOf } from "../../model/sources/columns";
import { ROLES, type Role } from "../../model/sources/headings";
import { wordsToConfirm } from "../../model/sources/letters";
import type { SkippedRows } from "../../model/sources/source";
import { type Choice, cellAt, type Source, urlAt } from "../../model/sources/source";
import { usePlayground, useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { nameOfSource, plainNameOf } from "../../ui/source-names";
import { EncodingChoice } from "../workspace/encoding-choice";
import { Modal } from "../workspace/modal";
import { Offer } from "../workspace/say";
import { useWorkspace } from "../workspace/workspace";

// How a list or a table was read, and the ways to read it otherwise.

const SHOWN_ROWS = 5;
const OFFERED_CHOICES = 6;

/** Returns null where the file is not at hand, as after a link. */
function useRereading({ id, name, content }: Source): ((choice: ListChoice) => Promise<void>) | null {
  const { playground, tasks, files } = useWorkspace();
  const { file, encoding, chosen, all } = content.choices ?? {};
  if (!file) return null;
  return (choice) =>
    tasks.run("add", async (progress) => {
      const earlier = { encoding, place: content.isUnconfirmed ? undefined : chosen };
      const read = await files.readOne({ name, data: blobOf(fromBase64(file)) }, progress, { ...earlier, ...choice });
      const isSameTable = read.content.choices?.all[read.content.choices.chosen]?.table === all?.[chosen ?? 0]?.table;
      changeSource(playground, id, { content: isSameTable ? withRolesOf(read.content, content) : read.content });
    });
}

function useChoiceLabel(): (choice: Choice) => string {
  const t = useText(readingText);
  return ({ table, column, header }) =>
    [table, column ? t.column(column, shorten(header, 60)) : !table && t.wholeLines].filter(Boolean).join(", ");
}

/** Says where the URLs were taken from, and reads the file again for another place. */
export function UrlColumn({ source }: { source: Source }): VNode | null {
  const t = useText(readingText);
  const reread = useRereading(source);
  const labelOf = useChoiceLabel();
  const { all = [], chosen = 0 } = source.content.choices ?? {};
  const taken = all[chosen];
  if (!taken || (all.length === 1 && !taken.table && !taken.column)) return null;
  if (!reread || all.length === 1) return <span>{`${t.takenFrom} ${labelOf(taken)}. `}</span>;
  return (
    <label>
      {t.takenFrom}{" "}
      <select value={chosen} onChange={({ currentTarget }) => reread({ place: Number(currentTarget.value) })}>
        {all.map((choice, place) => (
          <option key={place} value={place}>
            {labelOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

export const asksAboutEncoding = ({ content }: Source): boolean =>
  Boolean(content.choices?.hasUnfitBytes) || wordsToConfirm(content).length > 0;

/** Only for a file whose bytes did not fit UTF-8. After a link the file is not at hand, and the question still stands. */
export function ListEncoding({ source }: { source: Source }): VNode | null {
  const playground = usePlayground();
  const reread = useRereading(source);
  const name = plainNameOf(source, useText(sourceText));
  const t = useText(readingText);
  const { encoding, hasUnfitBytes } = source.content.choices ?? {};
  const words = wordsToConfirm(source.content).map((word) => shorten(word, 40));
  if (words.length === 0 && (!reread || !encoding)) return null;
  const { hasUnconfirmedLetters: _, ...content } = source.content;
  return (
    <div>
      {shorten(name, 60)}:{" "}
      {reread && encoding && (
        <EncodingChoice current={encoding} fits={!hasUnfitBytes} onChoose={(other) => reread({ encoding: other })} />
      )}
      {words.length > 0 && (
        <div>
          {t.checkLetters} <b>{words.join(", ")}</b>
          {" · "}
          <Offer run={() => changeSource(playground, source.id, { content })}>{t.lettersAreRight}</Offer>
        </div>
      )}
    </div>
  );
}

/** Stands until the user has answered. */
export function ColumnQuestion({ source }: { source: Source }): VNode {
  const playground = usePlayground();
  const t = useText(readingText);
  const name = nameOfSource(source, playground.sources.value, useText(sourceText));
  const reread = useRereading(source);
  const labelOf = useChoiceLabel();
  const { isUnconfirmed: _, ...content } = source.content;
  const { all = [], chosen = 0 } = content.choices ?? {};
  const confirm = (): unknown => changeSource(playground, source.id, { content });
  const taken = all[chosen];
  const others = all.slice(0, OFFERED_CHOICES).map(
    (choice, place) =>
      reread &&
      place !== chosen && (
        <span key={place}>
          <Offer run={() => reread({ place })}>{t.takeInstead(labelOf(choice))}</Offer>
          {" · "}
        </span>
      ),
  );
  return (
    <div>
      <b>{t.whereUrls(name)}</b> {t.forNow(taken ? labelOf(taken) : content.urlHeader, shorten(urlAt(content, 0), 80))}{" "}
      <Offer run={confirm}>{t.confirm}</Offer>
      {" · "}
      {others}
      <ShowReading source={source} />
    </div>
  );
}

export function ShowReading({ source }: { source: Source }): VNode | null {
  const t = useText(readingText);
  const { shownReading } = useWorkspace();
  if (source.content.kind !== "table") return null;
  const roles = source.content.columns.flatMap(({ header, role }, at) =>
    role && header !== t.roles[role] ? `${shorten(header, 30) || t.column(at + 2, "")} → ${t.roles[role]}` : [],
  );
  return (
    <>
      {roles.length > 0 && `${roles.slice(0, 6).join(", ")}. `}
      <Offer run={() => (shownReading.value = source.id)}>{t.show}</Offer>
    </>
  );
}

export function ReadingDialog(): VNode | null {
  const { playground, shownReading } = useWorkspace();
  const t = useText(readingText);
  const names = useText(sourceText);
  const source = playground.sources.value.find(({ id }) => id === shownReading.value);
  if (!source) return null;
  const { isUnconfirmed, ...content } = source.content;
  const title = t.title(shorten(nameOfSource(source, playground.sources.value, names), 60));
  return (
    <Modal title={title} onClose={() => (shownReading.value = "")}>
      {(close) => {
        const finish = (): void => {
          if (isUnconfirmed) changeSource(playground, source.id, { content });
          close();
        };
        return (
          <div class="stack dialog-body">
            <p>{t.about}</p>
            <FirstRows source={source} />
            <UrlColumn source={source} />
            <ListEncoding source={source} />
            <div class="row">
              <button type="button" class="primary" onClick={finish}>
                {isUnconfirmed ? t.confirm : t.done}
              </button>
            </div>
          </div>
        );
      }}
    </Modal>
  );
}

function FirstRows({ source }: { source: Source }): VNode {
  const t = useText(readingText);
  const { content } = source;
  const { columns, urlColumn, urlHeader, rowCount } = content;
  const headings = columns.map(({ header }) => header).toSpliced(urlColumn, 0, urlHeader);
  const roles = columns.map((_, column) => <RoleChoice key={column} source={source} column={column} />);
  const rows = Array.from({ length: Math.min(rowCount, SHOWN_ROWS) }, (_, row) =>
    columns.map((_, column) => cellAt(content, row, column)).toSpliced(urlColumn, 0, urlAt(content, row)),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="first-rows" tabIndex={0} aria-label={t.firstRows}>
      <table>
        <thead>
          <tr>
            {roles.toSpliced(urlColumn, 0, <b>{t.url}</b>).map((role, at) => (
              <td key={at}>{role}</td>
            ))}
          </tr>
          <tr>
            {headings.map((heading, at) => (
              <th key={at} scope="col">
                {shorten(heading, 40) || t.column(at + 1, "")}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, at) => (
                <td key={at} class="cell">
                  {shorten(cell, 60)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function RoleChoice({ source, column }: { source: Source; column: number }): VNode {
  const playground = usePlayground();
  const t = useText(readingText);
  const reread = useRereading(source);
  const { content } = source;
  const { header = "", role = "" } = content.columns[column] ?? {};
  const number = column < content.urlColumn ? column + 1 : column + 2;
  const { all = [], chosen = 0 } = content.choices ?? {};
  const place = all.findIndex((choice) => choice.table === all[chosen]?.table && choice.column === number);
  const choose = (value: string): unknown =>
    value === "url"
      ? reread?.({ place })
      : changeSource(playground, source.id, { content: withRole(content, column, value as Role) });
  return (
    <select
      class={role ? "has-role" : undefined}
      aria-label={t.roleOf(header || t.column(number, ""))}
      value={role}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    >
      {reread && place >= 0 && <option value="url">{t.url}</option>}
      {ROLES.map((each) => (
        <option key={each} value={each}>
          {t.roles[each]}
        </option>
      ))}
    </select>
  );
}

/** Stands until the user has dismissed it. */
export function UntestedRows({ source }: { source: Source }): VNode | null {
  const playground = usePlayground();
  const t = useText(readingText);
  const name = nameOfSource(source, playground.sources.value, useText(sourceText));
  const [isOpen, setOpen] = useState(false);
  const { untested, ...content } = source.content;
  if (!untested) return null;
  const { count, rows } = untested;
  return (
    <div>
      {t.untested(count, name)} {count > 1 && <Offer run={() => setOpen(!isOpen)}>{t.showRows}</Offer>}
      {count > 1 && " · "}
      <Offer run={() => changeSource(playground, source.id, { content })}>{t.dismiss}</Offer>
      {(isOpen || count === 1) && <SkippedList rows={rows} count={count} />}
    </div>
  );
}

export function SkippedList({ rows, count }: SkippedRows): VNode {
  const t = useText(readingText);
  return (
    <ul class="plain">
      {rows.map(({ row, text, url }, i) => (
        <li key={i}>
          {t.row(row)}:{" "}
          {url && url !== text && (
            <>
              <b>{url}</b> {t.within}{" "}
            </>
          )}
          <code>{text}</code>
        </li>
      ))}
      {count > rows.length && <li>…</li>}
    </ul>
  );
}

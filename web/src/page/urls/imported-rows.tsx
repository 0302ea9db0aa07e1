import type { VNode } from "preact";
import { openLineOf, PENDING, resultOf } from "../../matcher/codes";
import { commonText } from "../../messages/common";
import { resourceText } from "../../messages/resources";
import { type SourceText, sourceText } from "../../messages/sources";
import type { ListColumn } from "../../model/list-columns";
import { isSuggestion, type Row } from "../../model/project/rows";
import { HIGHEST_HEADERS } from "../../model/sources/figures";
import { VISIT_ROLES } from "../../model/sources/headings";
import { REQUEST_HEADERS } from "../../model/sources/logs";
import { isResourceKind, RESOURCE_HEADER } from "../../model/sources/resources";
import { usePlayground, useText } from "../../ui/context";
import { classes, shorten } from "../../ui/parts";
import { expectationLabel, reasonLabel } from "../../ui/url-labels";
import { useWorkspace } from "../workspace/workspace";

/** Why shows all columns of the selected row. */
const SHOWN_COLUMNS = 30;

export function headingOf(header: string, t: SourceText): string {
  if (header === RESOURCE_HEADER) return t.resourceHeading;
  const role = VISIT_ROLES.find((each) => HIGHEST_HEADERS[each] === header);
  if (role) return t.highestHeadings[role];
  return t.requestHeadings[(REQUEST_HEADERS as readonly string[]).indexOf(header)] ?? header;
}

export function Headings(): VNode {
  const columns = usePlayground().filter.columns.value;
  const t = useText(sourceText);
  return (
    <tr aria-rowindex={1}>
      <th class="verdict-cell">{t.verdict}</th>
      <Heading name="URL" order="" style="url-cell" />
      <th class="reason-cell">{t.rule}</th>
      {columns.slice(0, SHOWN_COLUMNS).map(({ key, header, measure, isNumber }, i) => (
        <Heading
          key={key}
          name={measure?.kind === "requests" ? t.requestsHeading : headingOf(header, t) || `#${i + 1}`}
          order={key}
          style={isNumber ? "number" : "text-cell"}
        />
      ))}
      {columns.length > SHOWN_COLUMNS && <th class="text-cell">{t.moreColumns(columns.length - SHOWN_COLUMNS)}</th>}
    </tr>
  );
}

/** Clicks sort one way, then the other, and then not at all. Numbers begin with the largest. */
function Heading({ name, order: key, style }: { name: string; order: string; style: string }): VNode {
  const { order } = usePlayground().filter;
  const own = order.value?.key === key ? order.value : null;
  const first = style === "number";
  const next = own && own.isDescending !== first ? null : { key, isDescending: own ? !first : first };
  return (
    <th class={style} aria-sort={own ? (own.isDescending ? "descending" : "ascending") : undefined}>
      <button type="button" class="quiet" title={name} onClick={() => (order.value = next)}>
        {shorten(name, 80)}
      </button>
    </th>
  );
}

interface ImportedRowProps {
  position: number;
  place: number;
  isSelected: boolean;
}

export const rowId = (position: number): string => `imported-${position}`;

export function ImportedRow({ position, place, isSelected }: ImportedRowProps): VNode | null {
  const { playground, sharedOrigin } = useWorkspace();
  const t = useText(commonText);
  const answers = playground.answers.value;
  const rows = playground.rows.value;
  const origin = sharedOrigin.value;
  const row = rows.at(playground.typed.value.length + place);
  if (!row) return null;
  // Older answers stay until the new ones are in. The imported rows are the last of either list.
  const index = (answers?.rows.length ?? 0) - playground.derived.imported.value.length + place;
  const code = answers?.rows.at(index)?.url === row.url ? answers.results.codeAt(index) : PENDING;
  const result = code === PENDING ? null : resultOf(row.url, code);
  const unmet = (result && row.marks.length > 0 && answers?.results.unmetAt(index)) || [];
  const isRelated = result && openLineOf(code) && openLineOf(code) === playground.cursorLine.value;
  const doubt = result ? playground.doubts.value.get(index)?.says[playground.language.value] : undefined;
  const data = result && {
    "data-url": row.url,
    "data-verdict": result.verdict,
    "data-line": result.line,
    "data-doubt": doubt,
  };
  return (
    <tr
      id={rowId(position)}
      class={classes(isRelated ? "related" : "", unmet.length > 0 && "broken")}
      aria-rowindex={position + 2}
      aria-selected={isSelected}
      data-position={position}
    >
      <td class="verdict-cell">
        {result && (
          <span class={`verdict ${doubt ? "doubted" : result.verdict}`} {...(playground.isCurrent.value && data)}>
            {t.verdicts[result.verdict]}
          </span>
        )}
      </td>
      <td class="url-cell" title={shorten(row.url, 1000)}>
        <div>
          <code>
            <bdi dir="ltr">
              {shorten(origin && row.url.startsWith(`${origin}/`) ? row.url.slice(origin.length) : row.url)}
            </bdi>
          </code>
          {doubt ? <small title={doubt}>{doubt}</small> : <Remark row={row} unmet={unmet} />}
        </div>
      </td>
      <td class="reason-cell">{result && reasonLabel(result, t)}</td>
      <Cells place={place} columns={playground.filter.columns.value} />
    </tr>
  );
}

function Remark({ row, unmet }: { row: Row; unmet: string[] }): VNode | null {
  const crawler = usePlayground().crawlerName.value;
  const t = useText(commonText);
  const text = isSuggestion(row) ? t.suggested : expectationLabel(row.marks, unmet, crawler, t);
  return text ? <small title={text}>{text}</small> : null;
}

export function useCellText(): (column: ListColumn, place: number) => string {
  const { number } = useText(commonText);
  const { kinds } = useText(resourceText);
  return (column, place) => {
    const { value, others } = column.cellAt(place);
    if (column.header === RESOURCE_HEADER && isResourceKind(value)) return kinds[value];
    return typeof value === "number" ? number(value) : shorten(value, 160) + (others ? ` (+${number(others)})` : "");
  };
}

function Cells({ place, columns }: { place: number; columns: readonly ListColumn[] }): VNode {
  const textOf = useCellText();
  return (
    <>
      {columns.slice(0, SHOWN_COLUMNS).map((column) => {
        const text = textOf(column, place);
        return (
          <td key={column.key} class={column.isNumber ? "number" : undefined} title={text}>
            {text}
          </td>
        );
      })}
      {columns.length > SHOWN_COLUMNS && <td />}
    </>
  );
}

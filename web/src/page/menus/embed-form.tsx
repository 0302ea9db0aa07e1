import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { distinctNames, MOST_COLUMNS } from "../../embed/options";
import { shareText } from "../../messages/share";
import { useText } from "../../ui/context";
import { useWorkspace } from "../workspace/workspace";

/** Two search engines and an AI crawler: most files treat them differently. */
const FIRST_COMPARED = ["Googlebot", "bingbot", "GPTBot"];

const byName = (a: string, b: string): number => a.localeCompare(b, "en", { ignorePunctuation: true });

/** The choices for the form of an embed. */
export function EmbedForm(): VNode {
  const { embedForm, playground } = useWorkspace();
  const t = useText(shareText);
  const form = embedForm.value;
  const { isCompact, crawlers } = form;
  const own = playground.crawlerName.value;
  const compare = (names: readonly string[]): void => {
    embedForm.value = { ...form, crawlers: distinctNames(names) };
  };
  const places = crawlers.length > 0 ? [...crawlers, ""].slice(0, MOST_COLUMNS) : [];
  const unticked = useRef<readonly string[]>([own, ...FIRST_COMPARED]);
  const toggleComparison = (): void => {
    if (crawlers.length > 0) unticked.current = crawlers;
    compare(crawlers.length > 0 ? [] : unticked.current);
  };
  /** A crawler that has a column already changes places with this one. */
  const put = (name: string, place: number): void =>
    compare(
      places.map((each, at) => (at === place ? name : each === name && name !== "" ? (places[place] ?? "") : each)),
    );
  const known = [...new Set([own, ...crawlers, ...playground.catalogue.value.map(({ name }) => name)])].sort(byName);
  return (
    <>
      <div class="row">
        <label class="tick">
          <input
            type="checkbox"
            checked={isCompact}
            onChange={() => (embedForm.value = { ...form, isCompact: !isCompact })}
          />
          {t.compact}
        </label>
        <label class="tick">
          <input type="checkbox" checked={crawlers.length > 0} onChange={toggleComparison} />
          {t.compareCrawlers}
        </label>
      </div>
      {places.length > 0 && (
        <div class="row compared">
          {places.map((chosen, place) => (
            <select
              key={place}
              aria-label={t.column(place + 1)}
              value={chosen}
              onChange={({ currentTarget }) => put(currentTarget.value, place)}
            >
              <option value="">{chosen ? t.noColumn : t.addColumn}</option>
              {known.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          ))}
        </div>
      )}
    </>
  );
}

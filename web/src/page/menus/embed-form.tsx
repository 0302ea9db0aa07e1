import type { VNode } from "preact";
import { columnOf, MOST_COLUMNS } from "../../embed/options";
import { shareText } from "../../messages/share";
import { useText } from "../../ui/context";
import { useWorkspace } from "../workspace/workspace";

/** Two search engines and an AI crawler: most files treat them differently. */
const FIRST_COMPARED = ["Googlebot", "bingbot", "GPTBot"];

/** The choices for the form of an embed. */
export function EmbedForm(): VNode {
  const { embedForm, playground } = useWorkspace();
  const t = useText(shareText);
  const form = embedForm.value;
  const { isCompact, crawlers } = form;
  const own = playground.crawlerName.value;
  const compare = (names: readonly string[]): void => {
    const distinct = names.filter((name, at) => name !== "" && columnOf(names, name) === at);
    embedForm.value = { ...form, crawlers: distinct };
  };
  const known = [...new Set([own, ...crawlers, ...playground.catalogue.value.map(({ name }) => name)])];
  const places = crawlers.length > 0 ? [...crawlers, ""].slice(0, MOST_COLUMNS) : [];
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
          <input
            type="checkbox"
            checked={crawlers.length > 0}
            onChange={() => compare(crawlers.length > 0 ? [] : [own, ...FIRST_COMPARED])}
          />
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
              onChange={({ currentTarget }) => compare(places.with(place, currentTarget.value))}
            >
              <option value="">{chosen ? t.noColumn : t.addColumn}</option>
              {known
                .filter((name) => name === chosen || !crawlers.includes(name))
                .sort((a, b) => a.localeCompare(b))
                .map((name) => (
                  <option key={name}>{name}</option>
                ))}
            </select>
          ))}
        </div>
      )}
    </>
  );
}

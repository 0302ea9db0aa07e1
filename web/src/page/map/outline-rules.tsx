import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Item, Label, Section } from "../../matcher/operations";
import { outlineText } from "../../messages/outline";
import { useIsPaper, usePlayground, useText } from "../../ui/context";
import { LineLink, shorten, spellOutBidi } from "../../ui/parts";
import { Few } from "./few";
import { Fold } from "./fold";
import { type Bundle, folded } from "./folding";

const isBundle = (entry: Bundle | Item): entry is Bundle => "items" in entry;

/** The rules of one purpose or shape, in a line or two. */
export function SectionRules({ section, platform }: { section: Section; platform: string }): VNode {
  const t = useText(outlineText);
  const { purpose, shape, items } = section;
  return (
    <li>
      <span class="muted">{purpose ? t.purpose(platform, purpose) : t.shapes[shape]}</span>
      <Rules items={items} start="" end="" />
    </li>
  );
}

function Rules({ items, start, end }: Bundle): VNode {
  const t = useText(outlineText);
  const entries = useMemo(() => (end ? items : folded(items, start)), [items]);
  // Without URLs, no picture needs the room.
  const first = usePlayground().rows.value.urlCount > 0 ? 10 : 20;
  const countOf = (some: (Bundle | Item)[]): number =>
    some.reduce((sum, entry) => sum + (isBundle(entry) ? entry.items.length : 1), 0);
  return (
    <Few items={entries} first={useIsPaper() ? 4 : first} more={(left) => t.more(countOf(left))}>
      {(entry, at) =>
        isBundle(entry) ? (
          <Fold
            key={entry.start + entry.end}
            label={
              entry.end
                ? t.repeated(entry.items.length, shown(entry.end))
                : t.within(entry.items.length, shown(entry.start))
            }
          >
            <Rules {...entry} />
          </Fold>
        ) : (
          <Rule key={at} item={entry} />
        )
      }
    </Few>
  );
}

/** Long paths often differ only at their ends. */
const shown = (text: string): string =>
  spellOutBidi(text.length > 44 ? `${text.slice(0, 24)}…${text.slice(-19)}` : text);

function Chip({ text, line }: Label): VNode {
  return (
    <LineLink line={line}>
      <code title={shorten(text)}>{shown(text)}</code>
    </LineLink>
  );
}

function Rule({ item }: { item: Item }): VNode {
  const t = useText(outlineText);
  const { exceptions } = item;
  if (exceptions.length === 0) return <Chip {...item} />;
  const chips = (
    <Few items={exceptions} first={12} more={(left) => t.more(left.length)}>
      {(exception, at) => <Chip key={at} {...exception} />}
    </Few>
  );
  return (
    <span class="together">
      <Chip {...item} />
      <span class="exceptions">
        {exceptions.length > 2 ? <Fold label={t.exceptions(exceptions.length)}>{chips}</Fold> : [t.except, chips]}
      </span>
    </span>
  );
}

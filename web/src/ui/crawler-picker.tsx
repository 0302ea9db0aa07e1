import type { VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { CrawlerFacts } from "../matcher/robots";
import { type CommonText, commonText } from "../messages/common";
import { usePlayground, useText } from "./context";

interface Choice {
  name: string;
  about: string;
  /** Is not in the catalogue. */
  isOwn?: boolean;
}

/** A header can only have been pasted, so it needs no second thought. */
const isHeader = (text: string): boolean => /\/\d|\(.*\)/.test(text);

/** The best match comes first, and the typed text itself last. */
function choicesFor(typed: string, catalogue: readonly CrawlerFacts[], t: CommonText): Choice[] {
  const search = typed.toLowerCase();
  const rankOf = ({ name, aliases, operator, purpose }: CrawlerFacts): number => {
    const names = [name, ...aliases].map((known) => known.toLowerCase());
    const tests = [
      names.includes(search),
      names.some((known) => known.startsWith(search)),
      names.some((known) => known.includes(search)),
      `${operator}\n${t.purposes[purpose]}`.toLowerCase().includes(search),
    ];
    return tests.indexOf(true);
  };
  const found = catalogue.filter((crawler) => rankOf(crawler) >= 0).sort((a, b) => rankOf(a) - rankOf(b));
  const choices: Choice[] = found.map(({ name, aliases, operator, purpose }) => ({
    name,
    about: [...aliases.filter((alias) => alias !== operator), operator, t.purposes[purpose]].join(" · "),
  }));
  const isKnown = typed === "" || isHeader(typed) || (found[0] && rankOf(found[0]) === 0);
  return isKnown ? choices : [...choices, { name: typed, about: t.ownToken, isOwn: true }];
}

/** A combobox. A name from the catalogue counts as soon as it is typed; any other must be chosen. */
export function CrawlerPicker(): VNode {
  const playground = usePlayground();
  const t = useText(commonText);
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const [typing, setTyping] = useState<{ text: string; before: string } | null>(null);
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);

  const found = choicesFor(typing?.text.trim() ?? "", playground.catalogue.value, t);
  const chosen = found[active < 0 && typing?.text.trim() ? 0 : active];
  const expanded = open && found.length > 0;

  useEffect(() => void list.current?.children[active]?.scrollIntoView({ block: "nearest" }), [active]);

  const choose = (crawler: string): unknown => playground.change({ crawler }, "crawler");

  function close(crawler?: string): void {
    if (crawler) choose(crawler);
    playground.history.endBurst();
    setTyping(null);
    setOpen(false);
    setActive(-1);
  }

  function type(text: string): void {
    const name = text.trim();
    const before = typing?.before ?? playground.crawler.peek();
    setTyping({ text, before });
    setOpen(true);
    setActive(-1);
    const isKnown = name !== "" && !choicesFor(name, playground.catalogue.peek(), t).some(({ isOwn }) => isOwn);
    choose(isKnown ? name : before);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      setOpen(true);
      setActive(Math.min(Math.max(active + step, 0), found.length - 1));
    } else if (event.key === "Enter") {
      close(chosen?.name);
    } else if (event.key === "Escape") {
      close(typing?.before);
    }
  }

  return (
    <div class="picker">
      <label for={id}>{t.crawler}</label>
      <input
        id={id}
        type="text"
        role="combobox"
        title={t.crawlerHint}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-autocomplete="list"
        aria-expanded={expanded}
        aria-controls={`${id}-list`}
        aria-activedescendant={expanded && active >= 0 ? `${id}-${active}` : undefined}
        value={typing?.text ?? playground.crawler.value}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onClick={() => setOpen(true)}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={() => close(typing && !chosen?.isOwn ? chosen?.name : undefined)}
      />
      <div
        id={`${id}-list`}
        ref={list}
        class="options"
        role="listbox"
        tabIndex={-1}
        aria-label={t.crawlerList}
        hidden={!expanded}
        onMouseDown={(event) => event.preventDefault()}
      >
        {expanded &&
          found.map((crawler, i) => (
            <div
              key={crawler.name}
              id={`${id}-${i}`}
              role="option"
              tabIndex={-1}
              aria-selected={crawler === chosen}
              onMouseUp={() => close(crawler.name)}
            >
              <span>{crawler.name}</span> <small>{crawler.about}</small>
            </div>
          ))}
      </div>
    </div>
  );
}

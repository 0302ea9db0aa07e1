import type { VNode } from "preact";
import type { Entry, HostOutcome, Outline, Section } from "../../matcher/operations";
import { outlineText } from "../../messages/outline";
import { tidyText } from "../../messages/tidy";
import { useIsPaper, useText } from "../../ui/context";
import { LineLink, shorten, spellOutBidi } from "../../ui/parts";
import { proposeTidying } from "../edits/propose";
import { CLUTTER_KINDS } from "../edits/tidy";
import { Offer } from "../workspace/say";
import { useWorkspace } from "../workspace/workspace";
import { Few } from "./few";
import { Fold } from "./fold";
import { SectionRules } from "./outline-rules";

interface FileOutlineProps {
  outline: Outline;
  /** How the file was served. */
  setup: { outcome: HostOutcome; status: number };
}

/** What a file closes, and for whom. */
export function FileOutline({ outline, setup }: FileOutlineProps): VNode {
  const t = useText(outlineText);
  const isPaper = useIsPaper();
  if (setup.outcome !== "file") {
    const isKnown = setup.outcome === "missing" || setup.outcome === "outage";
    return <p>{isKnown ? t.status(setup.status) : t.noFile}</p>;
  }
  if (setup.status >= 300) return <p>{t.status(setup.status)}</p>;
  const { entries, platform, unbound } = outline;
  return (
    <div class="outline" data-outline="">
      <Few items={entries} first={isPaper ? 3 : 6} more={(left) => t.moreGroups(left.length)}>
        {(entry, at) => (
          <div key={at} class={`entry ${entry.extent}`}>
            <Who entry={entry} isAlone={entries.length === 1 && unbound.length === 0} />
            <What entry={entry} platform={platform} />
          </div>
        )}
      </Few>
      <div class="small-print muted">
        {unbound.length > 0 && <Fold label={t.unbound(unbound.length)}>{unbound.toSorted().join(", ")}</Fold>}
        {!isPaper && <LeftOut outline={outline} />}
      </div>
    </div>
  );
}

/** A name with a comma must not read as two. */
function shownName(name: string): string {
  const shown = spellOutBidi(shorten(name, 40));
  return name.includes(",") ? `“${shown}”` : shown;
}

function Who({ entry, isAlone }: { entry: Entry; isAlone: boolean }): VNode {
  const t = useText(outlineText);
  const { agents, hasOthers, othersLine } = entry;
  const named = (name: string, line: number): VNode | string =>
    line > 0 ? <LineLink line={line}>{name}</LineLink> : name;
  if (isAlone) return <div class="who">{named(t.everybody, othersLine)}</div>;
  return (
    <div class="who">
      <Few items={agents} first={3} more={(left) => t.more(left.length)}>
        {({ name, line }, at) => (
          <span key={at}>{named(shownName(name) + (at < agents.length - 1 ? "," : ""), line)}</span>
        )}
      </Few>
      {hasOthers && <span>{named(agents.length > 0 ? t.andOthers : t.others, othersLine)}</span>}
    </div>
  );
}

function What({ entry, platform }: { entry: Entry; platform: string }): VNode {
  const t = useText(outlineText);
  const { extent, closingLine, blocked, allowed } = entry;
  const isClosed = closingLine > 0;
  // Each name leads to its own group, and the line is only the first one's.
  const isOneGroup = entry.agents.every(({ line }) => line === (entry.othersLine || entry.agents[0]?.line));
  const [exceptions, backAgain] = isClosed ? [allowed, blocked] : [blocked, allowed];
  const listOf = (sections: Section[]): VNode => (
    <ul class="plain">
      {sections.map((section) => (
        <SectionRules key={section.purpose || section.shape} section={section} platform={platform} />
      ))}
    </ul>
  );
  return (
    <div class="what">
      <p>
        <b>{t.extents[extent]}</b> {isClosed && isOneGroup && <LineLink line={closingLine} />}
      </p>
      {exceptions.length > 0 && listOf(exceptions)}
      {backAgain.length > 0 && <p>{isClosed ? t.blockedAnyway : t.allowedAnyway}</p>}
      {backAgain.length > 0 && listOf(backAgain)}
    </div>
  );
}

function LeftOut({ outline }: { outline: Outline }): VNode | null {
  const workspace = useWorkspace();
  const t = useText(outlineText);
  const tidy = useText(tidyText);
  const kinds = CLUTTER_KINDS.filter((kind) => outline[kind] > 0).map((kind) => tidy.kinds[kind](outline[kind]));
  if (kinds.length === 0) return null;
  return (
    <p>
      {t.leftOut(kinds)} <Offer run={() => proposeTidying(workspace)}>{tidy.offer}</Offer>
    </p>
  );
}

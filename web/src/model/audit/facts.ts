import { encodeText } from "../../bytes/text";
import type { Facts } from "../../engine/protocol";
import type { List } from "../project/list";
import type { Block, Row } from "../project/rows";
import type { Figures } from "../sources/figures";
import { FACT_ROLES } from "../sources/headings";
import type { Member } from "../sources/join";
import type { Weighing } from "../sources/measures";
import type { Content } from "../sources/source";
import { cellAt, reportsBlocks, type Source } from "../sources/source";

// The flags of internal/audit/observe.go.
const IGNORED = 1;
const IN_SITEMAP = 2;
const TYPICAL = 4;
const REPORTED = 8;
const INDEXED = 16;

function flagsOf(source: Source): number {
  if (!reportsBlocks(source.content)) return standsForSite(source) ? TYPICAL : 0;
  return /index/i.test(source.content.issue ?? "") ? REPORTED | INDEXED : REPORTED;
}

/** A log shows what crawlers ask for, and an export of Search Console's issues or of blocked URLs what is wrong. */
function standsForSite({ content: { kind, columns, issue, listsBlocked } }: Source): boolean {
  if (kind === "sitemap") return true;
  const isOfIssue =
    issue !== undefined || columns.some(({ header }) => /^(last crawled|zuletzt gecrawlt)$/i.test(header));
  return (kind === "list" || kind === "table") && !isOfIssue && !listsBlocked;
}

/** The places of a source's columns for each role. */
const rolesIn = ({ columns }: Content): number[][] =>
  FACT_ROLES.map((role) => columns.flatMap((column, place) => (column.role === role ? place : [])));

/** What the sources say about the imported rows, beside their URLs. */
export class ImportedFacts {
  readonly #flags: Uint8Array;
  /** The sources that have a column with a role, the highest rank first. */
  readonly #tables: { member: number; source: Source; roles: number[][] }[];
  /** The sources that span several sites, each with the one whose pages need the others' resources. */
  readonly #owners: { member: number; site: string }[];
  readonly #known = new WeakMap<Block, Omit<Facts, "foreign" | "places">>();

  constructor(
    readonly figures: Figures,
    readonly visits: Weighing | undefined,
    readonly requests: Weighing | undefined,
  ) {
    this.#flags = new Uint8Array(figures.joined.size);
    figures.sources.forEach((source, member) => {
      const flags = flagsOf(source);
      for (const place of flags ? (figures.joined.members[member] as Member).places : [])
        (this.#flags[place] as number) |= flags;
    });
    this.#tables = figures.sources
      .map((source, member) => ({ member, source, roles: rolesIn(source.content) }))
      .filter(({ roles }) => roles.flat().length > 0)
      .sort((a, b) => b.source.rank - a.source.rank);
    this.#owners = figures.sources.flatMap(({ content }, member) => {
      const { sites, mainSite } = figures.joined.members[member] as Member;
      const site = /^https?:\/\/[^/]+/.exec(content.page?.address ?? "")?.[0] ?? content.pageOrigin ?? mainSite;
      return content.kind !== "log" && (sites.size > 1 || !sites.has(site)) ? { member, site } : [];
    });
  }

  /** `first` is the place of the block's first row. */
  of(block: Block, first: number): Omit<Facts, "foreign" | "places"> {
    const known = this.#known.get(block);
    if (known) return known;
    const rows = block.slice();
    const hasCells = this.#tables.length + this.#owners.length > 0 || rows.some(({ resource }) => resource);
    const figuresOf = (weighing: Weighing | undefined): Int32Array =>
      Int32Array.from(weighing ? rows : [], (_, i) => Math.round(weighing?.values[first + i] ?? 0));
    const facts = {
      flags: Uint8Array.from(rows, ({ from }, i) => {
        if (from === "suggested") return IGNORED;
        return (from === "sitemap" ? IN_SITEMAP : 0) + (this.#flags[first + i] ?? 0);
      }),
      visits: figuresOf(this.visits),
      requests: figuresOf(this.requests),
      cells: encodeText(hasCells ? rows.map((row, i) => this.#cellsAt(first + i, row)).join("\n") : ""),
    };
    this.#known.set(block, facts);
    return facts;
  }

  #cellsAt(place: number, { url, resource = "" }: Row): string {
    const cells: string[] = FACT_ROLES.map(() => "");
    for (const { member, source, roles } of this.#tables) {
      for (const row of this.figures.joined.rowsOf(place, member)) {
        roles.forEach((columns, role) => {
          const texts = columns.map((column) => cellAt(source.content, row, column)).filter(Boolean);
          cells[role] ||= FACT_ROLES[role] === "metaRobots" ? texts.join(",") : (texts[0] ?? "");
        });
      }
    }
    // Most pages name themselves as their canonical, which would double the bytes.
    const kept = cells.map((cell, role) => (cell === url && FACT_ROLES[role] === "canonical" ? "" : cell));
    const owners = this.#owners
      .filter(({ member, site }) => !url.startsWith(`${site}/`) && this.figures.joined.rowsOf(place, member).length > 0)
      .map(({ site }) => site);
    return [...kept, resource, owners.join(" ")].map((cell) => cell.replace(/[\t\r\n]/g, " ")).join("\t");
  }
}

/** A URL counts once. But a suggestion shows nothing, so a typed row with its URL speaks for it. */
export function typedFacts(list: List, place: number, areExamples: boolean): Omit<Facts, "foreign" | "places"> {
  const { length } = list.rows.blocks[place] as Block;
  const start = list.rows.starts[place] as number;
  const repeats = (index: number): boolean =>
    list.repeats.has(index) && list.rows.at(list.firstOf(index))?.from !== "suggested";
  const flags = Uint8Array.from({ length }, (_, i) => (areExamples || repeats(start + i) ? IGNORED : 0));
  return { flags, visits: new Int32Array(), requests: new Int32Array(), cells: new Uint8Array() };
}

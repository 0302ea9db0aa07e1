import type { Chunk, Facts, Sample } from "../../engine/protocol";
import { toBatch } from "../../matcher/batch";
import { codeOfVerdict } from "../../matcher/codes";
import type { Figures } from "../sources/figures";
import { type SourceBlock, urlsIn } from "../sources/source";
import type { List } from "../work/list";
import { crawlersIn, expectationOf } from "../work/marks";
import { type Block, isBlank, type Row, type Rows } from "../work/rows";

/** Rows in the form that crosses to a worker. */
export function sampleOf(block: readonly Row[]): Sample {
  const crawlers = crawlersIn(block);
  const verdicts = new Uint8Array(crawlers.length * block.length);
  crawlers.forEach((crawler, n) => {
    block.forEach(({ marks }, i) => {
      verdicts[n * block.length + i] = codeOfVerdict(expectationOf(marks, crawler) ?? "invalid");
    });
  });
  const isPasted = Uint8Array.from(block, ({ from, marks }) => Number(from === "" && marks.length === 0));
  return { ...toBatch(block.map(({ url }) => (isBlank(url) ? "" : url))), crawlers, verdicts, isPasted };
}

export function chunkAt({ blocks }: Rows, index: number): Chunk {
  const block = blocks[index] as Block;
  return { index, count: blocks.length, identity: block, content: () => sampleOf(block.slice()) };
}

export function chunkOf(block: SourceBlock): Chunk {
  const content = (): Sample => ({ ...sampleOf([]), ...toBatch(urlsIn(block)) });
  return { index: 0, count: 1, identity: block, content };
}

/** In the order of the constants in internal/audit/survey.go. */
const SOURCES = ["", "sitemap", "suggested"];

const knownFacts = new WeakMap<Block, { figures: Figures; facts: Facts }>();

/** Of the block at `place`. Only an imported row has cells. */
export function factsOf({ rows, start, imported: { figures } }: List, place: number): Facts {
  const block = rows.blocks[place] as Block;
  const known = knownFacts.get(block);
  if (known?.figures === figures) return known.facts;
  const first = (rows.starts[place] as number) - start;
  const columns = figures.columns.filter(({ header }) => first >= 0 && /meta.?robots|robots.?(meta|tag)/i.test(header));
  const texts = new Map<string, number>();
  const metaRobotsOf = Int32Array.from({ length: block.length }, (_, i) => {
    const text = columns.map((column) => figures.cellAt(first + i, column).text).join(",");
    if (!texts.has(text)) texts.set(text, texts.size);
    return texts.get(text) as number;
  });
  const sources = Uint8Array.from(block.slice(), ({ from }) => Math.max(SOURCES.indexOf(from), 0));
  const facts = { sources, metaRobots: [...texts.keys()], metaRobotsOf };
  knownFacts.set(block, { figures, facts });
  return facts;
}

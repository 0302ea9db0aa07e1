import { fromBase64, gunzip, gzip, toBase64Url } from "../bytes/packing";
import { encodeText, LINE_BREAK } from "../bytes/text";
import { MAX_LINK, MAX_LINK_UNPACKED_BYTES } from "../limits";
import { sameItems } from "../lists";
import { urlsIn } from "../model/sources/source";
import type { Baseline, Host } from "../model/work/host";
import { passedOn } from "../model/work/passing-on";
import { Rows } from "../model/work/rows";
import { labelOf, type Work } from "../model/work/work";
import { Problem } from "../problem";
import { type Fields, fields, items, text } from "./fields";
import { olderRows, urlsOfOlderList } from "./older-lists";
import { fragmentParams, PARAM_NAMES } from "./param-names";
import { type Reading, readParams } from "./params";
import { restoreHost, restoreRows, restoreWork, storeBaseline, storeDecisions, storeHost, storeRows } from "./stored";
import { restoreChoices, restoreContent, restoreSource } from "./stored-sources";

/** What the sender has ticked. */
export interface Extras {
  withBaseline?: boolean;
  /** By their ids. */
  sources?: readonly string[];
}

/** A baseline that equals the text says nothing, and whoever opens the link gets it anyway. */
export function shareableBaseline({ baseline, robots }: Host): Baseline | null {
  return baseline && !sameItems(baseline.source, robots) ? baseline : null;
}

/** The oldest version serves that can say everything, since older copies of the playground open it too. */
function serialise(whole: Work, { withBaseline, sources: ticked = [] }: Extras): { version: number; json: Uint8Array } {
  const work = passedOn(whole, ticked);
  const { crawler, dialect, typed, sources, marked, weight, absent } = work;
  const lines = new Set(
    work.kept.length > 0 ? [...typed.urls(), ...sources.flatMap(({ content }) => content.blocks.flatMap(urlsIn))] : [],
  );
  const kept = work.kept.filter((url) => lines.has(url));
  const [host, ...others] = [{ ...work, name: labelOf(work) }, ...work.others].map((each) => {
    const baseline = withBaseline ? shareableBaseline(each) : null;
    return { ...storeHost(each, work.anyOrigin), baseline: baseline && storeBaseline(baseline) };
  });
  const { urls, expected, paths } = storeRows(typed.slice());
  const decisions = storeDecisions(work);
  const as = (version: number, stored: object): ReturnType<typeof serialise> => ({
    version,
    json: encodeText(JSON.stringify({ crawler, dialect, ...stored })),
  });
  const newer = [sources, absent, kept, others, Object.keys(decisions)];
  if (newer.some(({ length }) => length > 0) || marked.markCount > 0 || paths) {
    return as(3, {
      ...decisions,
      hosts: [host, ...others],
      typed: { urls, expected, paths },
      // The file that a source was read from may hold other sheets, which the sender has not seen in the list.
      sources: sources.map((source) => ({ ...source, content: { ...source.content, choices: undefined } })),
      marked: storeRows(
        marked.slice().filter(({ marks }) => marks.length > 0 || sources.some(({ expects }) => expects)),
      ),
      weight: sources.some(({ content }) => content.kind !== "suggested") ? weight : null,
      absent,
      ...(kept.length > 0 && { kept }),
    });
  }
  const isOfOwnCrawler = expected.every((marks) => marks.crawler === crawler);
  return isOfOwnCrawler
    ? as(1, { ...host, urls, expected: expected[0]?.marks ?? "" })
    : as(2, { ...host, urls, expected });
}

/** gzip's checksum is what tells a cut or damaged link. */
const pack = async ({ version, json }: ReturnType<typeof serialise>): Promise<string> =>
  `v${version}=${toBase64Url(await gzip(json))}`;

export const toFragment = (work: Work, extras: Extras = {}): Promise<string> => pack(serialise(work, extras));

/** Returns null where the link would be too long to use. */
export async function toLink(page: string, work: Work, extras: Extras = {}): Promise<string | null> {
  const serialised = serialise(work, extras);
  if (serialised.json.length > MAX_LINK_UNPACKED_BYTES) return null;
  const link = `${page}#${await pack(serialised)}`;
  return link.length <= MAX_LINK ? link : null;
}

/** Returns null for a fragment that holds no work. */
export async function readFragment(fragment: string, maxBytes = MAX_LINK_UNPACKED_BYTES): Promise<Reading | null> {
  const params = fragmentParams(fragment);
  const version = ["v1", "v2", "v3"].find((name) => params.has(name));
  const restore = version === "v3" ? restoreVersion3 : restoreOlder;
  if (version) return { work: await unpack(params.get(version) ?? "", maxBytes, restore), problem: null };
  if ([...params.keys()].some((name) => /^v\d+$/.test(name))) throw new Problem("newer-format");
  if (!["robots", ...PARAM_NAMES].some((name) => params.has(name))) return null;
  const reading = readParams(params.get("robots") ?? "", (name) => params.get(name), LINE_BREAK);
  // A hand-written link has no checksum. Half an escape at its end is the one sign of a cut.
  return /%[0-9a-f]?$/i.test(fragment) ? { ...reading, problem: new Problem("link-damaged") } : reading;
}

const restoreOlder = (stored: Fields): Work =>
  restoreWork(
    stored,
    [restoreHost(stored, "1")],
    urlsOfOlderList(olderRows({ ...stored, cells: "" }), null, text(stored.site)),
  );

function restoreVersion3(stored: Fields): Work {
  const sources = items(stored.sources)
    .map(fields)
    .map((source) =>
      restoreSource(source, restoreContent(fields(source.content), items(fields(source.content).blocks))),
    );
  const [typed, marked] = [stored.typed, stored.marked].map((rows) => Rows.of(restoreRows(fields(rows)))) as [
    Rows,
    Rows,
  ];
  const hosts = items(stored.hosts).map(fields);
  return restoreWork(
    { ...stored, ...hosts[0] },
    hosts.map((host, i) => restoreHost(host, String(i + 1))),
    { typed, sources, marked, ...restoreChoices(stored) },
  );
}

async function unpack(packed: string, maxBytes: number, restore: (stored: Fields) => Work): Promise<Work> {
  try {
    // The full stop or bracket of the sentence around a link often comes along.
    const [base64 = ""] = /^[\w/-]*/.exec(packed) ?? [];
    const json = await gunzip(fromBase64(base64), { bytes: maxBytes, problem: "link-too-large" });
    return restore(fields(JSON.parse(new TextDecoder().decode(json))));
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("link-damaged");
  }
}

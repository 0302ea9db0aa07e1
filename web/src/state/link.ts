import { MAX_LINK, MAX_LINK_UNPACKED_BYTES } from "../limits";
import { sameItems } from "../lists";
import { Problem } from "../problem";
import { fromBase64, gunzip, gzip, toBase64Url } from "./packing";
import { PARAM_NAMES } from "./param-names";
import { type Reading, readParams } from "./params";
import { encodeText, LINE_BREAK } from "./source-text";
import type { State } from "./state";
import { restoreState, storeState } from "./stored";

/** A baseline that equals the text says nothing, and whoever opens the link gets it anyway. */
export function sharedBaseline({ baseline, robots }: State): State["baseline"] {
  return baseline && !sameItems(baseline.source, robots) ? baseline : null;
}

const serialise = (state: State): Uint8Array =>
  encodeText(JSON.stringify(storeState({ ...state, baseline: sharedBaseline(state) })));

/** gzip's checksum is what tells a cut or damaged link. */
const pack = async (json: Uint8Array): Promise<string> => `v1=${toBase64Url(await gzip(json))}`;

export const toFragment = (state: State): Promise<string> => pack(serialise(state));

/** Returns null where the link would be too long to use. */
export async function toLink(page: string, state: State, maxLength = MAX_LINK): Promise<string | null> {
  const json = serialise(state);
  if (json.length > MAX_LINK_UNPACKED_BYTES) return null;
  const link = `${page}#${await pack(json)}`;
  return link.length <= maxLength ? link : null;
}

/** Returns null for a fragment that holds no state. */
export async function readFragment(fragment: string, maxBytes = MAX_LINK_UNPACKED_BYTES): Promise<Reading | null> {
  const params = new URLSearchParams(fragment);
  const packed = params.get("v1");
  if (packed !== null) return { state: await unpack(packed, maxBytes), problem: null };
  if ([...params.keys()].some((name) => /^v\d+$/.test(name))) throw new Problem("newer-format");
  if (!["robots", ...PARAM_NAMES].some((name) => params.has(name))) return null;
  const reading = readParams(params.get("robots") ?? "", (name) => params.get(name), LINE_BREAK);
  // A hand-written link has no checksum. Half an escape at its end is the one sign of a cut.
  return /%[0-9a-f]?$/i.test(fragment) ? { ...reading, problem: new Problem("link-damaged") } : reading;
}

async function unpack(packed: string, maxBytes: number): Promise<State> {
  try {
    const json = await gunzip(fromBase64(packed), { bytes: maxBytes, problem: "link-too-large" });
    return restoreState(JSON.parse(new TextDecoder().decode(json)));
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("link-damaged");
  }
}

import type { Joined, Member } from "./join";
import { shareTime } from "./logs";
import { numberIn } from "./numbers";
import { BLOCK_ROWS, cellsIn, type LogFacts, type Source } from "./source";

// Figures for the same thing must not add up, as January's and February's clicks or a log and its longer copy would.

/** A column of one source. */
export interface Part {
  member: number;
  column: number;
}

/** For each source that does not count, the one that counts in its place; both by their places. */
export type Outvoted = Map<number, number>;

/** `parts` are one column in several tables, the highest rank first. Two overlap where both have a number for a URL. */
export async function outvotedTables(
  sources: readonly Source[],
  joined: Joined,
  parts: readonly Part[],
  pace: () => Promise<void>,
): Promise<Outvoted> {
  const outvoted: Outvoted = new Map();
  if (parts.length < 2) return outvoted;
  const owners = new Int32Array(joined.size).fill(-1);
  for (const { member, column } of parts) {
    const { content, group } = sources[member] as Source;
    const { places } = joined.members[member] as Member;
    const own: number[] = [];
    for (const [at, block] of content.blocks.entries()) {
      cellsIn(block, column).forEach((cell, row) => {
        if (!Number.isNaN(numberIn(cell, null))) own.push(places[at * BLOCK_ROWS + row] as number);
      });
      await pace();
    }
    const shared = own.find((place) => (sources[owners[place] as number]?.group ?? group) !== group);
    if (shared !== undefined) outvoted.set(member, owners[shared] as number);
    else for (const place of own) owners[place] = member;
  }
  return outvoted;
}

/** `logs` are places among the sources, the highest rank first. Two overlap where they share a host and a time. */
export function outvotedLogs(sources: readonly Source[], joined: Joined, logs: readonly number[]): Outvoted {
  const overlap = (a: number, b: number): boolean => {
    const one = sources[a] as Source;
    const other = sources[b] as Source;
    const sharesSite = [...(joined.members[a] as Member).sites].some((site) => joined.members[b]?.sites.has(site));
    return (
      one.group !== other.group && sharesSite && shareTime(one.content.log as LogFacts, other.content.log as LogFacts)
    );
  };
  const outvoted: Outvoted = new Map();
  logs.forEach((log, at) => {
    const winner = logs.slice(0, at).find((other) => !outvoted.has(other) && overlap(log, other));
    if (winner !== undefined) outvoted.set(log, winner);
  });
  return outvoted;
}

import type { Setup } from "../engine/protocol";
import { pacer } from "../followed";
import type { List } from "./project/list";
import type { Questions } from "./questions/questions";

/** The rows in a folder, or with a parameter. */
export interface Branch {
  /** A folder's whole path, or a parameter's name with its "=", if it has one. */
  name: string;
  indexes: number[];
}

/** How a list is built. It does not depend on the rules. */
export interface Structure {
  /** For each row, its path without the query; "" for text that is no URL. */
  paths: string[];
  folders: Branch[];
  parameters: Branch[];
}

/** A loop over rows lets keys through after this many. */
export const PACED_ROWS = 4096;

function add(branches: Map<string, number[]>, name: string, index: number): void {
  const indexes = branches.get(name);
  if (!indexes) branches.set(name, [index]);
  else if (indexes.at(-1) !== index) indexes.push(index);
}

const largestFirst = (branches: Map<string, number[]>): Branch[] =>
  Array.from(branches, ([name, indexes]) => ({ name, indexes })).sort((a, b) => b.indexes.length - a.indexes.length);

const folderBelow = (parent: string, path: string): string => path.slice(0, path.indexOf("/", parent.length) + 1);

/** Those of the open file among several, and else none. */
export const sitesOf = ({ site, aliases, others }: Setup): string[] => (others.length > 0 ? [site, ...aliases] : []);

/** With `sites`, it leaves out the URLs of all others. */
export async function structureOf(
  { rows, repeats }: List,
  sites: readonly string[],
  questions: Questions,
  signal: AbortSignal,
): Promise<Structure> {
  const [folders, parameters] = [new Map<string, number[]>(), new Map<string, number[]>()];
  const paths = [] as string[];
  const pace = pacer(signal);
  for (const block of rows.blocks) {
    for (const key of await questions.normalized(block, signal)) {
      const [, path = "", query] = /^(?:https?:\/\/[^/]*)?(\/[^?]*)(?:\?(.*))?/.exec(key) ?? [];
      const index = paths.push(path) - 1;
      if (repeats.has(index) || (sites.length > 0 && !sites.some((site) => key.startsWith(`${site}/`)))) continue;
      if (path) add(folders, folderBelow("/", path) || "/", index);
      for (const name of query?.match(/(?<=^|&)[^&=]+=?/g) ?? []) add(parameters, name, index);
    }
    await pace();
  }
  return { paths, folders: largestFirst(folders), parameters: largestFirst(parameters) };
}

export const hasSubfolders = ({ paths }: Structure, { name, indexes }: Branch): boolean =>
  indexes.some((index) => paths[index]?.includes("/", name.length));

/** What is in a folder: its subfolders, and under its own name the URLs that are in none. */
export async function contentsOf(structure: Structure, folder: string, signal: AbortSignal): Promise<Branch[]> {
  if (folder === "/") return structure.folders;
  const outermost = structure.folders.find(({ name }) => name === folderBelow("/", folder));
  const contents = new Map<string, number[]>();
  const pace = pacer(signal);
  for (const [at, index] of (outermost?.indexes ?? []).entries()) {
    const path = structure.paths[index] as string;
    if (path.startsWith(folder)) add(contents, folderBelow(folder, path) || folder, index);
    if (at % PACED_ROWS === 0) await pace();
  }
  return largestFirst(contents);
}

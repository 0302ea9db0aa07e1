import { PARAM_NAMES } from "../state/param-names";

/** These came after this version, and count only where they are there. */
const LATER_NAMES = ["aliases", "crawlers"];

/**
 * Ties the results in generated code to the text and attributes that they are about. docs/formats.md defines it.
 * It leaves out what docs generators and formatters change, and no verdict depends on.
 */
export function checksumOf(robots: string, get: (name: string) => string | null, results: readonly string[]): string {
  const lines = robots.trimEnd().replace(/^[ \t]+|[ \t]+$/gm, "");
  const names = [...PARAM_NAMES, "crawlers"].filter((name) => !LATER_NAMES.includes(name) || get(name));
  const settings = names.map((name) => (get(name) ?? "").trim().replace(/\s+/g, " "));
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify([lines, settings, results])))
    hash = Math.imul(hash ^ byte, 0x01000193);
  return `1-${(hash >>> 0).toString(36)}`;
}

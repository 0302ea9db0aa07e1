import { PARAM_NAMES } from "../state/param-names";

/**
 * Ties the results in generated code to the text and attributes that they are about. docs/formats.md defines it.
 * It leaves out what docs generators and formatters change, and no verdict depends on.
 */
export function checksumOf(robots: string, get: (name: string) => string | null, results: readonly string[]): string {
  const lines = robots.trimEnd().replace(/^[ \t]+|[ \t]+$/gm, "");
  // "aliases" came after this version, and counts only where it is there.
  const settings = PARAM_NAMES.filter((name) => name !== "aliases" || get(name)).map((name) =>
    (get(name) ?? "").trim().replace(/\s+/g, " "),
  );
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify([lines, settings, results])))
    hash = Math.imul(hash ^ byte, 0x01000193);
  return `1-${(hash >>> 0).toString(36)}`;
}

import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface Workload {
  name: string;
  source: Buffer;
  urls: string[];
  allowed: boolean[];
}

export const SITE = "https://www.example.com";

/** As workload.go wrote them: typical, many wildcards, many rules, 500 KiB. */
export const workloads: Workload[] = JSON.parse(readFileSync(join(process.argv[2], "workloads.json"), "utf8")).map(
  ({ name, source, paths, allowed }: { name: string; source: string; paths: string[]; allowed: boolean[] }) => ({
    name,
    source: Buffer.from(source, "base64"),
    // Split from one text, as URLs from a file are.
    urls: paths
      .map((path) => SITE + path)
      .join("\n")
      .split("\n"),
    allowed,
  }),
);

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];
}

export const milliseconds = (value: number): string => `${value.toFixed(1)} ms`;

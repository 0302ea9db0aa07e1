import assert from "node:assert/strict";
import robotsParser from "robots-parser";
import { load } from "../../dist/robots.js";
import { milliseconds, percentile, SITE, workloads } from "./workloads";

const robots = await load();
const crawler = { tokens: ["benchbot"], dialect: "google" } as const;

/** Runs work for about two seconds, and at least three times. */
function median(work: () => unknown): number {
  const times: number[] = [];
  for (const began = performance.now(); times.length < 3 || performance.now() - began < 2000; ) {
    const start = performance.now();
    work();
    times.push(performance.now() - start);
  }
  return percentile(times, 0.5);
}

console.log("\nNode: parse, then check 20,000 URLs");
for (const { name, source, urls: all, allowed } of workloads) {
  const [text, urls] = [source.toString(), all.slice(0, allowed.length)];
  const verdicts = robots.check(source, crawler, urls).map(({ verdict }) => verdict === "allowed");
  assert.deepEqual(verdicts, allowed, `${name}: our verdicts differ from the reference`);
  const ours = median(() => robots.check(text, crawler, urls));
  const peer = median(() => {
    const parsed = robotsParser(`${SITE}/robots.txt`, text);
    return urls.map((url) => parsed.isAllowed(url, "benchbot"));
  });
  const times = `ours ${milliseconds(ours).padStart(9)}   robots-parser ${milliseconds(peer).padStart(10)}`;
  console.log(`  ${name.padEnd(42)} ${times}   ${(peer / ours).toFixed(0).padStart(4)}×`);
}

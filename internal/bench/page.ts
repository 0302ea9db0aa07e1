import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "../../web/test/support/browsers";
import { serveStatic } from "../../web/test/support/servers";
import { watchMemory } from "./memory";
import { milliseconds, percentile, type Workload, workloads } from "./workloads";

const address = await serveStatic();
const [typical, wildcards, , large] = workloads;

type Session = Awaited<ReturnType<typeof open>>;

/** Each measurement gets a browser of its own, so that its one renderer holds nothing else. */
async function open(
  { source, urls }: Workload,
  count: number,
  list = urls.slice(0, count).join("\n"),
  hosts: string[] = [],
) {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${address}#crawler=benchbot&dialect=google`);
  page.setDefaultTimeout(120_000);
  const folder = mkdtempSync(join(tmpdir(), "robots-bench-"));
  writeFileSync(join(folder, "robots.txt"), source);
  writeFileSync(join(folder, "list.txt"), list);
  if (hosts.length > 0) {
    const headers = { "Access-Control-Allow-Origin": "*" };
    await page.route(/\.test\/robots\.txt$/, (route) => route.fulfill({ headers, path: join(folder, "robots.txt") }));
    await page.getByRole("textbox", { name: "Check a site" }).fill(hosts.join(" "));
    await page.keyboard.press("Enter");
    await page
      .locator("[data-host]")
      .nth(hosts.length - 1)
      .waitFor();
    await page.getByRole("tab", { name: "URLs" }).click();
  } else {
    await page.getByLabel("Open robots.txt").setInputFiles(join(folder, "robots.txt"));
  }
  await page.locator('[data-state]:not([data-state="example"])').waitFor();
  const gauge = await watchMemory(browser);
  const start = performance.now();
  await page.getByLabel("Import URLs").setInputFiles(join(folder, "list.txt"));
  await page.locator('[data-blocked]:not([data-blocked="0"])').waitFor();
  const loadTime = performance.now() - start;
  rmSync(folder, { recursive: true });
  // The cursor goes to the end of the rule that decides the first URL.
  await page.getByRole("button", { name: "Details" }).click();
  await page.getByRole("tabpanel").getByRole("button", { name: /^line/ }).first().click();
  await page.keyboard.press("End");
  return { browser, page, loadTime, gauge };
}

/** Times each key from its event until the visible verdicts are current again and laid out. */
const RECORDER = `
  window.recorded = { latencies: [], longTasks: [] };
  new PerformanceObserver((list) => recorded.longTasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  const root = document.querySelector("[role=grid]");
  let pressed = [];
  addEventListener("keydown", (event) => pressed.push(event.timeStamp), true);
  new MutationObserver((changes) => {
    if (!changes.some(({ target }) => target.dataset.verdict)) return;
    document.body.offsetHeight;
    recorded.latencies.push(...pressed.map((time) => performance.now() - time));
    pressed = [];
  }).observe(root, { attributeFilter: ["data-verdict"], subtree: true });`;

async function type({ page }: Session, keys: number, pause: number): Promise<void> {
  for (let i = 0; i < keys; i++) {
    await page.keyboard.press(i % 8 < 4 ? "xyzw"[i % 4] : "Backspace");
    if (pause) await page.waitForTimeout(pause);
  }
  await page.locator("[data-blocked]").waitFor();
}

async function typing(workload: Workload, count: number, { isWeighed = false, hostCount = 0 } = {}): Promise<void> {
  const hosts = Array.from({ length: hostCount }, (_, i) => `https://host${i}.test`);
  const urls = workload.urls
    .slice(0, count)
    .map((url, i) => (hostCount > 0 ? url.replace(/^https?:\/\/[^/]+|^/, hosts[i % hostCount]) : url));
  const rows = isWeighed ? ["URL,Clicks", ...urls.map((url, i) => `"${url}",${i % 977}`)] : urls;
  const session = await open(workload, count, rows.join("\n"), hosts);
  await session.page.locator("[data-state]").waitFor();
  await session.page.waitForTimeout(1500);
  await session.page.evaluate(RECORDER);
  await type(session, 200, 120);
  const { latencies, longTasks } = await session.page.evaluate<Record<string, number[]>>("recorded");
  assert.equal(latencies.length, 200, "a keystroke got no answer");
  const [median, high] = [0.5, 0.95].map((share) => milliseconds(percentile(latencies, share)));
  const longest = longTasks.length > 0 ? `, the longest ${milliseconds(Math.max(...longTasks))}` : "";
  console.log(
    `  ${workload.name}, ${count} ${isWeighed ? "weighted " : ""}URLs${hostCount > 0 ? ` on ${hostCount} hosts` : ""}: median ${median}, 95th percentile ${high}; tasks over 50 ms: ${longTasks.length}${longest}`,
  );
  await session.browser.close();
}

/** The keys go where they went before, but Map shows one of its views. */
async function typingBesideMap(workload: Workload, count: number, view: string): Promise<void> {
  const rows = workload.urls.slice(0, count).map((url, i) => `"${url}",${i % 977}`);
  const session = await open(workload, count, `URL,Clicks\n${rows.join("\n")}`);
  const { page } = session;
  await page.evaluate(RECORDER);
  await page.getByRole("tab", { name: "Map" }).click();
  await page.getByRole("button", { name: view, exact: true }).click();
  await page.locator(".bars").waitFor();
  await page.getByRole("textbox", { name: "robots.txt", exact: true }).focus();
  await page.waitForTimeout(3000);
  await page.evaluate("recorded.longTasks = []");
  await type(session, 160, 120);
  // A large file's map waits for a pause, so these keys leave room for all of its work.
  await type(session, 16, 2000);
  const { longTasks } = await page.evaluate<Record<string, number[]>>("recorded");
  const lengths = longTasks.map(milliseconds).join(", ");
  console.log(`  ${workload.name}, ${count} weighted URLs, ${view}: tasks over 50 ms: ${lengths || "none"}`);
  await session.browser.close();
}

async function memory({ page, gauge }: Session): Promise<number> {
  await page.waitForTimeout(2000);
  await page.requestGC();
  await page.waitForTimeout(1000);
  return gauge.now();
}

async function scaling(count: number, edits: number): Promise<void> {
  const session = await open(wildcards, count);
  const sizes = [`${await memory(session)} MB`];
  for (let round = 1; round <= (edits ? 2 : 0); round++) {
    await type(session, edits, 0);
    sizes.push(`${await memory(session)} MB after ${round * edits} edits`);
  }
  console.log(
    `  ${wildcards.name}, ${count} URLs: import to totals ${milliseconds(session.loadTime)}; ${sizes.join(", ")}`,
  );
  await session.browser.close();
}

async function typingBeside(count: number): Promise<void> {
  const { urls } = wildcards;
  const rows = Array.from(
    { length: count },
    (_, i) => `"${urls[i % urls.length]}${i}",200,Page number ${i},${i % 977}`,
  );
  const session = await open(wildcards, count, `Address,Status Code,Title,Clicks\n${rows.join("\n")}`);
  const { page, gauge } = session;
  const importPeak = gauge.peak();
  await page.evaluate(RECORDER);
  const longestOfKeys = async (): Promise<string> => {
    await page.evaluate("recorded.longTasks = []");
    await type(session, 200, 120);
    const { longTasks } = await page.evaluate<Record<string, number[]>>("recorded");
    return longTasks.length > 0 ? milliseconds(Math.max(...longTasks)) : "under 50 ms";
  };
  const inFile = await longestOfKeys();
  await page.getByRole("textbox", { name: "Test URLs" }).press("/");
  const inUrls = await longestOfKeys();
  await page.locator("[data-state]").waitFor();
  console.log(
    `  ${wildcards.name}, ${count} rows of 4 columns: import to totals ${milliseconds(session.loadTime)}; longest task of 200 keys in the file ${inFile}, in the typed URLs ${inUrls}; peak ${importPeak} MB in the import, ${gauge.peak()} MB with the keys, then ${await memory(session)} MB`,
  );
  await session.browser.close();
}

console.log("\nPage: from keystroke to current verdicts, 200 keys");
await typing(typical, 100);
await typing(large, 100_000);
await typing(large, 100_000, { isWeighed: true });
await typing(large, 100_000, { hostCount: 20 });
console.log("\nPage: 176 keys with Map open");
for (const view of ["Folders", "Parameters", "Rules"]) await typingBesideMap(wildcards, 100_000, view);
await typingBesideMap(large, 100_000, "Folders");
console.log("\nPage: time and memory");
await scaling(10_000, 0);
await scaling(100_000, 2504);
await typingBeside(1_000_000);

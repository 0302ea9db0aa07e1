import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { launchChromiumIn } from "../../web/test/support/browsers";
import { dist, root } from "../../web/test/support/paths";
import { runServer } from "../../web/test/support/servers";
import { milliseconds, percentile } from "./workloads";

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

const binary = join(process.argv[2], "server");
execFileSync("go", ["build", "-o", binary, "."], { cwd: root });
const server = await runServer(binary, ["-dir", dist]);
process.on("exit", server.stop);
// The server compresses each file when it is first asked for.
for (const name of ["", "page.css", "page.js", "robots.wasm"]) await (await fetch(server.address + name)).arrayBuffer();

/** Notes the frame in which the example's verdicts are first drawn, and the first verdict that the build cannot have known. */
const RECORDER = `
  window.recorded = {};
  (function look() {
    const list = document.querySelectorAll(".editor")[1]?.shadowRoot;
    if (list?.querySelector("[data-verdict]")) recorded.example ??= performance.now();
    if (list?.querySelector('[data-url$="typed"]')) recorded.live = performance.now();
    else requestAnimationFrame(look);
  })();`;

type Times = Record<string, number>;

async function visit(context: Awaited<ReturnType<typeof launchChromiumIn>>): Promise<Times> {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.addInitScript(RECORDER);
  await page.goto(server.address);
  await page.waitForFunction(() => Reflect.get(window, "recorded").example);
  await page.getByRole("textbox", { name: "Test URLs" }).focus();
  await page.keyboard.insertText("/typed\n");
  await page.waitForFunction(() => Reflect.get(window, "recorded").live);
  const times = await page.evaluate<Times>(
    `({ frame: performance.getEntriesByName("first-contentful-paint")[0].startTime, ...recorded })`,
  );
  await page.close();
  return times;
}

const [firstVisits, secondVisits]: Times[][] = [[], []];
for (let round = 0; round < 5; round++) {
  // The profile is on disk, as a reader's is. The second visit is after a restart of the browser.
  const profile = join(process.argv[2], `profile-${round}`);
  for (const visits of [firstVisits, secondVisits]) {
    const context = await launchChromiumIn(profile, { viewport: { width: 1366, height: 768 } });
    await context.pages()[0].waitForTimeout(2000);
    visits.push(await visit(context));
    await context.close();
  }
}
server.stop();

function report(label: string, visits: Times[], name: string): void {
  const times = visits.map((each) => each[name]);
  console.log(`  ${label.padEnd(42)} ${milliseconds(percentile(times, 0.5))}`);
}
console.log("\nVisits at 1.6 Mbit/s and 150 ms");
report("the frame", firstVisits, "frame");
report("the editors with the example's verdicts", firstVisits, "example");
report("the first live verdict", firstVisits, "live");
report("the same on a second visit", secondVisits, "live");

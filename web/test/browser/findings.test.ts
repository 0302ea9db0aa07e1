import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import {
  append,
  button,
  clipboard,
  download,
  eventually,
  expectState,
  importFile,
  open,
  openReport,
  openTab,
  paste,
  robotsBox,
  sees,
} from "../support/page";
import { root } from "../support/paths";

const codesIn = (scope) =>
  scope.locator("[data-finding]").evaluateAll((all) => all.flatMap(({ dataset }) => dataset.finding.split(" ")));

test("page, report, ticket and command name the same findings", async (t) => {
  const robots =
    "User-agent: *\nDisallow: /p\nDisallow: /Admin/\nDisallow: *.css\nDisalow: /x\nNoindex: /y\nSitemap: /map.xml\nUser-agent: GPTBot\nDisallow: /blog/";
  const paths = [...Array.from({ length: 30 }, (_, i) => `/p/${i}`), "/admin/a", "/a.css", "/"];
  const urls = paths.map((path) => `https://a.test${path}`).join("\n");
  const folder = mkdtempSync(join(tmpdir(), "robots-findings-"));
  t.after(() => rmSync(folder, { recursive: true }));
  execFileSync("go", ["build", "-o", join(folder, "command"), "."], { cwd: root });
  writeFileSync(join(folder, "robots.txt"), robots);
  writeFileSync(join(folder, "urls.txt"), urls);
  const { stdout } = spawnSync("./command", ["audit", "robots.txt", "--urls", "urls.txt", "--format", "json"], {
    cwd: folder,
  });
  const {
    state,
    hosts: [{ findings }],
  } = JSON.parse(stdout);
  const codes = findings.map(({ code }) => code);
  assert(codes.length > 5 && codes.includes("most-blocked") && codes.includes("near-miss"), codes.join());

  const page = await open(t, { robots });
  await importFile(page, "urls.txt", urls);
  const tab = await openTab(page, "Summary");
  await eventually(async () => (await codesIn(tab)).sort(), codes.toSorted());
  assert.equal((await codesIn(tab))[0], codes[0]);
  await expectState(page, state);
  const report = await openReport(t, page);
  assert.deepEqual(await codesIn(report), await codesIn(tab));
  await button(tab, "Copy as ticket").click();
  await sees(tab, "Copied.");
  const ticket = await clipboard(page);
  for (const { code, severity, message } of findings) {
    assert(
      (await tab.textContent()).includes(message) && (await report.locator("main").textContent()).includes(message),
      message,
    );
    assert.equal(ticket.includes(`(\`${code}\`)`), severity !== "info", ticket);
  }
  const firstPage = await report.locator(".to-do li").allInnerTexts();
  assert(firstPage.length === 5 && firstPage[0].startsWith(findings[0].message), firstPage.join());
});

test("a finding is accepted as intended until its rule changes", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /", urls: "/a" });
  await expectState(page, "error");
  await button(await openTab(page, "Summary"), "This is intended").click();
  await expectState(page, "fine");
  await page.reload();
  await sees(page.locator('[data-site="closed"][data-state="fine"]'), /1 finding .*intended/);
  await append(robotsBox(page), "*");
  await expectState(page, "error");
});

test("an accepted finding loses its mark in the editor, and gets it back", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /a\nDisallow: b/", urls: "/c" });
  const mark = page.locator(".cm-lint-marker");
  await mark.waitFor();
  await button(await openTab(page, "Summary"), "This is intended").click();
  await mark.waitFor({ state: "detached" });
  await button(page, "Undo").click();
  await mark.waitFor();
});

test("URLs on a host without a file keep the headline from being green", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /x/", urls: "https://b.test/a", site: "a.test" });
  await expectState(page, "unchecked");
  await button(await openTab(page, "Summary"), "Get their files…").click();
  await button(page, "It is not mine").click();
  await expectState(page, "fine");
});

test("a report loses clicks only where Google is blocked, spells out bidi controls, and fits a phone", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /x/\n", crawler: "GPTBot" });
  await importFile(page, "clicks.csv", "URL,Clicks\nhttps://a.test/a,120");
  await paste(
    page,
    robotsBox(page),
    "# \u202Eexe\nUser-agent: GPTBot\nUser-agent: __usage_ai-training\nDisallow: /",
    false,
  );
  await openTab(page, "Summary");
  const html = (await download(page, "Save report")).bytes.toString();
  assert.match(html, /\[U\+202E\]exe/);
  assert.doesNotMatch(html, /\u202E/);
  const report = await openReport(t, page, "Save report", { viewport: { width: 375, height: 700 } });
  await sees(report, "For GPTBot: Newly blocked: 1 URL.");
  await sees(report, "AI training in general (not a crawler)");
  assert.doesNotMatch(await report.locator("main").textContent(), /120 clicks\./);
  assert.equal(await report.evaluate(() => document.documentElement.scrollWidth), 375);
});

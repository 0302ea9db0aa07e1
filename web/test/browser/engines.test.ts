import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { findBrowser } from "../support/browsers";
import { eventually } from "../support/eventually";
import { dist } from "../support/paths";
import { launchPuppet } from "../support/puppet";
import { serve, serveStatic } from "../support/servers";
import { launchWebKit } from "../support/webkit";

// The same tasks in all three engines. Each bundle is minified by itself, so each can break by itself.

const hosted = await serveStatic();
const ROBOTS = "User-agent: *\nDisallow: /p0/";
const fragment = new URLSearchParams({ robots: ROBOTS, urls: "/p0/a\n/b", lang: "en" });
const docs = await serve((_, response) =>
  response.writeHead(200, { "Content-Type": "text/html" }).end(
    `<!doctype html><html lang="en"><script src="${hosted}embed.js" defer></script>
     <robots-playground urls="/p0/a /b"><pre>${ROBOTS}</pre></robots-playground>`,
  ),
);

const BUNDLES = {
  page: `${hosted}#${fragment}`,
  frame: `${hosted}#${fragment}&embed=1`,
  "offline file": `${pathToFileURL(join(dist, "offline.html"))}#${fragment}`,
  embed: docs,
};

/** An expression for all elements that a selector finds, in shadow roots too. */
const all = (selector) => `(function within(root) {
  const shadows = [...root.querySelectorAll("*")].flatMap(({ shadowRoot }) => (shadowRoot ? within(shadowRoot) : []));
  return [...root.querySelectorAll(${JSON.stringify(selector)}), ...shadows];
})(document)`;

const box = (label) => `${all(`[role=textbox][aria-label="${label}"]`)}[0]`;
const [URLS, FILE] = [box("Test URLs"), box("robots.txt")];

async function click(browser, element) {
  const { x, y } = await browser.evaluate(`${element}.getBoundingClientRect().toJSON()`);
  await browser.click(Math.round(x + 12), Math.round(y + 12));
}

function shows(browser, editor, text, ...rows) {
  const lines = `[...(${editor}?.children ?? [])].map((line) => line.textContent).join("\\n")`;
  const verdicts = `${all("[data-url]")}.map(({ dataset }) => dataset.url + " " + dataset.verdict).sort()`;
  return eventually(() => browser.evaluate(`[${lines}, ${verdicts}]`), [text, rows.sort()]);
}

async function edit(browser) {
  const control = (key) => browser.press("Control", key);
  await shows(browser, URLS, "/p0/a\n/b", "/p0/a blocked", "/b allowed");
  await click(browser, URLS);
  await control("a");
  await browser.type("/xyz");
  await shows(browser, URLS, "/xyz", "/xyz allowed");
  await control("a");
  await control("c");
  await browser.press("End");
  await browser.type("\n/p0");
  await control("v");
  await shows(browser, URLS, "/xyz\n/p0/xyz", "/xyz allowed", "/p0/xyz blocked");
  for (const _ of "/xyz") await browser.press("Backspace");
  await shows(browser, URLS, "/xyz\n/p0", "/xyz allowed", "/p0 allowed");
  await control("z");
  await shows(browser, URLS, "/xyz\n/p0/xyz", "/xyz allowed", "/p0/xyz blocked");

  await click(browser, FILE);
  await control("a");
  await browser.type("User-agent: *\nDisallow: ");
  await shows(browser, FILE, "User-agent: *\nDisallow: ", "/xyz allowed", "/p0/xyz allowed");
  await control("v");
  await shows(browser, FILE, "User-agent: *\nDisallow: /xyz", "/xyz blocked", "/p0/xyz allowed");
  for (const _ of "xyz") await browser.press("Backspace");
  await shows(browser, FILE, "User-agent: *\nDisallow: /", "/xyz blocked", "/p0/xyz blocked");
  await control("z");
  await shows(browser, FILE, "User-agent: *\nDisallow: /xyz", "/xyz blocked", "/p0/xyz allowed");
}

async function importReloadAndDownload(browser, folder) {
  await shows(browser, FILE, ROBOTS, "/p0/a blocked", "/b allowed");
  writeFileSync(join(folder, "pages.csv.gz"), gzipSync("Seite;Klicks\n/p0/bücher;1.200\n/c;7"));
  await browser.upload("#import-urls", join(folder, "pages.csv.gz"));
  const rows = ["/p0/a blocked", "/b allowed", "/p0/bücher blocked"];
  await shows(browser, FILE, ROBOTS, ...rows, "/c allowed");
  await click(browser, FILE);
  await browser.press("Control", "End");
  await browser.type("\nDisallow: /c");
  const edited = `${ROBOTS}\nDisallow: /c`;
  await shows(browser, FILE, edited, ...rows, "/c blocked");

  await browser.reload();
  await shows(browser, FILE, edited, ...rows, "/c blocked");
  await eventually(() => browser.evaluate(`${all("[data-blocked-weight]")}[0]?.dataset.blockedWeight`), "1207");

  await click(browser, `${all("button")}.find(({ textContent }) => textContent === "Download")`);
  await eventually(() => readFile(join(folder, "robots.txt"), "utf8").catch(() => null), edited);
}

async function switchTheme(browser) {
  const look = () => browser.evaluate(`${all(".embed")}.map((frame) => getComputedStyle(frame).colorScheme).join()`);
  await eventually(look, "light");
  await browser.evaluate(`document.body.style.color = "hsl(225 15% 90% / 0.8)"`);
  await eventually(look, "dark");
  await browser.evaluate(`document.body.style.color = "#333"`);
  await eventually(look, "light");
}

const ENGINES = {
  chromium: (folder) => launchPuppet("chromium", folder),
  firefox: (folder) => launchPuppet("firefox", folder),
  webkit: launchWebKit,
};

for (const [name, launch] of Object.entries(ENGINES)) {
  const isMissing = name === "webkit" && !findBrowser(name) && !process.env.REQUIRE_WEBKIT;
  describe(name, { skip: isMissing && "WebKitWebDriver is not installed" }, () => {
    const folder = mkdtempSync(join(tmpdir(), "robots-engine-"));
    let browser = null;
    after(async () => {
      await browser?.close();
      rmSync(folder, { recursive: true, maxRetries: 5 });
    });
    async function at(address, task) {
      browser ??= await launch(folder);
      await browser.goto("about:blank");
      await browser.goto(address);
      await task(browser, folder).finally(() => assert.deepEqual(browser.errors.splice(0), []));
    }
    for (const [bundle, address] of Object.entries(BUNDLES))
      test(`select all, type, paste, delete and undo: the ${bundle}`, () => at(address, edit));
    test("an embed follows the site's theme switch", () => at(BUNDLES.embed, switchTheme));
    test("an import, a reload with saved project, and a download", () => at(BUNDLES.page, importReloadAndDownload));
  });
}

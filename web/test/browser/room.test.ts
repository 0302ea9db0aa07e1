import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { layoutFaults } from "../support/layout";
import {
  append,
  button,
  checkSite,
  download,
  eventually,
  expectText,
  hosted,
  mockSites,
  newContext,
  open,
  openTab,
  robotsBox,
  sees,
  visit,
} from "../support/page";
import { needsShared, shared } from "../support/paths";

const LAPTOP = { width: 1366, height: 768 };
const PHONE = { width: 375, height: 667 };

async function withShop(t, options) {
  const folder = join(shared, "shop");
  const page = await open(t, { robots: readFileSync(join(folder, "robots.txt"), "utf8") }, options);
  const files = ["crawl.csv.gz", "search-console.zip", "access.log.gz"].map((name) => join(folder, name));
  await page.locator("#import-urls").setInputFiles(files);
  await page.locator('[data-blocked="1186"]').waitFor({ timeout: 60_000 });
  await sees(page.locator(".headline b"), /15 .* 4.200/);
  await page.locator(".passing .notice > button").click();
  return page;
}

/** How many elements are wholly in the window, and under no other. */
const countInSight = (locator) =>
  locator.evaluateAll(
    (all) =>
      all.filter((element) => {
        const { left, top, bottom } = element.getBoundingClientRect();
        const root = element.getRootNode();
        return [top + 1, bottom - 1].every((y) => element.contains(root.elementFromPoint(left + 8, y)));
      }).length,
  );

test("beside the shop's three files, a laptop shows 25 lines, 15 URLs and 5 cards", needsShared, async (t) => {
  const page = await withShop(t, { viewport: LAPTOP });
  const lines = await countInSight(robotsBox(page).locator(".cm-line"));
  const urls = await countInSight(page.locator(".imported tbody tr"));
  await openTab(page, "Summary");
  await page.locator('[data-finding="visits-blocked mid-word"]').waitFor();
  const cards = await countInSight(page.locator("[data-finding]"));
  assert(lines >= 25 && urls >= 15 && cards >= 5, `${lines} lines, ${urls} URLs, ${cards} cards`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), LAPTOP.height);
  await page.locator("[data-finding] > button").first().click();
  await page.getByRole("radio", { name: /^Narrow/, checked: true }).waitFor();
});

test("the first screen has at most 20 controls, and the reason for the first URL", async (t) => {
  const page = await visit(await newContext(t, { viewport: LAPTOP }), hosted);
  await sees(page, "Only line 5 matches");
  const controls = page.locator("button, a, input, select, summary, [role=textbox]").filter({ visible: true });
  assert((await controls.count()) <= 20, (await controls.allInnerTexts()).join());
});

test("twenty lines with one fault are one card", async (t) => {
  const lines = Array.from({ length: 20 }, (_, i) => `Disalow: /${i}/`);
  const page = await open(t, { robots: `User-agent: *\n${lines.join("\n")}\nSitemap: /map.xml` });
  const tab = await openTab(page, "Summary");
  await sees(tab, /The same holds for lines 3, 4, .* and 21/);
  await sees(tab.locator("[data-finding=relative-sitemap]"), "A fix needs the site’s address");
  assert.equal(await tab.locator("[data-finding]").filter({ visible: true }).count(), 2);
  assert.equal(await page.locator("#tab-summary [data-count]").getAttribute("data-count"), "2");
});

test("a starter can be downloaded as it is, and is for the site that has no file", async (t) => {
  const page = await visit(await newContext(t), hosted);
  await mockSites(page, { "a.test": 404 });
  await checkSite(page, "a.test");
  await sees(page, "status 404");
  await button(page, "New").click();
  await button(page, /^WordPress/).click();
  await page.locator(".headline[data-draft]").waitFor();
  assert.match((await download(page, "Download")).bytes.toString(), /Sitemap: https:\/\/a\.test\/wp-sitemap\.xml/);
  await button(page, "New").click();
  await button(page, "An empty file").click();
  await expectText(page, "Paste or type a robots.txt");
});

test("a copy is promised within the click, as Safari demands", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /a" });
  await page.evaluate(`{
    const write = navigator.clipboard.write.bind(navigator.clipboard);
    let isInClick = false;
    addEventListener("click", () => { isInClick = true; setTimeout(() => (isInClick = false)); }, true);
    navigator.clipboard.write = (items) => (isInClick ? write(items) : Promise.reject(new Error("too late")));
  }`);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await openTab(page, "Summary");
  for (const [name, start] of [
    ["Copy", "User-agent"],
    ["Copy as ticket", "## "],
    ["Share", "http"],
    ["Copy HTML", "<"],
  ]) {
    await button(page, name).click();
    await eventually(async () => (await clipboard()).slice(0, start.length), start);
  }
});

for (const viewport of [LAPTOP, PHONE]) {
  for (const locale of ["en", "de"]) {
    test(
      `nothing overlaps, is cut off or scrolls sideways: ${viewport.width} px, ${locale}`,
      needsShared,
      async (t) => {
        const page = await withShop(t, { viewport, locale });
        const faults = [];
        const look = async (where) => {
          await eventually(
            () =>
              page
                .getByText(/^(Checking…|Wird geprüft …)$/)
                .filter({ visible: true })
                .count(),
            0,
          );
          faults.push(...(await layoutFaults(page)).map((fault) => `${where}: ${fault}`));
        };
        const lookInto = async (opener) => {
          const name = await opener.innerText();
          await opener.click();
          await page.locator("dialog[open], .panel").first().waitFor();
          await look(name);
          await page.keyboard.press("Escape");
        };
        for (const opener of await page.locator(".dropdown > button").all()) await lookInto(opener);
        await page.locator(".why .fold").click();
        await look("Why");
        await lookInto(button(page, /^(Block…|Sperren …|Allow…|Erlauben …)$/));
        await page.locator('[data-source="crawl.csv.gz"] .dropdown > button').click();
        await lookInto(button(page, /^(Show how it was read|Zeigen, wie gelesen wurde)$/));

        await append(robotsBox(page), "\n# edited");
        for (const tab of await page.getByRole("tab").all()) {
          await tab.click();
          await look(await tab.innerText());
        }
        await page.locator("#tab-summary").click();
        await lookInto(page.locator("[data-finding] > button").first());
        await page.locator("#tab-map").click();
        for (const segment of await page.locator(".segments button").all()) {
          await segment.click();
          await look(await segment.innerText());
        }
        await button(page.locator(".segments"), /^Parameters?$/).click();
        await page.locator(".plan [aria-busy=false]").waitFor();
        await look("the plan");
        await page.locator(".plan .primary").click();
        await page.locator("dialog .lines").waitFor();
        await look("several parameters");
        await page.keyboard.press("Escape");

        // No browser may fetch this site, so the page asks for a paste.
        await mockSites(page, {});
        await checkSite(page, "a.test");
        await page.locator(".steps").waitFor();
        await look("the steps to paste");
        await checkSite(page, "b.test c.test");
        await page.locator("dialog[open]").waitFor();
        await look("hosts without a file");
        assert.deepEqual(faults, []);
      },
    );
  }
}

test("on a phone, the foot of the page scrolls out from under a passing notice", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /b" }, { viewport: PHONE });
  const table = { name: "table.csv", mimeType: "text/csv", buffer: Buffer.from("URL,Clicks\n/a,1\n/b,2") };
  await page.locator("#import-urls").setInputFiles(table);
  await page.locator('[data-blocked="1"]').waitFor();
  await page.locator(".why button").first().waitFor();
  await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
  const notice = await page.locator(".passing .notice").boundingBox();
  const why = await page.locator(".why").boundingBox();
  assert(why && notice && why.y + why.height <= notice.y + 1, JSON.stringify({ why, notice }));
});

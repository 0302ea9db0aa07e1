import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  append,
  button,
  checkSite,
  eventually,
  expectAccessible,
  expectRows,
  expectText,
  importFile,
  mockSites,
  open,
  openReport,
  openTab,
  paste,
  robotsBox,
  sees,
} from "../support/page";
import { needsShared, shared } from "../support/paths";
import { seeded } from "../support/random";

const foot = (page) => page.getByRole("region", { name: /^(This line in words|Diese Zeile in Worten)$/ });

async function expectWords(page, line, words) {
  await robotsBox(page)
    .locator(".cm-line")
    .nth(line - 1)
    .click();
  await eventually(() => foot(page).textContent(), words);
}

const tilesOf = (page) =>
  page
    .locator(".tile")
    .evaluateAll((tiles) =>
      tiles.map(({ dataset }) => `${dataset.folder} ${dataset.urls} ${dataset.blockedUrls}`).sort(),
    );

test("the caret's line is told in words, and they follow the typing", async (t) => {
  const robots = [
    "User-agent: *",
    "Disallow: /review",
    "Allow: /review/a",
    "Disallow: /a/*b*.js$",
    "Disallow: /<b>",
    "Allow: /<b>",
    "User-agent: gptbot",
    "Disallow: /",
  ].join("\n");
  const page = await open(t, { robots });
  assert.equal(await foot(page).count(), 0);
  await expectWords(
    page,
    2,
    "line 2 Blocks URLs that start with /review, such as /review-and-more, but not /example/review. Exceptions: line 3.",
  );
  await expectWords(
    page,
    4,
    /^line 4 Blocks URLs that start with \/a\/, then contain b, then end in \.js, such as \S+\.js, but not \S+\.js\?page=2\.$/,
  );
  await expectWords(
    page,
    5,
    /^line 5 Matches URLs that start with \/<b>.* is allowed by line 6\. This line changes no verdict\.$/,
  );
  await expectWords(page, 8, "line 8 Blocks every URL. Googlebot does not follow this line.");
  await page.keyboard.type("*?sort=");
  await eventually(() => foot(page).textContent(), /^line 8 Blocks URLs whose first parameter is sort, such as/);
  await expectWords(
    page,
    7,
    "line 7 GPTBot is run by OpenAI, for AI training. 1 rule applies: line 8. The rules for * do not apply to it.",
  );
  await page.keyboard.type(", ClaudeBot");
  await eventually(
    () => foot(page).textContent(),
    /^line 7 Of the crawlers that we know, this line counts only for GPTBot\. 1 rule/,
  );
  await button(foot(page), "line 8").click();
  await page.getByText("DE", { exact: true }).click();
  await eventually(
    () => foot(page).textContent(),
    /^Zeile 8 Sperrt URLs, deren erster Parameter sort ist, etwa \/beispiel\?sort=1, aber nicht/,
  );
  await expectAccessible(page);
});

test("the words do not cover the caret that brings them", async (t) => {
  const robots = `User-agent: *${Array.from({ length: 60 }, (_, i) => `\nDisallow: /${i}/`).join("")}`;
  const page = await open(t, { robots });
  const { x, y, height } = await page.locator(".robots-pane .editor").boundingBox();
  await page.mouse.click(x + 300, y + height - 20);
  await sees(foot(page), "Blocks URLs in the folder");
  const [, folder] = /folder (\S+),/.exec(await foot(page).locator("p").textContent());
  const line = robotsBox(page).locator(".cm-line", { hasText: folder });
  const bottomOf = async (locator) =>
    Object.values(await locator.boundingBox())
      .filter((_, at) => at % 2)
      .reduce((a, b) => a + b);
  await eventually(
    async () => (await bottomOf(line)) <= (await bottomOf(page.locator(".robots-pane .editor"))) + 1,
    true,
  );
});

test("the outline needs no URL, leads to each line, and offers Tidy with a tick for each kind", async (t) => {
  const robots =
    "User-agent: *\nDisallow: /a/\nAllow: /a/b\nDisallow: /a/c\nNoindex: /n\n# Disallow: /old\n# why\nDisallow: /*.pdf$\n\nUser-agent: Foo\nUser-agent: GPTBot\nDisallow: /";
  const page = await open(t, { robots });
  const tab = await openTab(page, "Map");
  await eventually(
    () =>
      page
        .locator("[data-outline] .entry")
        .allInnerTexts()
        .then((texts) => texts.map((text) => text.replace(/\s+/g, " "))),
    [
      "Googlebot, bingbot and all others May crawl everything, except: Folders /a/ but not /a/b URLs that end in .pdf",
      "GPTBot, Foo May crawl nothing.",
    ],
  );
  await button(tab, /special crawlers ignore/).click();
  await sees(tab, /AdsBot-Google/);
  await expectAccessible(page);
  for (const [name, line] of [
    [".pdf", 8],
    ["/a/b", 3],
    ["Foo", 10],
  ]) {
    await button(tab, name).click();
    await eventually(() => foot(page).locator("b").textContent(), `line ${line}`);
  }
  await button(tab, "Tidy…").click();
  await page.getByLabel("1 rule that does nothing").uncheck();
  await sees(page, "Tick what should go.");
  assert(await button(page, "Apply").isDisabled());
  await page.getByLabel("1 line that no crawler is known to read").check();
  await page.getByLabel("1 line that is commented out").check();
  await sees(page, "2 lines do nothing and can go. Proved");
  await button(page, "Apply").click();
  await expectText(page, robots.replace("Noindex: /n\n# Disallow: /old\n", ""));
  await sees(tab, "Left out: 1 rule that does nothing.");
});

test("a host whose file is not known gets no outline that reads as open", async (t) => {
  const page = await open(t);
  await mockSites(page, { "down.test": 503, "shut.test": 403 });
  for (const [site, state, words] of [
    ["down.test", /503/, "With status 503, crawlers read no rules."],
    ["shut.test", /403/, "The site’s file is not known"],
  ]) {
    await checkSite(page, site);
    await sees(page.locator(".headline"), state);
    await sees(await openTab(page, "Map"), words);
    assert.equal(await page.locator("[data-outline]").count(), 0);
  }
});

test("the outlines of long real files fit a screen, and unfold", needsShared, async (t) => {
  const page = await open(t, {}, { viewport: { width: 1366, height: 768 } });
  const tab = await openTab(page, "Map");
  for (const [name, bundle, inside] of [
    ["www.mskcc.org", "3 in /hcp-education-training/", /international-medical|medical-schools/],
    ["www.etsy.com", "…/api/ ×22", "/uk/api/"],
    ["www.runescape.com", /^[\d,]+ in /, /more$/],
  ]) {
    await paste(page, robotsBox(page), readFileSync(join(shared, `real/${name}.txt`), "utf8"));
    await button(tab, bundle).first().waitFor();
    await eventually(() => tab.locator(".stale").count(), 0);
    const { height } = await page.locator("[data-outline]").boundingBox();
    assert(height < 600, `${name} takes ${height} px`);
    await button(tab, bundle).first().click();
    await button(tab.locator(".unfolded"), inside).waitFor();
    await button(tab, bundle).first().click();
  }
});

test("a folder opens, leads to its URLs, stays open, and can be blocked", async (t) => {
  const page = await open(t, {
    robots: "User-agent: *\nDisallow: /x",
    urls: "/bücher/neu/1\n/b%C3%BCcher/2\n/a/1\n/x",
  });
  const tab = await openTab(page, "Map");
  await eventually(() => tilesOf(page), ["/ 1 1", "/a/ 1 0", "/b%C3%BCcher/ 2 0"]);
  await page.locator('[data-folder="/b%C3%BCcher/"]').click();
  await button(tab, "/bücher/neu/").press("Enter");
  await expectRows(page, "/bücher/neu/1 allowed 0");
  assert.equal(await page.evaluate(() => document.activeElement.id), "tab-urls");
  await openTab(page, "Map");
  await button(tab, "Block /bücher/neu/").click();
  await button(page, "Apply").click();
  await eventually(() => tilesOf(page), ["/b%C3%BCcher/ 1 0", "/b%C3%BCcher/neu/ 1 1"]);
  await expectAccessible(page);
  await button(tab, "All folders").click();
  await eventually(() => tilesOf(page), ["/ 1 1", "/a/ 1 0", "/b%C3%BCcher/ 2 1"]);
});

test("the picture's figures equal a plain recount, while rules are typed and in the report", async (t) => {
  const { below } = seeded(33);
  const rows = Array.from({ length: 1500 }, (_, i) => {
    const folders = Array.from({ length: below(3) }, () => `f${below(1 + below(40))}/`).join("");
    return { path: `/${folders}p${i}${below(4) ? "" : "?s=a/b"}`, clicks: below(20) };
  });
  rows.push({ path: "/tiny/page", clicks: 4000 });
  const page = await open(t, { robots: "User-agent: *\nDisallow: /tiny/" });
  await importFile(
    page,
    "pages.csv",
    `URL,Clicks\n${rows.map(({ path, clicks }) => `https://a.test${path},${clicks}`).join("\n")}`,
  );
  const tab = await openTab(page, "Map");

  const rules = [(path) => path.startsWith("/tiny/")];
  const isBlocked = ({ path }) => rules.some((rule) => rule(path));
  const clicksOf = (some) => some.reduce((sum, { clicks }) => sum + clicks, 0).toLocaleString("en");
  async function expectRecount(scope, folder) {
    const inside = rows.filter(({ path }) => path.startsWith(folder));
    const tileOf = ({ path }) => folder + (/^[^/?]*\//.exec(path.slice(folder.length))?.[0] ?? "");
    await eventually(async () => {
      const tiles = await tilesOf(scope);
      const named = tiles.map((tile) => tile.split(" ")[0]);
      const recounted = named.map((name) => {
        const own = inside.filter((row) =>
          name === "undefined" ? !named.includes(tileOf(row)) : tileOf(row) === name,
        );
        return `${name} ${own.length} ${own.filter(isBlocked).length}`;
      });
      const sum = tiles.reduce((all, tile) => all + Number(tile.split(" ")[1]), 0);
      return [sum, tiles.filter((tile, at) => tile !== recounted[at])];
    }, [inside.length, []]);
    const blocked = rows.filter(isBlocked);
    await sees(scope.locator(".bars"), `${blocked.length.toLocaleString("en")} of 1,501 blocked`);
    await sees(scope.locator(".bars"), `${clicksOf(blocked)} of ${clicksOf(rows)} blocked`);
  }

  await expectRecount(page, "/");
  await sees(page.locator('[data-folder="/tiny/"]'), "4,000 clicks blocked");
  await append(robotsBox(page), "\nDisallow: /f1");
  rules.push((path) => path.startsWith("/f1"));
  await expectRecount(page, "/");
  await tab.getByLabel("Size of the tiles").selectOption("Size: Clicks");
  await expectRecount(page, "/");
  await page.locator('[data-folder="/f0/"]').click();
  await append(robotsBox(page), "\nDisallow: /*?s=");
  rules.push((path) => path.includes("?s="));
  await expectRecount(page, "/f0/");

  await openTab(page, "Summary");
  const report = await openReport(t, page);
  await expectRecount(report, "/");
  await sees(report.locator("[data-outline]"), "URLs whose first parameter is");
});

test("the preview warns where a blocked folder holds scripts", async (t) => {
  const page = await open(t, {
    robots: "User-agent: *\nDisallow: /x",
    urls: "https://a.js/lib/\nhttps://a.js/lib/a.js?v=1\n/lib/b.CSS",
  });
  await button(await openTab(page, "Map"), "Block /lib/").click();
  await sees(page.getByRole("dialog"), "That blocks 2 scripts, styles or images.");
});

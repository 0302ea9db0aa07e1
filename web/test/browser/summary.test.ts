import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import markdownIt from "markdown-it";
import {
  append,
  button,
  clipboard,
  download,
  eventually,
  expectAccessible,
  expectRows,
  expectTotals,
  newContext,
  open,
  openReport,
  openTab,
  paste,
  robotsBox,
  sees,
  upload,
  urlBox,
  visit,
} from "../support/page";
import { dist, needsShared, shared } from "../support/paths";

const headline = (page) => page.locator("[data-site]");

test("the headline says who can crawl, and the worst thing found", async (t) => {
  const page = await open(t, { robots: "", urls: "/a" });
  for (const [robots, state, text] of [
    [
      "User-agent: *\nDisallow: /",
      "closed",
      /^Google and Bing are locked out of this whole site. The cause is line 2./,
    ],
    ["User-agent: bingbot\nDisallow: /*", "closed", /^Google can crawl this site. Bing is locked out/],
    ["User-agent: *\nDisallow: /\nAllow: /a", "open", /with a few exceptions/],
    ["User-agent: *\nDisallow: admin/", "open", /^Line 2: .* Google and Bing can crawl this site/],
    ["User-agent: GPTBot\nDisallow: /", "open", /can crawl this site. No problem found in this file and 1 URL.$/],
  ]) {
    await paste(page, robotsBox(page), robots);
    await eventually(() => page.locator(`[data-site=${state}]`).textContent(), text);
  }
  await button(page, "Settings").click();
  await page.getByLabel(/answers with this status/).selectOption("503");
  await sees(page.locator("[data-site=closed]"), "answers with status 503");
});

test("each count in Summary filters the list, for Googlebot, and a fix mends its problem", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /*?sid=\nDisallow: /old/", crawler: "GPTBot" });
  await upload(
    page,
    "Import URLs",
    "a.csv",
    "Address,Meta Robots 1\n/a?x=1&sid=2,\n/old/a,noindex\n/old/b,index\n/old/c.css,",
  );
  const tab = await openTab(page, "Summary");
  for (const [evidence, row] of [
    ["1 page that says noindex", "/old/a blocked 3"],
    ["1 CSS or script file", "/old/c.css blocked 3"],
    ["one position only", "/a?x=1&sid=2 allowed 0"],
  ]) {
    await openTab(page, "Summary");
    await button(tab, new RegExp(`^Show the URLs: .*${evidence}`)).click();
    await expectRows(page, row);
  }
  assert.equal(await page.getByRole("combobox", { name: "Crawler" }).inputValue(), "Googlebot");
  await openTab(page, "Summary");
  await button(tab, "Add “Disallow: /*&sid=”").click();
  await button(page, "Apply").click();
  await tab.getByText("one position only").first().waitFor({ state: "detached" });
  await openTab(page, "URLs");
  await expectRows(page, "/a?x=1&sid=2 blocked 3");
});

test("a report and a ticket keep markup as text, and hold another file only when it is ticked", async (t) => {
  const markup = "<img/src=x>```[a](//b.test)@all";
  const page = await open(t, { robots: "User-agent: *\nDisallow: /other-client/", urls: `/${markup}.css` });
  await paste(page, robotsBox(page), `User-agent: *\nDisallow: /*.css$\n${markup}: /x\n\`\`\`\n</style><script>`);
  await page.getByLabel("Name of this project").fill(`</title>${markup}`);
  const tab = await openTab(page, "Summary");
  assert.doesNotMatch((await download(page, "Save report")).bytes.toString(), /other-client/);
  await tab.getByLabel(/With the changes/).check();
  const report = await openReport(t, page);
  assert.equal(await report.title(), `robots.txt report for </title>${markup}`);
  await sees(report.locator(".lines .removed"), "/other-client/");
  assert.equal(await report.locator("img, script, button, a").count(), 0);
  await expectAccessible(report);

  await button(tab, "Copy as ticket").click();
  await sees(tab, "Copied.");
  const ticket = markdownIt({ html: true }).render(await clipboard(page));
  assert.doesNotMatch(ticket, /<(img|script|a|\/title|\/style)\b/);
  assert.match(ticket, /<code class="language-diff">.*-Disallow: \/other-client\/.*&lt;script&gt;\n<\/code>/s);
});

test("the filter takes patterns and exclusions, and typing in it returns to the list", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /b", urls: "/a.pdf\n/b.pdf\n/b.pdf?x\n/c/b" });
  assert.equal(await page.getByLabel("Filter URLs").count(), 0);
  await paste(page, urlBox(page), "/1\n/2\n/3\n/4\n/5\n/6\n/a.pdf\n/b.pdf\n/b.pdf?x\n/c/b");
  await page.getByLabel("Filter URLs").fill("/*.pdf$ -/a");
  await expectRows(page, "/b.pdf blocked 2");
  await sees(page, "1 shown");
  await append(urlBox(page), "x");
  await page.locator('[data-url="/b.pdfx"][data-verdict=blocked]').waitFor();
  await page.locator('[data-url="/a.pdf"]').waitFor();
});

test("suggested URLs are marked, also after a reload, and go in one step", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /b/", urls: "/mine" });
  await button(page, "More").click();
  await button(page, "Add example URLs for each rule").click();
  await sees(page, "made up from the rules");
  await page.reload();
  await sees(page.getByRole("grid"), "suggested");
  await button(page, "Remove Suggested URLs").click();
  await expectRows(page, "/mine allowed 0");
});

const shopFile = (name) => join(shared, "shop", name);

for (const [locale, tabName, saveName, findings] of [
  [
    "en",
    "Summary",
    "Save report",
    [/Line 7 blocks 2 CSS/, /Line 15 ends in mid-word/, /misses 2,308 URLs/, /names no sitemap/, /Magento/],
  ],
  [
    "de",
    "Überblick",
    "Bericht speichern",
    [/Zeile 7 sperrt 2 CSS/, /Zeile 15 sperrt auch 1 Seite, deren Name/, /verfehlt 2\.308 URLs/, /keine Sitemap/],
  ],
]) {
  test(`the shop's summary and report name its faults (${locale})`, needsShared, async (t) => {
    const page = await open(t, {}, { locale });
    await page.locator("#open-robots").setInputFiles(shopFile("robots.txt"));
    await page.locator("#import-urls").setInputFiles(shopFile("crawl.csv.gz"));
    await expectTotals(page, 10814, 1186);
    const tab = await openTab(page, tabName);
    const report = await openReport(t, page, saveName);
    for (const finding of [...findings, /\/static\//, /&SID=/, /anthropic-ai/, /Claude-Web/]) {
      await eventually(() => tab.textContent(), finding);
      assert.match(await report.locator("main").textContent(), finding);
    }
    assert.equal(await report.locator("[data-finding]", { hasText: "Noindex: /sale-alt/" }).count(), 1);
    assert.equal(await report.locator("html").getAttribute("lang"), locale);
  });
}

test(
  "in the offline file, the shop's three files join, and the waste leads to a short plan for the parameters",
  needsShared,
  async (t) => {
    const page = await visit(await newContext(t), pathToFileURL(join(dist, "offline.html")).href);
    await page.locator("#open-robots").setInputFiles(shopFile("robots.txt"));
    await page.locator("#import-urls").setInputFiles(shopFile("crawl.csv.gz"));
    await expectTotals(page, 10814, 1186);
    for (const name of ["search-console.zip", "access.log.gz"]) {
      await page.locator("#import-urls").setInputFiles(shopFile(name));
      await page.locator(`[data-source="${name}"]`).waitFor();
      await page.locator('[data-allowed="10814"][data-allowed-weight="178782"][data-blocked-weight="4239"]').waitFor();
    }
    await sees(headline(page), "Line 15 blocks pages with 4,200 clicks.");
    const waste = (await openTab(page, "Summary")).locator("[data-finding=crawl-waste]");
    await sees(waste, /of Googlebot’s 3,880 requests went to allowed URLs with parameters and no clicks/);
    await button(waste, "Choose parameters").click();
    await sees(page.locator(".plan-figures"), "3,060 requests saved");
    await sees(page.locator(".plan-figures"), "351 clicks at risk");
    const isInSight = (row) => row.getBoundingClientRect().bottom <= innerHeight;
    await eventually(() => page.locator("[data-parameter]").nth(2).evaluate(isInSight), true);
    await button(page, "Preview the plan…").click();
    await sees(page.getByRole("dialog"), "351 clicks, 3,060 requests");
    await button(page, "Apply").click();
    await page.locator('[data-blocked-weight="4590"]').waitFor();
    await sees(page, "These choices change nothing in the file.");
    await openTab(page, "Summary");
    await sees(await openReport(t, page), "would have saved 3,060 of the 3,880 requests that Googlebot made");
    assert.equal(await waste.count(), 0);
  },
);

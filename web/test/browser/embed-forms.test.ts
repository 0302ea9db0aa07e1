import assert from "node:assert/strict";
import { test } from "node:test";
import markdownIt from "markdown-it";
import { copyEmbed, docs, expectStage, frozen, holdBack, matcherRequests, SCRIPT } from "../support/docs";
import {
  append,
  button,
  clipboard,
  eventually,
  expectAccessible,
  expectRows,
  expectText,
  importFile,
  newContext,
  open,
  robotsBox,
  sees,
} from "../support/page";

const SHORT = { robots: "User-agent: *\nDisallow: /print/", urls: "/print/a.html\n/a.html" };
const GROUPS = { robots: "User-agent: *\nDisallow: /a\n\nUser-agent: GPTBot\nDisallow: /b", urls: "/a\n/b" };
const CELLS = [
  "GPTBot /a allowed 0",
  "GPTBot /b blocked 5",
  ...["Googlebot", "bingbot"].flatMap((crawler) => [`${crawler} /a blocked 2`, `${crawler} /b allowed 0`]),
];

async function share(t, params, ...ticks) {
  const page = await open(t, params);
  await button(page, "Share").click();
  for (const tick of ticks) await page.getByLabel(tick, { exact: true }).check();
  return page;
}

/** Opens code in a column of some width. It stays still until `release` is called. */
async function publish(t, code, width = 700) {
  const context = await newContext(t, { viewport: { width: width + 16, height: 900 } });
  const release = await holdBack(context, /embed-core/);
  return { page: await docs(context, `${code}<h2>Next</h2>`, ""), release };
}

const heightOf = async (page) => (await page.locator("robots-playground, iframe").boundingBox()).height;
const cellsOf = (scope) =>
  scope
    .locator("[data-crawler]")
    .evaluateAll((all) => all.map(({ dataset: d }) => `${d.crawler} ${d.url} ${d.verdict} ${d.line}`).sort());
const cell = (scope, crawler, url) => scope.locator(`[data-crawler="${crawler}"][data-url="${url}"]`);
const expectPickedLine = (scope, text) =>
  eventually(() => scope.locator("[data-decides].selected").allTextContents(), [text]);

test("a compact example is under 130 px, and gives a reason once a URL is picked, still or live", async (t) => {
  const author = await share(t, SHORT, "Compact");
  const code = await copyEmbed(author, "HTML");
  for (const picksEarly of [true, false]) {
    const { page, release } = await publish(t, code);
    await expectRows(page, "/print/a.html blocked 2", "/a.html allowed 0");
    const height = await heightOf(page);
    assert(height < 130, `${height} px`);
    assert.equal(await page.locator(".notes:visible").count(), 0);
    if (!picksEarly) {
      release();
      await page.locator("robots-playground").hover();
      await expectStage(page, "live");
      assert.equal(await heightOf(page), height);
    }
    await page.locator('[data-url="/a.html"]').click();
    await sees(page.locator(".notes"), "No rule in that group matches");
    const withReason = await heightOf(page);
    release();
    await expectStage(page, "live");
    await sees(page.locator(".explanation"), "No rule in that group matches");
    assert.equal(await heightOf(page), withReason);
    await append(robotsBox(page), "\nDisallow: /a");
    await expectRows(page, "/print/a.html blocked 2", "/a.html blocked 3");
    await expectAccessible(page);
  }

  const { page } = await publish(t, await copyEmbed(author, "iframe"));
  const frame = page.frameLocator("iframe");
  await frame.locator('[data-url="/a.html"]').click();
  await sees(frame, "No rule in that group matches");
  assert((await heightOf(page)) < 130);
});

test("a comparison has a column for each crawler, and a picked cell shows its line, in every form", async (t) => {
  const author = await share(t, GROUPS, "Compare crawlers");
  const markdown = markdownIt({ html: true }).render(await copyEmbed(author, "Markdown"));
  for (const code of [await copyEmbed(author, "HTML"), markdown]) {
    assert.match(code, / v="4" crawlers="Googlebot bingbot GPTBot"/);
    const { page, release } = await publish(t, code);
    await eventually(() => cellsOf(page), CELLS);
    await expectPickedLine(page, "Disallow: /a");
    await cell(page, "GPTBot", "/b").click();
    await expectPickedLine(page, "Disallow: /b");
    await sees(page.locator(".notes"), /^GPTBot .*line 4/);
    await expectAccessible(page);
    const height = await heightOf(page);
    release();
    await expectStage(page, "live");
    await expectPickedLine(page, "Disallow: /b");
    await eventually(() => cellsOf(page), CELLS);
    assert.equal(await heightOf(page), height);
    await append(robotsBox(page), "\nDisallow: /a");
    await eventually(() => cellsOf(page), CELLS.with(0, "GPTBot /a blocked 6"));
    await button(page, "bingbot").press("Enter");
    await sees(page.locator(".explanation"), /^bingbot /);
    await page.keyboard.press("ControlOrMeta+z");
    await eventually(() => cellsOf(page), CELLS);
    await expectAccessible(page);
  }
  const frame = (await publish(t, await copyEmbed(author, "iframe"))).page.frameLocator("iframe");
  await cell(frame, "GPTBot", "/b").click();
  await expectPickedLine(frame, "Disallow: /b");
  await eventually(() => cellsOf(frame), CELLS);
});

test("other crawlers than the code was made for get no carried verdicts, and a fifth is named", async (t) => {
  const code = frozen("embed-v4.html").replace(/crawlers="[^"]*"/, 'crawlers="GPTBot, a, b, c, fifth"');
  const { page, release } = await publish(t, SCRIPT + code);
  await expectStage(page, "still");
  assert.deepEqual(await cellsOf(page), []);
  release();
  await cell(page, "GPTBot", "/b").and(page.locator("[data-verdict=blocked]")).waitFor();
  await sees(page.locator(".notice"), /four crawlers.*fifth/);
  await button(page, "a ?").waitFor();
  await sees(page, "1 of 2 met");
});

test("frozen embed code of version 4 opens whole", async (t) => {
  const { page, release } = await publish(t, SCRIPT + frozen("embed-v4.html"));
  for (const stage of ["still", "live"]) {
    await page.locator("robots-playground").hover();
    await expectStage(page, stage);
    await eventually(() => cellsOf(page), CELLS);
    await sees(page.locator(".task"), "Keep Googlebot out of /b.");
    await sees(page, "1 of 2 met");
    await eventually(() => page.locator(".score:visible").allTextContents(), ["met", "not met"]);
    release();
  }
});

for (const width of [343, 700]) {
  test(`going live moves no form at ${width} px, and hides nothing`, async (t) => {
    const forms = [
      "compact",
      'crawlers="Googlebot bingbot GPTBot CCBot"',
      'compact exercise must-block="/b" task="Block /b."',
    ];
    const element = (form) =>
      `<robots-playground urls="/a /b" ${form}><pre>${GROUPS.robots}</pre></robots-playground><h2>Next</h2>`;
    const { page, release } = await publish(t, SCRIPT + forms.map(element).join("") + frozen("embed-v4.html"), width);
    const tops = () => page.locator("h2").evaluateAll((headings) => headings.map(({ offsetTop }) => offsetTop));
    const before = await tops();
    const isBesideItsText = (numbers) => numbers.every((number) => number.offsetTop === number.nextSibling.offsetTop);
    assert(await page.locator(".line-number").evaluateAll(isBesideItsText));
    release();
    for (const each of await page.locator("robots-playground").all()) {
      await each.hover();
      await each.locator(".live [data-url]").first().waitFor();
    }
    assert.deepEqual(await tops(), before);
    const hidden = (parts) => parts.map((part) => part.scrollHeight - part.clientHeight);
    assert.deepEqual(await page.locator(".cm-scroller").evaluateAll(hidden), Array(8).fill(0));
  });
}

test("Copy gives the file as it is, still, live and in an iframe", async (t) => {
  const author = await share(t, SHORT);
  const [html, iframe] = [await copyEmbed(author, "HTML"), await copyEmbed(author, "iframe")];
  const { page, release } = await publish(t, html);
  await button(page, "Copy").click();
  await sees(page, "The file is copied.");
  assert.equal(await clipboard(page), SHORT.robots);
  release();
  await expectStage(page, "live");
  await append(robotsBox(page), "x");
  await button(page, "Copy").click();
  await eventually(() => clipboard(page), `${SHORT.robots}x`);

  for (const [code, told] of [
    [iframe, "The file is copied."],
    [iframe.replace(' allow="clipboard-write"', ""), "Press Ctrl+C"],
  ]) {
    const context = await newContext(t, { expectedErrors: /permissions policy/i });
    const site = await docs(context, code, "");
    const frame = site.frameLocator("iframe");
    await site.evaluate(() => navigator.clipboard.writeText(""));
    await button(frame, "Copy").click();
    await sees(frame, told);
    if (told.startsWith("Press")) await site.keyboard.press("ControlOrMeta+c");
    await eventually(() => clipboard(site), SHORT.robots);
  }
});

test("an embed takes the page's font and look, follows its switch, and heeds theme and the variables", async (t) => {
  const style = `<style>body { color: #222; font-family: Georgia, serif } body.night { color: oklch(0.9 0 0); font-family: cursive }
    [theme] { --robots-surface: #fafafa } .own { --robots-surface: rgb(0, 20, 40); --robots-accent: rgb(255, 200, 0); --robots-radius: 0px; --robots-code-font: fantasy }</style>`;
  const element = (more) => `<robots-playground urls="/a" ${more}><pre>${SHORT.robots}</pre></robots-playground>`;
  const body = style + SCRIPT + ["", 'theme="dark"', 'class="own"'].map(element).join("");
  const page = await docs(await newContext(t, { colorScheme: "dark" }), body, "");
  const looks = () =>
    page.locator(".embed").evaluateAll((frames) =>
      frames.map((frame) => {
        const { colorScheme, backgroundColor, fontFamily } = getComputedStyle(frame);
        return `${colorScheme} ${backgroundColor} ${fontFamily}`;
      }),
    );
  await eventually(looks, [
    "light rgb(255, 255, 255) Georgia, serif",
    "dark rgb(26, 32, 40) Georgia, serif",
    "dark rgb(0, 20, 40) Georgia, serif",
  ]);
  const own = page.locator(".own");
  await own.hover();
  await expectStage(own, "live");
  const styleOf = (selector, name) =>
    own
      .locator(selector)
      .first()
      .evaluate((part, key) => getComputedStyle(part)[key], name);
  assert.deepEqual(
    [
      await styleOf(".live a", "color"),
      await styleOf(".embed", "borderRadius"),
      await styleOf(".cm-line", "fontFamily"),
    ],
    ["rgb(255, 200, 0)", "0px", "fantasy"],
  );
  await expectAccessible(page);
  await page.evaluate(() => document.body.classList.add("night"));
  await eventually(async () => (await looks())[0], "dark rgb(26, 32, 40) cursive");
});

test("Share previews the embed as it is chosen, apart from the project, and counts a ticked import", async (t) => {
  const page = await open(t, GROUPS);
  await importFile(page, "list.txt", "/c\n/d\n/e\n/c");
  const steps = await page.evaluate(() => history.length);
  await button(page, "Share").click();
  const preview = page.frameLocator("iframe");
  await expectRows(preview, "/a blocked 2", "/b allowed 0");
  await page.getByLabel("Compare crawlers").check();
  await eventually(() => cellsOf(preview), CELLS);
  await page.getByLabel("Column 2").selectOption("");
  await page
    .getByLabel(/list\.txt/)
    .and(page.getByRole("checkbox"))
    .check();
  await sees(page, "2 test URLs, 1 import with 3 URLs");
  await eventually(async () => (await cellsOf(preview)).length, 10);
  await append(robotsBox(preview), "x");
  await expectText(preview, `${GROUPS.robots}x`);
  await expectText(page, GROUPS.robots);
  assert.equal(await page.evaluate(() => history.length), steps);
});

test("carried verdicts stay where the matcher cannot be loaded, and the mouse does not keep asking", async (t) => {
  const context = await newContext(t, { expectedErrors: /could not load/ });
  const requests = matcherRequests(context);
  await context.route(/embed-core/, (route) => route.abort());
  const page = await docs(context, SCRIPT + frozen("embed-v4.html"));
  await page.locator(".still .task").hover();
  await sees(page, "The live example could not be loaded.");
  await cell(page, "GPTBot", "/b").hover();
  assert.deepEqual([await cellsOf(page), requests.length], [CELLS, 1]);
});

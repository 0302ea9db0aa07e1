import assert from "node:assert/strict";
import { test } from "node:test";
import { copyEmbed, docs, expectStage, frozen, holdBack, matcherRequests, SCRIPT } from "../support/docs";
import {
  append,
  button,
  clipboard,
  eventually,
  expectAccessible,
  expectRows,
  expectText,
  newContext,
  open,
  robotsBox,
  sees,
  urlBox,
} from "../support/page";

const ROBOTS = "User-agent: *\nDisallow: /print/\nAllow: /print/open\nDisalow: /tmp/";
const URLS = ["/print/a.html", "/print/open", `/magazine/${"a-long-title-".repeat(8)}.html`];
const ROWS = [`${URLS[0]} blocked 2`, `${URLS[1]} allowed 3`, `${URLS[2]} allowed 0`];
const HAND_WRITTEN = `<robots-playground urls="${URLS.join(" ")}"><pre>${ROBOTS}</pre></robots-playground>`;

let code = "";
async function generated(t) {
  if (code) return code;
  const page = await open(t, { robots: ROBOTS, urls: URLS.join("\n") });
  await button(page, "Share").click();
  code = await copyEmbed(page, "HTML");
  return code;
}

test("generated code shows its verdicts without JavaScript", async (t) => {
  const page = await docs(await newContext(t, { javaScriptEnabled: false }), await generated(t));
  assert.equal(await page.locator("pre").innerText(), ROBOTS);
  assert.deepEqual(await page.getByRole("listitem").allInnerTexts(), [
    `${URLS[0]}: Blocked (line 2)`,
    `${URLS[1]}: Allowed (line 3)`,
    `${URLS[2]}: Allowed (no rule)`,
  ]);
});

test("it shows them on screen and in print, and loads the matcher only for a reader who reaches for it", async (t) => {
  const context = await newContext(t);
  const requests = matcherRequests(context);
  const page = await docs(context, await generated(t));
  await expectRows(page, ...ROWS);
  assert.deepEqual(await page.locator("[data-decides]").allTextContents(), ROBOTS.split("\n").slice(1, 3));
  await sees(page, "Only line 2 matches, so the URL is blocked.");
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  assert(await page.locator("[data-verdict]").last().isVisible());
  await page.emulateMedia({ media: "screen" });
  await page.waitForLoadState("networkidle");
  assert.deepEqual(requests, []);

  await page.keyboard.press("Tab");
  await expectStage(page, "live");
  await expectRows(page, ...ROWS);
  assert(await page.getByRole("combobox").evaluate((input) => input.matches(":focus")));
});

/** Opens embeds whose matcher comes only when `release` is called. */
async function slowly(t, body, options = {}) {
  const context = await newContext(t, options);
  const release = await holdBack(context, /embed-core/);
  return { page: await docs(context, body), release };
}

async function pointAt(page, line, word) {
  return page
    .locator(".still .text", { hasText: line })
    .first()
    .evaluate((row, sought) => {
      const letters = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
      while (!letters.nextNode().data.includes(sought));
      const range = new Range();
      const start = letters.currentNode.data.indexOf(sought);
      range.setStart(letters.currentNode, start);
      range.setEnd(letters.currentNode, start + sought.length);
      const { x, y, width, height } = range.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, word);
}

test("a loading embed is a text field, whose typing becomes one step of the live one", async (t) => {
  const { page, release } = await slowly(t, await generated(t));
  await expectRows(page, ...ROWS);
  await page.mouse.dblclick(...(await pointAt(page, "Disallow: /print/", "print")));
  await page.keyboard.press("ControlOrMeta+x");
  assert.equal(await clipboard(page), "print");
  assert.equal(await page.locator("[data-verdict], [data-decides]").count(), 0);
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await robotsBox(page).inputValue(), ROBOTS);
  await page.keyboard.type("cart");
  await sees(page, "Loading the matcher");
  release();
  await expectStage(page, "live");
  await page.keyboard.type("s");
  await expectText(page, ROBOTS.replace("/print/", "/carts/"));
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("ControlOrMeta+z");
  await expectText(page, ROBOTS);
  await expectRows(page, ...ROWS);
});

test("an embed that goes live keeps what was typed, and leaves the focus and the page where the reader has gone", async (t) => {
  const { page, release } = await slowly(
    t,
    `${await generated(t)}${"<p>Text</p>".repeat(60)}<input aria-label="Search">`,
  );
  await append(robotsBox(page), "a");
  await append(urlBox(page), "\n/tmp/ab");
  await page.getByLabel("Search").click();
  const top = await page.evaluate(() => scrollY);
  release();
  await expectStage(page, "live");
  await page.keyboard.type("word");
  assert.deepEqual([await page.getByLabel("Search").inputValue(), await page.evaluate(() => scrollY)], ["word", top]);
  await page.locator("robots-playground").scrollIntoViewIfNeeded();
  await expectText(page, `${ROBOTS}a`);
  await expectRows(page, ...ROWS, "/tmp/ab blocked 4");
});

test("a loading embed that has been edited takes no clicks below its frame", async (t) => {
  const { page } = await slowly(t, await generated(t));
  await append(robotsBox(page), "a");
  const below = await page.locator("robots-playground").evaluate((embed) => {
    embed.scrollIntoView({ block: "center" });
    const { left, bottom } = embed.getBoundingClientRect();
    return document.elementFromPoint(left + 50, bottom + 4).localName;
  });
  assert.notEqual(below, "robots-playground");
});

test("the live view waits for a letter that is being composed", async (t) => {
  const { page, release } = await slowly(t, await generated(t));
  await robotsBox(page).press("ControlOrMeta+End");
  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "ni", selectionStart: 2, selectionEnd: 2 });
  release();
  await page.locator(".live [data-verdict]").first().waitFor({ state: "attached" });
  await expectStage(page, "still");
  await input.send("Input.insertText", { text: "日" });
  await expectStage(page, "live");
  await expectText(page, `${ROBOTS}日`);
});

test("locked texts cannot be edited while the embed loads", async (t) => {
  for (const [lock, isFileOpen] of [
    ["readonly", false],
    ["exercise lock-urls", true],
  ]) {
    const { page } = await slowly(t, SCRIPT + HAND_WRITTEN.replace(" urls", ` ${lock} urls`));
    assert.deepEqual([await robotsBox(page).isEditable(), await urlBox(page).isEditable()], [isFileOpen, false]);
  }
});

test("a first tap on a URL selects it", async (t) => {
  const phone = { hasTouch: true, viewport: { width: 375, height: 900 } };
  const page = await docs(await newContext(t, phone), await generated(t));
  await page.locator(`[data-url="${URLS[1]}"]`).tap();
  await sees(page.locator(".explanation"), "Line 3 is longer");
});

test("results that no longer fit the text or the attributes are never shown", async (t) => {
  const html = await generated(t);
  for (const [edited, ...rows] of [
    [html.replace("Disallow: /print/", "Disallow: /m"), `${URLS[0]} allowed 0`, ROWS[1], `${URLS[2]} blocked 2`],
    [html.replace(/ urls="[^"]*"/, ' urls="/tmp/a"'), "/tmp/a blocked 4"],
    [html.replace('data-result="blocked', 'data-result="allowed'), ...ROWS],
  ]) {
    const context = await newContext(t);
    const release = await holdBack(context, /embed-core/);
    const page = await docs(context, edited);
    await expectStage(page, "still");
    assert.equal(await page.locator("[data-verdict], [data-decides], li:visible").count(), 0);
    release();
    await expectRows(page, ...rows);
  }
  const context = await newContext(t, { expectedErrors: /could not load/ });
  await context.route(/embed-core/, (route) => route.abort());
  const page = await docs(context, html.replace("Disallow: /print/", "Disallow: /m"));
  await expectStage(page, "plain");
  assert.deepEqual([await page.locator("pre").isVisible(), await page.locator("li:visible").count()], [true, 0]);
});

for (const width of [320, 375, 700, 1366]) {
  test(`going live moves nothing on the host page at ${width} px`, async (t) => {
    const context = await newContext(t, { viewport: { width, height: 800 } });
    const release = await holdBack(context, /embed-core/);
    const embeds = [await generated(t), HAND_WRITTEN, frozen("embed-v1.html"), frozen("embed-results-v1.html")];
    const page = await docs(context, embeds.map((embed) => `${embed}<h2>Next</h2>`).join(""));
    const tops = () => page.locator("h2").evaluateAll((headings) => headings.map(({ offsetTop }) => offsetTop));
    const before = await tops();
    release();
    for (const element of await page.locator("robots-playground").all()) {
      await element.hover();
      await expectStage(element, "live");
    }
    await sees(page.locator(".warnings").nth(1), "Disalow");
    assert.deepEqual(await tops(), before);
  });
}

test("a link to a heading lands on it", async (t) => {
  const sections = Array.from({ length: 20 }, (_, i) => `<h2 id="part-${i}">Part</h2>${HAND_WRITTEN}`);
  const page = await docs(await newContext(t), SCRIPT + sections.join(""), undefined, "#part-12");
  await expectStage(page.locator("#part-12 + *"), "live");
  assert(Math.abs((await page.locator("#part-12").boundingBox()).y) <= 4);
});

test("frozen results of version 1 are shown without the matcher, and the exercise around them opens whole", async (t) => {
  const context = await newContext(t);
  const release = await holdBack(context, /embed-core/);
  const page = await docs(context, SCRIPT + frozen("embed-results-v1.html"));
  const rows = ["/bücher/neu blocked 3", "/bücher/alt blocked 3", "/konto allowed 0"];
  await expectRows(page, ...rows);
  await sees(page, "1 of 3 met");
  release();
  await page.getByText("Hint", { exact: true }).click();
  await sees(page, 'Use "Allow".');
  await page.locator(".solution summary").click();
  assert.equal(
    await page.locator(".solution pre").innerText(),
    "User-agent: *\nDisallow: /bücher/alt\nDisallow: /konto",
  );
  await expectRows(page, ...rows);
});

test("an open hint and the place of the keys outlast the loading", async (t) => {
  const { page, release } = await slowly(t, SCRIPT + frozen("embed-results-v1.html").repeat(2));
  const [first, second] = await page.locator("robots-playground").all();
  await first.locator("[data-part=hint]").click();
  await append(robotsBox(first), "x");
  await robotsBox(second).focus();
  release();
  await eventually(() => robotsBox(first).locator(".cm-line").last().textContent(), "Disallow: /x");
  await sees(first, 'Use "Allow".');
  await expectStage(second, "live");
  await eventually(() => robotsBox(second).evaluate((node) => node.matches(":focus")), true);
});

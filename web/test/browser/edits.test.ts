import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  download,
  eventually,
  expectRows,
  expectState,
  expectText,
  expectTotals,
  open,
  openTab,
  robotsBox,
  sees,
  unfoldNotes,
  unfoldProof,
  upload,
} from "../support/page";

const focused = (page) =>
  page.evaluate(() => {
    if (document.activeElement.closest("[role=tabpanel]")) return "tabpanel";
    const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    return element.getAttribute("aria-label") ?? element.getAttribute("role") ?? element.localName;
  });

test("a preview is about the crawlers that the edit affects", async (t) => {
  const robots = "User-agent: *\nDisallow: /media/\nUser-agent: Googlebot-Image\nDisallow: /tmp/";
  const page = await open(t, { robots, urls: "/media/a.jpg" });
  await unfoldNotes(await openTab(page, "Summary"));
  await button(page, "Copy the rules into this group").click();
  await unfoldProof(page);
  const dialog = page.getByRole("dialog");
  await sees(dialog, "1 of your test URLs changes for Googlebot-Image");
  await sees(dialog, "one kind of change for Googlebot-Image");
  assert.equal(await dialog.locator(".outcome.same").count(), 0);
});

test("a broader edit says so first, and a missing one says why", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /", urls: "/d/index.html" });
  await button(page, "Allow…").click();
  await sees(page.getByRole("dialog"), "It also allows URLs such as /d/ for Googlebot.");
  await button(page, "Cancel").click();
  await button(await openTab(page, "Crawlers"), "Preview the edit…").click();
  await sees(page.getByRole("dialog"), /says so already/);
  assert(await button(page, "Apply").isDisabled());
});

test("a fix keeps bytes that are not UTF-8, and the focus stays through it and its undo", async (t) => {
  const page = await open(t);
  const file = (field) => Buffer.concat([Buffer.from(`User-agent: *\r\n${field}: /bücher # `), Buffer.of(0xe4)]);
  await upload(page, "Open robots.txt", "robots.txt", file("Disalow"));
  await expectText(page, "User-agent: *\nDisalow: /bücher # \uFFFD");
  await button(await openTab(page, "Summary"), /^Write/).click();
  await button(page, "Apply").click();
  await expectState(page, "fine");
  await eventually(() => focused(page), "tabpanel");
  await page.keyboard.press("ControlOrMeta+z");
  await button(page, /^Write/).waitFor();
  assert.equal(await focused(page), "tabpanel");
  await button(page, "Redo").click();
  assert.deepEqual((await download(page, "Download")).bytes, file("Disallow"));
});

test("only the fault is underlined, and the mouse reaches the fix in the margin's tooltip", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /ü$/ # note" });
  assert.equal(await robotsBox(page).locator(".cm-lintRange").textContent(), "$");
  await page.locator(".cm-lint-marker").hover();
  const { x, y, width, height } = await page.locator(".cm-diagnosticAction").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 40 });
  await page.mouse.down();
  await page.mouse.up();
  await button(page, "Apply").click();
  await expectText(page, "User-agent: *\nDisallow: /ü$ # note");
  await eventually(() => focused(page), "robots.txt");
});

test("the picker takes the best match, an own token only on purpose, and Escape restores", async (t) => {
  const robots = "User-agent: *\nDisallow: /a\nUser-agent: bingbot\nDisallow: /\nUser-agent: bing\nAllow: /";
  const page = await open(t, { robots, urls: "/a" });
  const picker = page.getByRole("combobox", { name: "Crawler", exact: true });
  const after = async (text, ...keys) => {
    await picker.fill(text);
    for (const key of keys) await picker.press(key);
    return picker.inputValue();
  };
  assert.equal(await after("bing", "Enter"), "bingbot");
  await expectRows(page, "/a blocked 4");
  await after("GPTBot");
  await expectRows(page, "/a blocked 2");
  await picker.press("Escape");
  await expectRows(page, "/a blocked 4");
  assert.equal(await after("nobody", "Tab"), "bingbot");
  await picker.fill("bing");
  await page.getByRole("option", { name: /token of your own/ }).click();
  await expectRows(page, "/a allowed 6");
  await after("Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0", "Enter");
  await sees(page, "header of a browser");
  await expectRows(page, "/a blocked 2");
});

test("with a dialect chosen, the list, the crawler table and Compare agree", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow:", urls: "/a", crawler: "bingbot", dialect: "google" });
  await robotsBox(page).press("ControlOrMeta+End");
  await page.keyboard.insertText("\nDisalow: /a");
  await expectRows(page, "/a blocked 3");
  await sees((await openTab(page, /rawlers/)).getByRole("row", { name: /\bbingbot/ }), "Blocked");
  await sees(await openTab(page, "Compare"), /^Affected.*bingbot/);
});

test("several parameters are blocked in one edit that spares what must be allowed, and all shown are allowed in one", async (t) => {
  const robots = "User-agent: *\nDisallow: /cart/";
  const urls = "/a?colour=red\n/a?size=s&page=2\n/a?page=2\n/b?colour=blue\n/cart/x";
  const page = await open(t, { robots, urls, "must-allow": "/b?colour=blue" });
  const tab = await openTab(page, "Map");
  await tab.getByText("Parameters", { exact: true }).click();
  for (const name of ["colour=", "size="]) await tab.getByLabel(`What to do with ${name}`).getByLabel("Block").check();
  await sees(tab, "Breaks the expectation of 1 URL");
  await tab.getByLabel("Add exceptions for 1 URL that must be allowed").check();
  await sees(tab, "5 lines more");
  await button(tab, "Preview the plan…").click();
  await button(page, "Apply").click();
  await expectTotals(page, 2, 3);
  await page.locator("#tab-urls").click();
  await page.locator('[data-url="/b?colour=blue"][data-verdict=allowed]').waitFor();

  await button(page, "More").click();
  await button(page, "Allow all URLs shown…").click();
  await button(page, "Apply").click();
  await expectTotals(page, 5, 0);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expectText(page, robots);
});

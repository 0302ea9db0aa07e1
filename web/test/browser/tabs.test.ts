import assert from "node:assert/strict";
import { test } from "node:test";
import {
  append,
  button,
  download,
  eventually,
  expectRows,
  expectState,
  expectText,
  expectTotals,
  open,
  openTab,
  paste,
  robotsBox,
  sees,
  unfoldNotes,
  unfoldProof,
} from "../support/page";

test("a fix shows what it changes first, and can be undone", async (t) => {
  const robots = "User-agent: *\nDisallow: admin/";
  const page = await open(t, { robots, urls: "/admin/a\n/b" });
  await button(await openTab(page, "Summary"), /\/admin\//).click();
  const preview = page.getByRole("dialog");
  await unfoldProof(page);
  await sees(preview, "1 of your test URLs changes");
  await sees(preview, /^\/admin\/$/);
  await expectText(page, robots);
  await button(preview, "Apply").click();
  await expectRows(page, "/admin/a blocked 2", "/b allowed 0");
  await expectState(page, "fine");
  await robotsBox(page).press("ControlOrMeta+z");
  await expectText(page, robots);
});

test("Block, Allow and Tidy", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /x\nDisallow: /x/y # why", urls: "/a" });
  for (const [action, row] of [
    ["Block…", "/a blocked 4"],
    ["Allow…", "/a allowed 0"],
  ]) {
    await button(page, action).click();
    await button(page, "Apply").click();
    await expectRows(page, row);
  }
  const problems = await openTab(page, "Summary");
  await unfoldNotes(problems);
  await sees(problems, "1 rule does nothing");
  await button(problems, "Tidy").click();
  await sees(page, "1 line does nothing and can go. Proved");
  await button(page, "Apply").click();
  await expectText(page, "User-agent: *\nDisallow: /x\n# why");
});

test("Crawlers groups equal outcomes, and writes an AI policy as one step", async (t) => {
  const robots = "User-agent: *\nContent-Signal: ai-train=no\nDisallow: /x";
  const page = await open(t, { robots, urls: "/a\n/paid/b" });
  const tab = await openTab(page, "Crawlers");
  await sees(tab, /AI training: open to all \d+ that we know\./);
  await sees(tab, "(line 2) AI training: no");
  assert.equal(await tab.locator(".outcomes tbody tr").count(), 2);
  await button(tab.getByRole("row", { name: /^Google-Extended/ }), /more$/).click();
  await sees(tab, "It does not affect Google Search.");

  await tab.getByLabel("AI training", { exact: true }).selectOption("Block everything");
  await tab.getByLabel("AI search", { exact: true }).selectOption("Also block these folders");
  await tab.getByLabel("Folders to block for: AI search").fill("paid");
  await openTab(page, "Map");
  await openTab(page, "Crawlers");
  await button(tab, "Preview the edit…").click();
  await sees(page.getByRole("dialog"), /# BEGIN AI policy: .*ai-search=folders \/paid\//);
  assert.doesNotMatch(await page.getByRole("dialog").textContent(), /ai-train=yes/);
  assert.equal(await page.locator("dialog .removed", { hasText: "Disallow" }).count(), 0);
  await sees(page.getByRole("dialog"), "Google-Extended also governs grounding");
  await button(page, "Apply").click();
  await sees(tab, "AI training: open to none of the");
  await sees(tab.getByRole("row", { name: /^Google-Extended/ }), "Do not train");
  await eventually(() => tab.getByLabel("Folders to block for: AI search").inputValue(), "/paid/");
  await expectTotals(page, 2, 0);
  await button(tab, "OAI-SearchBot").click();
  await expectTotals(page, 1, 1);
  await button(tab, "Remove the AI policy").click();
  await button(page, "Apply").click();
  await expectText(page, robots);
  await eventually(() => tab.getByLabel("AI training", { exact: true }).inputValue(), "");
  await button(page, "Undo").click();
  await eventually(() => tab.getByLabel("AI training", { exact: true }).inputValue(), "block");
});

test("Map tells a rule that matches nothing from one that always loses", async (t) => {
  const robots = "User-agent: *\nDisallow: /größe\nAllow: /größe/\nDisallow: /none";
  const page = await open(t, { robots, urls: "/größe/a" });
  await sees(page, "/größe/ counts as 17 characters");
  const tab = await openTab(page, "Map");
  await button(tab, "Rules").click();
  await eventually(
    () => tab.textContent(),
    /always loses \(1\)line 2 Disallow: \/größe loses to line 3Matches nothing in the list \(1\)line 4/,
  );
});

test("Compare starts from the text that was pasted over, and proves what changes", async (t) => {
  const page = await open(t, { urls: "/cartoons\n/b" });
  const tab = await openTab(page, "Compare");
  await sees(tab, "The two texts are identical.");
  await paste(page, robotsBox(page), "User-agent: *\nDisallow: /cart/\n");
  await sees(tab, "No URL changes for this crawler.");
  await paste(page, robotsBox(page), "User-agent: *\nCrawl-delay: 3\nDisallow: /cart\nSitemap: https://a.test/s\n");
  for (const text of [
    "These change.",
    "1 of your test URLs changes",
    "Sitemap added: https://a.test/s",
    "Crawl-delay from none to 3 s",
    "Not affected",
  ])
    await sees(tab, text);
  await eventually(
    () =>
      tab
        .locator(".lines :is(.removed, .added)")
        .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent).join("|"))),
    ["2||−|Disallow: /cart/", "|2|+|Crawl-delay: 3", "|3|+|Disallow: /cart", "|4|+|Sitemap: https://a.test/s"],
  );
  assert.doesNotMatch(
    await tab
      .getByText(/^Crawl-delay from/)
      .locator("..")
      .textContent(),
    /Googlebot/,
  );
  assert.match(await tab.textContent(), /of your test URLs.*invented examples.*Affected.*Changed lines/);
  assert.match(
    (await download(page, "Export changes")).bytes.toString(),
    /"\/cartoons","Googlebot","allowed","","","blocked","3","Disallow: \/cart"\r\n$/,
  );
  await button(tab, "Add to test URLs").click();
  await expectTotals(page, 1, 2);
  await button(tab, "Keep this text as “before”").click();
  await append(robotsBox(page), "Disallow: /cart/x");
  await sees(tab, "No verdict changes for any crawler");
});

test("a file built to explode the proof is undecided, and verdicts go on", async (t) => {
  const rules = `User-agent: *\nDisallow: /${"*a".repeat(30)}\nAllow: /*${"*b".repeat(30)}`;
  const page = await open(t, { robots: rules, urls: "/x" });
  const tab = await openTab(page, "Compare");
  await append(robotsBox(page), "*");
  await sees(tab, "Undecided.");
  await append(robotsBox(page), "\nDisallow: /x");
  await expectRows(page, "/x blocked 4");
});

async function openIndexing(page) {
  await page.getByText("Can the page be indexed?").click();
  return page.getByRole("tabpanel");
}

test("Indexing names the unseen noindex, and runs nothing", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /a", urls: "/a\n/b" });
  const requests = [];
  const tab = await openIndexing(page);
  page.on("request", (request) => request.url().includes("pasted") && requests.push(request.url()));
  const box = page.locator("#pasted-page");
  await box.fill(
    '<img src="pasted.png" onerror="throw 1"><script src="pasted.js"></script><META NAME="Googlebot" CONTENT="noindex">',
  );
  await sees(tab, "the noindex is never seen");
  await page.locator('[data-url="/b"]').click();
  await button(tab, "It is the selected URL’s page").click();
  await sees(tab, "sees that it must not be indexed");
  await box.fill("HTTP/2 200\nlink: <https://a.test/>; rel=canonical\nx-robots-tag: bingbot: noindex");
  await sees(tab, "is for another crawler");
  await sees(tab, "Nothing that you pasted forbids it");
  assert.deepEqual(requests, []);
});

test("Indexing reads headers below the page but not within it, and gives other text no verdict", async (t) => {
  const page = await open(t, { robots: "", urls: "/a" });
  const field = (await openIndexing(page)).locator("textarea");
  for (const [pasted, verdict] of [
    ["<html><body>Hi</body></html>\nx-robots-tag\tnoindex", "sees that it must not be indexed"],
    ["<html><body><pre>\nX-Robots-Tag: noindex\n</pre></body></html>", /cannot tell/i],
    ["HTTP/2 301\nlocation: /b\n\nHTTP/2 200", "This URL redirects, and the answer is about"],
    [
      "<!-- a -->\n<html><h1>Hi</h1></html>\n<!-- cached\nat noon -->",
      "Not seen: the status and the response headers.",
    ],
    ["HTTP/2 200\nserver: a\n\n<title>Hi</title>", "Not seen: the page’s whole HTML."],
    ["HTTP/2 200\nserver: a\n\n<html><body>Hi</body></html>", "Yes. Nothing that you pasted forbids it."],
    ["Page gone\nserver: a\n\n<html><body>Hi</body></html>", /does not understand one line.*Page gone/],
    ["Welcome to our shop", "neither HTML nor response headers"],
  ]) {
    await field.fill(pasted);
    await sees(page, verdict);
  }
});

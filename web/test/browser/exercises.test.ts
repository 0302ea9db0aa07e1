import assert from "node:assert/strict";
import { test } from "node:test";
import { copyEmbed, docs, expectStage, SCRIPT } from "../support/docs";
import {
  append,
  button,
  eventually,
  expectAccessible,
  expectRows,
  expectText,
  newContext,
  open,
  paste,
  robotsBox,
  saveOffline,
  sees,
  upload,
  urlBox,
  visit,
} from "../support/page";

const exercise = (attributes) => `${SCRIPT}
  <robots-playground exercise urls="/a /b /c /d" must-allow="/a" must-block="/b /c" ${attributes}>
  <pre>User-agent: *\nDisallow: /c</pre></robots-playground>
  <script>window.heard = []; document.addEventListener("solved", ({ detail }) => heard.push(detail))</script>`;

const tones = (scope) => scope.locator("[data-url]").evaluateAll((all) => all.map(({ classList }) => classList[1]));
const scores = (scope) => scope.locator(".score:visible").allTextContents();
const heard = (page) => page.evaluate(() => window.heard);
const expectProgress = (scope, text) => eventually(() => scope.locator(".live .progress").textContent(), text);

test("an exercise counts what is met, says so beside each verdict, and tells the host page", async (t) => {
  const page = await docs(await newContext(t), exercise(`solution="${"#\n".repeat(9)}Disallow: /b"`), "");
  await expectProgress(page, "2 of 3 met");
  assert.deepEqual(await tones(page), ["allowed", "allowed", "blocked", "allowed"]);
  assert.deepEqual(await scores(page), ["met", "not met", "met"]);
  await expectAccessible(page);

  await append(robotsBox(page), "\nDisallow: /b");
  await expectProgress(page, "Solved");
  await eventually(() => scores(page), ["met", "met", "met"]);
  await append(robotsBox(page), " # done");
  await button(page, "Reset").click();
  await expectProgress(page, "2 of 3 met");
  assert.deepEqual(await heard(page), [{ expectations: 3, sawSolution: false }]);

  await page.locator(".solution summary").click();
  await eventually(() => page.locator(".live .notes").evaluate((all) => all.scrollHeight - all.clientHeight), 0);
  await append(robotsBox(page), "\nDisallow: /b");
  await eventually(async () => (await heard(page))[1], { expectations: 3, sawSolution: true });
});

test("a row is not met where another crawler's expectation is broken", async (t) => {
  const page = await docs(await newContext(t), exercise('v="2" expect="crawler: GPTBot must-block: /a /d"'), "");
  await append(robotsBox(page), "\nUser-agent: GPTBot\nDisallow: /d");
  await expectProgress(page, "3 of 5 met");
  assert.deepEqual(await scores(page), ["not met", "not met", "met", "met"]);
  assert.deepEqual(await urlBox(page).locator(".broken").allTextContents(), ["/a", "/b"]);
});

test("deleting a URL solves nothing, and locked URLs cannot be edited", async (t) => {
  const page = await docs(await newContext(t), exercise(""), "");
  await expectStage(page, "live");
  await paste(page, urlBox(page), "/a");
  await expectRows(page, "/a allowed 0");
  await expectProgress(page, "2 of 3 met");
  await sees(page, "The score counts the URLs as they were given");
  assert.deepEqual(await heard(page), []);

  const locked = await docs(await newContext(t), exercise("lock-urls"), "");
  await append(urlBox(locked), "x");
  await append(robotsBox(locked), "x");
  await expectRows(locked, "/a allowed 0", "/b allowed 0", "/c allowed 0", "/d allowed 0");
});

test("the Embed menu writes an exercise from the open project, for an element and for an iframe", async (t) => {
  const solution = "User-agent: *\nDisallow: /b";
  const page = await open(t, { robots: solution, "must-allow": "/a", "must-block": "/b" });
  await button(page, "Share").click();
  await page.getByLabel("As an exercise").check();
  await page.getByLabel("Readers start from").fill(solution);
  await sees(page, "That leaves nothing to solve.");
  await page.getByLabel("Readers start from").fill("User-agent: *\nDisallow: /");
  await page.getByLabel("Hint (optional)").fill('Say <which> "path".');
  await page.keyboard.press("Escape");
  await append(robotsBox(page), " ");
  await page.reload();
  await button(page, "Share").click();
  await sees(page, "Link copied.");
  const listener = `<script>window.heard = [];
    addEventListener("solved", ({ type }) => heard.push(type));
    addEventListener("message", ({ data }) => heard.push(data.type))</script>`;
  for (const [form, message] of [
    ["HTML", "solved"],
    ["iframe", "robots-playground solved"],
  ]) {
    const site = await docs(await newContext(t), (await copyEmbed(page, form)) + listener, "");
    const scope = form === "iframe" ? site.frameLocator("iframe") : site;
    await scope.getByText("Hint", { exact: true }).first().click();
    await sees(scope, 'Say <which> "path".');
    await expectProgress(scope, "1 of 2 met");
    assert.equal(await scope.locator(".solution pre").textContent(), solution);
    await append(robotsBox(scope), "b");
    await eventually(() => heard(site), [message]);
  }
});

async function beginExercise(t) {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /", "must-allow": "/a", "must-block": "/b" });
  await sees(page, "1 broken expectation");
  await button(page, "Share").click();
  await page.getByLabel("As an exercise").check();
  await page.getByLabel("Hint (optional)").fill("One\nTwo");
  await page.keyboard.press("Escape");
  return page;
}

test("an exercise keeps its start while the author solves it, and does not follow into the next file", async (t) => {
  const page = await beginExercise(t);
  await append(robotsBox(page), "b");
  await button(page, "Share").click();
  assert.equal(await page.getByLabel("Readers start from").inputValue(), "User-agent: *\nDisallow: /");
  await button(page, "Take the editor’s text as the solution").click();
  const site = await docs(await newContext(t), await copyEmbed(page, "HTML"));
  await site.getByText("Hint", { exact: true }).first().click();
  await expectStage(site, "live");
  assert.match(await site.locator(".live .hint").innerText(), /One\nTwo/);
  await copyEmbed(page, "Markdown");
  await sees(page, "Hugo drops raw HTML");

  await page.keyboard.press("Escape");
  await upload(page, "Open robots.txt", "next.txt", "User-agent: *\nDisallow: /next");
  await sees(robotsBox(page), "/next");
  await button(page, "Share").click();
  assert.doesNotMatch(await copyEmbed(page, "HTML"), /hint|solution|exercise/);
});

test("an offline file opens as the exercise, with its solution folded", async (t) => {
  const page = await beginExercise(t);
  await append(robotsBox(page), "b");
  await button(page, "Share").click();
  await button(page, "Take the editor’s text as the solution").click();
  const handout = await visit(await newContext(t, { offline: true }), await saveOffline(page));
  await expectText(handout, "User-agent: *\nDisallow: /");
  await sees(handout, "1 of 2 met");
  assert.equal(await handout.locator(".solution pre").isVisible(), false);
  await append(robotsBox(handout), "b");
  await sees(handout, "Solved");
});

test("a revised start that is pasted keeps the exercise, with its task, hint and solution", async (t) => {
  const page = await beginExercise(t);
  await button(page, "Share").click();
  await page.getByLabel("Task (optional)").fill("Open <a>.");
  await page.getByLabel("Solution (optional)").fill("User-agent: *\nDisallow: /b");
  await page.keyboard.press("Escape");
  await paste(page, robotsBox(page), "User-agent: *\nDisallow: /a\nDisallow: /b");
  await expectRows(page, "/a blocked 2", "/b blocked 3");
  // The author goes on to solve it, which leaves the revised start alone.
  await append(robotsBox(page), "\nAllow: /a");
  await expectRows(page, "/a allowed 4", "/b blocked 3");
  await page.reload();
  await button(page, "Share").click();
  await sees(page.frameLocator("iframe"), "Open <a>.");
  const code = await copyEmbed(page, "HTML");
  assert.match(code, /task="Open &lt;a&gt;\." .*hint="One&#10;Two" solution="User-agent: \*&#10;Disallow: \/b"/);
  assert.match(code, /<code>User-agent: \*\nDisallow: \/a\nDisallow: \/b</);

  await page.getByLabel("Compare crawlers").check();
  const handout = await visit(await newContext(t, { offline: true, locale: "de" }), await saveOffline(page));
  await sees(handout, "Open <a>.");
  await sees(handout, "1 of 2 met");
  await handout.locator('[data-url="/b"][data-crawler="GPTBot"][data-verdict="blocked"]').waitFor();
});

test("a file that is pasted for another site unticks the exercise, and a tick brings it back", async (t) => {
  const page = await beginExercise(t);
  await paste(page, robotsBox(page), "User-agent: *\nDisallow: /next");
  await button(page, "Settings").click();
  await page.getByLabel("Site", { exact: true }).fill("https://next.test");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await button(page, "Share").click();
  assert.doesNotMatch(await copyEmbed(page, "HTML"), /hint|exercise/);
  await page.getByLabel("As an exercise").check();
  assert.equal(await page.getByLabel("Hint (optional)").inputValue(), "One\nTwo");
});

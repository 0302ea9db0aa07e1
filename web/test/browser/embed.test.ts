import assert from "node:assert/strict";
import { test } from "node:test";
import markdownIt from "markdown-it";
import { copyEmbed, docs, expectStage, frozen, matcherRequests, POLICY, SCRIPT } from "../support/docs";
import {
  append,
  button,
  expectAccessible,
  expectRows,
  expectText,
  newContext,
  open,
  robotsBox,
  sees,
} from "../support/page";

const TWO_GROUPS = "User-agent: *\nDisallow: /a&b<c>\n\nUser-agent: bingbot\nDisallow: /";
const embed = (content = "<pre>User-agent: *\nDisallow: /a</pre>") =>
  `<robots-playground urls="/a /b">${content}</robots-playground>`;

test("an embed is live under the documented policy, and is a good guest", async (t) => {
  const page = await docs(await newContext(t), SCRIPT + embed());
  await expectRows(page, "/a blocked 2", "/b allowed 0");
  await sees(page, "Only line 2 matches, so the URL is blocked.");
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
  await expectAccessible(page);

  await page.evaluate(() => document.addEventListener("keydown", () => document.body.classList.add("hotkey")));
  const height = async () => (await page.locator("robots-playground").boundingBox()).height;
  const before = await height();
  await append(robotsBox(page), "\n\n\n\n\nDisalow: /b");
  await expectRows(page, "/a blocked 2", "/b blocked 7");
  await sees(page.locator(".warnings"), "Disalow");
  assert((await height()) > before);

  const [full] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Open in playground" }).click(),
  ]);
  await expectRows(full, "/a blocked 2", "/b blocked 7");
  await button(page, "Reset").click();
  await expectRows(page, "/a blocked 2", "/b allowed 0");
  const traces = async () => [
    location.hash,
    document.body.className,
    localStorage.length,
    sessionStorage.length,
    (await indexedDB.databases()).length,
    document.styleSheets.length,
    document.adoptedStyleSheets.length,
  ];
  assert.deepEqual(await page.evaluate(traces), ["", "", 0, 0, 0, 0, 0]);
});

test("twenty embeds share one download and one worker, and wait for the viewport", async (t) => {
  const context = await newContext(t);
  const cores = matcherRequests(context);
  const style =
    "<style>* { color: red !important; letter-spacing: 9px } robots-playground { margin-top: 3000px }</style>";
  const page = await docs(context, style + SCRIPT + embed().repeat(20), "");
  await page.waitForLoadState("networkidle");
  assert.equal(cores.length, 0);
  for (const element of await page.locator("robots-playground").all()) {
    await element.scrollIntoViewIfNeeded();
    await expectRows(element, "/a blocked 2", "/b allowed 0");
  }
  assert.deepEqual([cores.length, page.workers().length], [1, 1]);
  const styleOf = (element) => [getComputedStyle(element).letterSpacing, getComputedStyle(element).color];
  assert.deepEqual(await page.locator(".explanation").last().evaluate(styleOf), ["normal", "rgb(27, 36, 48)"]);
});

const HIGHLIGHTED = {
  indented: "\n  <pre>\n    User-agent: *\n\n    Disallow: /a\n  </pre>\n",
  pygments:
    '<table><tr><td class="linenos"><pre>1\n2\n3</pre><td><pre><span></span><button>Copy</button><code><span>User-agent:</span> *\n\nDisallow: /a\n</code></pre></table>',
  chroma:
    '<pre><code><span class="line"><span class="ln">1</span><span>User-agent: *\n</span></span><span class="line"><span class="ln">2</span>\n</span><span style="user-select:none">3</span>Disallow: /a</code></pre>',
  prism:
    '<div>robots.txt</div><pre><code><span class="token-line">User-agent: *<br></span><span class="token-line"><span>\n</span><br></span><span class="token-line">Disallow: /a<br></span></code></pre><button>Copy</button>',
  blocks: "<pre><code><div>User-agent: *</div><div>\n</div><div>Disallow: /a</div></code></pre>",
};

test("it reads the markup of docs generators", async (t) => {
  const page = await docs(await newContext(t), SCRIPT + Object.values(HIGHLIGHTED).map(embed).join(""), "");
  for (const element of await page.locator("robots-playground").all()) {
    await element.scrollIntoViewIfNeeded();
    await expectText(element, "User-agent: *\n\nDisallow: /a");
  }
});

test("it follows client-side navigation", async (t) => {
  const page = await docs(await newContext(t), SCRIPT);
  await page.evaluate((html) => document.querySelector("main").insertAdjacentHTML("beforeend", html), embed());
  await append(robotsBox(page), "x");
  const element = await page.locator("robots-playground").elementHandle();
  await element.evaluate((node) => document.body.prepend(node));
  await expectRows(page, "/a allowed 0", "/b allowed 0");
  await element.evaluate((node) => {
    node.remove();
    node.querySelector("pre").textContent = "User-agent: *\nDisallow: /c";
    document.body.append(node);
  });
  await expectText(page, "User-agent: *\nDisallow: /c");
  await element.evaluate((node) => node.setAttribute("urls", "/c"));
  await expectRows(page, "/c blocked 2");
});

test("the code block stays readable where the matcher cannot run", async (t) => {
  for (const policy of [POLICY.replace("'wasm-unsafe-eval'", ""), POLICY.replace("blob:", "'none'")]) {
    const page = await docs(
      await newContext(t, { expectedErrors: /Content Security Policy/ }),
      SCRIPT + embed(),
      policy,
    );
    await sees(page, "The matcher is not running");
    assert(await page.locator("pre").isVisible());
  }
  const context = await newContext(t, { expectedErrors: /could not load/ });
  await context.route(/embed-core/, (route) => route.abort());
  const [, page] = await Promise.all([context.waitForEvent("requestfailed"), docs(context, SCRIPT + embed())]);
  assert(await page.locator("pre").isVisible());
});

test("frozen embed code of version 1 opens whole", async (t) => {
  const page = await docs(await newContext(t), SCRIPT + frozen("embed-v1.html"));
  await expectRows(page, "/b%C3%BCcher/a blocked 2", "https://other.example/b allowed 0");
  await sees(page, "Crawler: bingbot");
  await sees(page, "Google · https://example.com · HTTP 203");
  assert.deepEqual(
    await page.locator("[data-expectation]").evaluateAll((lines) => lines.map((line) => line.dataset.expectation)),
    ["muss gesperrt sein", "muss erlaubt sein"],
  );
  assert.equal(await robotsBox(page).getAttribute("aria-readonly"), "true");
  assert.equal(await page.locator(".embed").evaluate((node) => getComputedStyle(node).colorScheme), "dark");
});

test("frozen embed code of version 2 opens whole", async (t) => {
  const page = await docs(await newContext(t), SCRIPT + frozen("embed-v2.html"));
  await expectRows(page, "/a allowed 0", "/b allowed 0");
  // Of its five expectations, only the one that CCBot is blocked fails.
  await sees(page, "1 broken expectation");
  assert.match(await page.locator("[data-expectation]").first().getAttribute("data-expectation"), /blocked for CCBot/);
});

test("frozen embed code of version 3 opens whole", async (t) => {
  await expectRows(
    await docs(await newContext(t), SCRIPT + frozen("embed-v3.html")),
    "https://shop.example/konto blocked 2",
    "http://shop.example/ allowed 0",
    "https://other.example/konto out-of-scope 0",
  );
});

test("each embed has its own undo, and leaves the host page's keys alone", async (t) => {
  const page = await docs(await newContext(t), SCRIPT + embed().repeat(2));
  const [first, second] = await page.locator("robots-playground").all();
  await append(robotsBox(first), "1");
  await append(robotsBox(second), "2");
  await Promise.all([expectStage(first, "live"), expectStage(second, "live")]);
  await page.getByRole("heading").click();
  await page.keyboard.press("ControlOrMeta+z");
  await robotsBox(first).press("ControlOrMeta+z");
  await expectText(first, "User-agent: *\nDisallow: /a");
  await expectText(second, "User-agent: *\nDisallow: /a2");
});

test("readonly=false and any-origin=false mean false", async (t) => {
  const params = { robots: "User-agent: *\nDisallow: /a", urls: "https://b.test/a", site: "a.test", embed: "1" };
  const page = await open(t, { ...params, readonly: "false", "any-origin": "false" });
  await append(robotsBox(page), "b");
  await expectText(page, "User-agent: *\nDisallow: /ab");
  await expectRows(page, "https://b.test/a out-of-scope 0");
});

test("the three forms of embed code that the page copies all project", async (t) => {
  const page = await open(t, { robots: `\n${TWO_GROUPS}`, urls: "/x y", "must-allow": "/x y", crawler: "bingbot" });
  await button(page, "Share").click();
  await sees(page, "Link copied.");
  for (const [form, sign] of [
    ["HTML", /<pre>/],
    ["iframe", /<iframe/],
    ["Markdown", /^<div><robots-playground .*```.*<\/div>$/ms],
  ]) {
    const code = await copyEmbed(page, form);
    assert.match(code, sign);
    const site = await docs(
      await newContext(t),
      form === "Markdown" ? markdownIt({ html: true }).render(code) : code,
      "",
    );
    const scope = form === "iframe" ? site.frameLocator("iframe") : site;
    await site.locator("iframe, robots-playground").hover();
    await expectText(scope, `\n${TWO_GROUPS}`);
    await expectRows(scope, `${form === "iframe" ? "/x y" : "/x%20y"} blocked 6`);
    await sees(scope, "1 broken expectation");
    await button(scope, "Reset").waitFor();
  }
});

test("a filter in an embed can be seen and cleared", async (t) => {
  const page = await docs(await newContext(t), SCRIPT + embed());
  await expectStage(page, "live");
  await page.locator(".live .count.blocked").click();
  await expectRows(page, "/a blocked 2");
  await sees(page.locator(".filter-status"), /line 2/i);
  await page.locator(".filter-status").getByRole("button").click();
  await expectRows(page, "/a blocked 2", "/b allowed 0");
});

test("the iframe's height holds its content, in a column of any width, and it keeps its language", async (t) => {
  const page = await open(t, { robots: `${TWO_GROUPS}\nDisalow: /b`, urls: "/a\n/b\n/c/d.html?e=f\n/g" });
  await button(page, "Share").click();
  const code = await copyEmbed(page, "iframe");
  for (const width of [344, 600, 700, 1200]) {
    const site = await docs(await newContext(t, { locale: "de" }), `<div style="width:${width}px">${code}</div>`, "");
    const frame = site.frameLocator("iframe");
    await sees(frame.locator(".warnings"), "forgives");
    const hidden = (parts) => parts.map((part) => part.scrollHeight - part.clientHeight);
    assert.deepEqual(await frame.locator("html, .cm-scroller, .notes").evaluateAll(hidden), [0, 0, 0, 0], `${width}`);
  }
});

test("the Markdown form holds nothing that MDX takes for a link, an expression or emphasis", async (t) => {
  const url = "https://www.example.com/{a}?b=*c*&d=e@f.example";
  const page = await open(t, { robots: "User-agent: *\nDisallow: /", urls: url });
  await button(page, "Share").click();
  const code = await copyEmbed(page, "Markdown");
  assert.doesNotMatch(code.split("```").at(-1), /:\/\/|www\.|@\w|[{*]/);
  const site = await docs(await newContext(t), markdownIt({ html: true }).render(code));
  await expectRows(site, `${url} blocked 2`);
  await expectStage(site, "still");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import {
  append,
  button,
  checkSite,
  clipboard,
  download,
  eventually,
  expectAccessible,
  expectRows,
  expectState,
  expectText,
  importFile,
  mockSites,
  newContext,
  open,
  paste,
  robotsBox,
  sees,
  visit,
} from "../support/page";
import { NEW_DEFAULT, OLD_DEFAULT, render, servedBy } from "../support/shopify";

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, locale: "de-DE" };
const WORDPRESS = "User-agent: *\nDisallow: /wp-admin/\nAllow: /wp-admin/admin-ajax.php\nDisallow: /rezept\n";
const headline = (page) => page.locator("main > .headline");

async function expectInView(locator) {
  const { y, height } = await locator.boundingBox();
  assert(y >= 0 && y + height <= PHONE.viewport.height, `it is at ${y}`);
}

for (const [platform, file, path, choice, copyLabel, publish] of [
  ["WordPress", WORDPRESS, "/rezepte-mit-kaese/", /eingrenzen/, "Text kopieren", (text) => text],
  [
    "Shopify",
    servedBy(NEW_DEFAULT),
    "/services-und-preise",
    /Nur diese URL/,
    "Code kopieren",
    (code) => render(code, OLD_DEFAULT),
  ],
]) {
  test(`on a phone and in German, a blocked ${platform} page gets to a file that is confirmed live`, async (t) => {
    const page = await open(t, {}, PHONE);
    const files = { "shop.test": file };
    await mockSites(page, files);
    await checkSite(page, `shop.test${path}`);
    await sees(headline(page), new RegExp(`Google darf ${path} nicht crawlen. Zeile \\d+ sperrt`));
    await expectState(page, "warning");
    await expectInView(headline(page));
    assert((await page.locator("header").boundingBox()).height < 140);
    await expectInView(button(page, "Ja"));
    if (platform === "Shopify") await sees(page, "Shopify schreibt diese Regel von sich aus");
    await button(page, "Ja").click();
    await page.getByRole("radio", { name: choice }).check();
    await button(page, "Übernehmen").click();
    await sees(headline(page), `Mit Ihrer Änderung: Google darf ${path} crawlen.`);
    await expectInView(headline(page));

    await button(page, /^Noch nicht live/).click();
    await sees(page.getByRole("dialog"), platform);
    await expectAccessible(page);
    await expectInView(button(page, "Prüfen, ob sie live ist"));
    await button(page, "Prüfen, ob sie live ist").click();
    await sees(page, "Die Website liefert noch die alte Datei.");
    await button(page, copyLabel).click();
    await sees(page, "Kopiert.");
    files["shop.test"] = publish(await clipboard(page));
    await button(page, "Prüfen, ob sie live ist").click();
    await sees(page, "Die Änderung ist live.");
    await sees(page, "bis zu 24 Stunden");
    await page.reload();
    await sees(headline(page), `Google darf ${path} crawlen.`);
    assert.doesNotMatch(await headline(page).textContent(), /Änderung|live/);
  });
}

test("on a static host the page is answered after the paste, and a paste confirms nothing", async (t) => {
  const page = await open(t);
  await mockSites(page, {});
  await checkSite(page, "https://blog.test/rezept/a?b=1");
  await paste(page, page.getByLabel("Paste the file here"), WORDPRESS);
  await expectRows(page, "https://blog.test/rezept/a?b=1 blocked 4");
  await button(page, "No").click();
  await sees(page, "nothing needs doing");
  await expectState(page, "fine");
  await button(page, "Yes").click();
  await page.getByRole("radio", { name: /^Remove the rule/ }).check();
  await button(page, "Apply").click();
  await button(page, /^Not live yet/).click();
  await button(page, "Check that it is live").click();
  for (const [pasted, answer] of [
    [WORDPRESS, /The live file blocks URLs such as \/rezept/],
    [WORDPRESS.replace("Disallow: /rezept\n", ""), /only if you copied it from the live address/],
  ]) {
    await paste(page, page.getByLabel("Paste the file here"), pasted);
    await sees(page, answer);
  }
  assert.equal(await page.locator('[data-live="isLive"]').count(), 0);
});

test("a live file that closes while it is being edited stays an error, and the edit is kept", async (t) => {
  const page = await open(t);
  const files = { "a.test": "User-agent: *\nDisallow: /a/" };
  await mockSites(page, files);
  await checkSite(page, "a.test");
  await expectText(page, files["a.test"]);
  await append(robotsBox(page), "b/");
  files["a.test"] = "User-agent: *\nDisallow: /";
  await button(page, /^Not live yet/).click();
  for (let i = 0; i < 2; i++) {
    await button(page, "Check that it is live").click();
    await sees(page, "The live file is not the same as your text.");
  }
  await page.reload();
  await sees(page.locator('[data-state="error"]'), "On the live site: Google and Bing are locked out");
  await expectText(page, "User-agent: *\nDisallow: /a/b/");
});

test("Cloudflare's part is shown as such, and left out of Copy and Download", async (t) => {
  const own = "User-agent: *\nDisallow: /\n";
  const served = `# BEGIN Cloudflare Managed content\nUser-agent: *\nAllow: /\n# END Cloudflare Managed Content\n\n${own}`;
  const page = await open(t, { robots: served, urls: "/a" });
  await sees(headline(page), "Cloudflare’s “Allow: /” in line 3 cancels this rule");
  assert.equal(await page.locator(".cm-line.cloudflare").count(), 4);
  await button(page, "Copy").click();
  await eventually(() => clipboard(page), own);
  assert.equal((await download(page, "Download")).bytes.toString(), own);
  await sees(page, "This is your site’s own part.");
});

test("Search Console's export is sorted into still blocked and allowed now", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /a/\nDisallow: /b/" });
  const table = [
    "URL,Zuletzt gecrawlt",
    ...["/a/1", "/a/2", "/b/1", "/c"].map((path) => `https://a.test${path},2026-12-01`),
  ].join("\n");
  const metadata = "Property,Wert\nProblem,Durch robots.txt-Datei blockiert";
  await importFile(page, "export.zip", zipSync({ "Tabelle.csv": strToU8(table), "Metadaten.csv": strToU8(metadata) }));
  await sees(page.getByRole("tabpanel"), "Line 2 still blocks 2 URLs");
  await sees(page.getByRole("tabpanel"), "Line 3 still blocks 1 URL");
  await sees(page.locator('[data-finding="reported-allowed"]'), /cached file.*redirects to a blocked one/);
});

test("the untouched example says that it is one, and shows at most 20 controls", async (t) => {
  const page = await open(t, {}, { viewport: { width: 1366, height: 768 } });
  await expectState(page, "example");
  const controls = page.locator("button, a, input, select, summary, [role=textbox]").filter({ visible: true });
  await sees(page, "Only line 5 matches");
  assert((await controls.count()) <= 20, (await controls.allTextContents()).join());
  await append(robotsBox(page), "#");
  for (const name of ["Undo", "Share", "Download", "Export CSV"]) await button(page, name).waitFor();
});

test("a lesson brings its text, and a starter its comments in the page's language", async (t) => {
  const page = await open(t, {}, { locale: "de-DE" });
  await button(page, "Hilfe").click();
  await button(page, "1994 und heute").click();
  await sees(page, "Der erste Standard kannte weder Allow noch Platzhalter.");
  await button(page, "Dieses Beispiel zeigen").click();
  await expectRows(page, "/archive/2007/a.html allowed 3", "/prices.pdf blocked 4");
  await button(page, "Neu").click();
  await button(page, "Ein Testsystem").click();
  await sees(robotsBox(page), "# Besser ist ein Passwort");
});

async function allowAskedPage(page) {
  await button(page, "Yes").click();
  await button(page, "Apply").click();
}

test("a second page of the site keeps the first one's fix, and each counts until it is answered", async (t) => {
  const page = await open(t);
  await mockSites(page, { "shop.test": WORDPRESS });
  await checkSite(page, "shop.test/rezepte/tee");
  await sees(page, "It blocks every URL that starts with /rezept.");
  await checkSite(page, "shop.test/rezepte/käse");
  await sees(headline(page), "Google is blocked from /rezepte/käse.");
  await allowAskedPage(page);
  await sees(headline(page), "blocks /rezepte/tee, which you asked about");
  await expectState(page, "warning");

  await checkSite(page, "shop.test/rezepte/tee");
  await sees(headline(page), "With your edit: Google is blocked from /rezepte/tee.");
  await allowAskedPage(page);
  await expectRows(page, "https://shop.test/rezepte/tee allowed 5", "https://shop.test/rezepte/käse allowed 4");
  await expectState(page, "fine");
});

test("a live check says what differs, and Undo does not take back what is live", async (t) => {
  const page = await open(t);
  const files = { "shop.test": WORDPRESS };
  await mockSites(page, files);
  await checkSite(page, "shop.test/rezepte/tee");
  await allowAskedPage(page);
  await button(page, /^Not live yet/).click();
  await button(page, "Copy the text").click();
  await sees(page.getByRole("dialog"), "Copied.");
  for (const [served, said] of [
    ["User-agent: *\nDisallow: /", "The live file blocks URLs such as"],
    [503, "The site serves no robots.txt just now."],
    [await clipboard(page), "The change is live."],
  ]) {
    files["shop.test"] = served;
    await button(page, "Check that it is live").click();
    await sees(page.getByRole("dialog"), said);
  }
  await page.keyboard.press("Escape");
  await button(page, "Undo").click();
  await sees(robotsBox(page), "Allow: /rezepte/tee");
  await expectState(page, "fine");
  assert.equal(await page.locator(".not-live").count(), 0);
});

test("a link to an unpublished fix shows that the site is still closed, as the sender loaded it", async (t) => {
  const page = await open(t);
  await mockSites(page, { "shop.test": "User-agent: *\nDisallow: /\n" });
  await checkSite(page, "https://shop.test/");
  await button(page.locator("[data-finding=site-blocked]"), /^Allow/).click();
  await button(page, "Apply").click();
  await button(page, "Share").click();
  const client = await visit(await newContext(t), await page.getByRole("textbox", { name: "Link" }).inputValue());
  for (const each of [page, client])
    await sees(
      each.locator('[data-site="closed"][data-state="error"][data-draft]'),
      /^On the live site: Google and Bing are locked out.* With your edit: Google and Bing can crawl this site/,
    );
  await sees(client, "as the sender loaded it on");
});

test("an export is not held against a file that may be another site's", async (t) => {
  const table = "URL,Last crawled\nhttps://a.test/c,2026-12-01";
  const zip = zipSync({
    "Table.csv": strToU8(table),
    "Metadata.csv": strToU8("Property,Value\nIssue,Blocked by robots.txt"),
  });
  const claim = (page) => page.locator("[data-finding~=reported-allowed]");
  const example = await open(t);
  await importFile(example, "export.zip", zip);
  await sees(example.locator('[data-state="example"]'), "says nothing about the URLs of a.test");
  assert.equal(await claim(example).count(), 0);

  const page = await open(t, { robots: "User-agent: *\nDisallow: /a/\nSitemap: https://b.test/s.xml" });
  await importFile(page, "export.zip", zip);
  await sees(page.locator('[data-state="unchecked"]'), "Whose file is this?");
  assert.equal(await claim(page).count(), 0);
  await button(page, "It is that of a.test").first().click();
  await claim(page).waitFor();
});

for (const [how, focus] of [
  ["over all of it", (page) => robotsBox(page).press("ControlOrMeta+a")],
  ["at the caret", (page) => robotsBox(page).getByText("GPTBot").click()],
  ["with nothing focused", () => {}],
]) {
  test(`a robots.txt that is pasted on the example ${how} becomes the file`, async (t) => {
    const closed = "User-agent: *\nDisallow: /";
    const page = await open(t);
    await page.evaluate((text) => navigator.clipboard.writeText(text), closed);
    await focus(page);
    await page.keyboard.press("ControlOrMeta+v");
    for (const next of [() => page.reload(), () => {}]) {
      await expectText(page, closed);
      await sees(page.locator('[data-state="error"][data-site="closed"]'), "locked out of this whole site");
      await button(page, "Download").waitFor();
      await next();
    }
  });
}

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  append,
  button,
  download,
  eventually,
  expectRows,
  expectTotals,
  importedRows,
  open,
  openTab,
  paste,
  robotsBox,
  sees,
  upload,
  urlBox,
} from "../support/page";

const ROBOTS = "User-agent: *\nDisallow: /a\nAllow: /a/b\nDisallow: /never";
const TABLE = "Report\nNr,Page,Target\n1,/a/1,/t\n2,/c,/t\nTotal,2,";

test("an import adds a source, says what it took, and can be changed or undone", async (t) => {
  const page = await open(t, { robots: ROBOTS, urls: "/old" });
  await upload(page, "Import URLs", "crawl.csv", TABLE);
  await expectRows(page, "/old allowed 0", "/a/1 blocked 2", "/c allowed 0");
  await page.getByText("2 rows without a URL skipped").click();
  await sees(page, "Total | 2");
  await button(page, "Undo").click();
  await expectRows(page, "/old allowed 0");
  await button(page, "Redo").click();
  await page.reload();
  await button(page, "Options for crawl.csv").click();
  await page.getByLabel("Taken from").selectOption({ label: "column 3 (Target)" });
  await expectRows(page, "/old allowed 0", "/t allowed 0");
  await button(page, "Undo").click();
  await upload(page, "Import URLs", "again.csv", TABLE);
  await sees(page, "again.csv is in the list already.");

  await upload(page, "Import URLs", "page.html", "<html></html>");
  await sees(page, "page.html: This page names no script");
  await upload(
    page,
    "Import URLs",
    "index.xml",
    "<sitemapindex><sitemap><loc>https://a.test/1.xml</loc></sitemap></sitemapindex>",
  );
  await page.getByRole("link", { name: "https://a.test/1.xml" }).waitFor();
  await expectTotals(page, 2, 1);
});

test("a paste inserts, also from a spreadsheet, and a drop imports", async (t) => {
  const page = await open(t, { robots: ROBOTS, urls: "/old" });
  await paste(page, urlBox(page), "\n/x?a=1,2\n/y\n", false);
  await expectTotals(page, 3, 0);
  await paste(page, urlBox(page), "Clicks\tPage\n7\t/a/1", false);
  await expectRows(page, "/old allowed 0", "/x?a=1,2 allowed 0", "/y allowed 0", "/a/1 blocked 2");

  const drop = async (box, text) => {
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], "dropped"));
      return transfer;
    }, text);
    await box.dispatchEvent("drop", { dataTransfer });
  };
  await drop(urlBox(page), "<urlset><url><loc>https://a.test/a</loc></url></urlset>");
  await sees(page, "1 broken expectation");
  await drop(robotsBox(page), "User-agent: *\nAllow: /");
  await button(page, "Bring them along").click();
  await page.locator('[data-url="https://a.test/a"][data-verdict="allowed"][data-line="2"]').waitFor();
});

test("100,000 URLs are triaged from import to export", async (t) => {
  const page = await open(t, { robots: ROBOTS });
  const rows = Array.from({ length: 100_000 }, (_, i) => `https://a.test/${["a", "a", "a/b", "c"][i % 4]}/${i},=${i}`);
  await upload(page, "Import URLs", "crawl.csv", `Address,Title\n${rows.join("\n")}`);
  await expectTotals(page, 50_000, 50_000);
  assert((await page.locator("[data-url]").count()) < 200);
  await importedRows(page).press("ControlOrMeta+End");
  await page.locator('[data-url="https://a.test/c/99999"][data-verdict="allowed"]').waitFor();

  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.urlsSent = 0;
    Worker.prototype.postMessage = function (request, transfer) {
      window.urlsSent += request.chunk?.content?.lengths.length ?? 0;
      postMessage.call(this, request, transfer);
    };
  });
  await append(robotsBox(page), "\nDisallow: /c/9999");
  await expectTotals(page, 49_996, 50_004);
  assert((await page.evaluate(() => window.urlsSent)) < 100_000, "the list was sent again");
  await append(urlBox(page), "/c/3");
  await expectTotals(page, 49_996, 50_004);
  assert((await page.evaluate(() => window.urlsSent)) > 0, "the edited rows were not counted");

  const rules = await openTab(page, "Map");
  await button(rules, "Rules").click();
  await eventually(() => rules.locator(".loads td.number").allTextContents(), ["50,000", "25,000", "4"]);
  await sees(rules, "Disallow: /never");
  await button(rules, /Disallow: \/c\/9999/).click();
  await page.getByLabel("Filter URLs").fill("/99995");
  await expectRows(page, "https://a.test/c/99995 blocked 5");
  const { bytes } = await download(page, "Export CSV");
  assert.equal(
    bytes.toString(),
    '\uFEFF"Address","Title","Crawler","Verdict","Line","Rule"\r\n"https://a.test/c/99995","\'=99995","Googlebot","blocked","5","Disallow: /c/9999"\r\n',
  );

  await button(page, "Show all").click();
  await page.reload();
  await expectTotals(page, 49_996, 50_004);
});

test("a running import can be cancelled", async (t) => {
  const page = await open(t, { robots: ROBOTS, urls: "/old" });
  await page
    .context()
    .route(/files-worker/, (route) =>
      route.fulfill({ contentType: "text/javascript", body: "postMessage({ progress: 10000 })" }),
    );
  await upload(page, "Import URLs", "list.txt", "/a");
  await sees(page, "10,000 URLs so far");
  await button(page, "Cancel").click();
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  await expectRows(page, "/old allowed 0");
});

test("scope, expectations and status", async (t) => {
  const page = await open(t, { robots: ROBOTS, urls: "https://test.a.test/a\nhttps://a.test/a" });
  await sees(page, "This list mixes sites");
  await button(page, "https://a.test").click();
  await expectRows(page, "https://test.a.test/a out-of-scope 0", "https://a.test/a blocked 2");
  await sees(page, "The right one is https://test.a.test/robots.txt");
  await page.getByLabel("Expectation").selectOption("blocked");
  await button(page, "1 broken expectation").click();
  await expectRows(page, "https://test.a.test/a out-of-scope 0");
  await button(page, "Show all").click();
  await button(page, "Test their paths anyway").click();
  await page.locator('[data-blocked="2"][data-broken="0"]').waitFor();

  await button(page, /^Settings/).click();
  await page.getByLabel("What if the file answers").selectOption("403");
  await expectTotals(page, 2, 0);
  await eventually(() => page.locator(".notice .verdict").allTextContents(), ["Allowed", "Allowed", "Blocked"]);
  await page.getByLabel("Site", { exact: true }).fill("a b");
  await sees(page, "is not a web address, so it is left out");
});

test("Suggest fills the list from the rules", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /cart" });
  await button(page, "More").click();
  await button(page, "Add example URLs for each rule").click();
  await expectRows(page, "/cart blocked 2", "/cart-and-more blocked 2", "/Cart allowed 0");
});

test("a paste takes URLs out of other text and says so, and a typed line says what is wrong", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /private/" });
  await paste(page, urlBox(page), "• https://a.test/private/a 200\n<https://a.test/b>");
  await expectRows(page, "https://a.test/private/a blocked 2", "https://a.test/b allowed 0");
  await sees(page, "Took 2 URLs out of bullets");
  await paste(page, urlBox(page), "?to=https://b.test/", false);
  await page.keyboard.type("\n- /private/c");
  await expectRows(
    page,
    "https://a.test/private/a blocked 2",
    "https://a.test/b?to=https://b.test/ allowed 0",
    "- /private/c invalid 0",
  );
  await sees(page, "Other text stands before the URL");
});

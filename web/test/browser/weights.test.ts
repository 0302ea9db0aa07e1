import { join } from "node:path";
import { test } from "node:test";
import {
  append,
  button,
  eventually,
  expectRows,
  expectText,
  expectWeights,
  importedRows,
  importFile,
  open,
  openReport,
  openTab,
  robotsBox,
  sees,
  upload,
} from "../support/page";

const ROBOTS = "User-agent: *\nDisallow: /a";
const logs = join(import.meta.dirname, "../data/logs");

test("clicks weigh the list unasked, sort it and protect it, and another column can take their place", async (t) => {
  const page = await open(t, { robots: ROBOTS });
  await upload(page, "Import URLs", "a.csv", "Seite;Klicks;Links\n/b;7;1\n/a;1.204;2\n/c;0;4");
  await expectWeights(page, 7, 1204);
  await sees(page, "“1.204” is read as 1204");
  await sees(page.locator(".count-gutter"), "1 URL, 1,204 clicks");
  await button(page, "Details").click();
  await sees(page.locator(".cells"), "Links");
  await button(importedRows(page), "Klicks").click();
  await expectRows(page, "/a blocked 2", "/b allowed 0", "/c allowed 0");
  await button(page, "More").click();
  await button(page, /^Mark every URL with clicks/).click();
  await sees(page, "Changed the expectation of 2 URLs.");
  await sees(page, "1 broken expectation");
  await button(page, "More").click();
  await page.getByLabel("Count by").selectOption("Links");
  await expectWeights(page, 5, 2);
  await page.reload();
  await expectWeights(page, 5, 2);
  await button(page, "More").click();
  await page.getByLabel("Count by").selectOption("URLs alone");
  await page.locator("[data-allowed]:not([data-allowed-weight])").waitFor();
});

test("each choice shows what it costs and breaks, and a parameter is met in any position", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow:" });
  await upload(
    page,
    "Import URLs",
    "a.csv",
    "URL,Clicks\n/s/x.html?p=2&color=b,1\n/s/x.html?color=b,50\n/t?multicolor=1&p=2,0",
  );
  await expectWeights(page, 51, 0);
  await button(await openTab(page, "Summary"), /^Mark every URL/).click();
  await button(await openTab(page, "URLs"), "Block…").click();
  for (const name of [
    /^Only this URL.*1 URL, 1 click\./,
    /^The folder \/s\/.*2 URLs, 51 clicks.*Breaks the expectation of 2 URLs/,
    /^All files of the type \.html.*2 URLs/,
    /^Only together with other parameters: color=.*1 URL, 1 click\./,
  ])
    await page.getByRole("radio", { name }).waitFor();
  await page.getByRole("radio", { name: /^All URLs with the parameter color=/ }).check();
  await button(page, "Apply").click();
  await expectWeights(page, 0, 51);
  await expectText(page, /Disallow: \/\*\?color=\nDisallow: \/\*&color=/);
});

test("logs weigh by the chosen crawler, and Crawlers counts what each is forbidden", async (t) => {
  const page = await open(t);
  await page.locator("#open-robots").setInputFiles(join(logs, "robots.txt"));
  await page.locator("#import-urls").setInputFiles([join(logs, "combined.log"), join(logs, "combined.log.2.gz")]);
  await expectWeights(page, 4, 6);
  await sees(page, "10 requests by crawlers. 2 by browsers");
  await page.reload();
  const tab = await openTab(page, "Crawlers");
  const counts = (rows) => rows.map(({ cells }) => [0, 1, 2].map((i) => cells[i].firstChild.textContent).join(" "));
  await eventually(
    () => tab.locator(".log tbody tr").evaluateAll(counts),
    ["Google 10 6", "Googlebot 10 6", "Microsoft 6 2", "bingbot 6 2", "OpenAI 4 4", "GPTBot 4 4"],
  );
  await sees(tab, "as the requests claim");
  await button(tab.locator(".log"), "bingbot").click();
  await expectWeights(page, 4, 2);
});

test("a crawler that has stopped differs from one that goes on, whatever the edit, in the report too", async (t) => {
  const line = (day, path, name) =>
    `192.0.2.7 - - [${day}/Dec/2026:00:30:00 +0100] "GET ${path} HTTP/1.1" 200 5 "-" "Mozilla/5.0 (compatible; ${name}/1.0)"`;
  const log = [
    line(10, "/a", "GPTBot"),
    line("02", "/a", "GPTBot"),
    line(30, "/b", "GPTBot"),
    line(30, "/a", "ClaudeBot"),
    line(30, "/b", "OAI-SearchBot"),
  ];
  const page = await open(t);
  await upload(page, "Open robots.txt", "robots.txt", ROBOTS);
  await importFile(page, "access.log", log.join("\n"));
  await append(robotsBox(page), "\nDisallow: /b");
  const expectDays = async (scope) => {
    await sees(scope.getByRole("row", { name: /^GPTBot AI training 3 2 last on Dec 10, 2026/ }), "none for 20 days");
    await sees(scope.getByRole("row", { name: /^ClaudeBot AI training 1 1 last on Dec 30, 2026/ }), "the log’s end");
    await sees(scope.getByRole("row", { name: "OpenAI 4 2" }), "OpenAI");
  };
  await expectDays(await openTab(page, "Crawlers"));
  await openTab(page, "Summary");
  await expectDays(await openReport(t, page));
  await page.reload();
  await expectDays(await openTab(page, "Crawlers"));
});

// Renews docs/pictures from the built page.

import { join } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";
import { launchChromium } from "../test/support/browsers";
import { root } from "../test/support/paths";
import { serveStatic } from "../test/support/servers";

const FILES: Record<string, string> = {
  "www.example.com": [
    "User-agent: *",
    "Disallow: /cart/",
    "Disallow: /review",
    "Disallow: /*?color=",
    "Disallow: /*&color=",
    "",
    "Sitemap: https://www.example.com/sitemap.xml",
  ].join("\n"),
  "cdn.example.com": "User-agent: *\nDisallow: /js/",
  "www.example.ch": "User-agent: *\nDisallow: /",
  "example.com": "User-agent: *\nDisallow: /wp-admin/\nAllow: /wp-admin/admin-ajax.php\nDisallow: /recipe",
};

const CLICKS = {
  "/reviews-and-tests/tents": 1240,
  "/tents/": 5310,
  "/tents/?color=red": 2,
  "/tents/?size=2": 14,
  "/cart/": 0,
  "/review/new": 0,
  "/sleeping-bags/": 2875,
};
const ROWS = Object.entries(CLICKS).map(([path, clicks]) => `https://www.example.com${path},${clicks}`);

const address = await serveStatic();
const browser = await launchChromium();

async function check(site: string, options: BrowserContextOptions): Promise<Page> {
  const page = await browser.newPage(options);
  await page.route(/^https:.*\/robots\.txt$/, (route) =>
    route.fulfill({
      headers: { "Access-Control-Allow-Origin": "*", "Content-Type": "text/plain" },
      body: FILES[new URL(route.request().url()).host],
    }),
  );
  await page.goto(address);
  await page.getByRole("textbox", { name: "Check a site" }).fill(site);
  await page.keyboard.press("Enter");
  await page.locator("[data-state]:not([data-state=example])").waitFor();
  return page;
}

async function importRows(page: Page, name: string, rows: string[]): Promise<void> {
  const buffer = Buffer.from(["Page,Clicks", ...rows].join("\n"));
  await page.getByLabel("Import URLs").setInputFiles({ name, mimeType: "text/csv", buffer });
  await page.locator(`[data-source="${name}"]`).waitFor({ state: "attached" });
}

async function save(page: Page, name: string, part?: string): Promise<void> {
  const notices = page.locator(".notice").getByRole("button", { name: "Dismiss" });
  while (!part && (await notices.count()) > 0) await notices.first().click();
  await page.waitForTimeout(1000);
  await (part ? page.locator(part) : page).screenshot({ path: join(root, "docs/pictures", `${name}.png`) });
}

const laptop = await check("www.example.com", { viewport: { width: 1366, height: 600 } });
await importRows(laptop, "Pages.csv", ROWS);
await laptop.getByRole("tab", { name: "URLs" }).click();
await save(laptop, "page");

await laptop.locator('[data-url$="size=2"]').click();
await laptop.getByRole("button", { name: "Block…" }).click();
await laptop.getByRole("radio", { name: /parameter/ }).check();
await save(laptop, "preview", "dialog");

const shop = await check("www.example.com", { viewport: { width: 1366, height: 720 } });
const folders = { tents: 90, "sleeping-bags": 60, shoes: 40, blog: 30 };
const crawl = Object.entries(folders).flatMap(([folder, count]) =>
  Array.from(
    { length: count },
    (_, i) => `https://www.example.com/${folder}/${i}${i % 5 > 0 || folder === "blog" ? "" : "?color=red"},${i % 5}`,
  ),
);
await importRows(shop, "crawl.csv", [...ROWS, ...crawl]);
await shop.getByRole("tab", { name: "Map" }).click();
await shop.getByText("/review", { exact: true }).last().click();
await save(shop, "map");

const brand = await check("www.example.com", { viewport: { width: 1366, height: 700 } });
await importRows(brand, "crawl.csv", [...ROWS, "https://www.example.ch/,820", "https://cdn.example.com/js/app.js,0"]);
await brand
  .getByRole("button", { name: /^Load the other/ })
  .first()
  .click();
await brand.locator("[data-host]").nth(2).waitFor();
await save(brand, "hosts", ".views");

const phone = await check("example.com/recipes-with-cheese/", {
  viewport: { width: 375, height: 600 },
  hasTouch: true,
});
await phone.getByRole("button", { name: "Yes" }).waitFor();
await phone.waitForTimeout(1000);
await phone.screenshot({ path: join(root, "docs/pictures/blocked-page.png") });

await browser.close();

import { test } from "node:test";
import {
  button,
  expectAccessible,
  expectState,
  expectTotals,
  expectWeights,
  importFile,
  open,
  sees,
  upload,
} from "../support/page";

const SITE = { robots: "User-agent: *\nDisallow: /b\nDisallow: /größe", site: "a.test" };

test("a table shows how it was read, and a column takes another role", async (t) => {
  const page = await open(t, SITE);
  await importFile(page, "tool.csv", "Seite;Zugriffe;Vorher\n/a;30;/b1\n/b;1.200;/b2");
  await button(page, "Show how it was read").click();
  await sees(page.getByRole("dialog"), "1.200");
  await expectAccessible(page);
  await page.getByLabel("Role of Zugriffe").selectOption("Views");
  await expectWeights(page, 30, 1200);
  await page.getByLabel("Role of Vorher").selectOption("URL");
  await expectWeights(page, 0, 1230);
  await button(page, "Done").click();
  await button(page, "Undo").click();
  await expectWeights(page, 30, 1200);
});

test("an open question about a column stands until it is answered, also after a reload", async (t) => {
  const page = await open(t, SITE);
  await importFile(page, "links.csv", "Eins,Zwei,Text\nhttps://a.test/b,https://a.test/a,x");
  await expectTotals(page, 0, 1);
  await page.reload();
  await sees(page, "Where are the URLs in links.csv?");
  await expectState(page, "unchecked");
  await button(page, "Take column 2 (Zwei)").click();
  await expectTotals(page, 1, 0);
  await expectState(page, "fine");
});

test("a URL beside a table keeps the headline from green until it is dismissed", async (t) => {
  const page = await open(t, SITE);
  await importFile(page, "mail.txt", "See also https://a.test/b/lost\nURL\tStatus\nhttps://a.test/a\topen");
  await sees(page, "See also https://a.test/b/lost");
  await expectState(page, "unchecked");
  await button(page, "Go on without").click();
  await expectState(page, "fine");
});

test("a list in Windows-1252 has invalid URLs until one click reads it so", async (t) => {
  const page = await open(t, SITE);
  await importFile(page, "list.txt", Buffer.from("/a\n/größe", "latin1"));
  await expectTotals(page, 1, 0);
  await expectState(page, "unchecked");
  await button(page, "Read as Windows-1252").click();
  await expectTotals(page, 1, 1);
});

test("a wrong encoding keeps the headline from green, until the letters are confirmed or read otherwise", async (t) => {
  const page = await open(t, SITE);
  await importFile(page, "mac.txt", Buffer.from("/a\n/c\n/d\n/gr\x9a\xa7e", "latin1"));
  await button(page, "Read as Windows-1252").click();
  await expectTotals(page, 4, 0);
  await sees(page, "whether mac.txt was read in the right encoding");
  await expectState(page, "unchecked");
  await expectAccessible(page);
  await button(page, "The letters are right").click();
  await expectState(page, "fine");
  await button(page, "Undo").click();
  await expectState(page, "unchecked");
  await page.getByLabel(/encoding/i).selectOption("macintosh");
  await expectTotals(page, 3, 1);
  await expectState(page, "fine");
});

test("a list in UTF-16 without a byte order mark is read after one question", async (t) => {
  const page = await open(t, SITE);
  await upload(page, "Import URLs", "list.txt", Buffer.from("https://a.test/a\nhttps://a.test/größe", "utf16le"));
  await page.getByLabel(/encoding/i).selectOption("utf-16le");
  await expectTotals(page, 1, 1);
});

test("a heading that only the right encoding makes known gets its role", async (t) => {
  const page = await open(t, SITE);
  await importFile(page, "pl.csv", Buffer.from("Strona;Klikni\xeacia\n/a;5\n/b\xb3;70", "latin1"));
  await page.getByLabel(/encoding/i).selectOption("windows-1250");
  await expectWeights(page, 5, 70);
  await sees(page, "it needs another encoding: bł");
});

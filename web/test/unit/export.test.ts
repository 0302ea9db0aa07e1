import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import { sourceCsv } from "../../src/files/export";
import { markRows } from "../../src/model/marking";
import { Rows } from "../../src/model/project/rows";
import { described, exportOf, importing, quietly, started } from "../support/model";

function inGerman(t, typed = []) {
  const playground = started(t, undefined, { typed: Rows.ofUrls(typed) });
  playground.language.value = "de";
  return playground;
}

/** Without the four cells of the result. */
function cellsIn(text) {
  assert.equal(text[0], "\uFEFF");
  return Papa.parse(text.trimEnd(), { delimiter: ";", newline: "\r\n" }).data.map((cells) => cells.slice(0, -4));
}

test("no cell can become a formula", async (t) => {
  const formulas = ["=1+1", "+1", "-1+1", "@A1", "\t=2", " =3", "=A1\n", "\n=4"];
  const rows = cellsIn(await exportOf(inGerman(t, [...formulas, "-3,5", "-5%", "-"])));
  assert.deepEqual(rows.slice(1).flat(), [...formulas.map((formula) => `'${formula}`), "-3,5", "-5%", "-"]);
});

test("the list has each URL once, with its sums, and a source has its own rows", async (t) => {
  const playground = inGerman(t, ["/typed", "/a"]);
  await importing(playground, "Clicks,Page,Query\n1.2K,/a,x\nn/a,/a,y\n2,/a#top,z");
  const header = ["Clicks", "Page", "Query"];
  assert.deepEqual(cellsIn(await exportOf(playground)), [header, ["", "/typed", ""], ["1202", "/a", "x | y | z"]]);
  const { file, name } = await sourceCsv(playground, playground.sources.value[0].id, quietly);
  assert.deepEqual(
    [name, ...cellsIn(Buffer.from(await file.arrayBuffer()).toString())],
    ["table-results.csv", header, ["1.2K", "/a", "x"], ["n/a", "/a", "y"], ["2", "/a#top", "z"]],
  );
});

test("figures take the decimal mark of the separator, and all other cells stay", async (t) => {
  const playground = inGerman(t);
  await importing(playground, "URL\tPosition\tSeen\tVersion\tTitle\n/a\t1,204.5\t5.2%\t1.10\t3.5\n/b\t7\t-\t2.0\t4.5");
  assert.deepEqual(cellsIn(await exportOf(playground))[1], ["/a", "1204,5", "5,2%", "1.10", "3.5"]);
});

test("an export comes back with its cells and expectations, and without its results", async (t) => {
  const playground = inGerman(t);
  await importing(playground, "Title\tSeite\tUmsatz\n=1\t/a\t1.204\nx\t/b\t0.5");
  await markRows(playground, [1], "GPTBot", "blocked");
  playground.filter.text.value = "/a";
  const other = started(t);
  await importing(other, await exportOf(playground));
  assert.deepEqual(await described(other), ["/a Title==1 Umsatz=1.204 GPTBot:blocked"]);
});

test("an export comes back with every row, also those that look like no URL", async (t) => {
  const urls = ["https://a.test/a", "https://a.test/b", "https://a.test/c", "private/y", "127.0.0.1:8192/x"];
  const other = started(t);
  await importing(other, await exportOf(inGerman(t, urls)));
  assert.deepEqual(await described(other), urls);
});

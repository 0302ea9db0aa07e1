import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import { joinColumns } from "../../src/files/columns";
import { writeCsv } from "../../src/files/export";

const columnsOf = (header, urlColumn, rows) => ({
  header,
  urlColumn,
  urls: rows.map((row) => row[urlColumn]),
  rows: rows.map((row) => JSON.stringify(row)),
});

async function exported(urls, columns) {
  const job = {
    urls,
    columns,
    header: ["Verdict"],
    endings: [["allowed"]],
    endingOf: new Int32Array(urls.length),
    delimiter: ";",
  };
  const text = Buffer.from(await writeCsv(job).arrayBuffer()).toString();
  assert.equal(text[0], "\uFEFF");
  return Papa.parse(text.trimEnd(), { delimiter: ";", newline: "\r\n" }).data;
}

test("no cell can become a formula", async () => {
  const formulas = ["=1+1", "+1", "-1+1", "@A1", "\t=1", " =1", "=A1\n", "\n=1"];
  const rows = await exported([...formulas, "-3,5"], null);
  assert.deepEqual(
    rows.slice(1).map(([cell]) => cell),
    [...formulas.map((formula) => `'${formula}`), "-3,5"],
  );
});

test("imported cells follow their URL through edits and a second import", async () => {
  const first = columnsOf(["Clicks", "Page"], 1, [
    ["1", "/a"],
    ["2", "/a"],
  ]);
  const second = columnsOf(["URL", "Title", "Clicks"], 0, [["/b", "B", "3"]]);
  assert.deepEqual(await exported(["/b", "/a", "/typed", "/a"], joinColumns(first, second)), [
    ["Clicks", "Page", "Title", "Verdict"],
    ["3", "/b", "B", "allowed"],
    ["1", "/a", "", "allowed"],
    ["", "/typed", "", "allowed"],
    ["2", "/a", "", "allowed"],
  ]);
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Papa from "papaparse";
import { resultsCsv, sourceCsv } from "../../src/files/export";
import { changeSource } from "../../src/model/list-edits";
import { markRows } from "../../src/model/marking";
import { levelOf, pathOf } from "../../src/model/shares";
import { withRole } from "../../src/model/sources/columns";
import { measuresOf, possibleMeasures } from "../../src/model/sources/measures";
import { structureOf } from "../../src/model/structure";
import { withOlderRoles } from "../../src/state/older-tables";
import { described, importing, never, quietly, reportOn, settled, started } from "../support/model";
import { seeded } from "../support/random";

/** What the allowed and the blocked URLs weigh. */
const weights = ({ weightTally }) => [weightTally.value.allowed[0].sum, weightTally.value.blocked[0].sum];

/** Imports the files one after another. */
async function weigh(t, ...files) {
  const playground = started(t);
  for (const file of files) await importing(playground, file);
  return weights(playground);
}

const clicks = (...rows) => `URL\tClicks\n${rows.map((row) => row.join("\t")).join("\n")}`;

for (const [cells, sum] of [
  [["1,204", "3"], 1207],
  [["1.204", "3"], 1207],
  [["1.204", "0.5"], 1.704],
  [["1.204", "0,5"], 1204.5],
  [["1,204", "1,000,000"], 1001204],
  [["1\u202f204", "2’000", "", "-"], 3204],
  [["1.2K", "1,5 Mio.", "1.204"], 1502404],
  [["1.5E+06", "2,5E+03"], 1502500],
]) {
  test(`${cells.join(" + ")} is ${sum}`, async (t) => {
    assert.deepEqual(await weigh(t, clicks(...cells.map((cell, i) => [`/b${i}`, cell]))), [0, sum]);
  });
}

test("cells that are no numbers are left out and counted, however many there are", async (t) => {
  const playground = started(t);
  await importing(playground, clicks(["/b", "n/a"], ["/b", "2"], ["/b", "n/a"], ["/b", "3"], ["/a", "<10"]));
  assert.deepEqual([weights(playground), playground.list.value.imported.figures.leftOutOf(0)], [[0, 5], 3]);
});

test("rows of one table add up, and of several tables the highest figure counts", async (t) => {
  const byQuery = clicks(["/bücher", "1"], ["/a", "10"], ["/b%C3%BCcher", "2"], ["/bücher#top", "4"]);
  assert.deepEqual(await weigh(t, byQuery, byQuery), [10, 7]);
  assert.deepEqual(await weigh(t, byQuery, clicks(["/bücher", "100"], ["/a", "0"])), [10, 100]);
  assert.deepEqual(await weigh(t, byQuery, "Klicks;Seite\n100;/bilder"), [10, 107]);
  assert.deepEqual(await weigh(t, "URL,Title\n/bücher,x\n/bücher,y", byQuery), [10, 7]);
});

const COMPARED = "\n/a,10,1,99\n/a,1,7,99\n/b,0,500,999";
const COMPARISON = `Top pages,Last 28 days Clicks,Previous 28 days Clicks,Clicks Difference${COMPARED}`;
const exportOf = async (playground) => (await resultsCsv(playground, quietly)).file.text();

test("of a table that compares periods the highest column counts, and never the difference", async (t) => {
  for (const table of [
    COMPARISON,
    `Die häufigsten Seiten,Letzte 28 Tage Klicks,Vorheriger Zeitraum Klicks,Klicks Veränderung${COMPARED}`,
    `Top pages,12/1/26 - 12/28/26 Clicks,11/3/26 - 11/30/26 Clicks,Δ Clicks${COMPARED}`,
  ])
    assert.deepEqual(await weigh(t, table), [11, 500], table);
});

test("a comparison is added to other tables once, and can be switched off", async (t) => {
  const playground = started(t);
  await importing(playground, clicks(["/a", "20"], ["/b", "3"]));
  await importing(playground, COMPARISON);
  for (const [changes, a, b] of [
    [{}, 20, 500],
    [{ isAdded: true }, 31, 503],
    [{ uncounted: [0, 1, 2] }, 20, 3],
  ]) {
    changeSource(playground, playground.sources.value[1].id, changes);
    await settled(playground);
    assert.deepEqual(weights(playground), [a, b]);
    assert.match((await described(playground))[0], new RegExp(`(/a|99) Clicks=${a}\\b`));
  }
});

test("the export of a comparison has each period under its heading, and comes back with the same weights", async (t) => {
  const playground = started(t);
  await importing(playground, COMPARISON);
  const exported = await exportOf(playground);
  assert.match(exported, /^"Top pages","Last 28 days Clicks","Previous 28 days Clicks".*\r\n"\/a","11","8",/);
  assert.deepEqual(await weigh(t, exported), [11, 500]);
});

test("a table from version 3 keeps the one column that counted", async (t) => {
  for (const [header, roles] of [
    ["Last 28 days Clicks,Previous 28 days Clicks", ["clicks", ""]],
    ["Clicks last year,Clicks", ["", "clicks"]],
    ["Clicks change,Clicks", ["clicks", ""]],
  ]) {
    const playground = started(t);
    await importing(playground, `URL,${header}\n/a,1,2`);
    const { columns } = withOlderRoles(playground.sources.value[0].content);
    assert.deepEqual(
      columns.map(({ role }) => role),
      roles,
      header,
    );
  }
});

test("the export has every value of a column that does not add up", async (t) => {
  const playground = started(t);
  await importing(playground, "URL,Query,Clicks\n/a,tent,1\n/a,tents,2\n/a,tent,4");
  assert.match(await exportOf(playground), /"\/a","tent \| tents","7"/);
});

test("such an export gives the same findings again", async (t) => {
  const [first, again] = [started(t), started(t)];
  await importing(first, "URL,Canonical,Meta Robots\n/a,/b,\n/a,/c,\n/b1,,noindex\n/b1,,index\n/d,,\n/e,,");
  await importing(again, await exportOf(first));
  const codesIn = async (playground) => (await reportOn(playground)).hosts[0].findings.map(({ code }) => code);
  const codes = await codesIn(first);
  assert(codes.length >= 3, codes.join());
  assert.deepEqual(await codesIn(again), codes);
});

test("a table's figures can be switched off or added, and its labels stay", async (t) => {
  const playground = started(t);
  await importing(playground, "URL,Clicks,Status\n/a,1,200\n/b,2,200");
  await importing(playground, "URL,Clicks,Status\n/b,40,301");
  const [, newer] = playground.sources.value;
  for (const [changes, b] of [
    [{}, 40],
    [{ isAdded: true }, 42],
    [{ uncounted: [0] }, 2],
  ]) {
    changeSource(playground, newer.id, changes);
    await settled(playground);
    assert.deepEqual(await described(playground), ["/a Clicks=1 Status=200", `/b Clicks=${b} Status=301`]);
    assert.deepEqual(weights(playground), [1, b]);
  }
});

test("any column can be given a role, and the finding calls the figure by its name", async (t) => {
  const playground = started(t);
  await importing(playground, "URL,Besucherstrom\n/a,30\n/b,70");
  const [{ id, content }] = playground.sources.value;
  for (const [role, amount] of [
    ["views", "70 views"],
    ["traffic", "70 visits"],
  ]) {
    changeSource(playground, id, { content: withRole(content, 0, role) });
    const { findings } = (await reportOn(playground)).hosts[0];
    assert.match(findings.find(({ code }) => code === "visits-blocked").message, new RegExp(amount));
  }
});

const MORE = join(import.meta.dirname, "../data/more-imports");

for (const { file, robots, urls, weights: wanted, refused } of JSON.parse(readFileSync(join(MORE, "expected.json")))) {
  test(`${file} gives its totals, or is refused`, async (t) => {
    const playground = started(t, robots);
    const imported = importing(playground, [file, readFileSync(join(MORE, file))]);
    if (refused) return assert.rejects(imported, { code: "broken-json" });
    await imported;
    const { allowed, blocked } = playground.tally.value.verdicts;
    assert.deepEqual([[allowed, blocked], wanted && weights(playground)], [urls, wanted]);
  });
}

test("tables give the same totals in every order, and each exports the values that came", async (t) => {
  const random = seeded(30);
  const figures = { 7: 7, "1,204": 1204, "1.2K": 1200, 0: 0, 700: 700, "n/a": 0 };
  const orders = ["012", "021", "102", "120", "201", "210"];
  for (let round = 0; round < 8; round++) {
    const tables = [0, 1, 2].map((n) => [
      ["URL", random.pick(["Clicks", "Klicks", "Clics", "クリック数"]), "Price", "Version"],
      [`/own${n}`, "1", "1,299", "1.10"],
      ...random.times(5, () => [
        random.pick(["/a", "/b1", "/b2"]),
        random.pick(Object.keys(figures)),
        random.pick(["1,299", "5", "2,500"]),
        "2.0",
      ]),
    ]);
    const inTable = (rows, path) => rows.reduce((sum, [url, cell]) => sum + (url === path ? figures[cell] : 0), 0);
    const highest = (path) => Math.max(...tables.map((rows) => inTable(rows, path)));
    for (const order of orders) {
      const playground = started(t);
      playground.language.value = random.pick(["en", "de"]);
      for (const at of order) await importing(playground, Papa.unparse(tables[at]));
      assert.deepEqual(weights(playground), [3 + highest("/a"), highest("/b1") + highest("/b2")]);
      const { file } = await sourceCsv(playground, playground.sources.value[0].id, quietly);
      const rows = Papa.parse((await file.text()).trim()).data.map((cells) => cells.slice(0, 4));
      assert.deepEqual(rows, tables[order[0]]);
    }
  }
});

test("clicks and marks on bare paths stay on their host when a larger list of another comes", async (t) => {
  const playground = started(t);
  await importing(playground, clicks(["/a", "5"], ["/c", "6"]));
  await importing(playground, ["one.txt", "https://one.test/x"]);
  await markRows(playground, [playground.list.value.start], "Googlebot", "allowed");
  await importing(playground, ["two.txt", "https://two.test/a\nhttps://two.test/y"]);
  assert.deepEqual((await described(playground)).slice(0, 4), [
    "https://one.test/a Clicks=5 Googlebot:allowed",
    "https://one.test/c Clicks=6",
    "https://one.test/x",
    "https://two.test/a",
  ]);
});

const request = (day, time, path, host = "") =>
  `${host && `${host} `}203.0.113.1 - - [${day}/Dec/2026:${time}:00 +0000] "GET ${path} HTTP/1.1" 200 5 "-" "Googlebot/2.1"\n`;
const day = (number, host = "") => request(number, "01:00", "/a", host) + request(number, "23:00", "/b", host);

test("logs add up where their days or hosts differ or they are chosen together, and else the newest counts", async (t) => {
  assert.deepEqual(await weigh(t, day(20), day(21)), [2, 2]);
  assert.deepEqual(await weigh(t, day(20, "a.test:443"), day(20, "b.test:443")), [2, 2]);
  assert.deepEqual(await weigh(t, day(20), day(20) + request(21, "09:00", "/b")), [1, 2]);
  const playground = started(t);
  await importing(playground, day(20), day(20).replaceAll("113.1", "113.2"));
  assert.deepEqual(weights(playground), [2, 2]);
});

test("a log joins the crawl on port 80, whichever scheme that has, and on a staging site", async (t) => {
  for (const [origin, host, settings] of [
    ["https://www.a.test", "www.a.test:80", {}],
    ["http://www.a.test", "www.a.test:80", {}],
    ["https://www.a.test", "", { site: "https://staging.a.test", anyOrigin: true }],
  ]) {
    const files = [`${origin}/a\n${origin}/b`, day(20, host)];
    for (const order of [files, files.toReversed()]) {
      const playground = started(t, undefined, settings);
      for (const file of order) await importing(playground, file);
      const { rows, start } = playground.list.value;
      assert.deepEqual(
        [rows.urls(start), weights(playground)],
        [
          [`${origin}/a`, `${origin}/b`],
          [1, 1],
        ],
      );
    }
  }
});

test("only a count of visits is taken unasked, and no rate or label is offered", async (t) => {
  const measures = async (name) => {
    const playground = started(t);
    await importing(playground, `URL,${name}\n/a,3`);
    const { figures } = playground.list.value.imported;
    return measuresOf(figures).length + possibleMeasures(figures).length;
  };
  for (const [count, names] of [
    [
      2,
      [
        "Clicks",
        "Klicks",
        "Url Clicks",
        "Sitzungen",
        "ga:sessions",
        "organic_clicks",
        "Traffic",
        "Views",
        "Besuche",
        "Kliknięcia",
      ],
    ],
    [1, ["Impressions", "Inlinks", "Engaged sessions", "Clicks from start", "Traffic value"]],
    [0, ["Click Depth", "Sessions per user", "CTR", "Position", "Status Code", "Version"]],
  ])
    for (const name of names) assert.equal(await measures(name), count, name);
});

test("the filter has terms for columns, and goes by a URL's sum", async (t) => {
  const playground = started(t);
  const rows = [
    "/a,200,Indexable,100",
    "/a,200,Indexable,30",
    "/b,301,Non-Indexable,100",
    "https://c.test/status:x,302,,",
    "/B%C3%9CRO/,404,,200",
  ];
  await importing(playground, `URL,Status Code,Indexability,Clicks\n${rows.join("\n")}`);
  for (const [text, paths] of Object.entries({
    ">100": "/a /B%C3%9CRO/",
    büro: "/B%C3%9CRO/",
    "clicks<=100": "/b /status:x",
    "status:301": "/b",
    "status: 301": "/b",
    "status:301 status:200": "/a /b",
    "clicks:>130": "/B%C3%9CRO/",
    "statuscode:3xx -clicks:100": "/status:x",
    "-status:200 /b": "/b",
    "index:indexable": "/a",
    "https://c.test": "/status:x",
  })) {
    playground.filter.text.value = text;
    await settled(playground);
    const urls = playground.filter.indexes.value.map((index) => playground.rows.value.at(index).url);
    assert.equal(urls.join(" ").replace("https://c.test", ""), paths, text);
  }
});

test("of very many folders, the small ones are one entry, and a heavy one stays", async (t) => {
  const playground = started(t, "User-agent: *\nDisallow: /f9");
  const rows = Array.from({ length: 1000 }, (_, i) => `/f${i}/a,${i === 999 ? 500 : 1}`);
  await importing(playground, `URL,Clicks\n${rows.join("\n")}`);
  const structure = await structureOf(playground.list.value, [], playground.questions, never);
  const list = { structure, weights: playground.weights.value, codes: playground.answers.value.results.codes };
  const { contents, total } = await levelOf(list, "/", never);
  const figuresOf = (shares) => shares.flatMap(({ all, blocked }) => [all, blocked]);
  assert.deepEqual(figuresOf(total), [1000, 111, 1499, 610]);
  assert.deepEqual(
    contents.slice(500).map((folder) => [pathOf(folder), ...figuresOf(folder.shares)]),
    [
      ["/f999/", 1, 1, 500, 500],
      ["", 499, 99, 499, 99],
    ],
  );
});

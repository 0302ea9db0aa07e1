import assert from "node:assert/strict";
import { test } from "node:test";
import { changeSource } from "../../src/model/list-edits";
import { measuresOf, possibleMeasures } from "../../src/model/sources/measures";
import { described, importing, settled, started } from "../support/model";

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

test("rows of one source add up, and of two that overlap only the newer counts, as a whole", async (t) => {
  const byQuery = clicks(["/bücher", "1"], ["/a", "10"], ["/b%C3%BCcher", "2"], ["/bücher#top", "4"]);
  assert.deepEqual(await weigh(t, byQuery, byQuery), [10, 7]);
  assert.deepEqual(await weigh(t, byQuery, clicks(["/bücher", "100"])), [0, 100]);
  assert.deepEqual(await weigh(t, byQuery, "Klicks;Seite\n100;/bilder"), [10, 107]);
  assert.deepEqual(await weigh(t, "URL,Title\n/bücher,x\n/bücher,y", byQuery), [10, 7]);
});

test("a table that gives way keeps its labels, and can count instead or as well", async (t) => {
  const playground = started(t);
  await importing(playground, "URL,Clicks,Position,Status\n/a,1,2.5,200\n/b,2,3.5,200");
  await importing(playground, "URL,Clicks,Position,Status\n/b,40,7,301");
  assert.deepEqual(await described(playground), ["/a Status=200", "/b Clicks=40 Position=7 Status=301"]);
  const [older, newer] = playground.sources.value;
  for (const [changes, sums] of [
    [{ rank: 9 }, [1, 2]],
    [{ group: newer.group }, [1, 42]],
  ]) {
    changeSource(playground, older.id, changes);
    await settled(playground);
    assert.deepEqual(weights(playground), sums);
  }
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

test("only a count of clicks or sessions is taken unasked, and no rate or label is offered", async (t) => {
  const measures = async (name) => {
    const playground = started(t);
    await importing(playground, `URL,${name}\n/a,3`);
    const { figures } = playground.list.value.imported;
    return measuresOf(figures).length + possibleMeasures(figures).length;
  };
  for (const [count, names] of [
    [2, ["Clicks", "Klicks", "Url Clicks", "Sitzungen", "ga:sessions", "organic_clicks"]],
    [1, ["Impressions", "Inlinks", "Engaged sessions", "Clicks from start"]],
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
  ];
  await importing(playground, `URL,Status Code,Indexability,Clicks\n${rows.join("\n")}`);
  for (const [text, paths] of Object.entries({
    ">100": "/a",
    "clicks<=100": "/b /status:x",
    "status:301": "/b",
    "status: 301": "/b",
    "status:301 status:200": "/a /b",
    "clicks:>100": "/a",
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

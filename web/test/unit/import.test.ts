import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import { Problem } from "../../src/problem";
import { readOne as read, readAll } from "../support/model";
import { needsShared, shared } from "../support/paths";
import { seeded } from "../support/random";

const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));

const URLS = ["https://a.test/", "https://a.test/ü?x=1,2", "https://a.test/c;v=2"];
const sitemap = (urls) => `<urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join("")}</urlset>`;

function workbook(urls, cell = (_, i) => `t="s"><v>${i}</v>`, links = []) {
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const rows = urls.map(
    (url, i) => `<row r="${i + 1}"><c r="A${i + 1}"><v>${i}</v></c><c r="C${i + 1}" ${cell(url, i)}</c></row>`,
  );
  return zip({
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${relation}"><sheets><sheet name="Pages" sheetId="1" r:id="s"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="s" Type="${relation}/worksheet" Target="worksheets/sheet1.xml"/><Relationship Id="t" Type="${relation}/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
    "xl/sharedStrings.xml": `<sst ${main}>${urls.map((url) => `<si><t>${url}</t></si>`).join("")}</sst>`,
    "xl/worksheets/sheet1.xml": `<worksheet ${main}><sheetData>${rows.join("")}</sheetData><hyperlinks>${links.map((_, i) => `<hyperlink ref="C${i + 1}" r:id="l${i}"/>`).join("")}</hyperlinks></worksheet>`,
    "xl/worksheets/_rels/sheet1.xml.rels": `<Relationships>${links.map((url, i) => `<Relationship Id="l${i}" Target="${url}"/>`).join("")}</Relationships>`,
  });
}

const FORMS = {
  "a plain list with commas": URLS.join("\n"),
  "CR line ends": URLS.join("\r"),
  "one quoted column": `URL\n${URLS.map((url) => `"${url}"`).join("\n")}`,
  "a sep= line": `sep=|\n${URLS.map((url) => `${url}|1`).join("\n")}`,
  "a title that names the site": `Report for;https://a.test\n\nNr;Titel;Seite\n${URLS.map((url) => `1;x;"${url}"`).join("\n")}`,
  "a title with the site above the URLs": `Site;https://a.test\n\nNr;Seite;Klicks\n${URLS.map((url) => `1;"${url}";3,5`).join("\n")}\n;n/a;`,
  "a NUL in a title": `Title,URL\n${URLS.map((url) => `a\0b,"${url}"`).join("\n")}`,
  "a sitemap with a prefix": sitemap(URLS).replace(/<(\/?)/g, "<$1s:"),
  "a gzipped sitemap in a ZIP": zip({
    "__MACOSX/._a": "/x\n/y",
    "notes.txt": "hello",
    "a.xml.gz": gzipSync(sitemap(URLS)),
  }),
  "a workbook": workbook(URLS),
  "a workbook of HYPERLINK cells": workbook(URLS, (url) => `t="str"><f>HYPERLINK("${url}","Open")</f><v>Open</v>`),
  "a workbook with inserted links": workbook(["Home", URLS[1], "More"], undefined, [
    URLS[0],
    "https://a.test/stale",
    URLS[2],
  ]),
  "numbers, Markdown and HTML": `1. [Home](${URLS[0]} "Start")\n<li><a href="${URLS[1]}">Größe</a></li>\n3) „${URLS[2]}“ – Title`,
  sentences: `# a note\nSee ${URLS[0]}.\nBroken: ${URLS[1]} (since May) and <${URLS[2]}>`,
  "minified JSON": JSON.stringify({ count: 3, pages: URLS.map((url) => ({ image: "/i.png", url })) }).replaceAll(
    "/",
    "\\/",
  ),
  "JSON lines": URLS.map((url) => JSON.stringify({ url, status: 200 })).join("\n"),
  "a piece of JSON": URLS.map((url) => `  "url": "${url}",`).join("\n"),
  "a dotted heading": `page.url\n${URLS.join("\n")}`,
  "a German source and target": `Quelle;Bild;Ziel\n${URLS.map((url, i) => `https://b.test/${i};https://b.test/${i}.png;"${url}"`).join("\n")}`,
  "quotes that would pair up across rows": `URL\tTitle\n${URLS[0]}\t"Big\n${URLS[1]}\tx\n${URLS[2]}\t27"`,
  "an Atom feed": `<feed><link href="/self"/>${URLS.map((url) => `<entry><link rel="edit" href="/e"/><link href="${url}"/></entry>`).join("")}</feed>`,
};

for (const [name, content] of Object.entries(FORMS)) {
  test(`imports ${name}`, async () => assert.deepEqual((await read(content)).urls, URLS));
}

test("every shared list gives the URLs of plain.txt", needsShared, async () => {
  const folder = join(shared, "url-lists");
  const wanted = readFileSync(join(folder, "plain.txt"), "utf8").trim().split("\n");
  for (const name of readdirSync(folder).filter((file) => file !== "robots.txt")) {
    const choice = name.includes("1252") ? { encoding: "windows-1252" } : undefined;
    const list = await read(readFileSync(join(folder, name)), name, choice);
    assert.deepEqual([list.urls, list.isUnconfirmed, list.untested], [wanted, undefined, undefined], name);
  }
});

const ANSWERS = {
  "sitemap-windows-1252.xml": { encoding: "windows-1252" },
  "windows-1252.txt": { encoding: "windows-1252" },
  "backlinks-plain-headers.csv": { place: 1 },
};

test("every hard list gives its expected URLs, at most after one question", async () => {
  const folder = join(import.meta.dirname, "../data/hard-lists");
  for (const { file, urls } of JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"))) {
    const first = await read(readFileSync(join(folder, file)), file);
    const answer = ANSWERS[file];
    assert.equal(Boolean(first.isUnconfirmed || first.hasUnfitBytes), Boolean(answer), file);
    const list = answer ? await read(readFileSync(join(folder, file)), file, answer) : first;
    assert.deepEqual([...new Set(list.urls)], urls, file);
  }
});

test("whatever quotes its cells hold, every row is imported or counted as skipped", async () => {
  const random = seeded(3);
  for (let i = 0; i < 500; i++) {
    const [delimiter, at] = [random.pick(["\t", ",", ";"]), random.below(3)];
    const urls = Array.from({ length: 8 }, (_, n) => (n > 1 && random.below(5) === 0 ? "n/a" : `https://a.test/${n}`));
    const row = (url, cell) => [0, 1, 2].map((column) => (column === at ? url : cell())).join(delimiter);
    const title = (url) => (url === "n/a" ? "sum" : `${random.pick(["", '"'])}a${random.text(2, ['"', " b"])}`);
    const text = [row("URL", () => "Title"), ...urls.map((url) => row(url, () => title(url)))].join("\n");
    const list = await read(text);
    const untested = list.untested?.rows.map((each) => each.text).join() ?? "";
    const isLost = (url) => url !== "n/a" && !list.urls.includes(url) && !untested.includes(url);
    assert.deepEqual(urls.filter(isLost), [], text);
  }
});

test("a decorated URL comes out whole, and that is counted", async () => {
  const random = seeded(4);
  for (let i = 0; i < 500; i++) {
    const urls = [0, 1, 2].map(
      (n) => `${random.pick(["https://a.test", ""])}/${n}${random.pick(["", "/ü.pdf", "?a=1&b", "/A_(b)"])}`,
    );
    const decorate = (url) =>
      random.pick(["• ", "- ", "* ", "12. ", "\u200b"]) +
      random.pick([url, `"${url}"`, `<${url}>`, `[a](${url})`, `“${url}”`]) +
      random.pick(["", " 200", " # why"]);
    const text = urls.map(decorate).join("\n");
    const list = await read(text, "");
    assert.deepEqual([list.urls, list.cleanedCount], [urls, 3], text);
  }
  const plain = ["/my file.pdf", "/go?to=https://a.test,https://b.test", "private/a", "https://a.test/a."];
  assert.deepEqual((await read(plain.join("\n"), "")).urls, plain);
});

test("says what it has left out, and how it has read", async () => {
  const alternate = (href) => `<x:link rel="alternate" hreflang="de" href="${href}"/>`;
  const first = `<urlset><url><loc>/a</loc>${alternate("/a")}${alternate("/de")}</url><url></url></urlset>`;
  const list = await read(
    zip({ "1.xml": first, "2.xml": "<urlset><url>", "3.xml": Buffer.from(sitemap(["/\xe4"]), "latin1") }),
  );
  assert.deepEqual(
    [list.urls, list.alternates, list.skippedCount, list.unread.map(({ name }) => name), list.hasUnfitBytes],
    [["/a", "/\uFFFD"], 1, 1, ["2.xml"], true],
  );
});

test("any table gives its URL column", async () => {
  const random = seeded(1);
  for (let i = 0; i < 300; i++) {
    const urls = [0, 1, 2, 3].map(
      (n) => `https://a.test/${n}${random.text(4, ["ü", ",", ";", "?a=", "/b", '"', "|"])}`,
    );
    const [width, at] = [2 + random.below(4), random.below(2)];
    const row = (url) =>
      Array.from({ length: width }, (_, column) =>
        column === at ? url : random.text(3, ["a", " b", ",", ";", "\n", '"', "3,5"]),
      );
    const rows = [
      ...random.times(2, () => ["A title"]),
      row("Page").map((_, column) => `Column ${column}`),
      ...urls.map(row),
    ];
    const text = Papa.unparse(rows, { delimiter: random.pick([",", ";", "\t"]), newline: random.pick(["\n", "\r\n"]) });
    const bytes = random.pick([text, `\uFEFF${text}`, Buffer.from(`\uFEFF${text}`, "utf16le"), gzipSync(text)]);
    const list = await read(bytes);
    assert.deepEqual([list.urls, list.choices.all[list.choices.chosen].header], [urls, `Column ${at}`], text);
  }
});

test("a damaged file gives URLs or a named problem, and no other error", async () => {
  const random = seeded(2);
  for (let i = 0; i < 400; i++) {
    const bytes = Buffer.from(random.pick(Object.values(FORMS)));
    bytes[random.below(bytes.length)] = random.below(256);
    const outcome = await read(bytes.subarray(0, i % 3 ? bytes.length : random.below(bytes.length))).catch(
      (error) => error,
    );
    assert(outcome instanceof Problem || outcome.urls?.length > 0, outcome.stack);
  }
});

test("counts skipped rows, and offers the other columns", async () => {
  const text = "Title\nFrom,To\n/a,/x\n\nSum,3\n/b,/x";
  const { skipped, choices, urls } = await read(text);
  assert.deepEqual(
    [urls, skipped.map(({ row }) => row), choices.all.map(({ header }) => header)],
    [
      ["/a", "/b"],
      [1, 5],
      ["From", "To", ""],
    ],
  );
  assert.deepEqual((await read(text, "list.csv", { place: 1 })).urls, ["/x", "/x"]);
});

test("a sitemap index says what it is", async () => {
  const { isIndex, urls } = await read(
    "<sitemapindex><sitemap><loc>https://a.test/1.xml</loc></sitemap></sitemapindex>",
  );
  assert.deepEqual([isIndex, urls], [true, ["https://a.test/1.xml"]]);
});

test("names the cause of a refusal", async () => {
  const statedTooLarge = Buffer.from(zip({ "a.csv": randomBytes(300_000) }));
  statedTooLarge.writeUInt32LE(201 << 20, statedTooLarge.indexOf("PK\x01\x02") + 24);
  const cases = [
    [" \n", "empty-file"],
    ["User-agent: *\nDisallow: /a", "no-urls"],
    ["<urlset></urlset>", "no-urls"],
    ["<!DOCTYPE html><p>", "web-page"],
    ['[{"url": "/a"}, {"url": "/b', "broken-json"],
    ['{"url": "/a", "clicks": NaN}', "broken-json"],
    ['```json\n[{"url": "/a"}, {"url": "/b\n```', "broken-json"],
    ["<svg></svg>", "not-a-sitemap"],
    ["<urlset><url><link>https://a.test/</link></url></urlset>", "no-address"],
    ["{\\rtf1 https://a.test/}", "document"],
    [gzipSync(gzipSync(gzipSync("/a"))), "too-deep"],
    [sitemap(URLS).slice(0, -9), "broken-xml"],
    [gzipSync(sitemap(URLS)).subarray(0, 40), "broken-archive"],
    [zip({ "xl/workbook.xml": "<a" }), "broken-workbook"],
    [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), "unsupported-workbook"],
    ["%PDF-1.7", "document"],
    ["\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0/a/b", "not-text"],
    [statedTooLarge, "import-too-large"],
    [gzipSync(Buffer.alloc(201 << 20), { level: 1 }), "import-too-large"],
    ["/a\n".repeat(1_000_001), "too-many-urls"],
  ];
  for (const [content, code] of cases) await assert.rejects(read(content), { code });
});

test("what follows a file name does not stay with it", async () => {
  const [a, b] = ["https://a.test/a.pdf", "https://a.test/b.pdf"];
  for (const text of [`**${a}**\n- _${b}_`, `${a}.\n${b}`]) assert.deepEqual((await read(text, "")).urls, [a, b], text);
  assert.deepEqual((await read("- /ok\n- /a, /b\n- /x", "")).urls, ["/ok", "/a", "/b", "/x"]);
});

test("names the rows that have more cells than the header", async () => {
  assert.deepEqual(
    (await read("Title,URL,Clicks\nA,/a,1\nShoes, red,/b,2\nC,/c,d.pdf,3\nD,/d,4,")).untested.rows.map(
      ({ row }) => row,
    ),
    [3, 4],
  );
});

test("a file that cannot be read is named, and does not spoil the others", async () => {
  const { read: good, refused } = await readAll([
    ["a.txt", "/a"],
    ["page.html", "<html></html>"],
    ["b.txt", "/a"],
  ]);
  assert.deepEqual(refused, [{ name: "page.html", problem: "web-page", detail: "" }]);
  assert.deepEqual([good.map(({ name }) => name), good[0].id], [["a.txt", "b.txt"], good[1].id]);
});

test("an encoding is never guessed, and the file stays at hand to be read in another", async () => {
  const polish = Buffer.from("/\xb3\xf3d\x9f", "latin1");
  const { urls, choices } = await read(polish);
  assert.deepEqual([urls, choices.encoding, choices.hasUnfitBytes], [["/\uFFFD\uFFFDd\uFFFD"], "utf-8", true]);
  const again = await read(Buffer.from(choices.file, "base64url"), "list.csv", { encoding: "windows-1250" });
  assert.deepEqual([again.urls, again.choices.hasUnfitBytes], [["/łódź"], false]);
});

test("headings and tabs make a table, and where they do not settle the URLs, the user is asked", async () => {
  const [a, b] = ["https://a.test/a", "https://a.test/b"];
  for (const [name, text, urls, isUnconfirmed] of [
    ["", `Dear all,\nSeite;Klicks\n${a};1`, [a], undefined],
    ["", `${a}\t200\n${b}\t404`, [a, b], undefined],
    ["", `${a},200\n${b},404`, [`${a},200`, `${b},404`], undefined],
    ["x.csv", `${a},200\n${b},404`, [a, b], true],
    ["x.csv", `Wo,Was\n${a},200\n${b},404`, [a, b], undefined],
    ["x.csv", `Eins,Zwei\n${a},${b}`, [a], true],
    ["x.csv", `URL,Landing page\n${a},${b}`, [a], true],
    ["x.csv", `Previous URL,Current URL\n${a},${b}`, [b], undefined],
    ["x.csv", `Referring page URL,Target URL\n${a},${b}`, [b], undefined],
    ["x.csv", `New URL,Old URL\n${a},${b}`, [b], undefined],
  ]) {
    const list = await read(text, name);
    assert.deepEqual([list.urls, list.isUnconfirmed], [urls, isUnconfirmed], text);
  }
  assert.equal((await read(`Eins,Zwei\n${a},${b}`, "x.csv", { place: 1 })).isUnconfirmed, undefined);
});

test("a cell with an error is no number, and is counted", async () => {
  const sheet = unzipSync(workbook(["/a", "/b"]));
  const path = "xl/worksheets/sheet1.xml";
  sheet[path] = Buffer.from(String(Buffer.from(sheet[path])).replace('"A1"><v>0', '"A1" t="e"><v>#N/A'));
  const [{ numbers, others }] = (await read(zipSync(sheet))).columns;
  assert.deepEqual([numbers, others], [1, 1]);
});

test("each URL in a sentence, a mail or a sheet ends in a row or among the skipped", async () => {
  const random = seeded(30);
  for (let round = 0; round < 600; round++) {
    const known = [];
    const url = () => {
      const path = `/u${known.length}u${random.pick(["", "/a.pdf", "/?q=1&r=2", "/A_(b)", "/ü/", "/a,b", "/x–y"])}`;
      known.push(path);
      return random.pick(["https://a.test", "http://www.a.test", "www.a.test", ""]) + path;
    };
    const wrapped = () =>
      random
        .pick(["%", "%", "%,", "(%)", "<%>", "[text](%)", "**%**", "„%“", "%.", '<a href="%">x</a>'])
        .replace("%", url);
    const word = () => random.pick(["see", "and", "Hello,", "#", "Status", "page;", "-", "1.", "z.B.", "clicks,"]);
    const sentence = () => [word(), ...random.times(4, () => random.pick([word, wrapped])())].join(" ");
    const sheet = () => {
      const delimiter = random.pick(["\t", ";", ","]);
      const cell = () => random.pick([url, url, wrapped, sentence, () => `${url()} ${url()}`])();
      const rows = [url, ...random.times(3, () => cell)].map((make) => ["open", make(), "3"]);
      return Papa.unparse([["Status", "URL", "Clicks"], ...rows], { delimiter, newline: "\n" });
    };
    const lines = [...random.times(3, () => random.pick([sentence, wrapped])()), random.pick([wrapped, sheet])()];
    const text = [...lines, ...random.times(1, sentence)].join("\n");
    const list = await read(text, random.pick(["", "mail.txt"]));
    const skipped = list.untested?.rows.map((row) => row.text) ?? [];
    const isFound = (path) =>
      list.urls.some((row) => row.split(" ")[0].includes(path)) ||
      skipped.some((row) => row.includes(path.slice(0, 4)));
    assert.deepEqual(list.isUnconfirmed ? [] : known.filter((path) => !isFound(path)), [], text);
  }
});

test("a hand-made sheet accounts for the URLs in its other columns, and any table for a folder's name", async () => {
  for (const [text, rows] of [
    ["URL\tNote\n/ok\tsame for https://a.test/private/n\n/b\tfine", [2]],
    ["URL\tClicks\tImage\n/ok\t3\thttps://a.test/a.png", undefined],
    ["URL,Comment\nhttps://a.test/c,https://a.test/cart/x", [2]],
    ["Label,Pageviews,URL\n/index,120,https://a.test/\nprivate,44,\nlost,0,", [3]],
    ["Label,Pageviews\n/index,120\nprivate,44\n(not set),3", [3]],
  ])
    assert.deepEqual(
      (await read(text)).untested?.rows.map(({ row }) => row),
      rows,
      text,
    );
});

test("an untested row names the URL that is not in the list", async () => {
  const table = "URL,Note\nhttps://a.test/a,ok\nhttps://a.test/c,ok\n";
  for (const text of [
    `See https://a.test/lost first\n${table}`,
    `${table}https://a.test/d,${"long ".repeat(50)}and https://a.test/lost too`,
    `${table}https://a.test/d https://a.test/lost,ok`,
  ])
    assert.deepEqual(
      (await read(text)).untested?.rows.map(({ url }) => url),
      ["https://a.test/lost"],
      text,
    );
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { encodeText } from "../../src/bytes/text";
import { Rows, rowOf } from "../../src/model/work/rows";
import { BLANK_WORK } from "../../src/model/work/work";
import { Problem } from "../../src/problem";
import { readFragment, toFragment, toLink } from "../../src/state/link";
import { readParams, toAttributes } from "../../src/state/params";
import { seeded } from "../support/random";

const frozen = (name) => readFileSync(new URL(`../frozen/${name}`, import.meta.url), "utf8").trim();
const packed = (json) => `v1=${gzipSync(json).toString("base64url")}`;

const mark = (crawler, expectation) => ({ crawler, expectation });
const rowsOf = (...rows) => Rows.of(rows.map(([url, ...marks]) => rowOf(url, marks)));

const SAMPLE = {
  ...BLANK_WORK,
  robots: encodeText("\uFEFFUser-agent: *\r\nDisallow: /bücher/\r\n"),
  name: "robots.txt",
  typed: rowsOf(["/bücher/a", mark("bingbot", "blocked")], [""], ["/b", mark("bingbot", "allowed")]),
  crawler: "bingbot",
  dialect: "google",
  site: "https://example.com",
  anyOrigin: true,
  status: 203,
  baseline: { name: "old.txt", source: Uint8Array.of(0x23, 0xfc), kind: "fixed" },
};

const TWO_CRAWLERS = rowsOf(
  ["/bücher/a", mark("GPTBot", "allowed"), mark("bingbot", "blocked")],
  ["/b", mark("GPTBot", "blocked")],
);

test("frozen links open whole", async () => {
  const handWritten = { ...SAMPLE, name: "", baseline: null };
  for (const [name, work] of [
    ["link-v1.txt", SAMPLE],
    ["hand-written-v1.txt", { ...handWritten, typed: SAMPLE.typed.splice(1, 2, []) }],
    ["link-v2.txt", { ...SAMPLE, typed: TWO_CRAWLERS }],
    ["hand-written-v2.txt", { ...handWritten, typed: TWO_CRAWLERS }],
  ])
    assert.deepEqual(await readFragment(frozen(name)), { work, problem: null }, name);
});

test("any work survives a link, and the attributes of an embed", async () => {
  const random = seeded(1);
  const marks = () =>
    ["A, B (x)", "GPTBot", "bingbot"].flatMap((name) =>
      random.times(1, () => mark(name, random.pick(["allowed", "blocked"]))),
    );
  for (let i = 0; i < 100; i++) {
    const urls = ["/", ...random.times(5, () => random.text(6, ["/", "ü", " ", "</script>", "%", "😀", "&", "#"]))];
    const robots = Uint8Array.from(random.times(40, () => random.below(256)));
    const work = { ...SAMPLE, robots, typed: rowsOf(...urls.map((url) => [url, ...marks()])) };
    assert.deepEqual((await readFragment(await toFragment(work, { withBaseline: true }))).work, work);

    const rows = rowsOf(...["/a,b", "/crawler:x", "/c"].map((url) => [url, ...marks()]));
    const attributes = new Map(toAttributes({ ...SAMPLE, typed: rows }));
    assert.deepEqual(readParams("", (name) => attributes.get(name) ?? null, /\s+/).work.typed, rows);
  }
});

test("a link has version 2 only where it needs it", async () => {
  assert.match(await toFragment(SAMPLE), /^v1=/);
  assert.match(await toFragment({ ...SAMPLE, typed: TWO_CRAWLERS }), /^v2=/);
});

test("a share link survives the sentence around it, and a hand-written one is read as it stands", async () => {
  const link = frozen("link-v1.txt");
  for (const fragment of [`${link}.`, `${link}).`, `${link}%29,`, `${link.replace("=", "%3D")}%26lang%3Dde`])
    assert.deepEqual((await readFragment(fragment)).work, SAMPLE, fragment);
  assert.deepEqual((await readFragment("urls=/a%3D(b).")).work.typed.urls(), ["/a=(b)."]);
});

test("a switch that says false is off", async () => {
  const read = async (value) => (await readFragment(`site=a.test&any-origin${value}`)).work.anyOrigin;
  assert.deepEqual(await Promise.all(["=false", "=False", "", "=true"].map(read)), [false, false, true, true]);
});

test("a cut or changed link is refused, or still gives the same state", async () => {
  const random = seeded(2);
  const fragment = await toFragment(SAMPLE, { withBaseline: true });
  for (let i = 0; i < 300; i++) {
    const at = 3 + random.below(fragment.length - 3);
    const damaged = fragment.slice(0, at) + (i % 2 ? random.pick([..."AZ_-%9"]) + fragment.slice(at + 1) : "");
    const outcome = await readFragment(damaged).catch((error) => error);
    if (outcome instanceof Problem) assert.equal(outcome.code, "link-damaged");
    else assert.deepEqual(outcome.work, SAMPLE, damaged);
  }
});

test("links that are too large, too new or of the wrong shape name their fault", async () => {
  const cases = [
    [packed(Buffer.alloc(21 << 20, " ")), "link-too-large"],
    [`expect=crawler:${"a,".repeat(501)}a`, "too-many-crawlers"],
    ["v4=abc", "newer-format"],
    ["v=4&robots=a", "newer-format"],
    ...["null", "[]", '{"urls":5}', "{"].map((json) => [packed(json), "link-damaged"]),
  ];
  for (const [fragment, code] of cases) await assert.rejects(readFragment(fragment), { code });
});

test("a wrong setting or a cut escape is reported, and the text still opens", async () => {
  const { work, problem } = await readFragment("robots=a&dialect=bing&status=abc&expect=/a");
  assert.deepEqual([work.robots, work.dialect, work.status], [encodeText("a"), "", 200]);
  assert.equal(problem.detail, "dialect=bing, status=abc, expect=/a");
  assert.equal((await readFragment("robots=a%3")).problem.code, "link-damaged");
  assert.equal(await readFragment("lang=de"), null);
});

test("there is no link for a work that is too long", async () => {
  const random = seeded(3);
  const robots = Uint8Array.from({ length: 40_000 }, () => random.below(256));
  assert.equal(await toLink("https://a.test/", { ...BLANK_WORK, robots }), null);
});

test("a source of the wrong shape in a link is refused", async () => {
  const sample = gunzipSync(Buffer.from(frozen("link-v3.txt").slice(3), "base64url")).toString();
  for (const [from, to, code] of [
    ['"rowCount":2', '"rowCount":3', "link-damaged"],
    ['"kind":"log"', '"kind":"script"', "link-damaged"],
    ['"requests":[0,0,', '"requests":[0,7,', "link-damaged"],
    ['"home":""', '"home":"javascript:"', "link-damaged"],
    ['"hosts":[', '"hosts":[{},', "link-damaged"],
  ])
    await assert.rejects(readFragment(packed(sample.replace(from, to)).replace("v1", "v3")), { code }, to);
});

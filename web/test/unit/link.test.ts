import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { encodeText } from "../../src/bytes/text";
import { BLANK_HOST, fileOf } from "../../src/model/project/host";
import { BLANK_PROJECT, projectOfText } from "../../src/model/project/project";
import { Rows, rowOf } from "../../src/model/project/rows";
import { Problem } from "../../src/problem";
import { readFragment, toFragment, toLink } from "../../src/state/link";
import { readParams, toAttributes } from "../../src/state/params";
import { seeded } from "../support/random";

const frozen = (name) => readFileSync(new URL(`../frozen/${name}`, import.meta.url), "utf8").trim();
const packed = (json) => `v1=${gzipSync(json).toString("base64url")}`;

const mark = (crawler, expectation) => ({ crawler, expectation });
const rowsOf = (...rows) => Rows.of(rows.map(([url, ...marks]) => rowOf(url, marks)));

const HOST = {
  ...BLANK_HOST,
  site: "https://example.com",
  file: fileOf(encodeText("\uFEFFUser-agent: *\r\nDisallow: /bücher/\r\n"), "opened", "robots.txt"),
  chosenStatus: 203,
  baseline: { name: "old.txt", source: Uint8Array.of(0x23, 0xfc) },
};

const SAMPLE = {
  ...BLANK_PROJECT,
  kind: "link",
  hosts: [HOST],
  typed: rowsOf(["/bücher/a", mark("bingbot", "blocked")], [""], ["/b", mark("bingbot", "allowed")]),
  crawler: "bingbot",
  dialect: "google",
  anyOrigin: true,
};

const TWO_CRAWLERS = rowsOf(
  ["/bücher/a", mark("GPTBot", "allowed"), mark("bingbot", "blocked")],
  ["/b", mark("GPTBot", "blocked")],
);

test("frozen links open whole", async () => {
  const handWritten = { ...SAMPLE, hosts: [{ ...HOST, file: { ...HOST.file, name: "" }, baseline: null }] };
  for (const [name, project] of [
    ["link-v1.txt", SAMPLE],
    ["hand-written-v1.txt", { ...handWritten, typed: SAMPLE.typed.splice(1, 2, []) }],
    ["link-v2.txt", { ...SAMPLE, typed: TWO_CRAWLERS }],
    ["hand-written-v2.txt", { ...handWritten, typed: TWO_CRAWLERS }],
  ])
    assert.deepEqual(await readFragment(frozen(name)), { project, problem: null }, name);
});

test("any project survives a link, and the attributes of an embed", async () => {
  const random = seeded(1);
  const marks = () =>
    ["A, B (x)", "GPTBot", "bingbot"].flatMap((name) =>
      random.times(1, () => mark(name, random.pick(["allowed", "blocked"]))),
    );
  for (let i = 0; i < 100; i++) {
    const urls = ["/", ...random.times(5, () => random.text(6, ["/", "ü", " ", "</script>", "%", "😀", "&", "#"]))];
    const robots = Uint8Array.from(random.times(40, () => random.below(256)));
    const hosts = [{ ...HOST, file: fileOf(robots, "pasted") }];
    const project = { ...SAMPLE, hosts, typed: rowsOf(...urls.map((url) => [url, ...marks()])) };
    assert.deepEqual((await readFragment(await toFragment(project, { withEarlierTexts: true }))).project, project);

    const rows = rowsOf(...["/a,b", "/crawler:x", "/c"].map((url) => [url, ...marks()]));
    const attributes = new Map(toAttributes({ ...SAMPLE, typed: rows }));
    assert.deepEqual(readParams("", (name) => attributes.get(name) ?? null, /\s+/).project.typed, rows);
  }
});

test("a share link survives the sentence around it, and a hand-written one is read as it stands", async () => {
  const link = frozen("link-v1.txt");
  for (const fragment of [`${link}.`, `${link}).`, `${link}%29,`, `${link.replace("=", "%3D")}%26lang%3Dde`])
    assert.deepEqual((await readFragment(fragment)).project, SAMPLE, fragment);
  assert.deepEqual((await readFragment("urls=/a%3D(b).")).project.typed.urls(), ["/a=(b)."]);
});

test("a switch that says false is off", async () => {
  const read = async (value) => (await readFragment(`site=a.test&any-origin${value}`)).project.anyOrigin;
  assert.deepEqual(await Promise.all(["=false", "=False", "", "=true"].map(read)), [false, false, true, true]);
});

test("a cut or changed link is refused, or still gives the same state", async () => {
  const random = seeded(2);
  const fragment = await toFragment(SAMPLE, { withEarlierTexts: true });
  for (let i = 0; i < 300; i++) {
    const at = 3 + random.below(fragment.length - 3);
    const damaged = fragment.slice(0, at) + (i % 2 ? random.pick([..."AZ_-%9"]) + fragment.slice(at + 1) : "");
    const outcome = await readFragment(damaged).catch((error) => error);
    if (outcome instanceof Problem) assert.equal(outcome.code, "link-damaged");
    else assert.deepEqual(outcome.project, SAMPLE, damaged);
  }
});

test("links that are too large, too new or of the wrong shape name their fault", async () => {
  const cases = [
    [packed(Buffer.alloc(21 << 20, " ")), "link-too-large"],
    [`expect=crawler:${"a,".repeat(501)}a`, "too-many-crawlers"],
    ["v5=abc", "newer-format"],
    ["v=5&robots=a", "newer-format"],
    ...["null", "[]", '{"urls":5}', "{"].map((json) => [packed(json), "link-damaged"]),
  ];
  for (const [fragment, code] of cases) await assert.rejects(readFragment(fragment), { code });
});

test("a wrong setting or a cut escape is reported, and the text still opens", async () => {
  const { project, problem } = await readFragment("robots=a&dialect=bing&status=abc&expect=/a");
  const [{ file, chosenStatus }] = project.hosts;
  assert.deepEqual([file.source, project.dialect, chosenStatus], [encodeText("a"), "", null]);
  assert.equal(problem.detail, "dialect=bing, status=abc, expect=/a");
  assert.equal((await readFragment("robots=a%3")).problem.code, "link-damaged");
  assert.equal(await readFragment("lang=de"), null);
});

test("there is no link for a project that is too long", async () => {
  const random = seeded(3);
  const robots = Uint8Array.from({ length: 40_000 }, () => random.below(256));
  assert.equal(await toLink("https://a.test/", projectOfText(robots)), null);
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

const answerOf = (status, outcome) => ({
  outcome,
  canBeTrusted: false,
  at: 1000,
  status,
  failure: "",
  detail: "",
  isChallenge: false,
  by: "load",
});
const draftOf = (text) => ({ source: encodeText(text), isPasted: false, isCutShort: false });

const CLIENT = {
  ...BLANK_PROJECT,
  name: "Client",
  open: 1,
  hosts: [
    { ...BLANK_HOST, site: "https://a.test", role: "asked", redirectsTo: "https://www.a.test" },
    {
      ...BLANK_HOST,
      site: "https://www.a.test",
      role: "asked",
      answer: answerOf(200, "file"),
      file: fileOf(encodeText("# served"), "served"),
      seen: { source: encodeText("# seen"), isMissing: false, at: 500 },
      draft: draftOf("# fix"),
      baseline: { name: "secret.txt", source: encodeText("# secret baseline") },
    },
    {
      ...BLANK_HOST,
      site: "https://b.test",
      file: fileOf(encodeText("# secret file"), "opened"),
      draft: draftOf("# edit"),
    },
    { ...BLANK_HOST, site: "https://c.test", role: "listed", load: { cause: "queued", detail: "" } },
  ],
  setAside: ["https://partner.test"],
  accepted: [{ key: "a key", covers: { crawlers: ["Googlebot"], exceptions: ["/a"], count: 2 } }],
};

const jsonOf = (fragment) => gunzipSync(Buffer.from(fragment.slice(3), "base64url")).toString();

test("a link keeps the name and each host's facts, and has earlier texts only when they are ticked", async () => {
  const [bare, www, opened, queued] = CLIENT.hosts;
  const sent = { ...www, answer: { ...www.answer, by: "sender" } };
  const ticked = await toFragment(CLIENT, { withEarlierTexts: true });
  assert.deepEqual((await readFragment(ticked)).project, {
    ...CLIENT,
    kind: "link",
    hosts: [bare, sent, opened, queued],
  });

  const plain = await toFragment(CLIENT);
  const hosts = [bare, { ...sent, baseline: null }, { ...opened, file: null }, queued];
  assert.deepEqual((await readFragment(plain)).project, { ...CLIENT, kind: "link", hosts });
  assert.match(plain, /^v4=/);
  assert.doesNotMatch(jsonOf(plain), /secret/);
});

test("a link whose hosts are damaged is refused", async () => {
  const json = jsonOf(await toFragment(CLIENT));
  const read = (damage) => {
    const stored = JSON.parse(json);
    damage(stored);
    return readFragment(packed(JSON.stringify(stored)).replace("v1", "v4"));
  };
  const inHost = (place, changes) => (stored) => Object.assign(stored.hosts[place], changes);
  const inAnswer = (changes) => (stored) => Object.assign(stored.hosts[1].answer, changes);
  await read(() => {});
  for (const [name, damage] of Object.entries({
    "no host": (stored) => stored.hosts.splice(0),
    "an open host that is not there": (stored) => Object.assign(stored, { open: 4 }),
    "an open host that redirects": (stored) => Object.assign(stored, { open: 0 }),
    "any origin among several": (stored) => Object.assign(stored, { anyOrigin: true }),
    "a site twice": inHost(3, { site: "https://b.test" }),
    "a site that is no origin": inHost(3, { site: "b.test/path" }),
    "a redirect to no host": inHost(0, { redirectsTo: "https://d.test" }),
    "a redirect to a redirect": inHost(3, { redirectsTo: "https://a.test" }),
    "a seen file that is not there": inHost(3, { seen: { source: null, isMissing: false, at: 1 } }),
    "a draft without a text": inHost(1, { draft: {} }),
    "an unknown role": inHost(1, { role: "other" }),
    "a chosen status that is none": inHost(1, { chosenStatus: 7 }),
    "an unknown outcome": inAnswer({ outcome: "fine" }),
    "a file without a status": inAnswer({ status: 0 }),
    "a date past the calendar": inAnswer({ at: 1e18 }),
  }))
    await assert.rejects(read(damage), { code: "link-damaged" }, name);
});

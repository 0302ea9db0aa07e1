import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Problem } from "../../src/problem";
import { readFragment, toFragment, toLink } from "../../src/state/link";
import { encodeText } from "../../src/state/source-text";
import { BLANK_STATE } from "../../src/state/state";
import { seeded } from "../support/random";

const frozen = (name) => readFileSync(new URL(`../frozen/${name}`, import.meta.url), "utf8").trim();
const packed = (json) => `v1=${gzipSync(json).toString("base64url")}`;

const SAMPLE = {
  robots: encodeText("\uFEFFUser-agent: *\r\nDisallow: /bücher/\r\n"),
  name: "robots.txt",
  urls: ["/bücher/a", "", "/b"],
  expected: new Map([
    ["/bücher/a", "blocked"],
    ["/b", "allowed"],
  ]),
  crawler: "bingbot",
  dialect: "google",
  site: "https://example.com",
  anyOrigin: true,
  status: 203,
  baseline: { name: "old.txt", source: Uint8Array.of(0x23, 0xfc) },
};

test("a frozen link of version 1 opens whole", async () => {
  assert.deepEqual(await readFragment(frozen("link-v1.txt")), { state: SAMPLE, problem: null });
});

test("a frozen hand-written link of version 1 opens whole", async () => {
  const state = { ...SAMPLE, name: "", urls: ["/bücher/a", "/b"], baseline: null };
  assert.deepEqual(await readFragment(frozen("hand-written-v1.txt")), { state, problem: null });
});

test("any state survives a link", async () => {
  const random = seeded(1);
  for (let i = 0; i < 100; i++) {
    const urls = ["/", ...random.times(5, () => random.text(6, ["/", "ü", " ", "</script>", "%", "😀", "&", "#"]))];
    const state = {
      ...SAMPLE,
      urls,
      expected: new Map(),
      robots: Uint8Array.from(random.times(40, () => random.below(256))),
    };
    assert.deepEqual((await readFragment(await toFragment(state))).state, state);
  }
});

test("a cut or changed link is refused, or still gives the same state", async () => {
  const random = seeded(2);
  const fragment = await toFragment(SAMPLE);
  for (let i = 0; i < 300; i++) {
    const at = 3 + random.below(fragment.length - 3);
    const damaged = fragment.slice(0, at) + (i % 2 ? random.pick([..."AZ_-%9"]) + fragment.slice(at + 1) : "");
    const outcome = await readFragment(damaged).catch((error) => error);
    if (outcome instanceof Problem) assert.equal(outcome.code, "link-damaged");
    else assert.deepEqual(outcome.state, SAMPLE, damaged);
  }
});

test("links that are too large, too new or of the wrong shape name their fault", async () => {
  const cases = [
    [packed(Buffer.alloc(21 << 20, " ")), "link-too-large"],
    ["v2=abc", "newer-format"],
    ["v=2&robots=a", "newer-format"],
    ...["null", "[]", '{"urls":5}', "{"].map((json) => [packed(json), "link-damaged"]),
  ];
  for (const [fragment, code] of cases) await assert.rejects(readFragment(fragment), { code });
});

test("a wrong setting or a cut escape is reported, and the text still opens", async () => {
  const { state, problem } = await readFragment("robots=a&dialect=bing&status=abc");
  assert.deepEqual([state.robots, state.dialect, state.status], [encodeText("a"), "", 200]);
  assert.equal(problem.detail, "dialect=bing, status=abc");
  assert.equal((await readFragment("robots=a%3")).problem.code, "link-damaged");
  assert.equal(await readFragment("lang=de"), null);
});

test("there is no link for a state that is too long", async () => {
  const random = seeded(3);
  const robots = Uint8Array.from({ length: 40_000 }, () => random.below(256));
  assert.equal(await toLink("https://a.test/", { ...BLANK_STATE, robots }), null);
});

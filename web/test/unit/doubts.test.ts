import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import Papa from "papaparse";
import { addRead } from "../../src/files/add";
import { verdictOf } from "../../src/matcher/codes";
import { changeSource, takeReadings } from "../../src/model/list-edits";
import { markRows } from "../../src/model/marking";
import { Rows } from "../../src/model/project/rows";
import { wordsToConfirm } from "../../src/model/sources/letters";
import { readFragment, toFragment } from "../../src/state/link";
import { importing, never, readAll, reportOn, settled, started } from "../support/model";
import { needsShared, shared } from "../support/paths";
import { seeded } from "../support/random";

const ROBOTS = "User-agent: *\nDisallow: /*.pdf$\nDisallow: /cart$\nDisallow: /*&sort=\nDisallow: /größe";
const PASTED = JSON.parse(readFileSync(new URL("../data/pasted.json", import.meta.url), "utf8"));

async function plainlyAllowed(playground) {
  await settled(playground);
  const { rows, results } = playground.answers.value;
  return rows.urls().filter((_, i) => verdictOf(results.codeAt(i)) === "allowed" && !playground.doubts.value.has(i));
}

test("no pasted line is plainly allowed, typed or imported, alone or with the others", async (t) => {
  assert.deepEqual(await plainlyAllowed(started(t, ROBOTS, { typed: Rows.ofUrls(PASTED) })), []);
  for (const text of [PASTED.join("\n"), ...PASTED]) {
    for (const name of ["list.txt", "list.csv"]) {
      const playground = started(t, ROBOTS);
      await importing(playground, [name, text]);
      assert.deepEqual(await plainlyAllowed(playground), [], text);
    }
  }
});

test("no list of blocked URLs in random punctuation gives a plain Allowed", async (t) => {
  const random = seeded(21);
  for (let round = 0; round < 150; round++) {
    const wrapped = () =>
      random.pick(["", "", "(see ", "- ", "<", "“", "**", "1. ", "Siehe: "]) +
      random.pick(["https://a.test/doc.pdf", "https://a.test/cart", "https://a.test/l?a&amp;sort=1"]) +
      random.text(2, [")", ".", ",", ";", "?", "!", "”", "**", "|text>", "[1]", " (old)", ":"]);
    const text = [wrapped(), ...random.times(3, wrapped)].join("\n");
    const playground = started(t, ROBOTS);
    await importing(playground, ["list.txt", text]);
    assert.deepEqual(await plainlyAllowed(playground), [], text);
  }
});

test("none of the shop's URLs is doubted", needsShared, async (t) => {
  const read = (name) => readFileSync(join(shared, "shop", name));
  const urls = Papa.parse(gunzipSync(read("crawl.csv.gz")).toString().trim())
    .data.slice(1)
    .map(([url]) => url);
  const playground = started(t, read("robots.txt").toString(), { typed: Rows.ofUrls(urls) });
  await settled(playground);
  assert.deepEqual([playground.tally.value.verdicts.blocked, playground.doubts.value.size], [1186, 0]);
});

test("a doubt ends with the other reading, with keeping the URL, or with an expectation; a crawl has none", async (t) => {
  const playground = started(t, ROBOTS, { typed: Rows.ofUrls(["/a.pdf)", "/b.pdf)", "/c.pdf)"]) });
  await importing(playground, ["list.txt", "/d.pdf?"], "URL,Status\n/e.pdf?,200");
  const doubted = async () => {
    await settled(playground);
    return [...playground.doubts.value.values()].map(({ reading }) => reading);
  };
  assert.deepEqual(await doubted(), ["/a.pdf", "/b.pdf", "/c.pdf", "/d.pdf"]);
  takeReadings(
    playground,
    new Map([
      ["/a.pdf)", "/a.pdf"],
      ["/d.pdf?", "/d.pdf"],
    ]),
  );
  playground.change({ kept: ["/b.pdf)", "/private"] });
  await markRows(playground, [2], "Googlebot", "allowed");
  assert.deepEqual([await doubted(), playground.tally.value.verdicts.blocked], [[], 2]);
  assert.deepEqual((await readFragment(await toFragment(playground.project.value))).project.kept, ["/b.pdf)"]);
});

test("each blocked URL of a mail, a chat or a sheet reads blocked or doubted", async (t) => {
  const messages = JSON.parse(readFileSync(new URL("../data/messages.json", import.meta.url), "utf8"));
  const more = ["https://shop.test/doc.pdf:smile:", "https://shop.test/doc.pdf,200,OK"].map((text) => ({
    text,
    blocked: 1,
  }));
  for (const site of ["", "https://shop.test"]) {
    for (const { text, blocked } of [...messages, ...more]) {
      const playground = started(t, "User-agent: *\nDisallow: /intern/\nDisallow: /*.pdf$", { site });
      await importing(playground, ["", site ? text.replace("www.", "https://") : text]);
      assert.equal(playground.tally.value.verdicts.blocked + playground.doubts.value.size, blocked, text);
    }
  }
});

test("a skipped URL and an open question keep the report from green until the user has answered", async (t) => {
  for (const [text, code, field] of [
    ["Also see https://a.test/b\nURL,Clicks\nhttps://a.test/a,1", "untested", "untested"],
    ["https://a.test/a,https://a.test/c", "unconfirmed", "isUnconfirmed"],
  ]) {
    const playground = started(t);
    await importing(playground, text);
    const { project } = await readFragment(
      await toFragment(playground.project.value, { sources: [playground.sources.value[0].id] }),
    );
    assert(project.sources[0].content[field]);
    const before = await reportOn(playground);
    assert.deepEqual([before.state, before.gaps.map((gap) => gap.code)], ["unchecked", [code]]);
    assert.match(before.lead, /^Not checked: 1 imported row with a URL|^Not settled: where the URLs are in table.csv/);
    const [{ id, content }] = playground.sources.value;
    changeSource(playground, id, { content: { ...content, [field]: undefined } });
    assert.equal((await reportOn(playground)).state, "fine");
  }
});

test("letters in a chosen encoding stay unsettled after a link, but only where a rule could block them", async (t) => {
  const bytes = Buffer.from("/a\n/b\xb8cher/1\n/b\xb8cher/2\n/gr\xf7\xe1e", "latin1");
  const playground = started(t, "User-agent: *\nDisallow: /b%C3%BCcher/");
  const { read } = await readAll([["list.txt", bytes]], { encoding: "windows-1252" });
  await addRead(playground, read, never);
  const { project } = await readFragment(await toFragment(playground.project.value, { sources: [read[0].id] }));
  assert.deepEqual(wordsToConfirm(project.sources[0].content), ["b¸cher", "gr÷áe"]);
  const { state, gaps } = await reportOn(playground);
  assert.deepEqual([state, gaps.map(({ code, count }) => [code, count])], ["unchecked", [["letters", 2]]]);

  const plain = started(t, "User-agent: *\nDisallow: /intern/");
  await addRead(plain, read, never);
  assert.equal((await reportOn(plain)).state, "fine");
});

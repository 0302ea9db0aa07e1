import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { decodeText, encodeText } from "../../src/bytes/text";
import { until } from "../../src/followed";
import { exampleWork, FIRST_EXAMPLE } from "../../src/guide/examples";
import { bringAlong } from "../../src/model/list-edits";
import { markRows } from "../../src/model/marking";
import { forbiddenRequests } from "../../src/model/questions/forbidden";
import { Rows } from "../../src/model/work/rows";
import { readFragment } from "../../src/state/link";
import { WorkStore } from "../../src/storage/work-store";
import { described, importing, never, newSession, settled } from "../support/model";

const EXAMPLE = exampleWork(FIRST_EXAMPLE, "en");

function visit(t, scope = t.name, events = {}) {
  const page = newSession(scope, events);
  t.after(page.stop);
  return page;
}

const file = (name) => ({ name, robots: encodeText(`# ${name}\n`) });
const titles = async ({ library }) => (await library.list()).map(({ title }) => title).sort();
const baselineOf = ({ baseline }) => decodeText(baseline.value.source);

test("a file is a new work, with the user's rows and its own site, status and baseline", async (t) => {
  const { playground, session } = visit(t);
  session.show(EXAMPLE);
  session.openFile({ ...file("a"), site: "https://a.test", status: 404 });
  assert.deepEqual([playground.rows.value.urls(), session.previous.value], [[""], null]);
  playground.change({ typed: Rows.ofUrls(["/mine"]), pastedPage: "<html>", title: "Client" });
  session.openFile(file("b"));
  const { typed: rows, site, status, pastedPage, title } = playground.work.value;
  assert.deepEqual([rows.urls(), site, status, pastedPage, title], [["/mine"], "", 200, "", null]);
  assert.deepEqual(
    [baselineOf(playground), session.previous.value.name, session.canUndo.value],
    ["# b\n", "Client", false],
  );
  assert.deepEqual(await titles(session), ["# a", "# b"]);
});

test("another site gets only the typed paths of the one before, until the user brings the rest", async (t) => {
  const { playground, session } = visit(t);
  const all = ["/path", "https://a.test/whole", "https://a.test/a Clicks=3"].map((row) => `${row} Googlebot:allowed`);
  const load = (site, robots = new Uint8Array()) =>
    session.openFile({ name: site, robots, site, visit: { site, source: robots, status: 404, at: 1 } });
  playground.change({ typed: Rows.ofUrls(["/path", "https://a.test/whole"]) });
  await importing(playground, "URL,Clicks\nhttps://a.test/a,3");
  await markRows(playground, null, "Googlebot", "allowed");
  for (const _ of ["the first file", "the same site"]) {
    assert.deepEqual(load("https://a.test"), { left: null, foreignPaths: 0 });
    assert.deepEqual(await described(playground), all);
  }
  const { left, foreignPaths } = load("https://b.test");
  assert.equal(foreignPaths, 1);
  assert.deepEqual([playground.rows.value.urls(), await described(playground)], [["/path"], ["/path"]]);
  bringAlong(playground, left);
  assert.deepEqual(await described(playground), all);
});

test("pasting over a file keeps its baseline, and the earlier version in Recent work", async (t) => {
  const { playground, session } = visit(t);
  session.openFile({ ...file("a"), site: "https://a.test", status: 503 });
  session.pasteFile(file("b").robots);
  const { name, site, status } = playground.work.value;
  assert.deepEqual([name, site, status, baselineOf(playground)], ["", "https://a.test", 200, "# a\n"]);
  session.undo();
  session.pasteFile(file("c").robots);
  assert.deepEqual(await titles(session), ["# a", "# c"]);
});

test("deleting the text before pasting keeps the earlier version too, and the baseline says whose it is", async (t) => {
  const { playground, session } = visit(t);
  session.openFile(file("a"));
  playground.change({ title: "Client A" });
  playground.change({ robots: encodeText("\n") });
  playground.change({ robots: encodeText("") });
  assert(session.pasteFile(file("b").robots));
  assert.deepEqual([await titles(session), playground.baseline.value.name], [["# a", "# b"], "Client A"]);
});

test("a work that is being deleted does not open", async (t) => {
  const { session } = visit(t);
  session.openFile(file("a"));
  const { id } = session;
  session.openFile(file("b"));
  const [, opened] = await Promise.all([session.delete(id, () => {}), session.openSaved(id)]);
  assert.deepEqual([opened, await titles(session)], [null, ["# b"]]);
});

test("without a file, Compare starts from the text before what the user last did", async (t) => {
  const { playground, session } = visit(t);
  session.show(EXAMPLE);
  session.pasteFile(file("a").robots);
  assert.equal(playground.baseline.value.source, EXAMPLE.robots);
  assert.deepEqual(await titles(session), ["# a"]);
  playground.change({ robots: file("ab").robots });
  assert.equal(baselineOf(playground), "# a\n");
  session.pasteFile(file("c").robots);
  assert.equal(baselineOf(playground), "# ab\n");
});

test("deleted work stays deleted, even in the middle of a save, unless that is undone", async (t) => {
  const { playground, session } = visit(t);
  session.openFile(file("a"));
  playground.change({ robots: file("ab").robots });
  await session.delete(session.id, () => session.show(EXAMPLE));
  await session.library.rest();
  assert.deepEqual([await titles(session), playground.work.value], [[], EXAMPLE]);
  session.undo();
  await session.library.rest();
  assert.deepEqual([await titles(visit(t).session), decodeText(playground.robots.value)], [["# ab"], "# ab\n"]);
});

test("a list that does not fit leaves the robots.txt saved, and says so", async (t) => {
  const { playground, session } = visit(t);
  session.openFile(file("a"));
  playground.change({ typed: Rows.ofUrls(["/small"]) });
  await session.library.rest();
  const { put } = IDBObjectStore.prototype;
  t.mock.method(IDBObjectStore.prototype, "put", function (value, key) {
    if (value.urls?.includes("/huge")) throw new DOMException("", "QuotaExceededError");
    return put.call(this, value, key);
  });
  playground.change({ typed: Rows.ofUrls(["/huge"]), robots: file("b").robots });
  await session.library.rest();
  assert.equal(session.library.failure.value.isOnlyList, true);

  const next = visit(t);
  assert.equal((await next.session.openSaved(session.id)).isListBehind, true);
  assert.deepEqual(
    [decodeText(next.playground.robots.value), next.playground.rows.value.urls()],
    ["# b\n", ["/small"]],
  );

  session.undo();
  await session.library.rest();
  assert.equal(session.library.failure.value, null);
});

test("a page that cannot stash all that is unsaved must warn", (t) => {
  const { playground, session, stop } = visit(t);
  stop();
  session.openFile(file("a"));
  assert.equal(session.library.stash(), true);
  playground.change({ typed: Rows.ofUrls(Array(3000).fill("/".repeat(1000))) });
  assert.equal(session.library.stash(), false);
});

test("two tabs on one work keep both versions", async (t) => {
  const onFork = t.mock.fn();
  const [first, second] = [visit(t, t.name, { onFork }), visit(t)];
  first.session.openFile(file("a"));
  await first.session.library.rest();
  await second.session.openSaved(first.session.id);
  for (const [{ playground, session }, name] of [
    [second, "b"],
    [first, "c"],
  ]) {
    playground.change({ robots: file(name).robots });
    await session.library.rest();
  }
  assert.deepEqual([await titles(first.session), onFork.mock.callCount()], [["# b", "# c"], 1]);
});

test("a tab learns that another has changed or deleted its work", async (t) => {
  const onRevive = t.mock.fn();
  const [first, second] = [visit(t, t.name, { onRevive }), visit(t)];
  first.session.openFile(file("a"));
  await first.session.library.rest();
  const { id } = first.session;
  await second.session.openSaved(id);
  assert.equal(await first.session.isChangedElsewhere(), false);
  second.playground.change({ robots: file("b").robots });
  await second.session.library.rest();
  assert.equal(await first.session.isChangedElsewhere(), true);
  await second.session.delete(id, () => {});
  first.playground.change({ robots: file("c").robots });
  await first.session.library.rest();
  assert.deepEqual([await titles(first.session), onRevive.mock.callCount()], [["# c"], 1]);
});

async function withFrozen(t, name) {
  const frozen = JSON.parse(readFileSync(new URL(`../frozen/${name}`, import.meta.url), "utf8"));
  const store = new WorkStore("hosted");
  await store.delete(frozen.entry.id);
  await store.write({ entry: frozen.entry, parts: Object.entries(frozen.parts), isKnown: () => true });
  return { ...visit(t, "hosted", { onFork: assert.fail }), frozen };
}

test("frozen saved work of version 2 opens whole, with its stash", async (t) => {
  const { playground, session, frozen } = await withFrozen(t, "saved-work-v2.json");
  localStorage.setItem("robots-playground unsaved hosted\n1-2-3", JSON.stringify(frozen.stash));
  await session.library.recover();
  await session.openSaved("1-2-3");
  await session.library.rest();
  const { title, pastedPage, baseline } = playground.work.value;
  assert.deepEqual([title, pastedPage, baseline.name], ["Shop", "X-Robots-Tag: noindex", "old.txt"]);
  assert.deepEqual(await described(playground), ["/bc", "/a Clicks=12 GPTBot:blocked bingbot:allowed"]);
  assert.equal(localStorage.getItem("robots-playground unsaved hosted\n1-2-3"), null);
});

test("frozen saved work of version 2 keeps its weights, sources, log and visit", async (t) => {
  const { playground, session } = await withFrozen(t, "saved-work-v2-weights.json");
  await session.openSaved("1-2-3");
  await until(() => playground.isSettled.value);
  const { sources, baseline, aliases } = playground.work.value;
  assert.deepEqual(
    playground.weightTally.value.blocked.map(({ sum }) => sum),
    [1.204, 3, 5],
  );
  assert.deepEqual(
    sources.map(({ content }) => `${content.kind} ${content.rowCount}`),
    ["table 2", "log 1", "sitemap 1", "suggested 1"],
  );
  assert.deepEqual(
    [sources[1].content.log.browsers, baseline.isForeign, aliases],
    [2, true, ["https://www.example.com"]],
  );
  assert.equal((await session.library.lastVisit("https://example.com")).at, 1798100000000);
});

test("a crawl, clicks and a log that version 2 saved keep their totals, also when saved again", async (t) => {
  let { playground, session, frozen } = await withFrozen(t, "saved-work-v2-imports.json");
  for (const title of ["as it was saved", "in version 3"]) {
    await session.openSaved(frozen.entry.id);
    await settled(playground);
    const { verdicts, broken } = playground.tally.value;
    const { allowed, blocked } = playground.weightTally.value;
    const sums = [...allowed, ...blocked].map(({ sum }) => sum);
    // Version 2 counted /cart and /cart#top as two URLs, and their clicks once.
    assert.deepEqual([verdicts.allowed, verdicts.blocked, broken, sums], [6, 4, 2, [1235, 2, 127, 3]], title);
    const { figures } = playground.list.value.imported;
    const forbidden = await forbiddenRequests(figures, playground.questions, never);
    assert.deepEqual(
      [...forbidden],
      [
        ["Googlebot", 3],
        ["GPTBot", 2],
      ],
    );
    assert.deepEqual((await described(playground)).slice(0, 2), [
      "/cart/typed Googlebot:blocked",
      "https://www.shop.example/ Clicks=1200 Crawler requests=1 Position=1.5 Requests by crawler=Googlebot: 1 Status Code=200 Title 1=Home Googlebot:allowed",
    ]);
    playground.change({ title });
    await session.library.rest();
    ({ playground, session } = visit(t, "hosted"));
  }
  const { parts } = await new WorkStore("hosted").read(frozen.entry.id);
  assert.deepEqual(
    parts.filter(([name]) => ["file", "rows", "baseline"].includes(name)),
    [],
  );
});

test("frozen saved work and a frozen link of version 3 open whole", async (t) => {
  const { playground, session, frozen } = await withFrozen(t, "saved-work-v3.json");
  const link = await readFragment(readFileSync(new URL("../frozen/link-v3.txt", import.meta.url), "utf8").trim());
  for (const [open, canonical, absent] of [
    [() => session.openSaved(frozen.entry.id), "Canonical=/a ", []],
    [() => session.show(link.work), "", [{ name: "january.csv", kind: "table" }]],
  ]) {
    await open();
    assert.deepEqual(await described(playground), [
      "/typed",
      `https://shop.example/a ${canonical}Clicks=10`,
      `https://shop.example/b ${canonical}Clicks=1200 Crawler requests=1 Requests by crawler=Googlebot: 1 Googlebot:blocked`,
    ]);
    assert.deepEqual(playground.absent.value, absent);
  }
});

test("frozen saved work and a frozen link of version 3 keep several hosts, and what was decided about them", async (t) => {
  const { playground, session, frozen } = await withFrozen(t, "saved-work-v3-hosts.json");
  await session.openSaved(frozen.entry.id);
  const link = readFileSync(new URL("../frozen/link-v3-hosts.txt", import.meta.url), "utf8").trim();
  for (const work of [playground.work.value, (await readFragment(link)).work]) {
    assert.deepEqual(
      [work, ...work.others].map(({ site, status, robots }) => `${site} ${status} ${Buffer.from(robots)}`),
      [
        "https://www.shop.test 200 User-agent: *\nDisallow: /konto/",
        "https://blog.shop.test 503 ",
        "https://cdn.shop.test 200 User-agent: *\nDisallow: /",
      ],
    );
    assert.deepEqual(
      [work.typed.at(1).host, work.awaited[0].site, work.intended, work.askedPages],
      [
        "https://www.shop.test",
        "https://down.shop.test",
        ["https://cdn.shop.test site-blocked Disallow: /"],
        ["https://www.shop.test/konto/neu"],
      ],
    );
  }
  assert.equal(String(Buffer.from(playground.work.value.visit.source)), "User-agent: *\nDisallow: /konto");
});

test("frozen saved work of version 2 keeps its exercise", async (t) => {
  const { playground, session } = await withFrozen(t, "saved-work-v2-exercise.json");
  await session.openSaved("1-2-3");
  const expected = { start: "# start", hint: "A hint", solution: "# solution", locksUrls: false };
  assert.deepEqual(playground.work.value.exercise, expected);
});

test("frozen saved work of version 1 survives its stash, and being saved again", async (t) => {
  const { session, frozen } = await withFrozen(t, "saved-work-v1.json");
  const state = { ...frozen.parts.file, ...frozen.parts.baseline, urls: "/a\n/c", expected: "ab" };
  const stash = { version: 1, id: "1-2-3", revisions: ["4-5-6"], state };
  sessionStorage.setItem("robots-playground unsaved hosted", JSON.stringify(stash));
  await session.library.recover();
  await session.library.rest();
  const next = visit(t, "hosted");
  await next.session.openSaved("1-2-3");
  assert.deepEqual(await described(next.playground), ["/c bingbot:blocked", "/a Clicks=12 bingbot:allowed"]);
});

test("a step stays undone after Redo has lost it", (t) => {
  const { playground } = visit(t, "abandoned");
  const step = playground.change({ site: "a.test" });
  playground.undo();
  playground.change({ site: "b.test" });
  assert(playground.history.isUndone(step));
});

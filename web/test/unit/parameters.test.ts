import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { decodeText, encodeText } from "../../src/bytes/text";
import { Observer } from "../../src/model/audit/observer";
import { adviseOn, NO_WISHES, tryPlan } from "../../src/model/audit/parameter-plan";
import { importing, never, reportOn, settled, started } from "../support/model";
import { needsShared, shared } from "../support/paths";

async function planFor(playground, names, wishes = {}) {
  const { observed } = await reportOn(playground);
  const advised = await adviseOn(names, { playground, observer: new Observer(playground.questions), observed }, never);
  const suggested = advised.advice.map(({ name, suggested }) => name + suggested).join(" ");
  return { suggested, ...(await tryPlan(playground, advised, { ...NO_WISHES, ...wishes }, never)) };
}

/** Knows only the Disallows of the first group, which is all that the shop has for Googlebot. */
function blockerOf(robots) {
  const patterns = [...robots.split("\n\n")[0].matchAll(/^Disallow: (.+)$/gm)].map(
    ([, pattern]) => new RegExp(`^${pattern.replace(/[.?]/g, "\\$&").replaceAll("*", ".*")}`),
  );
  return (url) => patterns.some((pattern) => pattern.test(url.replace(/^https:\/\/[^/]+/, "")));
}

test("the shop's plan is short and cheap, and its figures are those of a recount", needsShared, async (t) => {
  const read = (name) => readFileSync(join(shared, "shop", name));
  const robots = read("robots.txt").toString();
  const playground = started(t, robots);
  await importing(playground, ...["crawl.csv.gz", "search-console.zip", "access.log.gz"].map((n) => [n, read(n)]));
  const names = "color manufacturer p size price product_list_order product_list_limit utm_source SID q".split(" ");
  const plan = await planFor(
    playground,
    names.map((name) => `${name}=`),
  );
  assert.match(plan.suggested, /^color=alone manufacturer=alone p=alone (\w+=block ){6}q=keep$/);

  const after = decodeText(plan.preview.after);
  const [blockedBefore, blockedAfter] = [blockerOf(robots), blockerOf(after)];
  const isNewlyBlocked = (url) => !blockedBefore(url) && blockedAfter(url);
  const pages = decodeText(unzipSync(read("search-console.zip"))["Pages.csv"])
    .trim()
    .split("\n")
    .slice(1);
  const clicks = pages
    .map((row) => row.split(","))
    .reduce((sum, [url, own]) => sum + (isNewlyBlocked(url) ? Number(own) : 0), 0);
  const log = gunzipSync(read("access.log.gz")).toString().split("\n");
  const ofGoogle = log.filter((line) => line.includes("Googlebot/")).map((line) => line.split(" ")[6]);
  const requests = ofGoogle.filter(isNewlyBlocked).length;
  const lines = after.split("\n").length - robots.split("\n").length;
  t.diagnostic(`${lines} lines, ${requests} requests, ${clicks} clicks`);
  assert.deepEqual([plan.lines.length, plan.saved.sum, plan.atRisk.sum], [lines, requests, clicks]);
  assert(lines <= 20 && requests >= 2800 && clicks < 0.005 * 183_021);

  // The finding is about Googlebot, whichever crawler is chosen.
  const clicked = new Set(
    pages
      .map((row) => row.split(","))
      .flatMap(([url, own]) => (Number(own) ? url.replace(/^https:\/\/[^/]+/, "") : [])),
  );
  const wasted = ofGoogle.filter((path) => path.includes("?") && !blockedBefore(path) && !clicked.has(path));
  playground.change({ crawler: "bingbot" });
  const { findings } = (await reportOn(playground)).hosts[0];
  assert.equal(findings.find(({ code }) => code === "crawl-waste").count, wasted.length);
});

test("parameters of scripts, styles and images stay, and so does paging that stands alone", async (t) => {
  const playground = started(t);
  const rows = [
    "/,9000,",
    "/a.css?ver=1&x=1,0,",
    "/a?ver=2&sort=1,0,",
    "/thumb?w=100,0,image/webp",
    "/bundle?build=1,0,text/javascript",
    "/a?seite=2,0,",
    "/a?seite=2&sort=1,0,",
  ];
  await importing(playground, `URL,Clicks,Content Type\n${rows.join("\n")}`);
  const { suggested, blocked } = await planFor(playground, ["ver=", "x=", "w=", "build=", "seite=", "sort="]);
  assert.equal(suggested, "ver=keep x=keep w=keep build=keep seite=alone sort=block");
  assert.equal(blocked.length, 2);
});

test("clicks are at risk where Googlebot follows the chosen crawler's group, and only there", async (t) => {
  const playground = started(t, "User-agent: *\nDisallow: /b", { crawler: "bingbot" });
  await importing(playground, "URL,Clicks\n/,9000\n/a?sort=1,3");
  assert.equal((await planFor(playground, ["sort="])).atRisk.sum, 3);
  playground.edit(encodeText("User-agent: bingbot\nDisallow: /b"));
  await settled(playground);
  const { atRisk, blocked } = await planFor(playground, ["sort="]);
  assert.deepEqual([atRisk.sum, blocked.length], [0, 1]);
});

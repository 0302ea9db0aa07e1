import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { addRequestsAt, describeRequests } from "../../src/model/sources/logs";
import { readOne } from "../support/model";

const folder = new URL("../data/logs/", import.meta.url);

async function read(content) {
  const asked = [];
  return { ...(await readOne(content, "file", undefined, (headers) => asked.push(...headers))), asked };
}

const requestsIn = ({ log }) => [
  ...log.crawlers.toSorted((a, b) => b.requests - a.requests).map(({ name, requests }) => `${name} ${requests}`),
  log.browsers,
];
const pathsIn = ({ urls, content }) =>
  urls
    .map(
      (url, row) =>
        `${url.replace(/^https:\/\/[^/]+/, "")} ${describeRequests(addRequestsAt(content, row, new Map()))}`,
    )
    .sort();

const combined = readFileSync(new URL("combined.log", folder), "utf8");
const FORMS = {
  ...Object.fromEntries(
    readdirSync(folder).flatMap((name) => (name === "robots.txt" ? [] : [[name, readFileSync(new URL(name, folder))]])),
  ),
  "CRLF and a BOM": `\uFEFF${combined.replaceAll("\n", "\r\n")}`,
  "UTF-16": Buffer.from(`\uFEFF${combined}`, "utf16le"),
  "no last line break": combined.trimEnd(),
  "a JSON array": `[\n${readFileSync(new URL("caddy.jsonl", folder), "utf8").trim().replaceAll("\n", ",\n").replaceAll("{", "{\n")}]`,
  "a ZIP": zipSync({ "access.log": Buffer.from(combined) }),
};

for (const [name, content] of Object.entries(FORMS)) {
  test(`the same twelve requests, and no IP address, from ${name}`, async () => {
    const log = await read(content);
    assert.deepEqual(requestsIn(log), ["Googlebot 5", "bingbot 3", "GPTBot 2", 2]);
    assert.deepEqual(pathsIn(log), pathsIn(await read(combined)));
    assert.equal(log.skippedCount, 0);
    assert.doesNotMatch(JSON.stringify({ ...log, asked: [] }), /\d+\.\d+\.\d+\.\d+/);
  });
}

test("a table's bytes are read as spreadsheets write them", async () => {
  for (const bytes of ["1.204", "1,204", "1 204"]) {
    const { log } = await read(`URL;User Agent;Bytes\n/a;Googlebot/2.1;${bytes}`);
    assert.equal(log.crawlers[0].bytes, 1204);
  }
});

test("each header is named once", async () => {
  const log = await read(combined.repeat(1001));
  assert.deepEqual(requestsIn(log), ["Googlebot 5005", "bingbot 3003", "GPTBot 2002", 2002]);
  assert.deepEqual(log.asked, [...new Set(log.asked)]);
});

test("lines that cannot be read are counted, and shown without their addresses", async () => {
  const { skipped, skippedCount } = await read(`${combined}198.51.100.7 - - [cut\n2001:db8::1 noise\n`);
  assert.deepEqual([skippedCount, skipped.map(({ text }) => text)], [2, ["… - - [cut", "… noise"]]);
});

test("a log that cannot be used says why", async () => {
  await assert.rejects(read(combined.replace(/ "[^"]*" "[^"]*"$/gm, "")), { code: "log-without-agents" });
  await assert.rejects(
    read(combined.replace(/"[^"]*"$/gm, '"Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"')),
    { code: "log-without-crawlers" },
  );
  await assert.rejects(read(gzipSync(combined).subarray(0, 300)), { code: "broken-archive" });
});

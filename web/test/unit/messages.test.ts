import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { chooseLanguage } from "../../src/messages/translation";

const modules = [
  ...readdirSync(new URL("../../src/messages", import.meta.url)).map((name) => `messages/${name}`),
  "guide/prose.ts",
];

function compare(en, de, path) {
  assert.equal(typeof de, typeof en, `${path} is missing`);
  if (typeof en === "object") {
    assert.deepEqual(Object.keys(de), Object.keys(en), path);
    for (const key of Object.keys(en)) compare(en[key], de[key], `${path}.${key}`);
  } else if (typeof en === "function") {
    assert.equal(de.length, en.length, `${path} drops a value`);
  } else {
    assert(de !== "" && (de !== en || en.length < 10), `${path} is not translated`);
  }
}

test("every message exists in both languages", async () => {
  const exported = await Promise.all(modules.map((name) => import(`../../src/${name}`)));
  const tables = exported.flatMap((module) => Object.entries(module)).filter(([, table]) => table.en);
  assert(tables.length >= modules.length - 1);
  for (const [name, { en, de }] of tables) compare(en, de, name);
});

test("the first language that we speak is chosen", () => {
  assert.deepEqual([chooseLanguage(null, "fr", "de-AT", "en"), chooseLanguage("den", "fr")], ["de", "en"]);
});

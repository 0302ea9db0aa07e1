import assert from "node:assert/strict";
import { test } from "node:test";
import {
  append,
  button,
  checkSite,
  eventually,
  expectAccessible,
  expectRows,
  expectText,
  importFile,
  mockSites,
  open,
  openTab,
  robotsBox,
  sees,
  unfoldNotes,
} from "../support/page";

const ROBOTS = "User-agent: *\nDisallow: /cart/";
const CLICKS = "URL,Clicks\n/,9000\n/a?color=red,997\n/a?color=red&sort=up,3\n/a?sort=up,0";

async function openParameters(page) {
  const tab = await openTab(page, "Map");
  await button(tab, "Parameters").click();
  return tab;
}

const choose = (page, name, choice) => page.getByLabel(`What to do with ${name}`).getByLabel(choice).check();

function expectChoices(page, ...choices) {
  const read = (radios) => radios.map((radio) => radio.closest("tr").dataset.parameter + radio.value).sort();
  return eventually(() => page.locator("[data-parameter] :checked").evaluateAll(read), choices);
}

const expectFigures = (page, ...figures) =>
  eventually(() => page.locator(".plan [aria-busy=false] .plan-figures li").allTextContents(), figures);

async function apply(page) {
  await button(page, "Preview the plan…").click();
  await button(page, "Apply").click();
}

test("the user can overrule a suggestion, go back to it, and change their mind after applying it", async (t) => {
  const page = await open(t, { robots: ROBOTS });
  await importFile(page, "clicks.csv", CLICKS);
  const tab = await openParameters(page);
  await expectChoices(page, "color=alone", "sort=block");
  await expectFigures(page, "4 lines more", "2 URLs newly blocked", "3 clicks at risk (0.03%)");
  await sees(tab, "ends at 1,000 rows");
  await expectAccessible(page);

  await choose(page, "color=", "Block");
  await expectFigures(page, "4 lines more", "3 URLs newly blocked", "1,000 clicks at risk (10%)");
  await sees(tab, "Suggested: Only alone. Stricter would cost 1,000 clicks.");
  await button(tab, "sort=").click();
  await expectRows(page, "/a?color=red&sort=up allowed 0", "/a?sort=up allowed 0");
  await openTab(page, "Map");
  await expectChoices(page, "color=block", "sort=block");
  await button(tab, "Reset the choices").click();
  await expectChoices(page, "color=alone", "sort=block");

  await apply(page);
  await sees(tab, "These choices change nothing in the file.");
  await choose(page, "sort=", "Keep");
  await expectFigures(page, "2 lines fewer", "1 URL newly allowed", "0 clicks at risk (0%)");
  await apply(page);
  await expectText(page, `${ROBOTS}\nDisallow: /*?color=*&\nDisallow: /*&color=`);
  await sees(tab, "These choices change nothing in the file.");
  await expectChoices(page, "color=alone", "sort=keep");

  await button(tab, "Allow color=").click();
  await button(page, "Apply").click();
  await expectText(page, ROBOTS);
});

test("a choice does not undo a rule that is typed after it", async (t) => {
  const page = await open(t, { robots: ROBOTS });
  await importFile(page, "clicks.csv", CLICKS);
  await openParameters(page);
  await choose(page, "sort=", "Keep");
  await append(robotsBox(page), "\nDisallow: /*sort=");
  await expectChoices(page, "color=keep", "sort=block");
});

test("exceptions come only when asked for, and a broken expectation is said in the plan and its preview", async (t) => {
  const page = await open(t, { robots: ROBOTS, urls: "/a?sort=up", "must-allow": "/a?sort=up" });
  await importFile(page, "clicks.csv", CLICKS);
  const tab = await openParameters(page);
  await sees(tab, "Breaks the expectation of 1 URL");
  await button(page, "Preview the plan…").click();
  await sees(page.getByRole("dialog"), "Breaks the expectation of 1 URL");
  await button(page, "Cancel").click();
  await tab.getByLabel("Add exceptions for 1 URL with clicks").check();
  await expectFigures(page, "5 lines more", "1 URL newly blocked", "0 clicks at risk (0%)");
  await sees(tab, "Breaks the expectation of 1 URL");
  await tab.getByLabel("Add exceptions for 1 URL that must be allowed").check();
  await expectFigures(page, "6 lines more", "0 URLs newly blocked", "0 clicks at risk (0%)");
  assert.equal(await tab.getByText("Breaks the expectation").count(), 0);
});

test("without clicks the waste is a note, and nothing is suggested", async (t) => {
  const page = await open(t, { robots: ROBOTS });
  await importFile(page, "list.txt", Array.from({ length: 30 }, (_, i) => `/a?sort=${i}`).join("\n"));
  const tab = await openTab(page, "Summary");
  await unfoldNotes(tab);
  await button(tab.locator("[data-finding=crawl-waste].state-neutral"), "Choose parameters").click();
  await sees(tab, /nothing is suggested.*ends at 1,000 rows/);
  await expectChoices(page, "sort=keep");
  assert(await button(tab, "Preview the plan…").isDisabled());
  await choose(page, "sort=", "Block");
  await expectFigures(page, "2 lines more", "30 URLs newly blocked");
});

test("of several hosts, the plan is about the open one, and the finding opens its own", async (t) => {
  const page = await open(t);
  await mockSites(page, { "a.test": ROBOTS, "b.test": `${ROBOTS}\n# b` });
  await checkSite(page, "a.test b.test");
  await page.locator("[data-host]").nth(1).waitFor();
  const wasted = Array.from({ length: 30 }, (_, i) => `https://b.test/?sort=${i},0`);
  const rows = ["https://a.test/,900000", "https://a.test/?sort=1,5000", "https://a.test/?tag=1,5", ...wasted];
  await importFile(page, "clicks.csv", `URL,Clicks\n${rows.join("\n")}\nhttps://b.test/,95\nhttps://b.test/?tag=1,5`);
  await openParameters(page);
  await expectChoices(page, "sort=keep", "tag=block");
  await choose(page, "sort=", "Only alone");
  await button((await openTab(page, "Summary")).locator("[data-finding=crawl-waste]"), "Choose parameters").click();
  await expectChoices(page, "sort=block", "tag=keep");
  await expectFigures(page, "2 lines more", "30 URLs newly blocked", "0 clicks at risk (0%)");
  await apply(page);
  await expectText(page, `${ROBOTS}\nDisallow: /*?sort=\nDisallow: /*&sort=\n# b`);
});

test("a choice that blocks scripts is warned of in the plan and its preview", async (t) => {
  const page = await open(t, { robots: "User-agent: *\nDisallow: /x/", urls: "/app.js?v=2\n/a?sort=1" });
  const tab = await openTab(page, "Map");
  await button(tab, "Parameters").click();
  await tab.locator('[data-parameter="v="]').getByLabel("Block", { exact: true }).check();
  await sees(tab, /^Scripts, styles or images have v=\. If you block them/);
  await button(tab, "Preview the plan…").click();
  await sees(page.getByRole("dialog"), "That blocks 1 script, style or image.");
});

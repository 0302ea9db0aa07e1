import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { button, download, expectRows, expectText, open, paste, sees, upload, urlBox } from "../support/page";
import { root } from "../support/paths";

const folder = mkdtempSync(join(tmpdir(), "robots-guard-"));
after(() => rmSync(folder, { recursive: true }));
execFileSync("go", ["build", "-o", join(folder, "command"), "."], { cwd: root });

const ROBOTS = "User-agent: *\nDisallow: /checkout/\nAllow: /checkout/step\nUser-agent: GPTBot\nDisallow: /";
const FROZEN = readFileSync(join(root, "web/test/frozen/checks-v1.txt"));

for (const [settings, broken] of [
  [{}, 4],
  [{ dialect: "1994", site: "bücher.test" }, 4],
  [{ dialect: "1994" }, 2],
]) {
  test(`the command breaks the same expectations as the page, with ${JSON.stringify(settings)}`, async (t) => {
    const page = await open(t, { robots: ROBOTS, urls: "/own", ...settings });
    await upload(page, "Import URLs", "checks.txt", FROZEN);
    await sees(page, "Took 8 expectations from the checks file");
    await paste(
      page,
      urlBox(page),
      "crawler: GPTBot\nmust-block: https://b.test/a b\nmust-block: https://b.test/c",
      false,
    );
    await sees(page, "Took 2 expectations from the checks file");
    await page.locator(`[data-broken="${broken}"]`).waitFor();
    const inPage = await page.locator(".broken.cm-line").allTextContents();

    await button(page, "Share").click();
    const { name, bytes } = await download(page, "Guard in CI");
    writeFileSync(join(folder, name), bytes);
    writeFileSync(join(folder, "robots.txt"), ROBOTS);
    const command = (await page.getByLabel("Command").inputValue()).replace(/^go run \S+/, "./command");
    const { status, stdout } = spawnSync(`${command} --format json`, { cwd: folder, shell: true, encoding: "utf8" });
    const { expectations, unmet } = JSON.parse(stdout);
    assert.deepEqual([status, expectations, unmet.length], [1, 10, broken]);
    assert.deepEqual(new Set(unmet.map(({ url }) => url)), new Set(inPage));
  });
}

test("a checks file takes the place of an example's rows, wherever it is opened, and a faulty one is refused", async (t) => {
  const page = await open(t);
  await upload(page, "Open robots.txt", "robots.txt", ROBOTS);
  await button(page, "Share").click();
  await button(page, "Guard in CI").click();
  await sees(page, "First give some URLs an expectation");
  await upload(page, "Open robots.txt", "robots-checks.txt", FROZEN);
  await expectRows(page, "/ allowed 0", "/checkout/step-1 allowed 3", "/bücher#top allowed 0");
  await expectText(page, ROBOTS);
  await upload(page, "Import URLs", "opposite.txt", "Crawler: GPTBot\nMust-allow: /");
  await sees(page, "It reverses what you expected of 1 URL.");
  await upload(page, "Import URLs", "typo.txt", "Crawler: a\nMust-allow: /\nMust-blok: /a");
  await sees(page, "Line 3: “Must-blok” is unknown");
});

test("a link cannot put a command into the one that Guard shows", async (t) => {
  const commandFor = async (site) => {
    const page = await open(t, { robots: ROBOTS, "must-allow": "/", site });
    await button(page, "Share").click();
    await download(page, "Guard in CI");
    return (await page.getByLabel("Command").inputValue()).split("robots-checks.txt")[1];
  };
  assert.equal(await commandFor("https://a＄（id）.test"), "");
  assert.equal(await commandFor("https://bücher.test"), " --site 'https://xn--bcher-kva.test'");
});

import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { isFault, QUIET_CHROMIUM, requireBrowser } from "./browsers";

const optionsFor = (folder) => ({
  chromium: {
    browser: "chrome",
    args: [...QUIET_CHROMIUM, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    downloadBehavior: { policy: "allow", downloadPath: folder },
  },
  firefox: {
    browser: "firefox",
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": folder },
  },
});

/** Drives Chromium or Firefox, with the same methods as `launchWebKit`. Downloads go into the folder. */
export async function launchPuppet(name, folder) {
  const browser = await puppeteer.launch({
    ...optionsFor(folder)[name],
    executablePath: requireBrowser(name),
    userDataDir: join(folder, "profile"),
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => isFault(message.type(), message.text()) && errors.push(message.text()));
  return {
    errors,
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    async press(...keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    upload: async (selector, path) => (await page.$(selector)).uploadFile(path),
    close: () => browser.close(),
  };
}

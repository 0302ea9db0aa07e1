import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const BROWSERS = {
  chromium: {
    names: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    onMacOs: ["Chromium.app/Contents/MacOS/Chromium", "Google Chrome.app/Contents/MacOS/Google Chrome"],
  },
  firefox: { names: ["firefox-esr", "firefox"], onMacOs: ["Firefox.app/Contents/MacOS/firefox"] },
  webkit: { names: ["WebKitWebDriver"], onMacOs: [] },
};

export function findBrowser(browser) {
  const { names, onMacOs } = BROWSERS[browser];
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const places = [...onPath, ...onMacOs.map((path) => `/Applications/${path}`)];
  return process.env[browser.toUpperCase()] || places.find((path) => existsSync(path));
}

export function requireBrowser(browser) {
  const path = findBrowser(browser);
  if (!path) throw new Error(`${browser} is not on PATH. Install it, or set ${browser.toUpperCase()} to its path.`);
  return path;
}

export const QUIET_CHROMIUM = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

export function launchChromium(...flags: string[]) {
  return chromium.launch({ executablePath: requireBrowser("chromium"), args: [...QUIET_CHROMIUM, ...flags] });
}

/** CodeMirror catches what its plugins throw, and only logs it. A request that fails is for the test to judge. */
export const isFault = (type, text) =>
  /Content.Security.Policy/.test(text) || (type === "error" && !/Failed to load resource|CORS policy/.test(text));

import { readFileSync } from "node:fs";
import type { launchChromium } from "../../web/test/support/browsers";

type Browser = Awaited<ReturnType<typeof launchChromium>>;

/** The resident memory of the page's process, which includes its workers, in MB. */
export interface Gauge {
  now(): number;
  peak(): number;
}

function residentKilobytes(id: number): number {
  try {
    return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1] ?? 0);
  } catch {
    return 0; // the process has ended
  }
}

/** The peak is sampled, since the kernel's own mark, VmHWM, can fall again in Chromium. */
export async function watchMemory(browser: Browser): Promise<Gauge> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const now = (): number => Math.round(Math.max(...renderers.map(residentKilobytes)) / 1024);
  let peak = 0;
  const sampling = setInterval(() => {
    peak = Math.max(peak, now());
  }, 50);
  browser.on("disconnected", () => clearInterval(sampling));
  return { now, peak: () => peak };
}

import { de, en, translated } from "./translation";

export const doubtText = translated(
  {
    take: "Test instead:",
    keep: "Keep it as written",
    some: (count: number) =>
      `${en.count(count, "URL is", "URLs are")} allowed as written, but blocked in another reading.`,
    label: "allowed only as written",
    show: "Show",
    takeAll: "Take the other reading",
    keepAll: "Keep as written",
  },
  {
    take: "Stattdessen testen:",
    keep: "So lassen, wie sie geschrieben ist",
    some: (count) =>
      `${de.count(count, "URL ist", "URLs sind")} so wie geschrieben erlaubt, anders gelesen aber gesperrt.`,
    label: "nur so wie geschrieben erlaubt",
    show: "Anzeigen",
    takeAll: "Andere Lesart übernehmen",
    keepAll: "So lassen",
  },
);

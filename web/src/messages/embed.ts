import { translated } from "./translation";

export const embedText = translated(
  {
    needsEncoding: "This file is not UTF-8. To edit it, open it in the playground and choose its encoding.",
    reset: "Reset",
    copy: "Copy",
    copied: "The file is copied.",
    copyByKeys: "Press Ctrl+C to copy the file.",
    pickUrl: "Pick a URL to see why",
    pickVerdict: "Pick a verdict to see why",
    openInPlayground: "Open in playground",
    explanation: "Explanation",
    verdictsFor: (crawler: string) => `Verdicts for ${crawler}:`,
    notLoaded: "The live example could not be loaded.",
    progress: (met: number, all: number) => (met === all ? "Solved" : `${met} of ${all} met`),
    urlsEdited: (urls: string) =>
      `The score counts the URLs as they were given, and not your edits of them: ${urls}. Change the robots.txt instead.`,
    hint: "Hint",
    solution: "Solution",
  },
  {
    needsEncoding:
      "Diese Datei ist nicht in UTF-8 kodiert. Um sie zu bearbeiten, öffnen Sie sie im Playground und wählen Sie ihre Kodierung.",
    reset: "Zurücksetzen",
    copy: "Kopieren",
    copied: "Die Datei ist kopiert.",
    copyByKeys: "Drücken Sie Strg+C, um die Datei zu kopieren.",
    pickUrl: "Ein Klick auf eine URL zeigt den Grund",
    pickVerdict: "Klick zeigt den Grund",
    openInPlayground: "Im Playground öffnen",
    explanation: "Erklärung",
    verdictsFor: (crawler) => `Ergebnisse für ${crawler}:`,
    notLoaded: "Das interaktive Beispiel ließ sich nicht laden.",
    progress: (met, all) => (met === all ? "Gelöst" : `${met} von ${all} erfüllt`),
    urlsEdited: (urls) =>
      `Gezählt werden die URLs, wie sie vorgegeben waren, nicht Ihre Änderungen daran: ${urls}. Ändern Sie stattdessen die robots.txt.`,
    hint: "Hinweis",
    solution: "Lösung",
  },
);

import { de, en, type Grammar, translated } from "./translation";

const period =
  ({ day }: Grammar) =>
  (from: number, to: number): string =>
    to ? [...new Set([day(from), day(to)])].join(" – ") : "";

export const sourceText = translated(
  {
    sources: "Imports",
    kinds: { list: "list", table: "table", sitemap: "sitemap", log: "log", suggested: "suggestions" },
    unnamed: { list: "URL list", table: "Table", sitemap: "Sitemaps", log: "Log", suggested: "Suggested URLs" },
    rows: (count: number) => en.count(count, "row", "rows"),
    requests: (count: number) => en.count(count, "request", "requests"),
    period: period(en),
    remove: (name: string) => `Remove ${name}`,
    removed: (name: string) => `${name} has been removed.`,
    marksStay: "URLs that you have marked stay in the list.",
    options: (name: string) => `Options for ${name}`,
    showOnly: "Show only its URLs",
    exportOwn: "Export its rows with their verdicts",
    notCounted: "not counted",
    outvoted: (name: string, other: string) =>
      `${name} and ${other} have figures for the same thing, so only those of ${other} count.`,
    countInstead: (name: string) => `Count ${name} instead`,
    countBoth: "Count both",
    addedTo: (names: string[]) => `Its figures are added to those of ${en.list(names)}.`,
    countApart: "Where they overlap, count only this one",
    leftOut: (count: number) => `${en.count(count, "cell is not a number", "cells are not numbers")}`,
    leftOutMeans: (count: number) =>
      `${en.count(count, "cell is not a number, and is", "cells are not numbers, and are")} left out of the sums.`,
    home: "Its bare paths are on",
    sameAsList: (site: string) => `the list's site${site && ` (${site})`}`,
    imported: (count: number, name: string) =>
      `Imported ${en.count(count, "URL", "URLs")} ${name ? `from ${name}` : "that you pasted"}.`,
    known: (name: string) => `${name || "What you pasted"} is in the list already.`,
    importedUrls: "Imported URLs",
    verdict: "Verdict",
    rule: "Rule",
    requestsHeading: "Requests",
    moreColumns: (count: number) => `+ ${en.number(count)} in Why`,
    readOnly: "Imported rows stay as they came. To try a variant, copy one to the typed URLs with Enter.",
    copyToTyped: "Try a variant",
    copyToTypedHint: "Copy this URL to the typed URLs, where you can edit it",
    selected: (count: number, crawler: string) => `${en.count(count, "selected URL", "selected URLs")}, for ${crawler}`,
    stayedBehind: "The imports, expectations and whole URLs of the work before have stayed there.",
    pathsCame: (count: number) =>
      `${en.count(count, "typed path has", "typed paths have")} come along from the work before.`,
    dropPaths: "Remove from this work",
    unlistedLeftOut: "Requests from addresses that Google and Bing do not list are left out.",
    used: "The figures come from these imports:",
    notCountedAre: (names: string[]) => `Not counted: the figures of ${en.list(names)}.`,
    requestHeadings: ["Crawler requests", "Requests by crawler"],
    bringAlong: "Bring them along",
    absent: (names: string[]) =>
      `The sender also had ${en.list(names)}, which did not come along. Findings and figures that rest on ${names.length > 1 ? "them" : "it"} are missing here.`,
    goOnWithout: "Go on without",
    notAllChecked: (names: string[]) => `Not checked: ${en.list(names)}, which stayed with the sender.`,
    passOn: (name: string, size: string) => `Also pass on ${name} (${size})`,
    staysHere: (names: string[]) =>
      `Without ${en.list(names)}, the recipient sees no findings or figures that rest on ${names.length > 1 ? "them" : "it"}, and is told so.`,
  },
  {
    sources: "Importe",
    kinds: { list: "Liste", table: "Tabelle", sitemap: "Sitemap", log: "Log", suggested: "Vorschläge" },
    unnamed: { list: "URL-Liste", table: "Tabelle", sitemap: "Sitemaps", log: "Log", suggested: "Vorgeschlagene URLs" },
    rows: (count) => de.count(count, "Zeile", "Zeilen"),
    requests: (count) => de.count(count, "Abruf", "Abrufe"),
    period: period(de),
    remove: (name) => `${name} entfernen`,
    removed: (name) => `${name} wurde entfernt.`,
    marksStay: "URLs, die Sie markiert haben, bleiben in der Liste.",
    options: (name) => `Optionen für ${name}`,
    showOnly: "Nur diese URLs anzeigen",
    exportOwn: "Diese Zeilen mit Ergebnissen exportieren",
    notCounted: "zählt nicht",
    outvoted: (name, other) => `${name} und ${other} haben Zahlen für dasselbe, daher zählen nur die aus ${other}.`,
    countInstead: (name) => `Stattdessen ${name} zählen`,
    countBoth: "Beide zählen",
    addedTo: (names) => `Diese Zahlen werden zu denen aus ${de.list(names)} addiert.`,
    countApart: "Bei Überschneidung nur diese zählen",
    leftOut: (count) => `${de.count(count, "Zelle ist keine Zahl", "Zellen sind keine Zahlen")}`,
    leftOutMeans: (count) =>
      `${de.count(count, "Zelle ist keine Zahl und fehlt", "Zellen sind keine Zahlen und fehlen")} in den Summen.`,
    home: "Pfade ohne Host liegen auf",
    sameAsList: (site) => `der Website der Liste${site && ` (${site})`}`,
    imported: (count, name) => `${de.count(count, "URL", "URLs")} aus ${name || "der Zwischenablage"} importiert.`,
    known: (name) => `${name || "Das Eingefügte"} steht schon in der Liste.`,
    importedUrls: "Importierte URLs",
    verdict: "Ergebnis",
    rule: "Regel",
    requestsHeading: "Abrufe",
    moreColumns: (count) => `+ ${de.number(count)} unter „Warum“`,
    readOnly:
      "Importierte Zeilen bleiben, wie sie sind. Um eine Variante zu testen, kopieren Sie eine mit der Eingabetaste zu den getippten URLs.",
    copyToTyped: "Variante testen",
    copyToTypedHint: "Diese URL zu den getippten URLs kopieren, wo Sie sie ändern können",
    selected: (count, crawler) => `${de.count(count, "ausgewählte URL", "ausgewählte URLs")}, für ${crawler}`,
    stayedBehind: "Die Importe, Erwartungen und vollständigen URLs der vorigen Arbeit sind dort geblieben.",
    pathsCame: (count) =>
      `${de.count(count, "getippter Pfad ist", "getippte Pfade sind")} aus der vorigen Arbeit mitgekommen.`,
    dropPaths: "Aus dieser Arbeit entfernen",
    unlistedLeftOut: "Abrufe von Adressen, die Google und Bing nicht listen, bleiben außen vor.",
    used: "Die Zahlen stammen aus diesen Importen:",
    notCountedAre: (names) => `Nicht mitgezählt: die Zahlen aus ${de.list(names)}.`,
    requestHeadings: ["Crawler-Abrufe", "Abrufe je Crawler"],
    bringAlong: "Hierher übernehmen",
    absent: (names) =>
      `Beim Absender gab es außerdem ${de.list(names)}. Befunde und Zahlen, die darauf beruhen, fehlen hier.`,
    goOnWithout: "Ohne weiterarbeiten",
    notAllChecked: (names) => `Nicht geprüft, weil beim Absender geblieben: ${de.list(names)}.`,
    passOn: (name, size) => `Auch ${name} weitergeben (${size})`,
    staysHere: (names) =>
      `Ohne ${de.list(names)} sieht der Empfänger keine Befunde und Zahlen, die darauf beruhen, und wird darauf hingewiesen.`,
  },
);

export type SourceText = typeof sourceText.en;

import { de, en, translated } from "./translation";

export const reportText = translated(
  {
    save: "Save report",
    copyTicket: "Copy as ticket",
    ticket: "Ticket",
    withChanges: (name: string) => `With the changes (baseline: ${name})`,
    title: (site: string) => `robots.txt report${site && ` for ${site}`}`,
    hosts: (count: number) => `${count} hosts`,
    loaded: (time: number, status: number) => `The site answered with HTTP status ${status} on ${en.moment(time)}.`,
    notLoaded: "The file was not loaded from the site, so its HTTP status is not known.",
    assumedStatus: (status: number) => `This report assumes the status ${status}.`,
    elsewhere: "Not checked, or set aside",
    notLive: (names: string[]) => `The file of ${en.list(names)} has been edited, and is not live in this form.`,
    broken: "Expectations that are not met",
    forCrawler: (name: string) => `For ${name}:`,
    date: en.day,
    intro:
      "A site’s robots.txt tells crawlers, the programs with which search engines and AI services read the web, which addresses (URLs) they may fetch. A blocked page cannot be read by them. It is not hidden from visitors.",
    aboutProposal:
      "This report proposes changes to the file. Its findings and line numbers are about the proposed file.",
    summary: "Summary",
    list: "The URLs",
    listTotals: (urls: string, crawler: string) => `${urls}, for ${crawler}:`,
    requestsMean: (crawler: string) => `Requests are those that ${crawler} made in the server log.`,
    saves: (saved: number, all: number, crawler: string) =>
      `On balance, the changes would have saved ${en.number(saved)} of the ${en.number(all)} requests that ${crawler} made in the server log.`,
    madeUp: (count: number) => `${en.count(count, "URL is", "URLs are")} made up from the rules, and need not exist.`,
    dialect: (name: string) => `The file was read in the dialect ${name}, which need not be a crawler’s own.`,
    problems: "Findings, and what to do",
    fix: "Fix",
    rules: (crawler: string) => `The rules for ${crawler}, by their effect`,
    changes: "The proposed changes",
    comparedWith: (name: string) => `Compared with: ${name}.`,
    proposedFile: "The proposed file",
    file: "The file",
    footer:
      "Made with the robots.txt playground. Google’s crawlers are checked as Google’s own parser reads the file, and all others by the standard, RFC 9309.",
  },
  {
    save: "Bericht speichern",
    copyTicket: "Als Ticket kopieren",
    ticket: "Ticket",
    withChanges: (name) => `Mit den Änderungen (Ausgangsfassung: ${name})`,
    title: (site) => `robots.txt-Bericht${site && ` für ${site}`}`,
    hosts: (count) => `${count} Hosts`,
    loaded: (time, status) => `Die Website hat am ${de.moment(time)} mit dem HTTP-Status ${status} geantwortet.`,
    notLoaded: "Die Datei wurde nicht von der Website abgerufen; ihr HTTP-Status ist unbekannt.",
    assumedStatus: (status) => `Dieser Bericht nimmt den Status ${status} an.`,
    elsewhere: "Ungeprüft oder außen vor",
    notLive: (names) => `Die Datei von ${de.list(names)} wurde bearbeitet und ist so nicht live.`,
    broken: "Nicht erfüllte Erwartungen",
    forCrawler: (name) => `Für ${name}:`,
    date: de.day,
    intro:
      "Die robots.txt einer Website sagt Crawlern, also den Programmen, mit denen Suchmaschinen und KI-Dienste das Web lesen, welche Adressen (URLs) sie abrufen dürfen. Eine gesperrte Seite können Crawler nicht lesen. Für Besucher bleibt sie sichtbar.",
    aboutProposal:
      "Dieser Bericht schlägt Änderungen an der Datei vor. Befunde und Zeilennummern beziehen sich auf die vorgeschlagene Datei.",
    summary: "Überblick",
    list: "Die URLs",
    listTotals: (urls, crawler) => `${urls}, für ${crawler}:`,
    requestsMean: (crawler) => `Als Abrufe zählen die von ${crawler} im Server-Log.`,
    saves: (saved, all, crawler) =>
      `Unter dem Strich hätten die Änderungen ${de.number(saved)} der ${de.number(all)} Abrufe gespart, die ${crawler} laut Server-Log gemacht hat.`,
    madeUp: (count) =>
      `${de.count(count, "URL ist", "URLs sind")} aus den Regeln abgeleitet und nicht unbedingt vorhanden.`,
    dialect: (name) => `Die Datei wurde in der Lesart ${name} gelesen; das muss nicht die eines Crawlers sein.`,
    problems: "Befunde und was zu tun ist",
    fix: "Lösung",
    rules: (crawler) => `Die Regeln für ${crawler}, nach ihrer Wirkung`,
    changes: "Die vorgeschlagenen Änderungen",
    comparedWith: (name) => `Verglichen mit: ${name}.`,
    proposedFile: "Die vorgeschlagene Datei",
    file: "Die Datei",
    footer:
      "Erstellt mit dem robots.txt-Playground. Googles Crawler werden so geprüft, wie Googles eigener Parser die Datei liest, alle anderen nach dem Standard RFC 9309.",
  },
);

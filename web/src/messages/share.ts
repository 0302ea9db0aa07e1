import { de, en, translated } from "./translation";

const present = (items: (string | false)[]): string[] => items.filter((item) => item !== false);

interface Shared {
  files: number;
  name: string;
  urls: number;
  marked: number;
  /** The ticked ones. */
  imports: number;
  importedUrls: number;
  expectations: number;
  baseline: boolean;
}

export const shareText = translated(
  {
    link: "Link",
    linkCopied: "Link copied.",
    copyYourself: "Copy this link:",
    tooLong: "This is too much for a link. Save an offline file instead.",
    long: "It is long, and some mail and chat programs will cut it. An offline file is safer.",
    local: "It points to this computer, so it works only here.",
    staysInLink: "Everything is in the link itself; no server stores it.",
    noLinkOffline: "An offline file has no address that others could open. Send them a file instead.",
    withBaseline: (name: string) => `Also pass on the older version: ${name}`,
    holds: ({ files, name, urls, marked, imports, importedUrls, expectations, baseline }: Shared) =>
      `What you share holds ${en.list(
        present([
          files > 1 ? `the robots.txt of ${files} hosts` : "the robots.txt",
          name !== "" && `the name “${name}”`,
          (urls > 0 || imports === 0) && en.count(urls, "test URL", "test URLs"),
          imports > 0 && `${en.count(imports, "import", "imports")} with ${en.count(importedUrls, "URL", "URLs")}`,
          marked > 0 && en.count(marked, "imported URL that you have marked", "imported URLs that you have marked"),
          expectations > 0 && en.count(expectations, "expectation", "expectations"),
          baseline && "the older version",
          "the crawler and settings",
        ]),
      )}.`,
    harValues: (count: number) =>
      `${en.count(count, "URL has", "URLs have")} query values, which may be secret tokens.`,
    mayHoldToken:
      "What you share here holds URLs from a HAR file with their query values. A secret token may be among them, so check them before you pass on a link, a file or embed code.",
    fileMayHoldToken: "That file holds the URLs of your HAR file, with any secret token in them.",
    saveOffline: "Save as offline file",
    offlineHint: "The whole playground with your project inside, as one file to mail. It needs no internet.",
    embed: "Embed",
    embedHint:
      "A live example for your documentation. There it takes your site’s font and its light or dark look. The iframe is for sites that allow no scripts.",
    copyAs: (form: string) => `Copy ${form}`,
    compact: "Compact",
    compareCrawlers: "Compare crawlers",
    column: (place: number) => `Column ${place}`,
    addColumn: "Add a crawler…",
    noColumn: "Remove this one",
    preview: "Preview of the embed",
    noPreview: "This is too much for a preview.",
    embedCode: "Embed code",
    noResults: (most: number) => `With over ${most} URLs, the code carries no results, and loads the matcher at once.`,
    asExercise: "As an exercise",
    needsExpectations: "An exercise is solved when all expectations are met. First give some URLs one, below the list.",
    exerciseFields: {
      task: "Task (optional)",
      start: "Readers start from",
      hint: "Hint (optional)",
      solution: "Solution (optional)",
    },
    takeText: { start: "Take the editor’s text as the start", solution: "Take the editor’s text as the solution" },
    offlineExercise:
      "It opens as the exercise, with the solution folded, and needs no internet. The link above is your project as it is.",
    hugo: "Hugo drops raw HTML from Markdown. There, put the HTML form into the shortcode from the manual’s page on embedding.",
    turned: (count: number, example: string) =>
      `This form cannot carry all of your text: ${en.count(count, "URL gets", "URLs get")} another verdict in it, such as “${example}”. The iframe and the link keep every verdict.`,
    lockUrls: "Lock the URLs",
    meets: (met: number, all: number) => `Meets ${en.number(met)} of ${en.number(all)}.`,
    nothingToDo: "That leaves nothing to solve.",
    noSolution: "That does not solve it.",
    needsEncoding:
      "Your file is not UTF-8, and would lose letters here. Choose its encoding below the editor first, or take the iframe, which keeps its bytes.",
    recoded: "Your file is not UTF-8, but the embed will be. Only the iframe keeps its bytes.",
  },
  {
    link: "Link",
    linkCopied: "Link kopiert.",
    copyYourself: "Kopieren Sie diesen Link:",
    tooLong: "Das ist zu viel für einen Link. Speichern Sie stattdessen eine Offline-Datei.",
    long: "Er ist lang, und manche Mail- und Chatprogramme schneiden ihn ab. Eine Offline-Datei ist sicherer.",
    local: "Er verweist auf diesen Computer und funktioniert nur hier.",
    staysInLink: "Alles steckt im Link selbst; kein Server speichert etwas.",
    noLinkOffline:
      "Eine Offline-Datei hat keine Adresse, die andere öffnen könnten. Verschicken Sie stattdessen eine Datei.",
    withBaseline: (name) => `Auch die ältere Fassung weitergeben: ${name}`,
    holds: ({ files, name, urls, marked, imports, importedUrls, expectations, baseline }) =>
      `Geteilt werden ${de.list(
        present([
          files > 1 ? `die robots.txt von ${files} Hosts` : "die robots.txt",
          name !== "" && `der Name „${name}“`,
          (urls > 0 || imports === 0) && de.count(urls, "Test-URL", "Test-URLs"),
          imports > 0 && `${de.count(imports, "Import", "Importe")} mit ${de.count(importedUrls, "URL", "URLs")}`,
          marked > 0 && de.count(marked, "importierte URL mit Markierung", "importierte URLs mit Markierung"),
          expectations > 0 && de.count(expectations, "Erwartung", "Erwartungen"),
          baseline && "die ältere Fassung",
          "der Crawler samt Einstellungen",
        ]),
      )}.`,
    harValues: (count) => `${de.count(count, "URL hat", "URLs haben")} Parameterwerte, die geheime Tokens sein können.`,
    mayHoldToken:
      "Was Sie hier teilen, enthält URLs aus einer HAR-Datei samt Parameterwerten. Darunter kann ein geheimes Token sein. Prüfen Sie sie, bevor Sie einen Link, eine Datei oder Code zum Einbetten weitergeben.",
    fileMayHoldToken: "Diese Datei enthält die URLs Ihrer HAR-Datei, samt etwaigen geheimen Tokens.",
    saveOffline: "Als Offline-Datei speichern",
    offlineHint: "Der ganze Playground mit Ihrem Projekt, als eine Datei zum Verschicken. Sie braucht kein Internet.",
    embed: "Einbetten",
    embedHint:
      "Ein Beispiel zum Ausprobieren für Ihre Dokumentation. Dort übernimmt es Schrift und helles oder dunkles Aussehen Ihrer Website. Das iframe ist für Seiten, die keine Skripte zulassen.",
    copyAs: (form) => `${form} kopieren`,
    compact: "Kompakte Form",
    compareCrawlers: "Crawler vergleichen",
    column: (place) => `Spalte ${place}`,
    addColumn: "Crawler hinzufügen …",
    noColumn: "Diesen entfernen",
    preview: "Vorschau der Einbettung",
    noPreview: "Das ist zu viel für eine Vorschau.",
    embedCode: "Code zum Einbetten",
    noResults: (most) => `Bei über ${most} URLs enthält der Code keine Ergebnisse und lädt den Tester sofort.`,
    asExercise: "Als Übung",
    needsExpectations:
      "Eine Übung ist gelöst, wenn alle Erwartungen erfüllt sind. Geben Sie zuerst einigen URLs unter der Liste eine Erwartung.",
    exerciseFields: {
      task: "Aufgabe (optional)",
      start: "Ausgangstext der Übung",
      hint: "Hinweis (optional)",
      solution: "Lösung (optional)",
    },
    takeText: { start: "Text des Editors als Ausgangstext nehmen", solution: "Text des Editors als Lösung nehmen" },
    offlineExercise:
      "Sie öffnet sich als Übung, mit eingeklappter Lösung, und braucht kein Internet. Der Link oben zeigt Ihr Projekt, wie es ist.",
    hugo: "Hugo verwirft rohes HTML in Markdown. Setzen Sie dort die HTML-Form in den Shortcode aus dem Handbuch (Seite „Embedding“).",
    turned: (count, example) =>
      `Diese Form kann nicht Ihren ganzen Text tragen: ${de.count(count, "URL bekommt", "URLs bekommen")} darin ein anderes Ergebnis, etwa „${example}“. Das iframe und der Link behalten jedes Ergebnis.`,
    lockUrls: "URLs vor Änderungen schützen",
    meets: (met, all) => `Erfüllt ${de.number(met)} von ${de.number(all)}.`,
    nothingToDo: "Da bleibt nichts zu lösen.",
    noSolution: "Das löst die Übung nicht.",
    needsEncoding:
      "Ihre Datei ist nicht in UTF-8 kodiert und würde hier Buchstaben verlieren. Wählen Sie zuerst unter dem Editor ihre Kodierung, oder nehmen Sie das iframe, das ihre Bytes behält.",
    recoded: "Ihre Datei ist nicht in UTF-8 kodiert, die Einbettung aber schon. Nur das iframe behält ihre Bytes.",
  },
);

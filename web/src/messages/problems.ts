import type { Language } from "../matcher/robots";
import { messageOf, Problem, type ProblemCode } from "../problem";
import { translated } from "./translation";

export const problemText = translated<Record<ProblemCode, (detail: string) => string>>(
  {
    "source-too-large": () =>
      "The text is over the limit of 20 MB. Crawlers read only the first 500 KiB of a robots.txt.",
    "link-damaged": () => "This link is damaged or has been cut short. Ask for it again, or for an offline file.",
    "link-too-large": () => "This link would unpack to more than the limit of 20 MB, so it was not opened.",
    "newer-format": () => "This was made with a newer version of the playground, which is needed to open it.",
    "bad-setting": (detail) =>
      `Left out: ${detail}. A dialect is google, rfc9309 or 1994, a status is from 200 to 599, and expect reads like “crawler: GPTBot must-block: /”.`,
    "too-many-rows": () =>
      "A project holds at most 500 imports with 2,000,000 rows in all. Remove one, and import this again.",
    "too-many-urls": () => "That is more than the limit of 1,000,000 URLs.",
    "too-many-columns": (names) => `There is room for four crawlers. Left out: ${names}.`,
    "too-many-crawlers": () => "The expectations name more than the limit of 500 crawlers.",
    "too-many-sitemaps": () => "That is more than the limit of 500 sitemaps.",
    "import-too-large": () => "The file is over the limit of 200 MB when unpacked.",
    "log-too-large": () => "The logs are over the limit of 2 GB when unpacked. Import fewer days.",
    "log-without-agents": () =>
      "This log has no User-Agents, so it cannot tell a crawler from a visitor. Have the server write the combined format, or keep that header.",
    "log-unreadable": (line) =>
      `This looks like a server log, but the requested URL and the User-Agent cannot be found in its lines. Export it in the combined format, or with fields named url and user_agent. One line reads: ${line}`,
    "log-without-crawlers": () => "No request in this log is from a crawler.",
    "empty-file": () => "The file is empty.",
    "no-urls": () => "There are no URLs in it. A URL starts with http://, https://, a host name or a slash.",
    "broken-archive": () => "The archive is damaged, incomplete or protected by a password.",
    "broken-workbook": (detail) => `The workbook is damaged (${detail}).`,
    "broken-xml": (detail) => `The XML is damaged or incomplete (${detail}).`,
    "broken-checks": (detail) => `This checks file cannot be used. ${JSON.parse(detail).en}`,
    "unsupported-workbook": () => "This is an .xls, .ods or password-protected workbook. Save it as XLSX or CSV.",
    "too-many-hosts": () =>
      "A project holds up to 100 hosts. Remove some, or check the others in a project of their own.",
    "host-unknown": () => "First say which site the open file is for, under Settings. Then more hosts can join it.",
    "no-resources": () => "This page names no script, style sheet or image that a crawler would fetch.",
    "page-too-large": () => "The HTML is over the limit of 20 MB.",
    "broken-har": () => "The HAR file is damaged or incomplete. Export it again from the browser's network panel.",
    "broken-json": () => "This JSON is damaged or incomplete, so URLs may be missing from it. Export it again.",
    "web-page": () => "This is a web page, not a list of URLs. To check its resources, paste or import its plain HTML.",
    "not-a-sitemap": (detail) => `This is XML, but not a sitemap: it starts with <${detail}>.`,
    "no-address": (detail) => `None of its entries has a <${detail}> with an address.`,
    document: (detail) => `This is a document (${detail}), not plain text. Copy its URLs and paste them here.`,
    "too-deep": () => "Its archives lie more than two deep within each other. Unpack it first.",
    "not-text": () => "This is not a list, a table or a sitemap.",
    "bad-url": (detail) => `“${detail}” is not a web address. Try something like example.com.`,
    private: () => "That address is private. To reach a staging host, start the server with -allow-private.",
    timeout: () => "The site did not finish answering within 20 seconds.",
    "too-large": (detail) => `The answer is over the limit of ${detail || 50} MB.`,
    unreachable: (detail) => `The site gave no complete answer${detail && ` (${detail})`}.`,
    "not-reached": () =>
      "This server could not reach the site. Its name may be misspelt, it may be down, or it may be open only within your network.",
    "bad-encoding": (detail) =>
      `The answer cannot be unpacked: its Content-Encoding (${detail}) is unknown, or its content is damaged.`,
    "needs-encoding": () =>
      "The robots.txt is not UTF-8, and would lose letters as text. Choose its encoding below the editor first.",
    incomplete: () =>
      "This server loads only the first 1 MB of a robots.txt. That is enough for verdicts, but not to pass the file on or to confirm it as live. Open the file in your browser, and paste all of it.",
    "import-died": () =>
      "The import has stopped by itself, most likely for lack of memory. Nothing was changed. Try again, or with a smaller file.",
    "not-robots-txt": () =>
      "This server fetches only /robots.txt on the standard ports, and this address is or leads to something else.",
    busy: () => "This server has too much to fetch just now. Try again in a minute, or fetch the file yourself.",
    cors: () =>
      "Your browser could not read the file. Most sites do not let other pages do that (CORS), so this says nothing about the file or its server.",
    "server-gone": () => "The playground's own server does not answer. Start it again.",
    "http-status": (detail) => `The site answered with status ${detail}.`,
    outdated: () => "The playground has been updated since this page was opened. Your project is saved.",
  },
  {
    "source-too-large": () =>
      "Der Text überschreitet die Grenze von 20 MB. Crawler lesen nur die ersten 500 KiB einer robots.txt.",
    "link-damaged": () =>
      "Dieser Link ist beschädigt oder abgeschnitten. Bitten Sie erneut darum oder um eine Offline-Datei.",
    "link-too-large": () => "Dieser Link wäre entpackt größer als die Grenze von 20 MB und wurde nicht geöffnet.",
    "newer-format": () => "Das stammt aus einer neueren Version des Playgrounds und lässt sich nur dort öffnen.",
    "bad-setting": (detail) =>
      `Ausgelassen: ${detail}. Als Lesart gelten google, rfc9309 und 1994, als Status 200 bis 599, und expect sieht so aus: „crawler: GPTBot must-block: /“.`,
    "too-many-rows": () =>
      "Ein Projekt fasst höchstens 500 Importe mit zusammen 2.000.000 Zeilen. Entfernen Sie einen, und importieren Sie erneut.",
    "too-many-urls": () => "Das überschreitet die Grenze von 1.000.000 URLs.",
    "too-many-columns": (names) => `Es ist Platz für vier Crawler. Weggelassen: ${names}.`,
    "too-many-crawlers": () => "Die Erwartungen nennen mehr Crawler als die Grenze von 500.",
    "too-many-sitemaps": () => "Das überschreitet die Grenze von 500 Sitemaps.",
    "import-too-large": () => "Die Datei überschreitet entpackt die Grenze von 200 MB.",
    "log-too-large": () => "Die Logs überschreiten entpackt die Grenze von 2 GB. Importieren Sie weniger Tage.",
    "log-without-agents": () =>
      "Dieses Log enthält keine User-Agents und kann Crawler daher nicht von Besuchern unterscheiden. Stellen Sie den Server auf das Format „combined“ um, oder lassen Sie diesen Header mitschreiben.",
    "log-unreadable": (line) =>
      `Das sieht nach einem Server-Log aus, aber die abgerufene URL und der User-Agent sind in den Zeilen nicht zu finden. Exportieren Sie es im Format „combined“ oder mit Feldern namens url und user_agent. Eine Zeile lautet: ${line}`,
    "log-without-crawlers": () => "Keine Anfrage in diesem Log stammt von einem Crawler.",
    "empty-file": () => "Die Datei ist leer.",
    "no-urls": () =>
      "Darin stehen keine URLs. Eine URL beginnt mit http://, https://, einem Hostnamen oder einem Schrägstrich.",
    "broken-archive": () => "Das Archiv ist beschädigt, unvollständig oder durch ein Passwort geschützt.",
    "broken-workbook": (detail) => `Die Arbeitsmappe ist beschädigt (${detail}).`,
    "broken-xml": (detail) => `Das XML ist beschädigt oder unvollständig (${detail}).`,
    "broken-checks": (detail) => `Diese Prüfdatei ist nicht verwendbar. ${JSON.parse(detail).de}`,
    "unsupported-workbook": () =>
      "Das ist eine .xls-, .ods- oder passwortgeschützte Arbeitsmappe. Speichern Sie sie als XLSX oder CSV.",
    "too-many-hosts": () =>
      "Ein Projekt fasst bis zu 100 Hosts. Entfernen Sie einige, oder prüfen Sie die übrigen getrennt.",
    "host-unknown": () =>
      "Geben Sie zuerst unter „Einstellungen“ an, zu welcher Website die offene Datei gehört. Dann können weitere Hosts dazukommen.",
    "no-resources": () => "Diese Seite nennt kein Skript, Stylesheet oder Bild, das ein Crawler abrufen würde.",
    "page-too-large": () => "Das HTML überschreitet die Grenze von 20 MB.",
    "broken-har": () =>
      "Die HAR-Datei ist beschädigt oder unvollständig. Exportieren Sie sie erneut aus dem Netzwerk-Tab des Browsers.",
    "broken-json": () =>
      "Dieses JSON ist beschädigt oder unvollständig; darin können URLs fehlen. Exportieren Sie es erneut.",
    "web-page": () =>
      "Das ist eine Webseite, keine URL-Liste. Um ihre Ressourcen zu prüfen, importieren Sie das reine HTML oder fügen Sie es ein.",
    "not-a-sitemap": (detail) => `Das ist XML, aber keine Sitemap: Es beginnt mit <${detail}>.`,
    "no-address": (detail) => `Keiner der Einträge hat ein <${detail}> mit einer Adresse.`,
    document: (detail) =>
      `Das ist ein Dokument (${detail}), kein reiner Text. Kopieren Sie die URLs und fügen Sie sie hier ein.`,
    "too-deep": () => "Die Archive sind mehr als zwei Ebenen tief verschachtelt. Entpacken Sie die Datei zuerst.",
    "not-text": () => "Das ist weder eine Liste noch eine Tabelle oder Sitemap.",
    "bad-url": (detail) => `„${detail}“ ist keine Webadresse. Versuchen Sie etwas wie example.com.`,
    private: () => "Diese Adresse ist privat. Für ein Staging-System starten Sie den Server mit -allow-private.",
    timeout: () => "Die Website hat nicht innerhalb von 20 Sekunden fertig geantwortet.",
    "too-large": (detail) => `Die Antwort überschreitet die Grenze von ${detail || 50} MB.`,
    unreachable: (detail) => `Die Website hat nicht vollständig geantwortet${detail && ` (${detail})`}.`,
    "not-reached": () =>
      "Dieser Server konnte die Website nicht erreichen. Vielleicht ist der Name vertippt, sie ist ausgefallen oder nur in Ihrem Netz erreichbar.",
    "bad-encoding": (detail) =>
      `Die Antwort lässt sich nicht entpacken: Ihr Content-Encoding (${detail}) ist unbekannt, oder ihr Inhalt ist beschädigt.`,
    "needs-encoding": () =>
      "Die robots.txt ist nicht in UTF-8 kodiert und würde als Text Buchstaben verlieren. Wählen Sie zuerst unter dem Editor ihre Kodierung.",
    incomplete: () =>
      "Dieser Server lädt nur das erste MB einer robots.txt. Das reicht für Ergebnisse, aber nicht, um die Datei weiterzugeben oder als live zu bestätigen. Öffnen Sie die Datei im Browser und fügen Sie sie ganz ein.",
    "import-died": () =>
      "Der Import hat von selbst aufgehört, wohl aus Speichermangel. Nichts wurde geändert. Versuchen Sie es noch einmal oder mit einer kleineren Datei.",
    "not-robots-txt": () =>
      "Dieser Server ruft nur /robots.txt an den Standardports ab; diese Adresse ist etwas anderes oder führt dorthin.",
    busy: () =>
      "Dieser Server hat gerade zu viel abzurufen. Versuchen Sie es in einer Minute wieder, oder holen Sie die Datei selbst.",
    cors: () =>
      "Ihr Browser konnte die Datei nicht lesen. Die meisten Websites gestatten das fremden Seiten nicht (CORS); über die Datei oder ihren Server sagt das nichts.",
    "server-gone": () => "Der Server des Playgrounds antwortet nicht. Starten Sie ihn neu.",
    "http-status": (detail) => `Die Website hat mit Status ${detail} geantwortet.`,
    outdated: () => "Der Playground wurde aktualisiert, seit diese Seite geöffnet ist. Ihr Projekt ist gespeichert.",
  },
);

export function describeError(error: unknown, language: Language): string {
  return error instanceof Problem ? problemText[language][error.code](error.detail) : messageOf(error);
}

import { de, en, type Grammar, translated } from "./translation";

const SHOWN_LINES = 30;

const some = ({ list }: Grammar, lines: number[]): string =>
  lines.length > SHOWN_LINES ? `${lines.slice(0, SHOWN_LINES).join(", ")} …` : list(lines.map(String));

export const summaryText = translated(
  {
    whatNext:
      "Give the address of your site or page above, or paste a robots.txt, and see which rule decides each URL. What you type stays in your browser.",
    toSummary: (more: number) => (more > 0 ? `${en.number(more)} more in Summary` : "Summary"),
    topics: {
      search: "Search engines",
      resources: "Page resources",
      sitemap: "Sitemap",
      ai: "AI",
      expectations: "Expectations",
    },
    states: { fine: "Fine", unchecked: "Not checked", warning: "Warning", error: "Error" },
    loadSitemaps: "Load as test URLs",
    setPolicy: "Go to the AI policy",
    findings: "Findings",
    lookedIn: (checked: string) => `We looked for problems ${checked}.`,
    notes: (count: number) => en.count(count, "note", "notes"),
    accepted: (count: number) => `${en.number(count)} accepted as intended`,
    intended: "Intended",
    markIntended: "This is intended",
    unmarkIntended: "Not intended",
    codeHint: "The name of this check, for the command line",
    showUrls: "Show the URLs",
    showThem: "Show them",
    chooseParameters: "Choose parameters",
    example: "For example",
    affected: "Affected",
    alsoLines: (lines: number[]) => `The same holds for ${lines.length > 1 ? "lines" : "line"} ${some(en, lines)}`,
    fixNeedsSite: "A fix needs the site’s address. Check the site, or give its address in Settings.",
    forGooglebot: "Counts of URLs are for Googlebot.",
    needsList: "Import a crawl or a sitemap, and this also finds what the file alone cannot show.",
  },
  {
    whatNext:
      "Geben Sie oben die Adresse Ihrer Website oder Seite ein, oder fügen Sie eine robots.txt ein. Was Sie eingeben, bleibt in Ihrem Browser.",
    toSummary: (more) => (more > 0 ? `${de.number(more)} weitere im Überblick` : "Überblick"),
    topics: {
      search: "Suchmaschinen",
      resources: "Seitenressourcen",
      sitemap: "Sitemap",
      ai: "KI",
      expectations: "Erwartungen",
    },
    states: { fine: "In Ordnung", unchecked: "Ungeprüft", warning: "Warnung", error: "Fehler" },
    loadSitemaps: "Als Test-URLs laden",
    setPolicy: "Zur KI-Richtlinie",
    findings: "Befunde",
    lookedIn: (checked) => `Gesucht wurde ${checked}.`,
    notes: (count) => de.count(count, "Hinweis", "Hinweise"),
    accepted: (count) => `${de.number(count)} als gewollt markiert`,
    intended: "Gewollt",
    markIntended: "Das ist gewollt",
    unmarkIntended: "Nicht gewollt",
    codeHint: "Der Name dieser Prüfung, für die Kommandozeile",
    showUrls: "URLs anzeigen",
    showThem: "Anzeigen",
    chooseParameters: "Parameter wählen",
    example: "Zum Beispiel",
    affected: "Betroffen",
    alsoLines: (lines) => `Dasselbe gilt für ${lines.length > 1 ? "die Zeilen" : "Zeile"} ${some(de, lines)}`,
    fixNeedsSite:
      "Für eine Korrektur fehlt die Adresse der Website. Prüfen Sie die Website, oder nennen Sie die Adresse in den Einstellungen.",
    forGooglebot: "Die URL-Zahlen gelten für Googlebot.",
    needsList: "Importieren Sie einen Crawl oder eine Sitemap; dann steht hier auch, was die Datei allein nicht zeigt.",
  },
);

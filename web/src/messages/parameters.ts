import { de, en, translated } from "./translation";

/** Rounding must not make nothing of a little. */
const percent = (number: (value: number) => string, share: number): string =>
  share > 0 && share < 0.0001 ? `< ${number(0.01)}` : number(Math.round(10_000 * share) / 100);

export const parametersText = translated(
  {
    none: "No URL of the list has a parameter.",
    parameter: "Parameter",
    blockedShare: "Blocked",
    choice: "Your choice",
    choiceFor: (name: string) => `What to do with ${name}`,
    choices: { keep: "Keep", alone: "Only alone", block: "Block" },
    legend: "“Only alone” keeps /a?color=red open, and blocks /a?color=red&size=2.",
    suggested: (choice: string) => `Suggested: ${choice}.`,
    reasons: {
      cheap: (visits: string) => `It costs ${visits}.`,
      visits: (visits: string) => `Stricter would cost ${visits}.`,
      paging: () => "Crawlers need it to turn pages.",
      resources: () => "Scripts, styles or images have it.",
      needless: () => "A rule would save nothing.",
      blocked: () => "It is blocked already.",
    },
    plans: { suggested: "Suggested plan", own: "Your plan" },
    reset: "Reset the choices",
    nothingToChange: "These choices change nothing in the file.",
    added: (count: number) => `${en.count(count, "line", "lines")} more`,
    removed: (count: number) => `${en.count(count, "line", "lines")} fewer`,
    blocked: (count: number) => `${en.count(count, "URL", "URLs")} newly blocked`,
    opened: (count: number) => `${en.count(count, "URL", "URLs")} newly allowed`,
    saved: (requests: string) => `${requests} saved`,
    atRisk: (visits: string, share: number) => `${visits} at risk (${percent(en.number, share)}%)`,
    regained: (requests: string) => `${requests} back`,
    blocksResources: (names: string[]) =>
      `Scripts, styles or images have ${en.list(names)}. If you block them, Google may no longer see your pages as visitors do.`,
    forGroup: (crawler: string) =>
      `The rules go into the group that ${crawler} follows. Crawlers with another group keep theirs.`,
    showLines: "Show the lines",
    spareExpected: (count: number) => `Add exceptions for ${en.count(count, "URL", "URLs")} that must be allowed`,
    spareVisited: (count: number, visits: string) =>
      `Add exceptions for ${en.count(count, "URL", "URLs")} with ${visits}`,
    preview: "Preview the plan…",
    title: "Rules for parameters",
    needsClicks:
      "Without clicks for this site, nothing is suggested. Import Search Console’s Performance export, or choose for yourself.",
    exportEnds: "Search Console’s export ends at 1,000 rows, so a URL without clicks here may still have some.",
  },
  {
    none: "Keine URL der Liste hat einen Parameter.",
    parameter: "Parameter",
    blockedShare: "Gesperrt",
    choice: "Ihre Wahl",
    choiceFor: (name) => `Was mit ${name} geschehen soll`,
    choices: { keep: "Behalten", alone: "Nur allein", block: "Sperren" },
    legend: "„Nur allein“ lässt /a?farbe=rot offen und sperrt /a?farbe=rot&marke=2.",
    suggested: (choice) => `Vorschlag: ${choice}.`,
    reasons: {
      cheap: (visits) => `Das kostet ${visits}.`,
      visits: (visits) => `Strenger kostet ${visits}.`,
      paging: () => "Crawler blättern damit.",
      resources: () => "Er steht an Skripten, Stylesheets oder Bildern.",
      needless: () => "Eine Regel spart hier nichts.",
      blocked: () => "Er ist schon gesperrt.",
    },
    plans: { suggested: "Vorgeschlagener Plan", own: "Ihr Plan" },
    reset: "Auswahl zurücksetzen",
    nothingToChange: "Diese Auswahl ändert nichts an der Datei.",
    added: (count) => `${de.count(count, "Zeile", "Zeilen")} mehr`,
    removed: (count) => `${de.count(count, "Zeile", "Zeilen")} weniger`,
    blocked: (count) => `${de.count(count, "URL", "URLs")} neu gesperrt`,
    opened: (count) => `${de.count(count, "URL", "URLs")} neu erlaubt`,
    saved: (requests) => `${requests} gespart`,
    atRisk: (visits, share) => `${visits} gefährdet (${percent(de.number, share)} %)`,
    regained: (requests) => `${requests} wieder dabei`,
    blocksResources: (names) =>
      `${de.list(names)} steht an Skripten, Stylesheets oder Bildern. Sind sie gesperrt, sieht Google Ihre Seiten womöglich nicht mehr so wie Besucher.`,
    forGroup: (crawler) =>
      `Die Regeln kommen in die Gruppe, der ${crawler} folgt. Crawler mit einer anderen Gruppe behalten ihre.`,
    showLines: "Zeilen anzeigen",
    spareExpected: (count) =>
      `Ausnahmen für ${de.count(count, "URL, die erlaubt sein muss", "URLs, die erlaubt sein müssen")}`,
    spareVisited: (count, visits) => `Ausnahmen für ${de.count(count, "URL", "URLs")} mit ${visits}`,
    preview: "Vorschau des Plans …",
    title: "Regeln für Parameter",
    needsClicks:
      "Ohne Klicks für diese Website gibt es keinen Vorschlag. Importieren Sie den Leistungsbericht der Search Console, oder wählen Sie selbst.",
    exportEnds:
      "Der Export der Search Console endet bei 1.000 Zeilen; eine URL, die hier keine Klicks hat, kann also doch welche haben.",
  },
);

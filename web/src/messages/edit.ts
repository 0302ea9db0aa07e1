import { de, en, translated } from "./translation";

export const editText = translated(
  {
    wishes: { allowed: "Allow", blocked: "Block" },
    ask: { allowed: "Allow…", blocked: "Block…" },
    whichUrls: "Which URLs? The counts are of your list only.",
    targets: {
      url: "Only this URL (the smallest change)",
      narrow: "Narrow the rule to exactly this name:",
      rule: "Remove the rule:",
      folder: "The folder",
      type: "All files of the type",
      parameter: "All URLs with the parameter",
      combined: "Only together with other parameters:",
    },
    allowShown: "Allow all URLs shown…",
    noEdit: "no edit",
    noneOfYours: "changes none of your URLs",
    proof: "All that it changes, with the proof",
    onlyOthers: "None of your test URLs changes, but others do.",
    forCrawler: (name: string) => `For ${name}:`,
    preview: "Preview",
    apply: "Apply",
    applied: (title: string) => `Applied. ${title}`,
    tidy: "Tidy",
    nothingToTidy: "No needless rule was found. Lines with mistakes stay, so that you can correct them.",
    tidied: (count: number) =>
      `${en.count(count, "rule does", "rules do")} nothing and can go. Proved: no URL changes, for any crawler of today.`,
    tidyUnproved: "Some rules seem to do nothing, but that could not be proved for every crawler. So they stay.",
    tidyIncomplete: "The file is too complex to check in full, so more rules may do nothing.",
    tidy1994: "A crawler that follows the standard of 1994, without Allow and wildcards, may see a difference.",
  },
  {
    wishes: { allowed: "Erlauben", blocked: "Sperren" },
    ask: { allowed: "Erlauben …", blocked: "Sperren …" },
    whichUrls: "Welche URLs? Gezählt wird nur in Ihrer Liste.",
    targets: {
      url: "Nur diese URL (die kleinste Änderung)",
      narrow: "Die Regel auf genau diesen Namen eingrenzen:",
      rule: "Die Regel entfernen:",
      folder: "Das Verzeichnis",
      type: "Alle Dateien des Typs",
      parameter: "Alle URLs mit dem Parameter",
      combined: "Nur zusammen mit anderen Parametern:",
    },
    allowShown: "Alle angezeigten URLs erlauben …",
    noEdit: "keine Änderung",
    noneOfYours: "betrifft keine Ihrer URLs",
    proof: "Alle Auswirkungen, mit Beweis",
    onlyOthers: "Keine Ihrer Test-URLs ändert sich, aber andere.",
    forCrawler: (name) => `Für ${name}:`,
    preview: "Vorschau",
    apply: "Übernehmen",
    applied: (title) => `Übernommen. ${title}`,
    tidy: "Aufräumen",
    nothingToTidy:
      "Es wurde keine entbehrliche Regel gefunden. Fehlerhafte Zeilen bleiben stehen, damit Sie sie korrigieren können.",
    tidied: (count) =>
      `${de.count(count, "Regel ist", "Regeln sind")} entbehrlich. Bewiesen: Für keinen heutigen Crawler ändert sich ein Ergebnis.`,
    tidyUnproved:
      "Einige Regeln scheinen wirkungslos, doch das ließ sich nicht für jeden Crawler beweisen. Sie bleiben deshalb stehen.",
    tidyIncomplete: "Die Datei ist zu komplex für eine vollständige Prüfung; weitere Regeln können entbehrlich sein.",
    tidy1994:
      "Ein Crawler nach dem Standard von 1994, ohne Allow und Platzhalter, sieht möglicherweise einen Unterschied.",
  },
);

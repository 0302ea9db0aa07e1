import { de, en, translated } from "./translation";

export const tidyText = translated(
  {
    offer: "Tidy…",
    which: "What should go?",
    kinds: {
      idleRules: (count: number) => `${en.count(count, "rule that does", "rules that do")} nothing`,
      unreadLines: (count: number) => `${en.count(count, "line", "lines")} that no crawler is known to read`,
      commentedRules: (count: number) => `${en.count(count, "line that is", "lines that are")} commented out`,
    },
    hints: {
      idleRules: "Other rules, or none, give the same verdicts.",
      unreadLines:
        "Such as Noindex or Host. A Noindex here keeps no page out of Google: that takes a meta tag in the page.",
      commentedRules: "Rules behind a #. Other comments stay.",
    },
    nothing: "Nothing was found that can go. Lines with mistakes stay, so that you can correct them.",
    noneTicked: "Tick what should go.",
    tidied: (count: number) =>
      `${en.count(count, "line does", "lines do")} nothing and can go. Proved: no URL changes, for any crawler of today.`,
    unproved: "Some lines seem to do nothing, but that could not be proved for every crawler. So they stay.",
    incomplete: "The file is too complex to check in full, so more rules may do nothing.",
    differs1994: "A crawler that follows the standard of 1994, without Allow and wildcards, may see a difference.",
  },
  {
    offer: "Aufräumen …",
    which: "Was soll weg?",
    kinds: {
      idleRules: (count) => `${de.count(count, "Regel", "Regeln")} ohne Wirkung`,
      unreadLines: (count) => `${de.count(count, "Zeile", "Zeilen")}, die kein bekannter Crawler liest`,
      commentedRules: (count) => de.count(count, "auskommentierte Zeile", "auskommentierte Zeilen"),
    },
    hints: {
      idleRules: "Ohne sie sind alle Ergebnisse gleich.",
      unreadLines:
        "Etwa Noindex oder Host. Ein Noindex hält hier keine Seite aus Google heraus; dazu braucht es ein Meta-Tag in der Seite.",
      commentedRules: "Regeln hinter einem #. Andere Kommentare bleiben.",
    },
    nothing:
      "Es wurde nichts Entbehrliches gefunden. Fehlerhafte Zeilen bleiben stehen, damit Sie sie korrigieren können.",
    noneTicked: "Haken Sie an, was wegfallen soll.",
    tidied: (count) =>
      `${de.count(count, "Zeile ist", "Zeilen sind")} entbehrlich. Bewiesen: Für keinen heutigen Crawler ändert sich ein Ergebnis.`,
    unproved:
      "Einige Zeilen scheinen wirkungslos, doch das ließ sich nicht für jeden Crawler beweisen. Sie bleiben deshalb stehen.",
    incomplete: "Die Datei ist zu komplex für eine vollständige Prüfung; weitere Regeln können entbehrlich sein.",
    differs1994:
      "Ein Crawler nach dem Standard von 1994, ohne Allow und Platzhalter, sieht möglicherweise einen Unterschied.",
  },
);

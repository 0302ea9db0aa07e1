import { de, en, translated } from "./translation";

export const crawlersText = translated(
  {
    whichAi: "Which AI crawlers may read this?",
    allowedCount: (allowed: number, all: number) =>
      allowed === 0 ? "none." : allowed === all ? `all ${all}.` : `${allowed} of ${all}:`,
    mayReadAnyway: (names: string[]) => `Blocked, but not sure to obey: ${en.list(names)}.`,
    noObjection: (names: string[]) => `No objection to training is stated for ${en.list(names)}.`,
    notDecided: "This file does not decide that URL.",
    previous: "Previous URLs",
    next: "Next URLs",
    range: (first: number, last: number, all: number) => `${en.number(first)}–${en.number(last)} of ${en.number(all)}`,
    blockAll: "Block all",
    allowAll: "Allow all",
    crawler: "Crawler",
    follows: (token: string) => `follows ${token}`,
    noGroup: "no group applies",
    source: "source",
    secondHand: "source, partly second-hand",
    obeys: { no: "Ignores robots.txt.", "not-always": "May ignore robots.txt.", unconfirmed: "Not confirmed to obey." },
    preferences: { allowed: "No objection", blocked: "Do not train" },
    assumption:
      "Google's crawlers are checked as Google's own parser reads the file. For all others we assume the standard, RFC 9309.",
    uses: {
      search: "search",
      "ai-input": "input for AI answers",
      "ai-use": "use by AI",
      "ai-train": "AI training",
      "train-ai": "AI training",
    },
    answers: { yes: "yes", y: "yes", no: "no", n: "no" },
    signalsUnread: "These lines state a preference and block nothing. No crawler is confirmed to read them.",
  },
  {
    whichAi: "Welche KI-Crawler dürfen das lesen?",
    allowedCount: (allowed, all) =>
      allowed === 0 ? "keiner." : allowed === all ? `alle ${all}.` : `${allowed} von ${all}:`,
    mayReadAnyway: (names) => `Gesperrt, aber ohne Gewähr, dass sie sich daran halten: ${de.list(names)}.`,
    noObjection: (names) => `Kein Widerspruch gegen das Training für ${de.list(names)}.`,
    notDecided: "Über diese URL entscheidet die Datei nicht.",
    previous: "Vorige URLs",
    next: "Nächste URLs",
    range: (first, last, all) => `${de.number(first)}–${de.number(last)} von ${de.number(all)}`,
    blockAll: "Alle sperren",
    allowAll: "Alle erlauben",
    crawler: "Crawler",
    follows: (token) => `folgt ${token}`,
    noGroup: "keine Gruppe gilt",
    source: "Quelle",
    secondHand: "Quelle, teils aus zweiter Hand",
    obeys: {
      no: "Ignoriert die robots.txt.",
      "not-always": "Ignoriert die robots.txt unter Umständen.",
      unconfirmed: "Ob er sie befolgt, ist nicht bestätigt.",
    },
    preferences: { allowed: "Kein Einwand", blocked: "Nicht trainieren" },
    assumption:
      "Googles Crawler werden so geprüft, wie Googles eigener Parser die Datei liest. Für alle anderen nehmen wir den Standard RFC 9309 an.",
    uses: {
      search: "Suche",
      "ai-input": "Grundlage für KI-Antworten",
      "ai-use": "Nutzung durch KI",
      "ai-train": "KI-Training",
      "train-ai": "KI-Training",
    },
    answers: { yes: "ja", y: "ja", no: "nein", n: "nein" },
    signalsUnread:
      "Diese Zeilen äußern einen Wunsch und sperren nichts. Von keinem Crawler ist bestätigt, dass er sie liest.",
  },
);

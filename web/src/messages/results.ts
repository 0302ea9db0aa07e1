import { de, en, translated } from "./translation";

/** The part of commonText that embed.js needs. */
export const resultText = translated(
  {
    testUrls: "Test URLs",
    urls: (count: number) => en.count(count, "URL", "URLs"),
    line: (line: number) => `line ${line}`,
    verdicts: { allowed: "Allowed", blocked: "Blocked", "out-of-scope": "Not checked", invalid: "Invalid" },
    reasons: {
      rule: "rule",
      "no-rule": "no rule",
      "no-group": "no group",
      "robots-txt": "always",
      status: "status",
      "other-origin": "other site",
      "bad-url": "no URL",
    },
    totals: {
      allowed: (count: number) => `${en.number(count)} allowed`,
      blocked: (count: number) => `${en.number(count)} blocked`,
      "out-of-scope": (count: number) => `${en.number(count)} not checked`,
      invalid: (count: number) => `${en.number(count)} invalid`,
      broken: (count: number) => en.count(count, "broken expectation", "broken expectations"),
    },
    scores: { met: "met", unmet: "not met" },
    severities: { error: "Error", warning: "Warning", info: "Note" },
    dialects: { google: "Google", rfc9309: "RFC 9309", "1994": "1994" },
    crawler: "Crawler",
    loading: "Loading the matcher…",
  },
  {
    testUrls: "Test-URLs",
    urls: (count) => de.count(count, "URL", "URLs"),
    line: (line) => `Zeile ${line}`,
    verdicts: { allowed: "Erlaubt", blocked: "Gesperrt", "out-of-scope": "Ungeprüft", invalid: "Ungültig" },
    reasons: {
      rule: "Regel",
      "no-rule": "keine Regel",
      "no-group": "keine Gruppe",
      "robots-txt": "immer",
      status: "Status",
      "other-origin": "extern",
      "bad-url": "keine URL",
    },
    totals: {
      allowed: (count) => `${de.number(count)} erlaubt`,
      blocked: (count) => `${de.number(count)} gesperrt`,
      "out-of-scope": (count) => `${de.number(count)} ungeprüft`,
      invalid: (count) => `${de.number(count)} ungültig`,
      broken: (count) => de.count(count, "Erwartung verfehlt", "Erwartungen verfehlt"),
    },
    scores: { met: "erfüllt", unmet: "nicht erfüllt" },
    severities: { error: "Fehler", warning: "Warnung", info: "Hinweis" },
    dialects: { google: "Google", rfc9309: "RFC 9309", "1994": "1994" },
    crawler: "Crawler",
    loading: "Der Tester wird geladen …",
  },
);

import type * as Go from "./operations";
import type * as Api from "./robots";

// The module's results are built field by field, so that a new field in Go is no promise by accident.

const HONOURED: Record<Go.Support, boolean | null> = { yes: true, no: false, "not-always": null, unconfirmed: null };

const ruleOf = ({ allow, pattern, line }: Go.Rule): Api.Rule => ({ allow, pattern, line });

const decisionOf = ({ verdict, reason, line }: Go.Decision): Omit<Api.Result, "url"> => ({ verdict, reason, line });

export function outlineOf({ groups, sitemaps }: Go.Parsed): Api.Outline {
  return {
    groups: groups.map(({ agents, rules }) => ({
      agents: agents.map(({ name, line }) => ({ name, line })),
      rules: rules.map(ruleOf),
    })),
    sitemaps: sitemaps.map(({ url, line }) => ({ url, line })),
  };
}

function candidateOf(candidate: Go.Candidate): Api.Candidate {
  const { length, matched, implied } = candidate;
  return { ...ruleOf(candidate), length, matched: matched.map(({ start, end }) => ({ start, end })), implied };
}

function delayOf({ seconds, line, honoured, pagesPerDay }: Go.CrawlDelay): Api.CrawlDelay {
  return { seconds, line, honoured: HONOURED[honoured], pagesPerDay };
}

export function explanationOf(url: string, explanation: Go.RoutedExplanation): Api.Explanation {
  const { path, origin, token, agentLines, candidates, wonBy, nearMisses, disagreement, crawlDelay } = explanation;
  return {
    url,
    ...decisionOf(explanation),
    token,
    agentLines,
    path,
    origin,
    candidates: candidates.map(candidateOf),
    wonBy,
    nearMisses: nearMisses.map((miss) => ({ ...ruleOf(miss), difference: miss.difference })),
    disagreement: disagreement && { ...decisionOf(disagreement), dialect: disagreement.dialect },
    crawlDelay: crawlDelay && delayOf(crawlDelay),
  };
}

export function findingOf({ code, severity, line, message, fix }: Go.Finding): Api.Finding {
  const finding = { code, severity, line, message };
  if (!fix) return finding;
  const edits = fix.edits.map((edit) => ({ line: edit.line, delete: edit.delete, insert: edit.insert }));
  return { ...finding, fix: { title: fix.title, edits, ...(fix.note && { note: fix.note }) } };
}

export function comparisonOf({ outcome, changes, truncated }: Go.Comparison): Api.Comparison {
  return {
    outcome,
    changes: changes.map(({ url, before, after }) => ({
      url,
      before: { url, ...decisionOf(before) },
      after: { url, ...decisionOf(after) },
    })),
    truncated,
  };
}

export function factsOf(crawler: Go.KnownCrawler): Api.CrawlerFacts {
  const { name, aliases, tokens, dialect, operator, purpose, ignoresStar, fallbackKnown, obeys, preference } = crawler;
  const { honoursCrawlDelay, maxCrawlDelay, source, secondHand, note } = crawler;
  return {
    ...{ name, aliases, tokens, dialect, operator, purpose, ignoresStar, fallbackKnown, obeys, preference },
    ...{ honoursCrawlDelay, maxCrawlDelay, source, secondHand, note: { en: note.en, de: note.de } },
  };
}

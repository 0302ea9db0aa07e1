import type { Verdict } from "../matcher/robots";
import type { Translated } from "../messages/translation";
import type { Project } from "../model/project/project";

export interface Sample extends Partial<Pick<Project, "crawler" | "dialect">> {
  site?: string;
  status?: number;
  /** The guide shows a column of verdicts for each. */
  crawlers?: string[];
  robots: string[];
  /** The test URLs, with the verdicts that the guide states and a test checks. */
  verdicts: Record<string, Verdict>;
}

export interface Lesson {
  id: string;
  title: Translated<string>;
  /** The first is also in the Examples menu. */
  samples: [Sample, ...Sample[]];
}

const EVERYONE = "User-agent: *";
const GROUPS = [
  EVERYONE,
  "Disallow: /images/",
  "Disallow: /internal/",
  "",
  "User-agent: Googlebot-Image",
  "Allow: /images/",
];
const COMPARED = { crawler: "Googlebot-Image", crawlers: ["Googlebot", "bingbot", "Googlebot-Image"] };
const MODERN = [EVERYONE, "Disallow: /archive/", "Allow: /archive/2007/", "Disallow: /*.pdf$"];
const AI_POLICY = [
  EVERYONE,
  "Content-Signal: search=yes, ai-train=no",
  "Disallow: /account/",
  "",
  ...["GPTBot", "ClaudeBot", "CCBot", "Google-Extended", "Applebot-Extended", "__usage_ai-training"].map(
    (token) => `User-agent: ${token}`,
  ),
  "Disallow: /",
];

/** prose.ts has the words of each. */
export const LESSONS = [
  {
    id: "location",
    title: { en: "Where the file lives", de: "Wo die Datei liegt" },
    samples: [
      {
        site: "https://www.example.com",
        robots: [EVERYONE, "Disallow: /internal/"],
        verdicts: {
          "https://www.example.com/internal/a": "blocked",
          "https://www.example.com/about": "allowed",
          "https://shop.example.com/internal/a": "out-of-scope",
        },
      },
      { status: 404, robots: [], verdicts: { "/internal/a": "allowed" } },
    ],
  },
  {
    id: "block-all",
    title: { en: "Block everything", de: "Alles sperren" },
    samples: [{ robots: [EVERYONE, "Disallow: /"], verdicts: { "/": "blocked", "/article-33.html": "blocked" } }],
  },
  {
    id: "print",
    title: { en: "Keep crawlers out of print versions", de: "Druckversionen ausschließen" },
    samples: [
      {
        robots: [EVERYONE, "Disallow: /print/"],
        verdicts: {
          "/print/article-33.html": "blocked",
          "/article-33.html": "allowed",
          "/Print/article-33.html": "allowed",
        },
      },
    ],
  },
  {
    id: "wildcards",
    title: { en: "The wildcards * and $", de: "Die Platzhalter * und $" },
    samples: [
      {
        robots: [EVERYONE, "Disallow: /*print", "Disallow: /*.pdf$"],
        verdicts: {
          "/news/33-print.html": "blocked",
          "/blueprints/": "blocked",
          "/prices.pdf": "blocked",
          "/prices.pdf?v=2": "allowed",
        },
      },
    ],
  },
  {
    id: "allow",
    title: { en: "Allow inside Disallow", de: "Allow innerhalb von Disallow" },
    samples: [
      {
        robots: [EVERYONE, "Disallow: /archive/", "Allow: /archive/2007/"],
        verdicts: { "/archive/2007/a.html": "allowed", "/archive/2008/b.html": "blocked" },
      },
    ],
  },
  {
    id: "images",
    title: { en: "Groups: a crawler follows only one", de: "Gruppen: Ein Crawler folgt nur einer" },
    samples: [
      { ...COMPARED, robots: GROUPS, verdicts: { "/internal/plan.png": "allowed", "/images/a.png": "allowed" } },
      {
        ...COMPARED,
        robots: [...GROUPS, "Disallow: /internal/"],
        verdicts: { "/internal/plan.png": "blocked", "/images/a.png": "allowed" },
      },
    ],
  },
  {
    id: "sitemap",
    title: { en: "Name your sitemap", de: "Die Sitemap angeben" },
    samples: [
      {
        robots: [EVERYONE, "Disallow: /search", "", "Sitemap: https://www.example.com/sitemap.xml"],
        verdicts: { "/sitemap.xml": "allowed", "/search?q=shoes": "blocked" },
      },
    ],
  },
  {
    id: "crawl-delay",
    title: { en: "Slow a crawler down", de: "Einen Crawler bremsen" },
    samples: [
      {
        crawler: "bingbot",
        robots: ["User-agent: bingbot", "Crawl-delay: 5", "Disallow: /search", "", EVERYONE, "Disallow: /search"],
        verdicts: { "/article-33.html": "allowed" },
      },
    ],
  },
  {
    id: "test-host",
    title: { en: "Test hosts and test folders", de: "Testsysteme und Testverzeichnisse" },
    samples: [
      {
        site: "https://www.example.com",
        robots: [EVERYONE, "Disallow: /v2"],
        verdicts: { "/v2-launch": "blocked", "/v2/index.html": "blocked", "https://test.example.com/": "out-of-scope" },
      },
    ],
  },
  {
    id: "noindex",
    title: { en: "robots.txt or noindex?", de: "robots.txt oder noindex?" },
    samples: [
      {
        robots: [EVERYONE, "Disallow: /old/", "Allow: /old/offer.html"],
        verdicts: { "/old/offer.html": "allowed", "/old/terms.html": "blocked" },
      },
    ],
  },
  {
    id: "search-console",
    title: { en: "Search Console says that a page is blocked", de: "Die Search Console meldet eine blockierte Seite" },
    samples: [
      {
        robots: [EVERYONE, "Disallow: /cart", "Disallow: /search"],
        verdicts: { "/cartoons/": "blocked", "/cart": "blocked" },
      },
      {
        robots: [EVERYONE, "Disallow: /cart$", "Disallow: /cart?", "Disallow: /cart/", "Disallow: /search"],
        verdicts: { "/cartoons/": "allowed", "/cart": "blocked", "/cart/checkout": "blocked" },
      },
      {
        robots: [EVERYONE, "Disallow: /internal/", "Allow: /internal/prices$"],
        verdicts: { "/internal/prices": "allowed", "/internal/staff": "blocked" },
      },
    ],
  },
  {
    id: "no-protection",
    title: { en: "No lock, and no place for keywords", de: "Kein Schloss und kein Platz für Keywords" },
    samples: [
      {
        robots: [EVERYONE, "Disallow: /backup.sql", "cheap shoes, buy shoes online"],
        verdicts: { "/backup.sql": "blocked", "/shoes": "allowed" },
      },
    ],
  },
  {
    id: "1994",
    title: { en: "1994 against today", de: "1994 und heute" },
    samples: [
      { dialect: "1994", robots: MODERN, verdicts: { "/archive/2007/a.html": "blocked", "/prices.pdf": "allowed" } },
      { robots: MODERN, verdicts: { "/archive/2007/a.html": "allowed", "/prices.pdf": "blocked" } },
    ],
  },
  {
    id: "ai",
    title: { en: "An AI policy", de: "Regeln für KI" },
    samples: [
      { crawler: "GPTBot", robots: AI_POLICY, verdicts: { "/article-33.html": "blocked" } },
      {
        crawler: "OAI-SearchBot",
        robots: AI_POLICY,
        verdicts: { "/article-33.html": "allowed", "/account/": "blocked" },
      },
    ],
  },
] as const satisfies Lesson[];

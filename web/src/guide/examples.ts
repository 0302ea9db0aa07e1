import { encodeText } from "../bytes/text";
import { Rows } from "../model/work/rows";
import { asExample, BLANK_WORK, type Work } from "../model/work/work";
import { LESSONS, type Lesson, type Sample } from "./lessons";

export const STARTERS: Lesson[] = [
  {
    id: "shop",
    title: { en: "A small shop", de: "Ein kleiner Shop" },
    samples: [
      {
        // The * group comes last, so that a rule typed at the end changes verdicts.
        robots: [
          "User-agent: GPTBot",
          "Disallow: /",
          "",
          "User-agent: *",
          "Disallow: /shop/",
          "Allow: /shop/offers/",
          "Disallow: /*.pdf$",
        ],
        verdicts: {
          "/shop/offers/shoes.html": "allowed",
          "/shop/cart": "blocked",
          "/files/prices.pdf": "blocked",
          "/about": "allowed",
        },
      },
    ],
  },
  {
    id: "allow-all",
    title: { en: "Allow everything", de: "Alles erlauben" },
    samples: [{ robots: ["User-agent: *", "Disallow:"], verdicts: { "/": "allowed" } }],
  },
  {
    id: "wordpress",
    title: { en: "WordPress", de: "WordPress" },
    samples: [
      {
        robots: [
          "User-agent: *",
          "Disallow: /wp-admin/",
          "Allow: /wp-admin/admin-ajax.php",
          "",
          "Sitemap: https://example.com/wp-sitemap.xml",
        ],
        verdicts: {
          "/wp-admin/options.php": "blocked",
          "/wp-admin/admin-ajax.php": "allowed",
          "/wp-content/uploads/logo.png": "allowed",
        },
      },
    ],
  },
  {
    id: "staging",
    title: { en: "A test host", de: "Ein Testsystem" },
    samples: [
      {
        site: "https://test.example.com",
        robots: ["User-agent: *", "Disallow: /"],
        verdicts: { "https://test.example.com/": "blocked", "https://www.example.com/": "out-of-scope" },
      },
    ],
  },
  {
    id: "empty",
    title: { en: "An empty file", de: "Eine leere Datei" },
    samples: [{ robots: [], verdicts: { "/": "allowed" } }],
  },
];

export function workOf({ robots, verdicts, ...settings }: Sample): Work {
  const text = robots.map((line) => `${line}\n`).join("");
  return { ...BLANK_WORK, ...settings, robots: encodeText(text), typed: Rows.ofUrls(Object.keys(verdicts)) };
}

export interface Example extends Pick<Lesson, "id" | "title"> {
  isStarter: boolean;
  work: Work;
}

export const EXAMPLES: Example[] = [...STARTERS, ...LESSONS].map((lesson) => ({
  id: lesson.id,
  title: lesson.title,
  isStarter: STARTERS.includes(lesson),
  work: asExample(workOf(lesson.samples[0])),
}));

export const FIRST_EXAMPLE = EXAMPLES[0] as Example;

import type { Translated } from "../messages/translation";

export interface GuideExercise {
  id: string;
  title: Translated<string>;
  /** Backticks mark code. */
  task: Translated<string>;
  hint: Translated<string>;
  start: string[];
  solution: string[];
  /** As the attributes of an embed. */
  attributes: Record<string, string>;
}

const EVERYONE = "User-agent: *";

/** A test holds each solution, and no start, to meet all expectations. */
export const EXERCISES: GuideExercise[] = [
  {
    id: "exercise-launch",
    title: { en: "The morning after the launch", de: "Der Morgen nach dem Relaunch" },
    task: {
      en: "The test host's file has gone live. Open the site, and keep only /checkout/ blocked.",
      de: "Die Datei des Testsystems ist live gegangen. Öffnen Sie die Website, und lassen Sie nur /checkout/ gesperrt.",
    },
    hint: {
      en: "Every path starts with /. Make the rule longer.",
      de: "Jeder Pfad beginnt mit /. Machen Sie die Regel länger.",
    },
    start: [EVERYONE, "Disallow: /"],
    solution: [EVERYONE, "Disallow: /checkout/"],
    attributes: { "must-allow": "/ /shoes.html", "must-block": "/checkout/pay" },
  },
  {
    id: "exercise-prefix",
    title: { en: "A rule that takes too much", de: "Eine Regel, die zu viel sperrt" },
    task: {
      en: "The form at /review and all below it should stay blocked, but the magazine must be crawled.",
      de: "Das Formular unter /review und alles darunter soll gesperrt bleiben, aber das Magazin muss gecrawlt werden.",
    },
    hint: {
      en: "It takes two rules: one ends with a slash, and one with $.",
      de: "Sie brauchen zwei Regeln: Eine endet mit einem Schrägstrich, eine mit $.",
    },
    start: [EVERYONE, "Disallow: /review"],
    solution: [EVERYONE, "Disallow: /review/", "Disallow: /review$"],
    attributes: { "must-allow": "/reviews/tents.html /review-2026", "must-block": "/review /review/new" },
  },
  {
    id: "exercise-assets",
    title: { en: "Let Google draw the page", de: "Google soll die Seite darstellen können" },
    task: {
      en: "Keep /system/ blocked, except for the style sheets and scripts in it.",
      de: "Lassen Sie /system/ gesperrt, bis auf die Stylesheets und Skripte darin.",
    },
    hint: {
      en: "An Allow must be at least as long as the Disallow to win, and .js is also the start of .json.",
      de: "Ein Allow gewinnt nur, wenn es mindestens so lang ist wie das Disallow, und .js ist auch der Anfang von .json.",
    },
    start: [EVERYONE, "Disallow: /system/", "Allow: /*.css"],
    solution: [EVERYONE, "Disallow: /system/", "Allow: /system/*.css", "Allow: /system/*.js$"],
    attributes: {
      "must-allow": "/system/a.css /system/b.css?v=2 /system/menu.js",
      "must-block": "/system/login /system/users.json",
    },
  },
  {
    id: "exercise-parameter",
    title: { en: "A parameter in any position", de: "Ein Parameter an jeder Stelle" },
    task: {
      en: "Block every URL with the parameter sort, wherever it stands, and no other.",
      de: "Sperren Sie jede URL mit dem Parameter sort, egal an welcher Stelle, und keine andere.",
    },
    hint: { en: "A parameter follows a ? or an &.", de: "Ein Parameter steht nach einem ? oder einem &." },
    start: [EVERYONE, "Disallow: /*?sort="],
    solution: [EVERYONE, "Disallow: /*?sort=", "Disallow: /*&sort="],
    attributes: {
      "must-block": "/shoes?p=2&sort=price /shoes?sort=price",
      "must-allow": "/shoes?p=2 /hotels?resort=alps",
    },
  },
  {
    id: "exercise-groups",
    title: { en: "Search yes, training no", de: "Suche ja, Training nein" },
    task: {
      en: "Keep GPTBot out of the whole site. Googlebot may crawl /drafts/ as well, but nobody may crawl /account/.",
      de: "Sperren Sie GPTBot von der ganzen Website aus. Googlebot darf auch /drafts/ crawlen, aber niemand /account/.",
    },
    hint: {
      en: "A crawler with a group of its own no longer follows the group for *.",
      de: "Ein Crawler mit eigener Gruppe folgt der Gruppe für * nicht mehr.",
    },
    start: [EVERYONE, "Disallow: /account/", "Disallow: /drafts/", "", "User-agent: Googlebot", "Allow: /drafts/"],
    solution: [
      EVERYONE,
      "Disallow: /account/",
      "Disallow: /drafts/",
      "",
      "User-agent: Googlebot",
      "Disallow: /account/",
      "",
      "User-agent: GPTBot",
      "Disallow: /",
    ],
    attributes: {
      v: "2",
      "must-block": "/account/",
      "must-allow": "/drafts/a",
      expect:
        "crawler: GPTBot must-block: / /news crawler: bingbot must-block: /account/me /drafts/b must-allow: /about",
      urls: "/account/ /drafts/a",
    },
  },
];

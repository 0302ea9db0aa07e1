import { signal } from "@preact/signals";
import { elementCode, escapeHtml } from "../embed/code";
import { exampleOf } from "../embed/example";
import { type Form, PLAIN_FORM } from "../embed/options";
import { directEngine } from "../engine/direct";
import { projectOf } from "../guide/examples";
import { EXERCISES } from "../guide/exercises";
import { LESSONS, type Sample } from "../guide/lessons";
import { guideText, prose } from "../guide/prose";
import type { Language } from "../matcher/robots";
import { Playground } from "../model/playground";
import type { Project } from "../model/project/project";
import { readParams } from "../state/params";
import { startMatcher } from "./matcher";

// Prints, for each language, what fills guide.html. Its embeds carry their results, so it needs no matcher to be read.

const { questions } = new Playground(directEngine(startMatcher), signal("en"));

const paragraph = (text = ""): string => `<p>${escapeHtml(text).replace(/`([^`]+)`/g, "<code>$1</code>")}</p>`;

interface Section {
  id: string;
  title: string;
  body: string;
}

async function guideIn(language: Language): Promise<Record<string, string>> {
  const t = guideText[language];
  const embed = async (project: Project, form: Partial<Form>): Promise<string> =>
    elementCode(
      await exampleOf(project, { ...PLAIN_FORM, ...form }, language, questions, new AbortController().signal),
    );
  const lessons = await Promise.all(
    LESSONS.map(async ({ id, title, samples }): Promise<Section> => {
      const embeds = await Promise.all(
        samples.map((sample: Sample) => embed(projectOf(sample), { crawlers: sample.crawlers ?? [] })),
      );
      return {
        id,
        title: title[language],
        body: prose[language][id].map((text, i) => paragraph(text) + (embeds[i] ?? "")).join(""),
      };
    }),
  );
  const exercises = await Promise.all(
    EXERCISES.map(async ({ id, title, task, hint, start, solution, attributes }): Promise<Section> => {
      const { project } = readParams(start.join("\n"), (name) => attributes[name] ?? null, /\s+/);
      const exercise = { locksUrls: true, hint: hint[language], solution: solution.join("\n") };
      return {
        id,
        title: title[language],
        body: await embed(project, { task: task[language], exercise }),
      };
    }),
  );
  const links = (all: Section[]): string =>
    `<ol>${all.map(({ id, title }) => `<li><a href="#${id}">${escapeHtml(title)}</a></li>`).join("")}</ol>`;
  const sections = (all: Section[], tag: string): string =>
    all
      .map(({ id, title, body }) => `<section id="${id}"><${tag}>${escapeHtml(title)}</${tag}>${body}</section>`)
      .join("\n");
  const other = language === "en" ? "de" : "en";
  const body = `
<header>
  <h1>${t.title}</h1>
  <a href="index.html#lang=${language}">${t.playground}</a>
  <a href="guide-${other}.html" hreflang="${other}" lang="${other}">${t.switchTo}</a>
</header>
<main>
  ${paragraph(t.intro)}
  <nav><h2>${t.contents}</h2>${links([...lessons, { id: "exercises", title: t.exercises, body: "" }])}</nav>
  ${sections(lessons, "h2")}
  <section id="exercises"><h2>${t.exercises}</h2>${paragraph(t.aboutExercises)}${sections(exercises, "h3")}</section>
</main>`;
  return { title: t.title, description: t.description, body };
}

console.log(JSON.stringify({ en: await guideIn("en"), de: await guideIn("de") }));

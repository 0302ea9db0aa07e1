import { encodeText } from "../bytes/text";
import type { Language } from "../matcher/robots";
import { Rows } from "../model/work/rows";
import { asExample, BLANK_WORK, type Work } from "../model/work/work";
import { LESSONS, type Lesson, type Sample } from "./lessons";
import { OPENING, STARTERS } from "./starters";

export function workOf({ robots, verdicts, ...settings }: Sample): Work {
  const text = robots.map((line) => `${line}\n`).join("");
  return { ...BLANK_WORK, ...settings, robots: encodeText(text), typed: Rows.ofUrls(Object.keys(verdicts)) };
}

export interface Example extends Pick<Lesson, "id" | "title"> {
  /** The lesson that it is a sample of, and its place there. */
  lesson?: { id: (typeof LESSONS)[number]["id"]; place: number };
  sampleIn(language: Language): Sample;
}

export const FIRST_EXAMPLE: Example = { id: OPENING.id, title: OPENING.title, sampleIn: () => OPENING.samples[0] };

export const EXAMPLES: Example[] = [
  FIRST_EXAMPLE,
  ...STARTERS.map(({ id, title, lines, ...sample }) => ({
    id,
    title,
    sampleIn: (language: Language) => ({
      ...sample,
      robots: lines.map((line) => (typeof line === "string" ? line : `# ${line[language]}`)),
    }),
  })),
  ...LESSONS.flatMap(({ id, title, samples }) =>
    samples.map((sample, place) => ({
      id: place === 0 ? id : `${id} ${place}`,
      title,
      lesson: { id, place },
      sampleIn: () => sample,
    })),
  ),
];

export const exampleWork = (example: Example, language: Language): Work =>
  asExample(workOf(example.sampleIn(language)));

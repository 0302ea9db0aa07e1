import { encodeText } from "../bytes/text";
import type { Language } from "../matcher/robots";
import { fileOf } from "../model/project/host";
import type { Project } from "../model/project/project";
import { projectOfText } from "../model/project/project";
import { Rows } from "../model/project/rows";
import { LESSONS, type Lesson, type Sample } from "./lessons";
import { OPENING } from "./starters";

export function projectOf({ robots, verdicts, site = "", status, crawlers: _, ...reading }: Sample): Project {
  const source = encodeText(robots.map((line) => `${line}\n`).join(""));
  const project = projectOfText(source, { site, file: fileOf(source, "example"), chosenStatus: status ?? null });
  return { ...project, ...reading, typed: Rows.ofUrls(Object.keys(verdicts)), hasExampleRows: true };
}

export interface Example extends Pick<Lesson, "id" | "title"> {
  /** The lesson that it is a sample of, and its place there. */
  lesson?: { id: (typeof LESSONS)[number]["id"]; place: number };
  sampleIn(language: Language): Sample;
}

export const FIRST_EXAMPLE: Example = { id: OPENING.id, title: OPENING.title, sampleIn: () => OPENING.samples[0] };

export const EXAMPLES: Example[] = [
  FIRST_EXAMPLE,
  ...LESSONS.flatMap(({ id, title, samples }) =>
    samples.map((sample, place) => ({
      id: place === 0 ? id : `${id} ${place}`,
      title,
      lesson: { id, place },
      sampleIn: () => sample,
    })),
  ),
];

export const exampleProject = (example: Example, language: Language): Project => projectOf(example.sampleIn(language));

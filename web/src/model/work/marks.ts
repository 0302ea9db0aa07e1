export type Expectation = "allowed" | "blocked";

/** What one crawler must find at a row's URL. */
export interface Mark {
  readonly crawler: string;
  readonly expectation: Expectation;
}

/** At most one for each crawler. */
export type Marks = readonly Mark[];

export const NO_MARKS: Marks = [];

export const isSameCrawler = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export const expectationOf = (marks: Marks, crawler: string): Expectation | undefined =>
  marks.find((mark) => isSameCrawler(mark.crawler, crawler))?.expectation;

/** A list has few kinds of marks and up to a million rows, so equal marks are one value. */
const known = new Map<string, Marks>([["[]", NO_MARKS]]);

function canonical(marks: Mark[]): Marks {
  const key = JSON.stringify(marks.sort((a, b) => (a.crawler < b.crawler ? -1 : 1)));
  if (!known.has(key)) known.set(key, marks);
  return known.get(key) as Marks;
}

/** Returns the function that gives marks this expectation, or with null takes the crawler's away. */
export function marking(crawler: string, expectation: Expectation | null): (marks: Marks) => Marks {
  const results = new Map<Marks, Marks>();
  return (marks) => {
    if (!results.has(marks)) {
      const others = marks.filter((mark) => !isSameCrawler(mark.crawler, crawler));
      results.set(marks, canonical(expectation ? [...others, { crawler, expectation }] : others));
    }
    return results.get(marks) as Marks;
  };
}

/** Where both name a crawler, `stronger` wins. */
export function mergeMarks(stronger: Marks, weaker: Marks): Marks {
  if (stronger.length === 0) return weaker;
  const added = weaker.filter(({ crawler }) => !expectationOf(stronger, crawler));
  return added.length === 0 ? stronger : canonical([...stronger, ...added]);
}

/** The crawlers that these rows name, each once. */
export function crawlersIn(rows: Iterable<{ readonly marks: Marks }>): string[] {
  const kinds = new Set<Marks>();
  for (const { marks } of rows) kinds.add(marks);
  const names = [...kinds].flat().map(({ crawler }) => crawler);
  return [...new Map(names.map((name) => [name.toLowerCase(), name])).values()];
}

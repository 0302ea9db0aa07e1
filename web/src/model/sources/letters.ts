import type { Content } from "./source";

const SAMPLE_WORDS = 8;

const known = new WeakMap<Content["blocks"], string[]>();

/** Words of a source's URLs by which the user can tell whether they chose the right encoding. None once they have. */
export function wordsToConfirm({ blocks, hasUnconfirmedLetters }: Content): string[] {
  if (!hasUnconfirmedLetters) return [];
  const words = known.get(blocks) ?? sampleOf(blocks);
  known.set(blocks, words);
  return words;
}

/** Each word has a letter that those before it lack: two encodings may agree on ü, and not on ł. */
function sampleOf(blocks: Content["blocks"]): string[] {
  const words: string[] = [];
  const isNew = (letter: string): boolean => letter > "\x7f" && !words.some((word) => word.includes(letter));
  for (const { urls } of blocks) {
    const letters = new Set(urls.match(/[^\0-\x7f]/gu));
    if (![...letters].some(isNew)) continue;
    for (const word of urls.split(/[^a-zA-Z\x80-\uffff]+/)) {
      if ([...word].some(isNew)) words.push(word);
      if (words.length === SAMPLE_WORDS) return words;
    }
  }
  return words;
}

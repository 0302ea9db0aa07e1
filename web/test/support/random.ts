/** A seeded generator, so that a failing case can be run again. */
export function seeded(seed: number) {
  let state = seed;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (choices) => choices[below(choices.length)];
  const times = (most: number, make) => Array.from({ length: below(most + 1) }, make);
  const text = (most: number, pieces: string[]) => times(most, () => pick(pieces)).join("");
  return { below, pick, times, text };
}

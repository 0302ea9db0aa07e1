export function sameItems<T>(a: ArrayLike<T>, b: ArrayLike<T>): boolean {
  return a === b || (a.length === b.length && commonEnds(a, b).prefix === a.length);
}

/** How many items two lists or texts share at the start, and of the rest, at the end. */
export function commonEnds<T>(a: ArrayLike<T>, b: ArrayLike<T>): { prefix: number; suffix: number } {
  const shorter = Math.min(a.length, b.length);
  let prefix = 0;
  let suffix = 0;
  while (prefix < shorter && a[prefix] === b[prefix]) prefix++;
  while (prefix + suffix < shorter && a[a.length - 1 - suffix] === b[b.length - 1 - suffix]) suffix++;
  return { prefix, suffix };
}

/** Shows the letters of a name, unless they could be taken for others. */
export function readable(name: string): string {
  return name.replace(/(%[c-f][\da-f](%[89ab][\da-f])+)+/gi, (escaped) => {
    const letters = new URLSearchParams(`a=${escaped}`).get("a") ?? "";
    return /^\p{L}+$/u.test(letters) ? letters : escaped;
  });
}

// Line numbers and buttons that Pygments, Chroma, Prism and others put inside a code block.
const DECORATION =
  "button, script, style, .ln, .lnt, .linenos, .lineno, .line-numbers-rows, .gutter, [aria-hidden=true], [style*='user-select'], [data-results]";

/** Unlike trimEnd, it takes only what a crawler takes for white space. */
export function withoutLastBlanks(text: string): string {
  let end = text.length;
  while (end > 0 && " \t\r\n".includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Returns the text of a bare or highlighted code block. */
export function codeIn(element: Element): string {
  // Where line numbers have a block of their own, it comes first.
  const block = [...element.querySelectorAll("pre")].at(-1) ?? element;
  const text = textOf(block.querySelector("code") ?? block);
  const isGenerated = element.hasAttribute("checksum");
  // An editor leaves non-breaking spaces behind hand-written code. In generated code, they are part of a rule.
  const lines = (isGenerated ? withoutLastBlanks(text) : text.trimEnd()).split("\n");
  // Authors start on the line below the tag. Generated code has no such line.
  if (lines[0]?.trim() === "" && !isGenerated) lines.shift();
  const indent = lines.reduce(
    (least, line) =>
      /[^ \t]/.test(line) && (isGenerated || line.trim()) ? Math.min(least, line.search(/[^ \t]/)) : least,
    Infinity,
  );
  return lines.map((line) => line.slice(indent)).join("\n");
}

function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches(DECORATION)) return "";
  // Prism fills an empty line with a line break of its own.
  if (node.localName === "br") return node.parentElement?.textContent === "\n" ? "" : "\n";
  const text = [...node.childNodes].map(textOf).join("");
  const endsLine = text.endsWith("\n") || (node.nextSibling instanceof Text && node.nextSibling.data.startsWith("\n"));
  return node.localName === "div" && !endsLine ? `${text}\n` : text;
}

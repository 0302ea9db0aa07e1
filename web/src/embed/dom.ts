export type Content = Node | string | false | null | undefined | Content[];

type Attributes = Record<string, string | number | false | undefined>;

/** embed.js has no room for Preact. */
export function make(tag: string, style: string, attributes: Attributes = {}, ...content: Content[]): HTMLElement {
  const element = document.createElement(tag);
  if (style) element.className = style;
  for (const [name, value] of Object.entries(attributes))
    if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  fill(element, content);
  return element;
}

/** Replaces what an element holds. */
export function fill(element: HTMLElement, content: Content): void {
  const flat = (part: Content): (Node | string)[] => (Array.isArray(part) ? part.flatMap(flat) : part ? [part] : []);
  element.replaceChildren(...flat(content));
}

import type { ComponentChildren } from "preact";

/** Like `join`, for parts of a page. Empty ones are left out. */
export function joined(parts: ComponentChildren[], separator: string): ComponentChildren {
  return parts.filter(Boolean).map((part, at) => [at > 0 && separator, part]);
}

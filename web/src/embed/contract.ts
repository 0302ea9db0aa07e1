/** What embed-core.js hands to embed.js, as the detail of this event on its own script element. */
export const CORE_EVENT = "robots-playground-core";

export interface Embed {
  /** Follows the element's attributes and the text of its code block. */
  update(robots: string): void;
  /** Lets go of all that runs. The reader's edits stay, in case the element comes back. */
  pause(): void;
}

export type CreateEmbed = (element: HTMLElement, root: ShadowRoot) => Embed;

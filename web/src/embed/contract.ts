import type { Language } from "../matcher/robots";

/** What embed-core.js hands to embed.js, as the detail of this event on its own script element. */
export const CORE_EVENT = "robots-playground-core";

export type FieldName = "robots" | "urls";

export interface FieldState {
  /** Null where the reader has not changed it, so that the element's own bytes count. */
  text: string | null;
  /** Null where the reader has not been in it. */
  selection: { anchor: number; head: number } | null;
}

/** How the reader has left the still view. */
export interface Handover extends Record<FieldName, FieldState> {
  /** The `data-part` that has the focus, or "". */
  focused: string;
  /** Those of "hint" and "solution" that are unfolded. */
  unfolded: string[];
  /** That of the verdict which the reader has picked, or null before they have. */
  column: number | null;
}

export interface Embed {
  /** Follows the element's attributes and the text of its code block. */
  update(robots: string, language: Language): void;
  takeOver(state: Handover): void;
  /** Lets go of all that runs. The reader's edits stay, in case the element comes back. */
  pause(): void;
}

/** The live view is drawn, or there is an excuse for it, or neither yet. */
export interface Readiness {
  isLive: boolean;
  excuse: string;
}

export type CreateEmbed = (
  element: HTMLElement,
  container: HTMLElement,
  report: (readiness: Readiness) => void,
) => Embed;

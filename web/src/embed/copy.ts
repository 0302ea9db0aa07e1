import type { Language } from "../matcher/robots";
import { embedText } from "../messages/embed";
import { make } from "./dom";

const TOLD_MS = 2500;

/** Where the browser forbids it, as on a page without HTTPS, `select` gets the text ready for the keyboard. */
export async function copyFile(text: string, button: Element, language: Language, select: () => void): Promise<void> {
  // The frame outlasts the button, whose view may give way to the live one.
  const frame = button.closest(".embed");
  const told = make("div", "toast copied", { role: "status" });
  frame?.append(told);
  try {
    await navigator.clipboard.writeText(text);
    told.textContent = embedText[language].copied;
  } catch {
    select();
    told.textContent = embedText[language].copyByKeys;
  }
  setTimeout(() => told.remove(), TOLD_MS);
}

import type { Language } from "../matcher/robots";
import { startLanguage, switchLanguage } from "../storage/language";

let language = startLanguage();

function show(chosen: Language): void {
  language = chosen;
  for (const element of [document.documentElement, ...document.querySelectorAll<HTMLElement>("robots-playground")])
    element.lang = chosen;
  document.title = document.querySelector(`h1 [lang=${chosen}]`)?.textContent ?? "";
}

const button = document.querySelector("header button") as HTMLButtonElement;
button.hidden = false;
button.addEventListener("click", () => show(switchLanguage(language)));
show(language);

import type { compareText } from "../../messages/compare";
import { shorten } from "../../ui/parts";

/** Two names in a User-agent line stand for no crawler. */
export function inWords(name: string, t: typeof compareText.en): string {
  if (name === "*") return t.anyOther;
  return name === "__usage_ai-training" ? t.trainingPreference : shorten(name, 60);
}

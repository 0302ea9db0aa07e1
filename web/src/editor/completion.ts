import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  completionStatus,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import type { CrawlerFacts } from "../matcher/robots";

const FIELDS = ["User-agent", "Disallow", "Allow", "Sitemap", "Crawl-delay"].map((label) => ({
  label,
  apply: `${label}: `,
}));

export function completion(catalogue: () => readonly CrawlerFacts[]): Extension {
  function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
    const line = state.doc.lineAt(pos);
    const [, agentField, word] = /^\s*(user-agent\s*:\s*)?([\w-]*)$/i.exec(line.text) ?? [];
    if (word === undefined || pos !== line.to || (word === "" && !explicit)) return null;
    const options = agentField ? catalogue().map(({ name, operator }) => ({ label: name, detail: operator })) : FIELDS;
    return { from: pos - word.length, options };
  }
  return [
    // With nothing selected at first, Enter still starts a new line after "Googlebot".
    autocompletion({ override: [complete], selectOnOpen: false, icons: false, interactionDelay: 0 }),
    keymap.of([{ key: "Tab", run: acceptFirst }]),
  ];
}

function acceptFirst(view: EditorView): boolean {
  if (completionStatus(view.state) !== "active") return false;
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

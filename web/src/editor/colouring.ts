import { type Line, RangeSetBuilder } from "@codemirror/state";
import { Decoration } from "@codemirror/view";
import { decorateView, linesInView } from "./mount";

// Colours are only a reading aid. What a line means is for the matcher to say.

const mark = (name: string): Decoration => Decoration.mark({ class: `token-${name}` });

const FIELDS = new Map(["user-agent", "allow", "disallow"].map((name) => [name, mark(name)]));
const [OTHER_FIELD, WILDCARD, COMMENT] = [mark("field"), mark("wildcard"), mark("comment")];

const COLOURED_CHARACTERS = 1000;

function colourLine({ text, from, to }: Line, marks: RangeSetBuilder<Decoration>): void {
  const hash = text.indexOf("#");
  const content = text.slice(0, hash < 0 ? COLOURED_CHARACTERS : Math.min(hash, COLOURED_CHARACTERS));
  const field = /^\s*([\w-]+)\s*:/.exec(content);
  if (field) {
    const [name, word = ""] = field;
    marks.add(from, from + name.length, FIELDS.get(word.toLowerCase()) ?? OTHER_FIELD);
    for (const { index, 0: special } of content.matchAll(/\*+|\$(?=\s*$)/g)) {
      marks.add(from + index, from + index + special.length, WILDCARD);
    }
  }
  if (hash >= 0) marks.add(from + hash, to, COMMENT);
}

export const colouring = decorateView((view) => {
  const marks = new RangeSetBuilder<Decoration>();
  for (const line of linesInView(view)) colourLine(line, marks);
  return marks.finish();
});

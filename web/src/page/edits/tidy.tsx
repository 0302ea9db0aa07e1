import type { VNode } from "preact";
import type { Clutter, Tidying } from "../../matcher/operations";
import { tidyText } from "../../messages/tidy";
import { useText } from "../../ui/context";

export const CLUTTER_KINDS = ["idleRules", "unreadLines", "commentedRules"] as const;

interface TidyChoicesProps {
  tidying: Tidying;
  clutter: Clutter;
  onChoose(clutter: Clutter): void;
}

/** A tick for each kind of line that can go, and what is proved of the ticked ones. */
export function TidyChoices({ tidying, clutter, onChoose }: TidyChoicesProps): VNode {
  const t = useText(tidyText);
  const kinds = CLUTTER_KINDS.filter((kind) => tidying[kind] > 0);
  const count = tidying.removed.length;
  let outcome = tidying.proved ? t.tidied(count) : t.unproved;
  if (count === 0) outcome = kinds.length > 0 ? t.noneTicked : t.nothing;
  return (
    <>
      {kinds.length > 0 && (
        <fieldset class="choices">
          <legend>{t.which}</legend>
          {kinds.map((kind) => (
            <label key={kind} class="tick">
              <input
                type="checkbox"
                checked={clutter[kind]}
                onChange={() => onChoose({ ...clutter, [kind]: !clutter[kind] })}
              />
              <span>{t.kinds[kind](tidying[kind])}</span>
              <small>{t.hints[kind]}</small>
            </label>
          ))}
        </fieldset>
      )}
      <p>{tidying.complete ? outcome : `${outcome} ${t.incomplete}`}</p>
      {tidying.may1994Differ && <p class="caveat">{t.differs1994}</p>}
    </>
  );
}

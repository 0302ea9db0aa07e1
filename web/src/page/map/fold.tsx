import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useIsPaper } from "../../ui/context";

/** A label within a line, which unfolds in its place. */
export function Fold({ label, children }: { label: string; children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false);
  if (useIsPaper()) return <span class="bundle">{label}</span>;
  return (
    <span class={isOpen ? "together unfolded" : undefined}>
      <button type="button" class="link fold bundle" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {label}
      </button>
      {isOpen && children}
    </span>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface DropdownProps {
  label: ComponentChildren;
  /** For a label that is only a sign. */
  name?: string;
  isWide?: boolean;
  /** Is drawn only while the panel is open. */
  children(close: () => void): ComponentChildren;
}

const MARGIN_PX = 8;

/** A button with a panel. Escape, a click elsewhere and tabbing out all close it. */
export function Dropdown({ label, name, isWide, children }: DropdownProps): VNode {
  const [open, setOpen] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }

  useLayoutEffect(() => {
    if (!panel.current) return;
    const { left, right, top } = panel.current.getBoundingClientRect();
    const below = innerHeight - top;
    const above = button.current?.getBoundingClientRect().top ?? 0;
    // The page does not scroll, so the panel must fit the window.
    const opensUp = below < panel.current.offsetHeight && above > below;
    panel.current.classList.toggle("up", opensUp);
    panel.current.style.maxHeight = `${(opensUp ? above : below) - MARGIN_PX}px`;
    const overhang = Math.max(right + MARGIN_PX - document.documentElement.clientWidth, 0);
    panel.current.style.left = `${-Math.min(overhang, left - MARGIN_PX)}px`;

    const listeners = new AbortController();
    const { signal } = listeners;
    for (const type of ["pointerdown", "focusin"]) {
      addEventListener(type, ({ target }) => whole.current?.contains(target as Node) || setOpen(false), { signal });
    }
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), { signal });
    return () => listeners.abort();
  }, [open]);

  return (
    <div class="dropdown" ref={whole}>
      <button
        type="button"
        class="quiet"
        ref={button}
        aria-label={name}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {label}
      </button>
      {open && (
        <div class={isWide ? "panel wide" : "panel"} ref={panel}>
          {children(close)}
        </div>
      )}
    </div>
  );
}

export function MenuItem({
  close,
  run,
  children,
}: {
  close(): void;
  run(): unknown;
  children: ComponentChildren;
}): VNode {
  const onClick = (): void => {
    close();
    run();
  };
  return (
    <button type="button" class="item" onClick={onClick}>
      {children}
    </button>
  );
}

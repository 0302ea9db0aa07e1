/**
 * A button often removes itself, as a fix does. The focus then stays in its part of the page,
 * where it would otherwise fall back to the top.
 */
export function keepFocusIn(root: HTMLElement): void {
  let last: { element: Element; part: Element } | null = null;
  root.addEventListener("focusin", ({ target }) => {
    const element = target as Element;
    const part = (target as Element).closest("[role=tabpanel], .pane");
    if (!element.closest("dialog")) last = part && { element, part };
  });
  root.addEventListener("pointerdown", ({ target }) => {
    if (!(target as Element).closest("dialog, .undo")) last = null;
  });
  new MutationObserver(() => {
    if (!last || last.element.isConnected || document.activeElement !== document.body) return;
    const editor =
      last.part.matches(".pane") && last.part.querySelector(".editor")?.shadowRoot?.querySelector(".cm-content");
    // An editor would bring up a phone's keyboard.
    if (!editor || matchMedia("(hover)").matches) ((editor || last.part) as HTMLElement).focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}

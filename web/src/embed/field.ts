import type { FieldName, FieldState } from "./contract";
import { type Content, fill, make } from "./dom";

/**
 * A pane of the still view. Its text is a real textarea, whose letters are drawn over it with their highlights.
 * The textarea stays in the document through every drawing, and so keeps its focus, selection and undo.
 */
export class Field {
  readonly #head = make("div", "pane-head");
  readonly #rows = make("div", "view");
  readonly #area: HTMLTextAreaElement;
  readonly pane: HTMLElement;
  #given = "";
  #wasEntered = false;

  constructor(name: FieldName, onInput: () => void) {
    const area = make("textarea", "", {
      "data-part": name,
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
    }) as HTMLTextAreaElement;
    const sheet = make("div", "sheet", {}, area, this.#rows);
    this.#area = area;
    this.pane = make("div", `pane ${name}`, {}, this.#head, sheet);
    area.addEventListener("focus", () => (this.#wasEntered = true));
    area.addEventListener("input", onInput);
    sheet.addEventListener("click", (event) => this.#aimAtRow(event));
  }

  get text(): string {
    return this.#area.value;
  }

  /** Counted from 0. */
  get lineOfCaret(): number {
    return this.text.slice(0, this.#area.selectionStart).split("\n").length - 1;
  }

  get isEdited(): boolean {
    return this.text !== this.#given;
  }

  /** What the reader has typed stays for as long as the element's own text does. */
  give(text: string): void {
    if (text === this.#given) return;
    this.#area.value = text;
    this.#area.setSelectionRange(0, 0);
    this.#given = text;
  }

  draw(title: string, isLocked: boolean, beside: Content, rows: Content[]): void {
    fill(this.#head, [make("b", "", {}, title), beside]);
    fill(this.#rows, rows);
    this.#area.setAttribute("aria-label", title);
    this.#area.readOnly = isLocked;
    this.#area.style.gridRow = `1 / span ${Math.max(rows.length, 1)}`;
    this.#area.scrollTop = 0;
  }

  selectAll(): void {
    this.#area.focus();
    this.#area.select();
  }

  /** Returns its state, and goes back to the element's own text. */
  handOver(): FieldState {
    const { selectionStart: start, selectionEnd: end, selectionDirection } = this.#area;
    const selection = selectionDirection === "backward" ? { anchor: end, head: start } : { anchor: start, head: end };
    const state = { text: this.isEdited ? this.text : null, selection: this.#wasEntered ? selection : null };
    this.#area.value = this.#given;
    this.#wasEntered = false;
    return state;
  }

  /** A click beside the text means its row too, and a label that wraps makes a row higher than its line. */
  #aimAtRow({ clientY, target }: MouseEvent): void {
    const area = this.#area;
    const rows = [...this.#rows.querySelectorAll(".text")];
    const found = rows.findIndex((row) => clientY < row.getBoundingClientRect().bottom);
    const aimed = found < 0 ? rows.length - 1 : found;
    const isRight =
      target === area &&
      (area.selectionStart < area.selectionEnd || Math.min(this.lineOfCaret, rows.length - 1) === aimed);
    if (isRight) return;
    const end = this.text.split("\n", aimed + 1).join("\n").length;
    area.setSelectionRange(end, end);
    this.#wasEntered = true;
    // A tap on a verdict must not bring up a phone's keyboard.
    if (!(target as Element).closest("[data-column]")) area.focus({ preventScroll: true });
  }
}

import { type ReadonlySignal, signal } from "@preact/signals";

/** All that is said of a longer file takes more time than there is between two keys. */
const LONG_FILE_BYTES = 50_000;
const PAUSE_MS = 200;

/** While a long file is being typed, only the visible verdicts keep up. Other work would delay them, and be thrown away. */
export class Typing {
  readonly #isBusy = signal(false);
  readonly isBusy: ReadonlySignal<boolean> = this.#isBusy;
  #timer: ReturnType<typeof setTimeout> | undefined;

  noteKey(source: Uint8Array): void {
    if (source.length <= LONG_FILE_BYTES) return;
    this.#isBusy.value = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.#isBusy.value = false), PAUSE_MS);
  }
}

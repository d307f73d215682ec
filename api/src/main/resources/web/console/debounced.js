import { redraw } from "./screen.js";

/** How long typing must pause, in milliseconds. */
const PAUSE = 400;

/** A text that changes as the user types, and what it was when he last paused. */
export class Debounced {
  #latest = "";
  paused = "";

  get pending() {
    return this.#latest !== this.paused;
  }

  /** @param {string} text */
  set(text) {
    if (text === this.#latest) return;
    this.#latest = text;
    setTimeout(() => {
      if (text !== this.#latest) return;
      this.paused = text;
      redraw();
    }, PAUSE);
  }
}

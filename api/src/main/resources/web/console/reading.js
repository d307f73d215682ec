import { backOff, passing, problemOf } from "./api.js";
import { redraw } from "./screen.js";

/** @import { Problem } from "./api.js" */

/** Something read from the server, and read again whenever its key changes. The old value stands meanwhile. @template T */
export class Reading {
  /** @type {T | undefined} */
  value;
  /** @type {Problem | undefined} */
  refusal;
  #wanted = "";
  #done = "";
  #busy = false;
  #times = 0;

  /** @param {() => void} [answered] Called after each try, before the page is drawn again. */
  constructor(answered) {
    this.answered = answered;
  }

  /** The next `of` reads afresh, though its key is the same. */
  expire() {
    this.#times++;
  }

  get stale() {
    return this.#wanted !== this.#done;
  }

  /** @param {unknown} key @param {() => Promise<T>} read */
  of(key, read) {
    const wanted = JSON.stringify([key, this.#times]);
    this.#wanted = wanted;
    if (this.stale && !this.#busy) this.#fetch(wanted, read);
    return this.value;
  }

  /** @param {string} key @param {() => Promise<T>} read */
  async #fetch(key, read) {
    this.#busy = true;
    try {
      this.value = await read();
      this.refusal = undefined;
      this.#done = key;
    } catch (failure) {
      if (passing(failure)) {
        await backOff(2);
      } else {
        this.value = undefined;
        this.refusal = problemOf(failure);
        this.#done = key;
      }
    }
    this.#busy = false;
    this.answered?.();
    redraw();
  }
}

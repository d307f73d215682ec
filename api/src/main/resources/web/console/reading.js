import { backOff, passing } from "./api.js";
import { redraw } from "./screen.js";

/** Something read from a game, and read again whenever its key changes. The old value stands meanwhile. @template T */
export class Reading {
  /** @type {T | undefined} */
  value;
  /** @type {Error | undefined} */
  refusal;
  #wanted = "";
  #done = "";
  #busy = false;

  get stale() {
    return this.#wanted !== this.#done;
  }

  /** @param {unknown} key @param {() => Promise<T>} read */
  of(key, read) {
    const wanted = JSON.stringify(key);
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
    } catch (/** @type {any} */ failure) {
      if (passing(failure)) {
        await backOff(2);
      } else {
        this.value = undefined;
        this.refusal = failure;
        this.#done = key;
      }
    }
    this.#busy = false;
    redraw();
  }
}

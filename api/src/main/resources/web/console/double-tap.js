/**
 * A press of a finger, a mouse's button or a key.
 * `repeats` is false for a mouse's click that the system doesn't count as a double one, and for another key.
 * @typedef {{time: number, at?: {x: number, y: number}, repeats: boolean}} Press
 */

/** The longest gap between the taps of a double tap, in milliseconds. */
const GAP = 500;

/** Nobody can answer what he sees more quickly, so such a press was meant for what was there before. */
const REACTION = 250;

/** How far apart a finger's two taps may land, in pixels. */
const SLOP = 56;

/** Tells the second tap of a double tap from a press that is meant. */
export class Presses {
  /** @type {Press | undefined} */
  #last;
  #until = 0;
  #sent = false;
  #sending = 0;

  /**
   * Whether a press is to be ignored.
   * @param {Press} press
   * @param {() => boolean} replaced Whether what the last press was made on has given way to something else.
   */
  isSecond(press, replaced) {
    const last = this.#last;
    const near =
      press.at && last?.at
        ? Math.hypot(press.at.x - last.at.x, press.at.y - last.at.y) <= SLOP
        : !press.at && !last?.at;
    const waiting = this.#sent && this.#sending > 0;
    if (last && near && press.repeats && (waiting || press.time < this.#until) && (this.#sent || replaced())) {
      // He is still tapping, and the reply may come between two of his taps.
      if (waiting) this.#until = press.time + GAP;
      return true;
    }
    this.#last = press;
    this.#until = press.time + GAP;
    this.#sent = false;
    return false;
  }

  /** The last press did something that must not be done twice. */
  counted() {
    this.#sent = true;
  }

  /** A command is on its way. Gives what is to be called when it has its answer. @param {() => number} now */
  sending(now) {
    const press = this.#last;
    this.counted();
    this.#sending++;
    return () => {
      this.#sending--;
      if (press === this.#last) this.#until = Math.max(this.#until, now() + REACTION);
    };
  }
}

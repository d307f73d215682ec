import { html } from "lit-html";

const MOST = 100;

/** The states that an editor has been in. All that is typed into one box in a row is one step. @template T */
export class Undo {
  /** @type {string[]} */
  #past = [];
  /** @type {string[]} */
  #undone = [];
  /** @type {string | undefined} */
  #present;
  /** @type {Element | null} */
  #typedIn = null;

  /** Called after each change. @param {T} value */
  note(value) {
    const text = JSON.stringify(value);
    if (text === this.#present) return;
    const box = document.activeElement?.matches("textarea, input:not([type=checkbox], [type=radio], [type=file])")
      ? document.activeElement
      : null;
    if (this.#present !== undefined && (!box || box !== this.#typedIn))
      this.#past = [...this.#past.slice(-MOST), this.#present];
    this.#typedIn = box;
    this.#present = text;
    this.#undone = [];
  }

  /** @param {string[]} from @param {string[]} to */
  #step(from, to) {
    if (this.#present !== undefined) to.push(this.#present);
    this.#present = from.pop();
    this.#typedIn = null;
    // A box keeps its text while it has the focus, and Safari's buttons don't take that.
    if (document.activeElement instanceof HTMLInputElement || document.activeElement instanceof HTMLTextAreaElement)
      document.activeElement.blur();
    return JSON.parse(this.#present ?? "null");
  }

  /** An editor's buttons. @param {(value: T) => void} restore @param {unknown} main */
  dock(restore, main) {
    return html`<div class="dock"><button ?disabled=${this.#past.length === 0} @click=${() => restore(this.#step(this.#past, this.#undone))}>Undo</button>
<button ?disabled=${this.#undone.length === 0} @click=${() => restore(this.#step(this.#undone, this.#past))}>Redo</button>${main}</div>`;
  }
}

import { onDevice, parsed } from "./storage.js";

const PREFIX = "muster.draft.";

/**
 * All the unsent work of one editor or form, as one value. A handler changes it freely. After the event it fires
 * `change` and is stored, so it outlives a reload.
 * @template T
 */
export class Draft extends EventTarget {
  /** @type {T | undefined} */
  value;
  /** @type {string | null} */
  #stored = null;
  #announced;

  /** @param {string} key */
  constructor(key) {
    super();
    this.key = key;
    this.load();
    this.#announced = this.#stored;
  }

  get text() {
    return JSON.stringify(this.value) ?? null;
  }

  /** Takes up what another tab has written, and says whether there was any. A tab that has changed nothing never writes. */
  load() {
    const stored = onDevice.get(PREFIX + this.key);
    if (stored === this.#stored || this.text !== this.#stored) return false;
    const was = this.#stored;
    this.value = parsed(stored);
    this.#stored = this.text;
    return this.#stored !== was;
  }

  /** Says whether it had changed. A listener may change the value again. */
  announce() {
    const changed = this.text !== this.#announced;
    for (let { text } = this; changed && text !== this.#announced; text = this.text) {
      this.#announced = text;
      this.dispatchEvent(new Event("change"));
    }
    return changed;
  }

  save() {
    const { text } = this;
    if (text !== this.#announced) console.error(`Drawing changed the draft ${this.key}.`);
    if (text === this.#stored) return;
    onDevice.set(PREFIX + this.key, text);
    this.#stored = text;
  }
}

/** Those that this tab has opened. @type {Map<string, Draft<unknown>>} */
export const drafts = new Map();

/** @template T @param {string} key */
export function draft(key) {
  if (!drafts.has(key)) drafts.set(key, new Draft(key));
  return /** @type {Draft<T>} */ (drafts.get(key));
}

/** Every stored draft whose key starts so. @template T @param {string} start @returns {Draft<T>[]} */
export const draftsUnder = (start) =>
  onDevice.keys().flatMap((key) => (key.startsWith(PREFIX + start) ? draft(key.slice(PREFIX.length)) : []));

/** Gives up what an earlier release kept under this key. @template T @param {string} key @returns {T | undefined} */
export function takeFormer(key) {
  const text = onDevice.get(PREFIX + key);
  if (text !== null) onDevice.set(PREFIX + key, null);
  return parsed(text);
}

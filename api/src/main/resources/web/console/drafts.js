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

  /** Takes up what another tab has written. A tab that has changed nothing never writes. */
  load() {
    const stored = localStorage.getItem(PREFIX + this.key);
    if (stored === this.#stored || this.text !== this.#stored) return;
    this.value = JSON.parse(stored ?? "null") ?? undefined;
    this.#stored = this.text;
  }

  /** A listener may change the value again. */
  announce() {
    for (let { text } = this; text !== this.#announced; text = this.text) {
      this.#announced = text;
      this.dispatchEvent(new Event("change"));
    }
  }

  save() {
    const { text } = this;
    if (text !== this.#announced) console.error(`Drawing changed the draft ${this.key}.`);
    if (text === this.#stored) return;
    if (text === null) localStorage.removeItem(PREFIX + this.key);
    else localStorage.setItem(PREFIX + this.key, text);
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
  Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX + start) ? draft(key.slice(PREFIX.length)) : []));

/** Gives up what an earlier release kept under this key. @template T @param {string} key @returns {T | undefined} */
export function takeFormer(key) {
  const text = localStorage.getItem(PREFIX + key);
  localStorage.removeItem(PREFIX + key);
  return JSON.parse(text ?? "null") ?? undefined;
}

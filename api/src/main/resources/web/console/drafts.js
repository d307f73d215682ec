const PREFIX = "muster.draft.";

/** Unsent work. Change its value freely: it is stored whenever the page is drawn, and so outlives a reload. */
export class Draft {
  /** Undefined if there is none. @type {any} */
  value;
  /** @type {string | null} */
  #stored = null;

  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  get text() {
    return JSON.stringify(this.value) ?? null;
  }

  /** Takes up what another tab has written. A tab that has changed nothing never writes. */
  load() {
    const stored = localStorage.getItem(PREFIX + this.key);
    if (stored !== this.#stored && this.text === this.#stored) {
      this.value = JSON.parse(stored ?? "null") ?? undefined;
      this.#stored = this.text;
    }
    return this;
  }

  save() {
    const { text } = this;
    if (text === this.#stored) return;
    if (text === null) localStorage.removeItem(PREFIX + this.key);
    else localStorage.setItem(PREFIX + this.key, text);
    this.#stored = text;
  }
}

/** @type {Map<string, Draft>} */
const open = new Map();

/** @param {string} key */
export function draft(key) {
  const known = open.get(key) ?? new Draft(key);
  open.set(key, known);
  return known.load();
}

export function saveDrafts() {
  for (const one of open.values()) one.save();
}

/** One of the browser's stores. What it refuses is held in memory, so that the page goes on working and can say so. */
export class Store {
  /** Null stands for a key that is to be removed. @type {Map<string, string | null>} */
  #unstored = new Map();
  #open;

  /** @param {() => Storage} open It throws in a browser that blocks site data. */
  constructor(open) {
    this.#open = open;
  }

  /** Whether it holds anything that a reload would lose. */
  get failing() {
    return [...this.#unstored.values()].some((text) => text !== null);
  }

  /** @template T @param {(storage: Storage) => T} use */
  #trying(use) {
    try {
      return use(this.#open());
    } catch {
      return undefined;
    }
  }

  /** @param {string} key */
  get(key) {
    return (
      (this.#unstored.has(key) ? this.#unstored.get(key) : this.#trying((storage) => storage.getItem(key))) ?? null
    );
  }

  /** @param {string} key @param {string | null} text Null removes it. */
  set(key, text) {
    this.#unstored.set(key, text);
    this.retry();
  }

  keys() {
    const all = new Set([...(this.#trying(Object.keys) ?? []), ...this.#unstored.keys()]);
    return [...all].filter((key) => this.#unstored.get(key) !== null);
  }

  /** There may be room by now for what was refused. */
  retry() {
    for (const [key, text] of this.#unstored)
      this.#trying((storage) => {
        if (text === null) storage.removeItem(key);
        else storage.setItem(key, text);
        this.#unstored.delete(key);
      });
  }
}

export const onDevice = new Store(() => localStorage);

/** It outlives a reload and a discarded tab, and has its own room. */
export const inTab = new Store(() => sessionStorage);

export const stores = [onDevice, inTab];

/** What is stored may have been damaged. @template T @param {string | null} text @returns {T | undefined} */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @import { Entry, Game } from "../game/game.js" */

const PAGE = 100;

/** @typedef {(entry: Entry) => unknown} Measure What stays the same all through a turn, a round or a year. */

/** @type {Record<string, Record<string, Measure>>} */
export const MEASURES = {
  campaigns: { round: ({ when }) => `${when.year} ${when.round}`, year: ({ when }) => when.year },
  battles: { turn: ({ when }) => when.turn },
};

/** A game's log as this seat knows it, read a page at a time. */
export class Chronicle {
  /** @type {Map<number, Promise<Entry[]>>} */
  #pages = new Map();
  #head = 0;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {number} n @returns {Promise<Entry>} */
  async entry(n) {
    const head = this.game.view?.head ?? 0;
    // A new entry may have voided old ones.
    if (head !== this.#head || this.#pages.size > 50) this.#pages.clear();
    this.#head = head;
    const after = n - 1 - ((n - 1) % PAGE);
    const page = this.#pages.get(after) ?? this.game.read("/log", { after, limit: PAGE }).then((log) => log.entries);
    this.#pages.set(after, page);
    page.catch(() => this.#pages.delete(after));
    return (await page)[n - 1 - after];
  }

  /** @param {number} n @param {number} reach */
  around(n, reach) {
    const [first, last] = [Math.max(1, n - reach), Math.min(this.game.view?.head ?? n, n + reach)];
    return Promise.all(Array.from({ length: last - first + 1 }, (_, index) => this.entry(first + index)));
  }

  /**
   * The first entry of the next stretch, or going back, of the one that holds the entry before.
   * @param {number} from
   * @param {1 | -1} way
   * @param {Measure} measure
   */
  async stride(from, way, measure) {
    const head = this.game.view?.head ?? from;
    let n = Math.max(1, way > 0 ? from : from - 1);
    const stretch = measure(await this.entry(n));
    while (n + way >= 1 && n + way <= head && measure(await this.entry(n + way)) === stretch) n += way;
    return way > 0 ? Math.min(head, n + 1) : n;
  }
}

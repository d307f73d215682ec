/** @import { Entry, Game } from "../game/game.js" */

const PAGE = 100;

/** @typedef {(entry: Entry) => unknown} Measure What stays the same all through a turn, a round or a year. */

/** @type {Record<string, Record<string, Measure>>} */
export const MEASURES = {
  campaigns: { round: ({ when }) => `${when.year} ${when.round}`, year: ({ when }) => when.year },
  battles: { turn: ({ when }) => when.turn },
};

/** A game's log as this seat knows it, read a page at a time. @param {Game} game */
export function chronicleOf(game) {
  /** @type {Map<number, Promise<Entry[]>>} */
  const pages = new Map();
  let readAt = 0;

  /** @param {number} n @returns {Promise<Entry>} */
  async function entry(n) {
    const head = game.view?.head ?? 0;
    // A new entry may have voided old ones.
    if (head !== readAt || pages.size > 50) pages.clear();
    readAt = head;
    const after = n - 1 - ((n - 1) % PAGE);
    const page = pages.get(after) ?? game.read("/log", { after, limit: PAGE }).then((log) => log.entries);
    pages.set(after, page);
    page.catch(() => pages.delete(after));
    return (await page)[n - 1 - after];
  }

  /** @param {number} n @param {number} reach */
  function around(n, reach) {
    const [first, last] = [Math.max(1, n - reach), Math.min(game.view?.head ?? n, n + reach)];
    return Promise.all(Array.from({ length: last - first + 1 }, (_, index) => entry(first + index)));
  }

  /**
   * The first entry of the next stretch, or going back, of the one that holds the entry before.
   * @param {number} from
   * @param {1 | -1} way
   * @param {Measure} measure
   */
  async function stride(from, way, measure) {
    const head = game.view?.head ?? from;
    let n = Math.max(1, way > 0 ? from : from - 1);
    const stretch = measure(await entry(n));
    while (n + way >= 1 && n + way <= head && measure(await entry(n + way)) === stretch) n += way;
    return way > 0 ? Math.min(head, n + 1) : n;
  }
  return { around, stride };
}

/** @import { BattleEvent, CampaignEvent } from "muster-api" */
/** @import { Entry, Game } from "./game.js" */
/** @typedef {CampaignEvent | BattleEvent} GameEvent */

/**
 * The events of one type in these entries.
 * @template {GameEvent["type"]} Type
 * @param {Entry[] | undefined} entries
 * @param {Type} type
 */
export const eventsOf = (entries, type) =>
  /** @type {Extract<GameEvent, {type: Type}>[]} */ (
    (entries ?? []).flatMap((entry) => entry.events.filter((event) => event.type === type))
  );

/** What has been read of each game, by type, and through which entry. @type {WeakMap<Game, Map<string, {found: Entry[], through: number}>>} */
const known = new WeakMap();

/**
 * Every entry of a game that has an event of this type. Only those since the last call are fetched.
 * @param {Game} game
 * @param {string} type
 * @returns {Promise<Entry[]>}
 */
export async function entriesWith(game, type) {
  const byType = known.get(game) ?? new Map();
  known.set(game, byType);
  /** @type {{found: Entry[], through: number}} */
  let { found, through } = byType.get(type) ?? { found: [], through: 0 };
  let seen = through;
  for (;;) {
    const { entries, head } = await game.read("/log", { type: `${type},Rewound`, limit: 1000, after: through });
    // A rewind changes how the entries before it are shown, and a restore from a backup may have shortened the log.
    const back = head < seen ? 0 : Math.min(seen, ...eventsOf(entries, "Rewound").map((event) => event.to));
    if (back < seen) {
      found = found.filter((entry) => entry.n <= back);
      seen = through = back;
      continue;
    }
    found = [...found, ...entries.filter((entry) => entry.events.some((event) => event.type === type))];
    through = entries.length < 1000 ? head : entries[999].n;
    if (through === head) break;
  }
  byType.set(type, { found, through });
  return found;
}

/** The same, kept up with the game. There are none until they have been read. @param {Game} game @param {GameEvent["type"]} type */
export const entriesSoFar = (game, type) => game.reading(type, game.view?.head, () => entriesWith(game, type)).value;

/** The game's own entry that a cursor of the news has reached. @param {unknown} cursor */
export const entryOf = (cursor) => Number.parseInt(String(cursor), 10);

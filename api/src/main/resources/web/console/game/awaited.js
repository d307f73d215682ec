import { listed } from "../words.js";

/** @import { Awaited } from "muster-api" */
/** @import { Names } from "../names.js" */
/** @import { View } from "./game.js" */

/**
 * One sentence for each thing that is awaited, with everyone who is awaited for it. The reader's own come first.
 * @param {Awaited[]} items Of the view's `awaited`.
 * @param {View} view
 * @param {Pick<Names, "who">} names
 */
export function awaitedSentences(items, view, names) {
  /** @type {Map<string, {what: string, seats: Set<string>}>} */
  const groups = new Map();
  for (const { seat, what, battle } of items) {
    const key = `${what} ${battle}`;
    groups.set(key, { what, seats: new Set(groups.get(key)?.seats).add(seat) });
  }
  const who = (/** @type {string} */ seat) =>
    seat === "umpire" ? `the umpire${seat === view.seat ? " (you)" : ""}` : names.who(seat, view);
  return [...groups.values()]
    .sort((one, other) => Number(other.seats.has(view.seat)) - Number(one.seats.has(view.seat)))
    .map(({ what, seats }) => `Waiting for ${listed([...seats].map(who))} to ${what}.`);
}

/** What play doesn't wait for. A seat's own such items are on its to-do list, with their buttons. @param {View} view */
export const asides = (view) => view.awaited.filter((item) => !item.blocking && item.seat !== view.seat);

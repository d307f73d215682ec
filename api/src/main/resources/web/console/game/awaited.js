import { listed } from "../words.js";

/** @import { Awaited } from "muster-api" */
/** @import { Names } from "../names.js" */
/** @import { View } from "./game.js" */

/** So many names fit on a line or two. */
const FEW = 3;

/** The same for all who are awaited for one thing. @param {Awaited} item */
const matter = ({ what, battle }) => `${what} ${battle}`;

/**
 * One sentence for each thing that is awaited, with everyone who is awaited for it. The reader's own come first, and then
 * those that name him.
 * @param {Awaited[]} items Of the view's `awaited`.
 * @param {View} view
 * @param {Pick<Names, "who" | "seat">} names
 */
export function awaitedSentences(items, view, names) {
  /** @type {Map<string, {what: string, seats: Set<string>}>} */
  const groups = new Map();
  for (const item of items) {
    const key = matter(item);
    groups.set(key, { what: item.what, seats: new Set(groups.get(key)?.seats).add(item.seat) });
  }
  const who = (/** @type {string} */ seat) =>
    seat === "umpire" ? `the umpire${seat === view.seat ? " (you)" : ""}` : names.who(seat, view);
  const playing = "countries" in view ? view.countries.filter(({ out, bot, neutral }) => !(out || bot || neutral)) : [];
  const named = (/** @type {Set<string>} */ seats) =>
    seats.size > FEW && seats.size === playing.length && playing.every(({ id }) => seats.has(id))
      ? `everyone${seats.has(view.seat) ? " (you too)" : ""}`
      : listed([...seats].map(who));
  const concern = (/** @type {{what: string, seats: Set<string>}} */ { what, seats }) =>
    seats.has(view.seat) ? 2 : Number(what.includes(names.seat(view.seat)));
  return [...groups.values()]
    .sort((one, other) => concern(other) - concern(one))
    .map(({ what, seats }) => `Waiting for ${named(seats)} to ${what}.`);
}

/**
 * What play doesn't wait for. A seat's own such items are on its to-do list, with their buttons. Those that it shares are
 * left out too, or it would read that only its opponent is to fight their battle.
 * @param {View} view
 */
export function asides(view) {
  const own = new Set(view.awaited.filter(({ seat }) => seat === view.seat).map(matter));
  return view.awaited.filter((item) => !item.blocking && !own.has(matter(item)));
}

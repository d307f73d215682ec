import { asRecord } from "./json.js";
import { Names } from "./names.js";
import { rootOf } from "./routes.js";
import { inTab, onDevice, parsed, stores } from "./storage.js";
import { spoken } from "./words.js";

/** @import { View } from "./game/game.js" */
/**
 * What this device holds of a game. A `curtain` names the player who has yet to take the phone, and `handovers` counts
 * the curtains so far. A token lies under its seat, and a key under "seat/person". `guests` has each guest's battle.
 * @typedef {{games: string, name: string, tokens: Record<string, string>, names?: Record<string, string>, guests?: Record<string, string>, chair: Chair}} Held
 * @typedef {{seat: string, curtain?: string, handovers?: number}} Chair
 */

/** @template T @param {string} key @returns {T | undefined} */
export const recall = (key, store = onDevice) => parsed(store.get(`muster.${key}`));

/** @param {string} key @param {unknown} value Undefined forgets it. */
export const remember = (key, value, store = onDevice) => store.set(`muster.${key}`, JSON.stringify(value) ?? null);

/** @returns {Record<string, Held>} */
export const heldGames = () => recall("games") ?? {};

/** @param {string} id @returns {Held | undefined} */
export const held = (id) => new Map(Object.entries(heldGames())).get(rootOf(id));

/** Fires `change` when this tab changes the seats that the device holds, or who sits in them. */
export const keyring = new EventTarget();

/** @param {string} id @param {Held | undefined} game */
function hold(id, game) {
  remember("games", { ...heldGames(), [rootOf(id)]: game });
  keyring.dispatchEvent(new Event("change"));
}

/** @param {string} holder A seat, or a key to one. */
export const seatOf = (holder) => holder.split("/")[0];

/**
 * Gives what the token is held under.
 * @param {string} games
 * @param {View} view
 * @param {string} seat
 * @param {string} token
 * @param {string} [person] The name on a key.
 */
export function keepToken(games, view, seat, token, person) {
  const holder = person ? `${seat}/${person}` : seat;
  const known = held(view.id) ?? { games, name: view.name, tokens: {}, chair: { seat: holder } };
  const name = new Names(view).seat(seat);
  hold(view.id, {
    ...known,
    names: { ...known.names, [holder]: person ? `${person} (${name})` : name },
    guests: { ...known.guests, ...(person && { [holder]: view.id === rootOf(view.id) ? "" : view.id }) },
    tokens: { ...known.tokens, [holder]: token },
  });
  return holder;
}

/** @param {string} id @param {string} seat */
export const seatName = (id, seat) => held(id)?.names?.[seat] ?? spoken(seat);

/** @param {string} id @param {string} seat */
export function forgetSeat(id, seat) {
  const known = held(id);
  const tokens = Object.fromEntries(Object.entries(known?.tokens ?? {}).filter(([other]) => other !== seat));
  const [next] = Object.keys(tokens);
  if (!known || next === undefined) return hold(id, undefined);
  hold(id, { ...known, tokens });
  drawCurtain(id, next);
}

/** @param {string} id */
export function forgetGame(id) {
  hold(id, undefined);
  remember("founded", { ...asRecord(recall("founded")), [rootOf(id)]: undefined });
  for (const store of stores)
    for (const key of store.keys())
      if (key.startsWith("muster.") && key.includes(`.${rootOf(id)}`)) store.set(key, null);
}

/**
 * The seat isn't in the address, where Back would bring up the last player's secrets. Each tab has its own.
 * @param {string} id
 * @returns {Chair | undefined}
 */
export function chairAt(id) {
  /** @type {Chair | undefined} */
  const own = recall(`chair.${rootOf(id)}`, inTab);
  const known = held(id);
  // A tab that slept through a hand-over must not wake with the last player's view.
  return own && known?.tokens[own.seat] && own.handovers === known.chair.handovers ? own : known?.chair;
}

/** @param {string} id @param {Chair} given */
export function sit(id, given) {
  const known = held(id);
  const chair = { handovers: known?.chair.handovers, ...given };
  remember(`chair.${rootOf(id)}`, chair, inTab);
  if (known) hold(id, { ...known, chair });
}

/** Covers that game in every tab. @param {string} id @param {string} seat */
export const drawCurtain = (id, seat) =>
  sit(id, { seat, curtain: seatName(id, seat), handovers: (held(id)?.chair.handovers ?? 0) + 1 });

/** Takes a seat by its link, which is no way round the curtain. @param {string} id @param {string} seat */
export function sitByLink(id, seat) {
  const chair = held(id)?.chair;
  if (chair && (chair.curtain || chair.seat !== seat)) drawCurtain(id, seat);
  else sit(id, { seat });
}

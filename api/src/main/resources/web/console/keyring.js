import { rootOf } from "./routes.js";

/**
 * What this device holds of a game. A `curtain` names the player who has yet to take the phone.
 * @typedef {{games: string, name: string, tokens: Record<string, string>, chair: Chair}} Held
 * @typedef {{seat: string, curtain?: string}} Chair
 */

/** @param {string} key @returns {any} */
export function recall(key, storage = localStorage) {
  try {
    return JSON.parse(storage.getItem(`muster.${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {unknown} value Undefined forgets it. */
export function remember(key, value, storage = localStorage) {
  if (value === undefined) storage.removeItem(`muster.${key}`);
  else storage.setItem(`muster.${key}`, JSON.stringify(value));
}

/** @returns {Record<string, Held>} */
export const heldGames = () => recall("games") ?? {};

/** @param {string} id @returns {Held | undefined} */
export const held = (id) => new Map(Object.entries(heldGames())).get(rootOf(id));

/** @param {string} id @param {Held | undefined} game */
const hold = (id, game) => remember("games", { ...heldGames(), [rootOf(id)]: game });

/** @param {string} games @param {string} id @param {string} name @param {string} seat @param {string} token */
export function keepToken(games, id, name, seat, token) {
  const known = held(id) ?? { games, name, tokens: {}, chair: { seat } };
  hold(id, { ...known, tokens: { ...known.tokens, [seat]: token } });
}

/** @param {string} id */
export function forgetGame(id) {
  hold(id, undefined);
  remember("founded", { ...recall("founded"), [rootOf(id)]: undefined });
  for (const key of Object.keys(localStorage))
    if (key.startsWith(`muster.outbox.${rootOf(id)}`)) localStorage.removeItem(key);
}

/**
 * The seat isn't in the address, where Back would bring up the last player's secrets. Each tab has its own.
 * @param {string} id
 * @returns {Chair | undefined}
 */
export function chairAt(id) {
  const own = recall(`chair.${rootOf(id)}`, sessionStorage);
  return own && held(id)?.tokens[own.seat] ? own : held(id)?.chair;
}

/** @param {string} id @param {Chair} chair */
export function sit(id, chair) {
  const known = held(id);
  remember(`chair.${rootOf(id)}`, chair, sessionStorage);
  if (known) hold(id, { ...known, chair });
}

/** A curtain drawn in one tab covers that game in all the others. @param {() => void} then */
export function followCurtains(then) {
  addEventListener("storage", ({ key, newValue }) => {
    /** @type {Record<string, Held>} */
    const games = key === "muster.games" ? JSON.parse(newValue ?? "{}") : {};
    for (const [id, { chair }] of Object.entries(games).filter(([, game]) => game.chair.curtain)) {
      remember(`chair.${id}`, chair, sessionStorage);
      then();
    }
  });
}

import { call } from "../api.js";
import { eventsOf } from "./log.js";

/** @import { GamePath } from "../routes.js" */
/** @import { View } from "./game.js" */

/**
 * By seat, the name under which a member took it, as the log has it. A guest's claim has no name.
 * @param {GamePath} path
 * @param {string} token
 * @param {View} view
 */
export async function seatTakers(path, token, view) {
  /** @type {Map<string, string>} */
  const takers = new Map();
  const claimed = view.seats.flatMap((seat) => (seat.claimed ? seat.id : []));
  if (claimed.length === 0) return takers;
  const query = { type: "SeatTaken,SeatClaimed", before: view.head + 1, limit: 1000 };
  for (const entry of (await call(`${path}/log`, token, { query })).entries) {
    for (const { seat } of eventsOf([entry], "SeatClaimed")) takers.delete(seat);
    for (const { seat, person } of eventsOf([entry], "SeatTaken")) if (claimed.includes(seat)) takers.set(seat, person);
  }
  return takers;
}

import { forgetGame, heldGames, recall, remember } from "../keyring.js";

/** An `organiser` is the member who made it, if the host didn't. @typedef {{tokens: Record<string, string>, links: Record<string, string>, warnings?: string[], organiser?: string}} Founded */

/** @returns {string | undefined} */
export const hostKey = () => recall("host");

/** The links of the games made on this device, which the server tells only once. @returns {Record<string, Founded>} */
export const foundedGames = () => recall("founded") ?? {};

/** @param {string} id @param {Founded | undefined} game */
export const keepFounded = (id, game) => remember("founded", { ...foundedGames(), [id]: game });

/** @param {string} id */
export function forgetFounded(id) {
  keepFounded(id, undefined);
  remember(`invitation.${id}`, undefined);
}

/** Removes the links of the games that a member made, and the set-ups that are his. @param {string | undefined} member */
export function forgetOrganiser(member) {
  for (const [id, { organiser }] of Object.entries(foundedGames())) {
    if (organiser !== member) continue;
    forgetFounded(id);
    if (!heldGames()[id]) forgetGame(id);
  }
  if (hostKey()) return;
  for (const key of ["draft.campaigns", "draft.battles", "columns"]) remember(key, undefined);
}

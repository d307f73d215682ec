import { call } from "../api.js";
import { recall, remember } from "../keyring.js";
import { href } from "../routes.js";
import { say } from "../screen.js";

/** @import { Games } from "../routes.js" */
/** @typedef {{tokens: Record<string, string>, links: Record<string, string>, warnings?: string[]}} Founded */

/** @returns {string | undefined} */
export const hostKey = () => recall("host");

/** The links of the games made on this device, which the server tells only once. @returns {Record<string, Founded>} */
export const foundedGames = () => recall("founded") ?? {};

/**
 * Makes or imports a game, and goes to its links.
 * @param {Games | "imports"} route
 * @param {unknown} body
 */
export async function found(route, body) {
  const { id, kind, tokens, links, warnings } = await call(`v1/${route}`, hostKey(), { body });
  remember("founded", { ...foundedGames(), [id]: { tokens, links, warnings } });
  say("");
  location.hash = href(`${kind}s`, id, "links");
}

/** @param {string} [title] */
export const pageTitle = (title) => {
  document.title = title ? `${title} · Muster` : "Muster";
};

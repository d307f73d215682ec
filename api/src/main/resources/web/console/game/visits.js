import { href } from "../routes.js";

/** @import { Game } from "./game.js" */
/** @import { Games } from "../routes.js" */

/**
 * What to do once another game's page has opened. It isn't in the address, so no link can cause it.
 * @type {{id: string, use: (game: Game) => void} | undefined}
 */
let intended;

/**
 * Does something in a game, going to its page first if it is another.
 * @param {Game} from
 * @param {Games} games
 * @param {string} id
 * @param {(game: Game) => void} use
 */
export function withGame(from, games, id, use) {
  if (from.id === id) return use(from);
  intended = { id, use };
  location.hash = href(games, id);
}

/** Says whether anything was waiting for this game. @param {Game} game */
export function arriveAt(game) {
  const waiting = intended?.id === game.id ? intended : undefined;
  intended = undefined;
  waiting?.use(game);
  return waiting !== undefined;
}

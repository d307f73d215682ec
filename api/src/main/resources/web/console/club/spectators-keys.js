import { call } from "../api.js";
import { seatPath } from "../game/seats.js";

/** @import { Game } from "../game/game.js" */

/** @param {Game} game */
export const keysPath = (game) => /** @type {const} */ (`${seatPath(game.path, "spectator")}/keys`);

/** It is the reading that the umpire's card of keys draws, so each card follows what the other does. @param {Game} game */
export const spectatorsKeys = (game) =>
  game.seat === "umpire" && game.main
    ? game.reading("keys spectator", "", () => call(keysPath(game), game.token))
    : undefined;

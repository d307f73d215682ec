import { html, nothing } from "lit-html";
import { hint } from "../markup.js";
import { rootOf } from "../routes.js";
import { managerToken } from "../start/host.js";
import { atomRow } from "./atom.js";
import { webhookRow } from "./feed-webhook.js";
import { listingRow } from "./listing.js";

/** @import { Game } from "../game/game.js" */

/** The umpire's token. With no umpire, it is that of the host or of whoever may have created the game. @param {Game} game */
function publisherOf(game) {
  if (game.view?.umpire !== "none") return game.seat === "umpire" && game.main ? game.token : undefined;
  return managerToken();
}

/** The Desk's card for all that shows a game to people with no seat in it. @param {Game} game */
export function publishing(game) {
  if (game.id !== rootOf(game.id)) return nothing;
  const token = publisherOf(game);
  const rows = [listingRow(game, token), token ? webhookRow(game, token) : nothing, atomRow(game)];
  if (rows.every((row) => row === nothing)) return nothing;
  return html`<section class="card publishing"><h2>Publishing</h2>
    ${hint("These show only what a spectator may know.")}<ul class="rows">${rows}</ul></section>`;
}

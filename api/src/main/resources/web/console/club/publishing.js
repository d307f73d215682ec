import { html, nothing } from "lit-html";
import { rootOf } from "../routes.js";
import { listingRow } from "./listing.js";

/** @import { Game } from "../game/game.js" */

/** The Desk's card for all that shows a game to people with no seat in it. @param {Game} game */
export function publishing(game) {
  if (game.games !== "campaigns" || game.id !== rootOf(game.id) || game.seat !== "umpire" || !game.main) return nothing;
  return html`<section class="card publishing"><h2>Publishing</h2><ul class="rows">${listingRow(game)}</ul></section>`;
}

import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { button, hint } from "../markup.js";
import { confirmed } from "../screen.js";

/** @import { Game } from "../game/game.js" */

/** Whether the club's page shows this campaign. @param {Game} game */
export function listingRow(game) {
  const path = /** @type {const} */ (`v1/campaigns/${game.id}/listing`);
  const listing = game.reading("listing", game.view?.head, () => call(path, game.token));
  if (!listing.value) return nothing;
  const change = (/** @type {"PUT" | "DELETE"} */ method) => () =>
    call(path, game.token, { method }).then(() => listing.expire());
  const list = confirmed(
    "List in the club",
    "Anyone who can reach this server will see the campaign, with no link or password: its map, its gazette, its battle reports and the players' names. Secrets stay hidden from them until their year ends.",
    change("PUT"),
  );
  const unlist = confirmed(
    "Take off the club's page",
    "The club's link stops working at once, and this campaign no longer counts in the members' records.",
    change("DELETE"),
  );
  const { listed } = listing.value;
  return html`<li><div class="line"><span><a href="#/club">The club</a> <small>${listed ? "listed" : "not listed"}</small></span>
    <span class="buttons">${listed ? button("Unlist", unlist, "small") : button("List in the club", list, "small")}</span></div>
    ${hint(listed ? "Anyone who can reach this server sees it as a spectator." : "Only people with a link can see it.")}</li>`;
}

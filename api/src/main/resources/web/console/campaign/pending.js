import { html } from "lit-html";
import { act } from "../game/acting.js";
import { button, listCard } from "../markup.js";

/** @import { Game } from "../game/game.js" */
/** @import { ViewOfCampaign } from "muster-api" */

/** The umpire edits, and with none the players propose it. @param {Game} game */
export const mayEdit = (game) =>
  Boolean(game.action("amend") ?? (game.view?.umpire === "none" && game.action("propose")));

/** What waits for the next round or year. @param {Game} game @param {ViewOfCampaign} view */
export function pendingCard(game, view) {
  const amend = game.action("amend");
  const withdraw = (/** @type {number} */ change) =>
    amend && act(game, amend, { change: { type: "cancel-change", change } });
  const rows = view.pendingChanges.map(
    ({ id, due, what }) => html`<li class="line"><span><b>From the next ${due}:</b> ${what}</span>
${button(amend && "Withdraw", () => withdraw(id), "small")}</li>`,
  );
  return listCard("Changes to come", rows);
}

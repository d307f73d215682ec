import { html, nothing } from "lit-html";
import { act } from "../game/acting.js";

/** @import { Game } from "../game/game.js" */
/** @import { CampaignPendingChange, ViewOfCampaign } from "muster-api" */

/** The umpire edits, and with none the players propose it. @param {Game} game */
export const mayEdit = (game) =>
  Boolean(game.action("amend") ?? (game.view?.umpire === "none" && game.action("propose")));

/** What waits for the next round or year. @param {Game} game @param {ViewOfCampaign} view */
export function pendingCard(game, view) {
  const amend = game.action("amend");
  const row = (
    /** @type {CampaignPendingChange} */ { id, due, what },
  ) => html`<li class="line"><span><b>From the next ${due}:</b> ${what}</span>
${amend ? html`<button class="small" @click=${() => act(game, amend, { change: { type: "cancel-change", change: id } })}>Withdraw</button>` : nothing}</li>`;
  return view.pendingChanges.length === 0
    ? nothing
    : html`<section class="card"><h2>Changes to come</h2><ul class="rows">${view.pendingChanges.map(row)}</ul></section>`;
}

import { html, nothing } from "lit-html";
import { whyAddress } from "./addresses.js";
import { stopAmong } from "./story.js";
import { subjectsIn } from "./subjects.js";

/** @import { Game, View } from "../game/game.js" */

/** Why a force stopped where this view has it, in a sentence that leads to every step. @param {Game} game @param {View} view @param {string} force @param {unknown} [lead] What goes before it. */
export function whyHere(game, view, force, lead) {
  if ("sides" in view || !(force in subjectsIn(view))) return nothing;
  const as = view.seat === game.seat ? undefined : view.seat;
  const { value, stale } = game.reading(`position ${force} ${as} ${view.at < view.head && view.at}`, view.at, () =>
    game.read("/why", { figure: "position", of: force, at: view.at, as }),
  );
  const stop = value && stopAmong(value.steps);
  return html`<p class="last-move" aria-busy=${stale} data-about=${force}>${stop && lead ? html`<b>${lead}</b> ` : nothing}${stop?.text}
    ${stop ? html`<a class="ask" href=${whyAddress(view, "position", force)}>Each step</a>` : nothing}</p>`;
}

import { html } from "lit-html";
import { facts, isEmpty } from "../game/facts.js";
import { spoken } from "../words.js";

/** @import { Names } from "../words.js" */
/** @import { ViewOfBattle } from "muster-api" */

/**
 * A card for each rule system, but for what the table and the board already show.
 * @param {ViewOfBattle} view
 * @param {Names} names
 */
export function systemCards(view, names) {
  return Object.entries(view.rules).map(([id, /** @type {any} */ state]) => {
    const { settings, board, fans, ...rest } = /** @type {any} */ (state);
    const told = id === "hidden-reserves" ? {} : rest;
    return html`<details class="card system" ?open=${!isEmpty(told)}><summary>${spoken(id)}</summary>
      ${facts(told, names)}
      ${
        settings
          ? html`<details ?open=${isEmpty(told)}>
        <summary>Settings</summary>${facts(settings, names)}</details>`
          : ""
      }
    </details>`;
  });
}

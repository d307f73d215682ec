import { html, nothing } from "lit-html";
import { historyOf } from "../asking/addresses.js";
import { why } from "../asking/figures.js";
import { unitSubject } from "../asking/subjects.js";
import { allows } from "../forms/schema.js";
import { act } from "../game/acting.js";
import { labelOf, schemaOf } from "../game/actions.js";
import { facts } from "../game/facts.js";
import { sendButton } from "../game/sending.js";
import { button } from "../markup.js";
import { openSheet } from "../screen.js";
import { marksOn } from "../systems/registry.js";
import { capital } from "../words.js";

/** @import { Game } from "../game/game.js" */
/** @import { Action, SideView, UnitView, ViewOfBattle } from "muster-api" */

/**
 * The actions that can name this unit. Two sides may use one id, so the side must fit too.
 * @param {Game} game
 * @param {SideView} side
 * @param {UnitView} unit
 */
export const actionsOn = (game, side, unit) =>
  (game.view?.actions ?? []).filter(
    (action) =>
      allows(schemaOf(action).properties?.unit, unit.id) && (action.example.side ?? game.view?.seat) === side.id,
  );

/**
 * What can be done with a unit. A loss or a move is one more tap.
 * @param {Game} game
 * @param {SideView} side
 * @param {UnitView} unit
 */
export function openUnit(game, side, unit) {
  const actions = actionsOn(game, side, unit);
  const [loss, move] = ["report-loss", "move-unit"].map((type) => actions.find((action) => action.type === type));
  const quick = (/** @type {Action} */ { type, example }, /** @type {object} */ fields, /** @type {string} */ text) =>
    sendButton(game, text, { type, unit: unit.id, side: example.side, ...fields }, "large");
  const amounts = [1, 2, 3, 4, 5].filter((amount) => amount < unit.strength);
  const fuller = (/** @type {Action} */ action) =>
    action === loss ? unit.strength > 6 || "officers" in (schemaOf(action).properties ?? {}) : action !== move;
  const view = /** @type {ViewOfBattle} */ (game.view);
  const marks = marksOn({ view, names: game.names, game }, side, unit);
  const subject = unitSubject(view, side, unit);
  openSheet(
    unit.name,
    () => html`<p>${capital(unit.arm)}${unit.size === "normal" ? "" : `, ${unit.size}`}, with a strength of
      ${why(view, "strength", subject, unit.strength)}. ${marks.map((mark) => html`<span class="mark">${mark}</span> `)}
      <a class="ask" href=${historyOf(game, subject)}>Its career</a></p>
${facts(unit.traits, game.names, side.id)}
      <div class="grid">
        ${actions.filter(fuller).map((action) => button(`${labelOf(action)}…`, () => act(game, action, { unit: unit.id }), "large"))}
        ${move ? ["left", "centre", "right"].filter((zone) => zone !== unit.zone).map((zone) => quick(move, { zone }, `To the ${zone}`)) : nothing}
      </div>
      ${
        loss
          ? html`<div
        class="grid losses">${amounts.map((amount) => quick(loss, { amount }, `Lose ${amount}`))}${quick(loss, {}, "Destroyed")}</div>`
          : nothing
      }`,
  );
}

import { html, nothing } from "lit-html";
import { choicesOf } from "../forms/schema.js";
import { schemaOf, settledBy } from "../game/actions.js";
import { sendButton } from "../game/sending.js";
import { counted } from "../words.js";
import { unitsOf } from "./parts.js";

/** @import { ReservesCheckView, SideView, UnitView, Zone } from "muster-api" */
/** @import { Draw, Field } from "./registry.js" */

export const offers = ["pick-reserve"];

/** @param {ReservesCheckView} state @param {Field} field */
export function now(state, field) {
  const { view, names, game } = field;
  const pick = game?.action("pick-reserve");
  if (game && pick) {
    const units = choicesOf(schemaOf(pick).properties?.unit) ?? [];
    return html`Which reserve of ${names.seat(state.defender)} comes on?
<div class="grid">${units.map((unit) => sendButton(game, unit.title, { ...settledBy(pick), unit: unit.value }))}</div>`;
  }
  if (view.inPlay !== state.defender || state.picker || !state.waiting?.length) return undefined;
  return state.checked
    ? "The reserves have been checked this turn."
    : `${counted(state.orderPoints, "Order Point")} left. A reserve comes on ${state.target} or more, or on ${state.targetWithSecondPoint} with a second point.`;
}

/** @param {ReservesCheckView} state @param {SideView} side */
export const apart = (state, side) => (side.id === state.defender && state.waiting) || [];

/** @param {ReservesCheckView} state @param {SideView} side @param {UnitView} unit */
export const marks = (state, side, unit) => [
  side.id === state.defender && state.offBoardArtillery?.includes(unit.id) && "off-board",
];

/** @param {ReservesCheckView} state @param {SideView} side @param {Zone[]} _zones @param {Draw} draw */
export const behind = (state, side, _zones, draw) =>
  apart(state, side).length > 0
    ? html`<section class="area" aria-label="${side.name}, reserves"><h3>Reserves: ${state.arrived} arrived, and these wait</h3>${draw(unitsOf(side, apart(state, side)))}</section>`
    : nothing;

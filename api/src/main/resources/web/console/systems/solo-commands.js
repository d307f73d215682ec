import { html, nothing } from "lit-html";
import { rows } from "../markup.js";
import { listed, spoken } from "../words.js";
import { unitNames, unitsOf } from "./parts.js";

/** @import { BattleEvent, SideView, SoloCommandsView, SoloOrder, Zone } from "muster-api" */
/** @import { Draw, Field } from "./registry.js" */

/** @param {BattleEvent} event */
export const deed = ({ type }) => (type === "ReserveReleased" ? "Move" : undefined);

export const tells = ["OrderGiven", "ClosestNamed"];

/** @param {SoloOrder} order @param {SideView} side @param {Field} field */
function orderTold({ order, fireTurn, to, units }, side, field) {
  return {
    hold: "Hold",
    "preparatory-fire": `Fire with the guns, turn ${fireTurn}`,
    attack: "Attack",
    // The units that shift have left by the next phase, and are then told as they move.
    shift:
      field.view.inPlay === side.id && field.view.phase === "command"
        ? `Shift ${unitNames(field, side.id, units)} to the ${to}`
        : "Hold with the units that stay",
    advance: `Advance${to ? `, and turn on the ${to}` : ""}`,
  }[order];
}

/** @param {SoloCommandsView} state @param {SideView} side @param {string} command @param {Field} field */
export function atWing(state, side, command, field) {
  const order = state.sides[side.id]?.orders.findLast((one) => one.command === command);
  return order ? html`<p class="order" title=${order.reason}>${orderTold(order, side, field)}</p>` : nothing;
}

/** @param {SoloCommandsView} state @param {SideView} side */
export const apart = (state, side) => state.sides[side.id]?.commands.reserve ?? [];

/** @param {SoloCommandsView} state @param {SideView} side @param {Zone[]} _zones @param {Draw} draw @param {Field} field */
export function behind(state, side, _zones, draw, field) {
  const reserve = unitsOf(side, apart(state, side)).filter((unit) => unit.status === "on-table");
  return reserve.length === 0
    ? nothing
    : html`<section class="area" aria-label="${side.name}, the Reserve">
<h3>The Reserve, behind the centre${state.sides[side.id].reserveAwake ? ", awake" : ""}</h3>${atWing(state, side, "reserve", field)}${draw(reserve)}</section>`;
}

/** @param {SoloCommandsView} state @param {Field} field */
export function now(state, field) {
  const dealt = listed(Object.keys(state.sides).map(field.names.seat));
  if (field.game?.action("ready") && dealt)
    return `${field.view.seat in state.sides ? "" : "Set out your figures as below. "}When play starts, each unit of ${dealt} rolls for its place, and you set it out there.`;
  const side = field.view.sides.find((one) => one.id === field.view.inPlay);
  const orders = (side && state.sides[side.id]?.orders) ?? [];
  if (!side || orders.length === 0) return undefined;
  return html`<b>Play ${side.name} by these orders.</b>
${orders.map((order) => html`<p>${spoken(order.command)}${["left", "right"].includes(order.command) ? " flank" : ""}: ${orderTold(order, side, field)}.</p>`)}`;
}

/** @param {SoloCommandsView} state @param {Field} field */
export const panel = (state, field) =>
  Object.entries(state.sides).map(
    ([side, army]) => html`<p><b>${field.names.seat(side)}</b>${army.role ? `, the ${army.role}` : ""}</p>
${rows([
  ...army.orders.map((order) => order.reason),
  ...(army.commands.reinforcements?.length
    ? [`Still to come: ${unitNames(field, side, army.commands.reinforcements)}.`]
    : []),
])}`,
  );

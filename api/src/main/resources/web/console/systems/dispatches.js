import { html, nothing } from "lit-html";
import { rows } from "../markup.js";
import { capital, counted, listed, signed } from "../words.js";
import { rollTable, turnName, unitNames } from "./parts.js";

/** @import { DispatchesView, ReplyRow } from "muster-api" */
/** @import { Field } from "./registry.js" */

export const tells = ["RequestSent"];

/** @param {DispatchesView} state @param {Field} field */
export function now(state, field) {
  const { view, names } = field;
  const writer = state.commanders[view.inPlay ?? ""];
  if (!writer || !view.inPlay || (writer.brigades.length > 0 && writer.brigades.every((brigade) => brigade.arrived)))
    return undefined;
  const who = writer.unit ? names.of(writer.unit, view.inPlay) : names.seat(view.inPlay);
  const [reply] = writer.replies;
  const post =
    reply === undefined
      ? `Writing to ${writer.writesTo} costs ${state.sendCost}.`
      : reply <= view.turn
        ? `A reply from ${writer.writesTo} is here. Reading it costs ${state.readCost}, and the roll is at ${signed(writer.modifier)}.`
        : `The reply comes on turn ${reply}.`;
  return [
    html`<b>${who} has ${writer.pointsLeft} of ${counted(writer.commandPoints, "command point")}.</b> ${post}`,
    writer.brigades
      .filter((brigade) => brigade.due !== undefined && !brigade.arrived)
      .map(
        (brigade) => `${capital(brigade.name)} enters on ${turnName(field, brigade.due ?? 0)}, at ${brigade.where}.`,
      ),
  ];
}

/** @param {DispatchesView} state @param {Field} field */
export function panel(state, field) {
  /** @param {ReplyRow} row */
  const reply = (row) =>
    listed(
      Object.entries(row.sends ?? {}).map(
        ([id, turns]) => `${field.names.of(id)} ${turns === 0 ? "at once" : `in ${counted(turns, "turn")}`}`,
      ),
    ) || "nobody comes";
  return html`${Object.entries(state.commanders).map(([side, writer]) => [
    rows(
      writer.brigades.map(
        (
          brigade,
        ) => html`<b>${capital(brigade.name)}</b>: ${brigade.arrived ? "arrived" : brigade.due ? `due on turn ${brigade.due}` : `held by ${writer.writesTo}`}.
<small>${unitNames(field, side, brigade.units)}</small>`,
      ),
    ),
    writer.table ? rollTable(`The replies of ${writer.writesTo}`, writer.table, reply) : nothing,
  ])}
<p>${state.retiring.length > 0 ? `Units are retiring: ${listed(state.retiring.map(field.names.seat))}.` : "No units are reported retiring."}</p>`;
}

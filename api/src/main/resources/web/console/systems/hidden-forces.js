import { svg } from "lit-html";
import { outline } from "../battle/hexes.js";
import { rows } from "../markup.js";
import { counted, hexName, livery } from "../words.js";
import { corpsTold } from "./hex-map.js";

/** @import { HiddenForcesView } from "muster-api" */
/** @import { Field } from "./registry.js" */

export { before, board, forms, lots, offers } from "./hex-map.js";

/** @param {HiddenForcesView} state @param {Field} field */
export const now = (state, { view, names }) =>
  state.fans
    .filter((fan) => fan.side === view.seat)
    .slice(0, 1)
    .map(
      (fan) =>
        `${names.of(fan.leader, fan.side)} has met the enemy. Put up to ${state.fanUnits} of his units in the fan. The rest stand in column behind it.`,
    );

/** @param {HiddenForcesView} state @param {Field} field */
export const onBoard = (state, { view, names }) =>
  state.fans.map(
    (fan) => svg`<g class="fan ${livery(view.sides.findIndex((side) => side.id === fan.side))}" role="img"
aria-label="The fan behind ${names.of(fan.leader, fan.side)}"><path d=${fan.hexes.map(outline).join("")}></path></g>`,
  );

/** @param {HiddenForcesView} state @param {Field} field */
export function panel(state, field) {
  const { view, names } = field;
  const flags = (state.board.sides[view.seat]?.counters ?? []).flatMap(({ flag, unit, hex, standsFor = [] }) =>
    flag && unit
      ? `${names.of(unit, view.seat)} is hidden in hex ${hexName(hex)}${standsFor.length > 0 ? `, with ${counted(standsFor.length, "unit")} behind` : ""}.`
      : [],
  );
  const lines = [...flags, ...corpsTold(state, field)];
  return lines.length > 0 && rows(lines);
}

import { html, nothing } from "lit-html";
import { rows } from "../markup.js";
import { meter, rollTable, unitNames } from "./parts.js";

/** @import { CorpsView, RegimentRecyclingView, SideView, UnitView } from "muster-api" */
/** @import { Field } from "./registry.js" */

/** @param {RegimentRecyclingView} state @param {Field} field */
export function now({ commands }, field) {
  if (field.view.stage === "setup") return undefined;
  const filling = commands.filter((command) => command.next || command.ready.length > 0);
  const line = (/** @type {CorpsView} */ { side, name, next, needs = 0, casualties, ready }) => [
    next ? meter(`${name}: ${field.names.of(next, side)}`, casualties, casualties + needs) : nothing,
    ready.length > 0 ? html`<p>${unitNames(field, side, ready)} may enter, in the movement phase.</p>` : nothing,
  ];
  return filling.length > 0 ? html`<b>Stands lost toward the next regiment</b>${filling.map(line)}` : undefined;
}

/** @param {RegimentRecyclingView} state @param {SideView} side @param {UnitView} unit */
export const marks = ({ commands }, side, unit) =>
  commands
    .filter((one) => one.side === side.id && [...one.firstDivision, ...one.secondDivision].includes(unit.id))
    .map((one) => one.name);

/** @param {RegimentRecyclingView} state @param {Field} field */
export const panel = ({ commands }, field) =>
  commands.length > 0 &&
  rows(
    commands.map(
      (command) => html`<b>${command.name}</b>
<p>Second division: ${unitNames(field, command.side, command.secondDivision) || "not yet seen"}.</p>
${rollTable("Command Confusion", command.confusion, (row) => row.where)}`,
    ),
  );

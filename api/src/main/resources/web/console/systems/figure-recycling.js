import { html, nothing } from "lit-html";
import { meter, unitNames, unitsOf } from "./parts.js";

/** @import { FigureRecyclingView, SideView, Zone } from "muster-api" */
/** @import { Draw, Field } from "./registry.js" */

/** @param {FigureRecyclingView} state @param {Field} field */
export function now({ settings, sides }, field) {
  const { menPerUnit = 0, officersPerUnit = 0, unitsToEnter = 0, where } = settings;
  if (field.view.stage === "setup") return undefined;
  return Object.entries(sides).map(
    ([side, { men, officers, ready }]) =>
      html`<b>${field.names.seat(side)}: toward the next unit</b>
${meter("Men", men, menPerUnit)}${meter("Officers", officers, officersPerUnit)}${meter("Units ready", ready.length, unitsToEnter)}
${ready.length >= unitsToEnter ? html`<p>${unitNames(field, side, ready)} may enter at ${where}, in the command phase.</p>` : nothing}`,
  );
}

/** @param {FigureRecyclingView} state @param {SideView} side */
export const apart = (state, side) => state.sides[side.id]?.ready ?? [];

/** @param {FigureRecyclingView} state @param {SideView} side @param {Zone[]} _zones @param {Draw} draw */
export const behind = (state, side, _zones, draw) =>
  apart(state, side).length > 0
    ? html`<section class="area"><h3>Ready to enter</h3>${draw(unitsOf(side, apart(state, side)))}</section>`
    : nothing;

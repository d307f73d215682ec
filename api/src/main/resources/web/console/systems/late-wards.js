import { html, nothing } from "lit-html";
import { rows } from "../markup.js";
import { capital, listed } from "../words.js";
import { unitNames, unitsOf } from "./parts.js";

/** @import { LateWardsView, SideView, UnitView, WardChit } from "muster-api" */
/** @import { Field } from "./registry.js" */
/** @import { Names } from "../names.js" */

export const tells = ["ChitDrawn"];

export const lots = /^chit$/;

/** @param {LateWardsView} state @param {{side: string, ward?: string}} chit @param {Names} names */
const wardName = (state, { side, ward }, names) =>
  state.wards.find((one) => one.id === ward && one.side === side)?.name ??
  `The units of ${names.seat(side)} in no ward`;

/** @param {LateWardsView} state @param {Field} field */
export function now(state, field) {
  const { acting, limits } = state;
  if (!acting) return undefined;
  const side = field.view.sides.find((one) => one.id === acting.side);
  const units = state.wards.find((ward) => ward.id === acting.ward && ward.side === acting.side)?.units ?? [];
  const standing = side ? unitsOf(side, units).filter((unit) => unit.status === "on-table") : [];
  return html`<b>${capital(wardName(state, acting, field.names))} acts</b>${standing.length > 0 ? `: ${listed(standing.map((unit) => unit.name))}` : ""}.
${
  limits
    ? html`<p>It marches on at Quick Gait, keeps more than ${limits.keepAway}" from the enemy, and makes no Quick Attack.${acting.marched ? "" : " Report its march before it moves."}</p>`
    : nothing
}`;
}

/** @param {LateWardsView} state @param {SideView} side @param {UnitView} unit */
export const marks = ({ acting, wards }, side, unit) => [
  acting?.side === side.id &&
    unit.status === "on-table" &&
    wards.find((ward) => ward.side === side.id && ward.units.includes(unit.id))?.id === acting.ward &&
    "acts",
];

/** @param {LateWardsView} state @param {Field} field */
export function panel(state, field) {
  const chits = (/** @type {WardChit[]} */ all) =>
    all
      .map((chit) =>
        chit.kind === "lethargy"
          ? `Lethargy (${wardName(state, chit, field.names)})`
          : wardName(state, chit, field.names),
      )
      .join(", ") || "none";
  return html`<p><b>In the cup:</b> ${chits(state.cup)}.</p><p><b>Drawn:</b> ${chits(state.drawn)}.</p>
${rows(
  state.wards.map(
    (
      ward,
    ) => html`<b>${capital(ward.name)}</b>${ward.late ? ` is late. Its chit goes in from turn ${ward.dueTurn}.` : ""}
<small>${unitNames(field, ward.side, ward.units)}</small>`,
  ),
)}`;
}

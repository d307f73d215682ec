import { html } from "lit-html";
import { rows } from "../markup.js";
import { unitNames } from "./parts.js";

/** @import { ReliefColumnsView } from "muster-api" */
/** @import { Field } from "./registry.js" */

/** @param {ReliefColumnsView} state @param {Field} field */
export function now(state, field) {
  const { view, names } = field;
  const besieger = names.seat(state.besieger);
  return state.columns.map((column) => {
    const away = unitNames(field, state.besieger, column.detachment);
    if (column.progress === "intercepted") {
      const relief = view.sides.find((side) => side.id !== state.besieger)?.id ?? "";
      return `Fight ${column.battle} on a table of its own: ${away} against ${unitNames(field, relief, column.units)}.`;
    }
    return [
      column.progress === "marching" &&
        column.interceptDay === view.turn &&
        `${besieger} may intercept ${column.name} today, in ${column.battle}. Left alone, it arrives on day ${column.arrivalDay}.`,
      away && `Keep ${away} off the table until day ${column.returnDay}.`,
      column.arrivalDay === view.turn + 1 &&
        column.interceptDay < view.turn + Number(column.progress === "delayed") &&
        `${column.name} arrives tomorrow, at ${column.where}.`,
    ];
  });
}

/** @param {ReliefColumnsView} state */
export const panel = (state) =>
  rows(
    state.columns.map((column) => {
      const arrives = `on day ${column.arrivalDay}, at ${column.where}`;
      const standing = {
        marching: `It can be intercepted on day ${column.interceptDay}, in ${column.battle}, and arrives ${arrives}.`,
        intercepted: "It has been intercepted.",
        delayed: `It has fought, and arrives ${arrives}.`,
        "turned-back": "It has turned back.",
        arrived: "It has arrived.",
      };
      return html`<b>${column.name}</b><p>${standing[column.progress]}</p>`;
    }),
  );

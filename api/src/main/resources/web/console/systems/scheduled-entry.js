import { html, nothing } from "lit-html";
import { d3 } from "../map/d3.js";
import { rows } from "../markup.js";
import { capital } from "../words.js";
import { rollTable, turnName, unitNames } from "./parts.js";

/** @import { ScheduleLine, ScheduledEntryView } from "muster-api" */
/** @import { Field } from "./registry.js" */

/** @param {ScheduleLine} entry @param {Field} field */
function standing(entry, field) {
  const place = entry.where ? `, at ${entry.where}` : "";
  return {
    "awaiting-roll": `A roll on turn ${entry.roll?.turn} decides.`,
    due: `Due on ${turnName(field, entry.turn ?? 0)}${place}.`,
    arrived: `Arrived${place}.`,
    never: "It never comes.",
    cancelled: "Cancelled.",
  }[entry.status];
}

/** @param {ScheduledEntryView} state @param {Field} field */
export const now = (state, field) =>
  state.entries
    .filter((entry) => entry.status === "due" && (entry.turn ?? 0) <= field.view.turn + 1)
    .map(
      (entry) =>
        `Get ready ${unitNames(field, entry.side, entry.units)} (${field.names.seat(entry.side)}). ${standing(entry, field)}`,
    );

/** @param {ScheduledEntryView} state @param {Field} field */
export function panel(state, field) {
  /** @param {ScheduleLine} entry */
  const line = (entry) => html`<b>${capital(entry.name)}</b> <small>${field.names.seat(entry.side)}</small>
${entry.secret ? html`<span class="badge">Secret</span>` : nothing}
<p>${standing(entry, field)} <small>${unitNames(field, entry.side, entry.units)}</small></p>
${
  entry.status === "awaiting-roll" && entry.roll
    ? rollTable("Its table", entry.roll.table, (row) =>
        row.never
          ? "never"
          : `${typeof row.turn === "number" ? turnName(field, row.turn) : row.turn}${row.where ? `, at ${row.where}` : ""}`,
      )
    : nothing
}`;
  return rows(d3.sort(state.entries, (entry) => entry.turn ?? entry.roll?.turn).map(line));
}

import { html } from "lit-html";
import { actionButtons } from "../game/acting.js";
import { rows } from "../markup.js";
import { counted, listed } from "../words.js";

/** @import { Field, Realm } from "./registry.js" */
/** @import { CountryView, SideView, StandingArmiesSettings } from "muster-api" */

/** @param {string} label @param {number} value @param {number} most */
export const meter = (label, value, most) =>
  html`<label class="meter livery"><span>${label}</span><progress max=${most} value=${value}></progress><b>${value} of ${most}</b></label>`;

/** @param {Field} field @param {string} side @param {string[]} units */
export const unitNames = ({ names }, side, units) => listed(units.map((unit) => names.of(unit, side)));

/** @param {SideView} side @param {string[]} ids In the order wanted. */
export const unitsOf = (side, ids) => ids.flatMap((id) => side.units.find((unit) => unit.id === id) ?? []);

/** @param {Field} field */
export const ownSide = ({ view }) => view.sides.find((side) => side.id === view.seat);

/** A turn by its name in the calendar, if it has one. @param {Field} field @param {number} turn */
export const turnName = ({ view }, turn) =>
  `turn ${turn}${view.calendar[turn - 1] ? ` (${view.calendar[turn - 1]})` : ""}`;

/**
 * A table to look a roll up in.
 * @template {{from: number, to: number}} Row
 * @param {string} title
 * @param {Row[]} table
 * @param {(row: Row) => string} result
 */
export const rollTable = (title, table, result) =>
  html`<details><summary>${title}</summary>${rows(table.map((row) => html`<b>${row.from === row.to ? row.from : `${row.from}–${row.to}`}</b> ${result(row)}`))}</details>`;

/**
 * A campaign system's card, with the buttons for its commands.
 * @param {Realm} realm
 * @param {string} system
 * @param {string} title
 * @param {unknown} content
 */
export const realmCard = ({ game }, system, title, content) =>
  html`<section class="card" aria-label=${title}><h2>${title}</h2>${content}
    <div class="buttons">${actionButtons(game, (action) => action.system === system, "small")}</div></section>`;

/** @param {number} amount @param {Counting} measure */
export const measured = (amount, measure = "units") =>
  measure === "strength" ? `${amount} strength` : counted(amount, measure.slice(0, -1));

/** @typedef {StandingArmiesSettings["measure"]} Counting */

/** A mark at the capital of each country that has one to show. @param {Realm} realm @param {(country: CountryView) => {text: string, label: string, country?: string} | false} markOf */
export const atCapitals = ({ view }, markOf) =>
  view.countries.flatMap((country) => {
    const mark = markOf(country);
    return country.capital && mark ? { at: country.capital, country: country.id, ...mark } : [];
  });

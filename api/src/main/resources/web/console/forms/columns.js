import { html, nothing } from "lit-html";
import { picker } from "./controls.js";
import { choicesFrom } from "./schema.js";

/**
 * A column as the server took it, and the uses that the user has given to columns, by their numbers.
 * @typedef {{number: number, heading: string, use: string, example?: string}} Column
 * @typedef {Record<number, string>} Chosen
 */

/** As the `columns` parameter has them. @param {Chosen} chosen */
export const columnsParameter = (chosen) =>
  Object.entries(chosen)
    .map(([number, use]) => `${number}:${use}`)
    .join(",");

/**
 * A list for each column, which says how it was taken and gives it another use.
 * @param {Column[]} columns
 * @param {Record<string, string>} uses The title of each use.
 * @param {Chosen} chosen
 * @param {(chosen: Chosen) => void} choose
 * @param {string[]} shared The uses that several columns may have. Any other is taken from the column that had it.
 */
export function columnPickers(columns, uses, chosen, choose, shared = ["trait", "ignored"]) {
  const one = (/** @type {Column} */ { number, heading, use, example }) => {
    const set = (/** @type {string} */ next) => {
      const kept = Object.entries(chosen).filter(([, other]) => other !== next || shared.includes(next));
      choose({ ...Object.fromEntries(kept), [number]: next });
    };
    return html`<div class="field">${picker(heading || `Column ${number}`, choicesFrom(uses), chosen[number] ?? use, set)}
      ${example ? html`<p class="hint">Such as ${example}</p>` : nothing}</div>`;
  };
  return html`<fieldset class="field"><legend>How each column is taken</legend><div class="fields group">${columns.map(one)}</div></fieldset>`;
}

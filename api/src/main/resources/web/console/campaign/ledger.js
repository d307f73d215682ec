import { html } from "lit-html";
import { request } from "../api.js";
import { download } from "../saving.js";
import { attempt } from "../screen.js";

/** @import { Game } from "../game/game.js" */
/** @import { Reply } from "../api.js" */
/** @typedef {"pools" | "recycling" | "battles" | "reserve" | "counters"} Ledger */

/** @param {string} title @param {string[]} columns @param {unknown[][]} rows @param {unknown} [more] */
export const ledger = (title, columns, rows, more) =>
  html`<section class="card"><div class="line"><h2>${title}</h2>${more}</div>
    ${
      rows.length === 0
        ? html`<p class="hint">Nothing yet.</p>`
        : html`<div class="scroll" tabindex="0" role="group" aria-label=${title}><table>
            <thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
            <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody></table>
              </div>`
    }</section>`;

/** Two facts in one cell, so that a ledger fits a phone. @param {unknown} main @param {string} lesser */
export const over = (main, lesser) => html`${main}<br><small>${lesser}</small>`;

/** @param {Game} game @param {Ledger} table */
export function csvButton({ path, token, as }, table) {
  const save = async () => {
    const reply = await request(`${path}/${table}`, token, { query: { as }, headers: { Accept: "text/csv" } });
    download(await reply.blob(), `${table}.csv`);
  };
  return html`<button class="small" aria-label="Save all ${table} as CSV" @click=${() => attempt(save)}>CSV</button>`;
}

/** @template {Ledger} Name @param {Game} game @param {Name} name @returns {Promise<Reply<`v1/campaigns/id/${Name}`>["rows"]>} */
export const rowsOf = async (game, name) => (await game.read(`/${/** @type {Ledger} */ (name)}`)).rows;

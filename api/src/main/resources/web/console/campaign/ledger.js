import { html, nothing } from "lit-html";
import { request } from "../api.js";
import { hint } from "../markup.js";
import { download } from "../saving.js";
import { attempt } from "../screen.js";

/** @import { Game } from "../game/game.js" */
/** @import { Query } from "../routes.js" */
/** @import { Reply } from "../api.js" */
/** @typedef {"pools" | "recycling" | "battles" | "reserve" | "counters" | "standings"} Ledger */

/** @template Row @param {string} title @param {Row[]} rows @param {Record<string, (row: Row) => unknown>} columns By heading. @param {(row: Row) => boolean} [current] */
export const tableOf = (
  title,
  rows,
  columns,
  current,
) => html`<div class="scroll" tabindex="0" role="group" aria-label=${title}><table>
    <thead><tr>${Object.keys(columns).map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr aria-current=${current?.(row) ? "true" : nothing}>${Object.values(columns).map((cell) => html`<td>${cell(row)}</td>`)}</tr>`)}</tbody></table></div>`;

/** @template Row @param {string} title @param {Row[]} rows @param {Record<string, (row: Row) => unknown>} columns @param {unknown} [tools] */
export function ledger(title, rows, columns, tools) {
  return html`<section class="card"><div class="line"><h2>${title}</h2>${tools}</div>${rows.length > 0 ? tableOf(title, rows, columns) : hint("Nothing yet.")}</section>`;
}

/** Two facts in one cell, so that a ledger fits a phone. @param {unknown} main @param {string} lesser */
export const over = (main, lesser) => html`${main}<br><small>${lesser}</small>`;

/** @param {Game} game @param {Ledger | "events" | "why" | "rolls" | "sightings"} table @param {Query} query */
export function csvButton({ path, token, as }, table, query = {}) {
  const save = async () => {
    const reply = await request(`${path}/${table}`, token, {
      query: { as, ...query },
      headers: { Accept: "text/csv" },
    });
    download(await reply.blob(), `${table}.csv`);
  };
  return html`<button class="small" aria-label="Save all ${table} as CSV" @click=${() => attempt(save)}>CSV</button>`;
}

/** @template {Ledger} Name @param {Game} game @param {Name} name @returns {Promise<Reply<`v1/campaigns/id/${Name}`>["rows"]>} */
export const rowsOf = async (game, name) => (await game.read(`/${/** @type {Ledger} */ (name)}`)).rows;

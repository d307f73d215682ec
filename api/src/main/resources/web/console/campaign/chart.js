import { html, svg } from "lit-html";
import { d3 } from "../map/d3.js";
import { livery, yearName } from "../words.js";
import { colourOf } from "./atlas.js";

/** @import { PoolRow, ViewOfCampaign } from "muster-api" */

const [WIDTH, HEIGHT] = [160, 84];

/**
 * A small chart for each country, on one scale: lines would cross too often to read.
 * @param {ViewOfCampaign} view
 * @param {PoolRow[]} rows
 */
export function poolChart(view, rows) {
  const cost = view.rules.mobilisationCost ?? 12;
  const gathered = (/** @type {PoolRow} */ row) => row.balance + row.spent;
  const years = d3.range(d3.min(rows, (row) => row.year) ?? 1, view.year + 1);
  const x = d3.scaleBand(years, [20, Math.min(WIDTH, 20 + 30 * years.length)]).padding(0.2);
  const y = d3.scaleLinear([0, Math.max(cost, d3.max(rows, gathered) ?? 0)], [HEIGHT - 14, 6]);
  const bar = (
    /** @type {PoolRow} */ row,
    /** @type {number} */ from,
    /** @type {number} */ to,
    /** @type {string} */ kind,
  ) => svg`<rect class=${kind} x=${x(row.year)} width=${x.bandwidth()} y=${y(to)} height=${y(from) - y(to)}></rect>`;
  const labelled = years.filter((year) => (view.year - year) % Math.ceil(years.length / 5) === 0);
  const charts = view.countries
    .filter((country) => !country.neutral)
    .map((country) => {
      const own = rows.filter((row) => row.country === country.id);
      const words = own.map((row) => `${yearName(view, row.year)}: ${row.balance} left, ${row.spent} spent`).join("; ");
      return html`<figure class=${livery(colourOf(view, country.id))}><figcaption>${country.name}</figcaption>
        <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${words || "Hidden"}>
          ${own.map((row) => [bar(row, 0, row.balance, "left"), bar(row, row.balance, gathered(row), "spent")])}
          <path class="axis" d="M20 ${y(0)}H${WIDTH}"></path><path class="cost" d="M20 ${y(cost)}H${WIDTH}"></path>
          <text x="9" y=${y(cost) + 3}>${cost}</text>
          ${labelled.map((year) => svg`<text x=${(x(year) ?? 0) + x.bandwidth() / 2} y=${HEIGHT - 2}>${yearName(view, year).replace(/\D/g, "")}</text>`)}
        </svg></figure>`;
    });
  return html`<div class="charts">${charts}</div>
    <p class="hint">A solid bar is what was left in the pool, and a hollow one what was spent on armies. The dashed line
      is an army's cost.</p>`;
}

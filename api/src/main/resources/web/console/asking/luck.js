import { html, nothing, svg } from "lit-html";
import { csvButton, over, tableOf } from "../campaign/ledger.js";
import { picker } from "../forms/controls.js";
import { orNone, titled } from "../forms/schema.js";
import { isLot } from "../game/dice.js";
import { d3 } from "../map/d3.js";
import { button, hint } from "../markup.js";
import { capital, counted, occasion, yearName } from "../words.js";
import { addressOf, borrowedEyes, entryAddress } from "./addresses.js";
import { answerPage, awaited, refine } from "./answers.js";
import { purposeOf } from "./story.js";

/** @import { DiceTotal, DieRow } from "muster-api" */
/** @import { Game, View } from "../game/game.js" */
/** @import { Content } from "../game/page.js" */
/** @import { Query, Route } from "../routes.js" */

const PAGE = 50;

/** How often each face fell. @param {DiceTotal} total */
function faceBars({ faces }) {
  const counts = Object.entries(faces);
  const [step, most] = [Math.min(22, 132 / counts.length), Math.max(1, ...Object.values(faces))];
  const words = counts.map(([face, count]) => `${face}: ${counted(count, "time")}`).join(", ");
  const labelled = counts.length <= 8;
  const bars = counts.map(([face, count], index) => {
    const [middle, height] = [step * (index + 0.5), (20 * count) / most];
    return svg`<rect x=${middle - 0.38 * step} width=${0.76 * step} y=${32 - height} height=${height}></rect>
      ${labelled ? svg`<text x=${middle} y=${29 - height}>${count}</text>` : nothing}
      ${labelled || index === 0 || index === counts.length - 1 ? svg`<text class="face" x=${middle} y="43">${face}</text>` : nothing}`;
  });
  return html`<svg class="face-bars" viewBox="-3 0 138 45" role="img" aria-label=${words}>${bars}</svg>`;
}

/** @param {string} die */
const dieName = (die) => (die === "average" ? "average dice" : die);

/** Each country's dice, with the verdict on them. @param {Game} game @param {Query} asked */
export function diceTable(game, asked) {
  const query = { ...asked, limit: 0 };
  const reading = game.reading(`dice ${JSON.stringify(query)}`, game.view?.head, () => game.read("/rolls", query));
  const totals = reading.value?.totals;
  if (!totals) return awaited(reading);
  // Cards and lots have no good face, so there is nothing to say of them.
  const shown = totals.filter((total) => total.judged > 0 || !isLot({ die: total.die, purpose: "" }));
  if (shown.length === 0) return hint("No dice that you may know of have been rolled for a country.");
  const group = (/** @type {DiceTotal} */ total) => html`<tbody>
    <tr><th scope="row">${game.names.seat(total.country)}<br>
        <a class="ask" href=${addressOf(game, "dice", { country: total.country, year: asked.year })}>${counted(total.rolls, "roll")} of ${dieName(total.die)}</a></th>
      <td>${faceBars(total)}</td><td>${over(total.mean.toFixed(2), `fair: ${total.expected}`)}</td></tr>
    <tr><td colspan="3" class="judgement">${total.verdict}</td></tr></tbody>`;
  return html`<table class="luck" aria-label="The dice">
    <thead><tr>${["Rolled for", "Faces", "Mean"].map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    ${shown.map(group)}</table>`;
}

/** The verdict on the dice, and every roll behind it. @param {Game} game @returns {Content} */
export function diceTab(game) {
  /** @param {View} view @param {Query} asked @param {number} offset */
  function rolls(view, asked, offset) {
    const query = { ...asked, offset, limit: PAGE };
    const reading = game.reading("rolls", [query, view.head], () => game.read("/rolls", query));
    if (!reading.value) return awaited(reading);
    const { rows, count, next } = reading.value;
    /** @type {Record<string, (row: DieRow) => unknown>} */
    const columns = {
      Face: (row) => over(html`<b>${row.face}</b>`, `${row.die}${row.source === "kept" ? ", kept" : ""}`),
      For: (row) =>
        html`<span data-about=${row.about.join(" ")}>${over(capital(purposeOf(row.purpose, (subject) => game.subjects.nameOf(subject))), [row.country && game.names.seat(row.country), row.better && `${row.better} is good`].filter(Boolean).join(", "))}</span>`,
      When: (row) =>
        html`<a class="ask" href=${entryAddress(game, row)}>${occasion(row, view)}${row.battle && row.battle !== game.id ? ", in battle" : ""}</a>`,
    };
    if (count === 0) return hint("None.");
    return html`<div aria-busy=${reading.stale}>${tableOf("Every roll", rows, columns)}</div>
      <div class="buttons">${button(offset > 0 && "Earlier", () => refine({ offset: Math.max(0, offset - PAGE) }), "small")}
        ${button(next && "Later", () => refine({ offset: next }), "small")}
        <small>${offset + 1} to ${offset + rows.length} of ${count}</small></div>`;
  }

  /** @param {View} view @param {Route} route */
  function render(view, { query }) {
    const as = borrowedEyes(game);
    const country = query.get("country") ?? undefined;
    const year = ("year" in view && Number(query.get("year"))) || undefined;
    const asked = { country, year, as: as ?? game.as };
    const parties = titled(
      ("sides" in view ? view.sides : view.countries).map(({ id }) => id),
      game.names.seat,
    );
    const years = "year" in view ? titled(d3.range(1, view.year + 1), (one) => capital(yearName(view, one))) : [];
    return answerPage(
      game,
      country ? `The dice of ${game.names.seat(country)}` : "The dice",
      as,
      html`<section class="card">${diceTable(game, asked)}
          <div class="buttons filters">${picker("Rolled for", orNone("Anyone", parties), country, (one) => refine({ country: one, offset: undefined }))}
            ${years.length > 1 ? picker("Year", orNone("All", years), year, (one) => refine({ year: one, offset: undefined })) : nothing}</div></section>
        <section class="card"><div class="line"><h3>Every roll</h3>${csvButton(game, "rolls", asked)}</div>
          ${rolls(view, asked, Math.max(0, Math.trunc(Number(query.get("offset"))) || 0))}</section>`,
    );
  }
  return { render };
}

import { html, nothing } from "lit-html";
import { pictureUrl } from "../pictures.js";

/** @import { Game } from "../game/game.js" */
/** @import { BattleReport, Photograph, ReportBlock, ReportSpan } from "muster-api" */

/** @param {ReportSpan} span */
function styled({ text, strong, emphasis }) {
  const words = emphasis ? html`<em>${text}</em>` : text;
  return strong ? html`<strong>${words}</strong>` : words;
}

/**
 * @param {ReportBlock} block
 * @param {number} index
 * @param {ReportBlock[]} all
 */
function paragraph({ kind, spans }, index, all) {
  if (kind === "heading") return html`<p class="crosshead">${spans.map(styled)}</p>`;
  if (kind === "quote") return html`<blockquote>${spans.map(styled)}</blockquote>`;
  if (kind === "paragraph") return html`<p class="written">${spans.map(styled)}</p>`;
  // The first item of a list draws them all.
  if (all[index - 1]?.kind === kind) return nothing;
  const end = all.findIndex((block, at) => at > index && block.kind !== kind);
  const items = all
    .slice(index, end < 0 ? undefined : end)
    .map((item) => html`<li class="written" value=${item.number ?? nothing}>${item.spans.map(styled)}</li>`);
  return kind === "bullet" ? html`<ul>${items}</ul>` : html`<ol>${items}</ol>`;
}

/**
 * @param {Game} game
 * @param {Photograph} photograph
 */
export function photographOf(game, { picture, caption }) {
  const url = pictureUrl(game.path, game.token, picture);
  return url
    ? html`<img src=${url} alt=${caption ?? "A photograph of the battle"}>`
    : html`<p class="hint" aria-busy="true">A photograph is on its way…</p>`;
}

/**
 * A player's own account. Its words are only ever text.
 * @param {Game} game
 * @param {BattleReport} report
 * @param {string} [battle] Its name, where that isn't plain.
 */
export const reportOf = (game, report, battle) => html`<section class="report">
  <h3>${report.title ?? battle ?? "A report"}</h3>
  <p class="hint">${battle && report.title ? `${battle}, as` : "As"} told by ${report.author}</p>
  ${report.body.map(paragraph)}
  ${report.pictures.map(
    (photograph) =>
      html`<figure>${photographOf(game, photograph)}${photograph.caption ? html`<figcaption>${photograph.caption}</figcaption>` : nothing}</figure>`,
  )}
</section>`;

/** @param {Game} game */
export function reportsOn(game) {
  const changed = game.entries.findLast((entry) =>
    entry.events.some((event) => ["ReportFiled", "ReportWithdrawn"].includes(event.type)),
  );
  return game.reading("reports", changed?.n, () => game.read("/reports", { as: undefined })).value?.reports ?? [];
}

/** @param {Game} game */
export const ownReport = (game) => reportsOn(game).find((report) => report.seat === game.view?.seat);

import { html, nothing } from "lit-html";
import { actionButton, actionButtons } from "../game/acting.js";
import { ownReport, reportOf, reportsOn } from "./report.js";

/** @import { Game } from "../game/game.js" */
/** @import { ViewOfBattle } from "muster-api" */

/**
 * @param {Game} game
 * @param {ViewOfBattle} view
 */
export function reportsCard(game, view) {
  const reports = reportsOn(game);
  const file = game.action("file-report");
  if (reports.length === 0 && !(file && view.result && view.result.how !== "annulled")) return nothing;
  return html`<section class="card story" aria-label="Battle reports">
    ${reports.length === 0 ? html`<p>Tell the story of the battle${view.origin ? " for the gazette" : ""}, with your photographs.</p>` : nothing}
    ${reports.map((report) => reportOf(game, report))}
    <div class="buttons">
      ${file ? actionButton(game, file, "", ownReport(game) ? "Change your report" : file.label) : nothing}
      ${actionButtons(game, (action) => action.type === "withdraw-report")}
    </div>
  </section>`;
}

import { html, nothing } from "lit-html";
import { hasOpened, lastOpened } from "../game/opened.js";
import { button, hint } from "../markup.js";
import { Reading } from "../reading.js";
import { foreseeRerun, outlookCards } from "./outlook.js";
import { editList } from "./telling.js";
import { Workbench } from "./workbench.js";

/** @import { Game, View } from "../game/game.js" */
/** @import { Content } from "../game/page.js" */
/** @import { Outlook } from "./outlook.js" */

/** @param {Game} game */
const opening = (game) => (game.games === "battles" ? "A battle opens when it ends." : "Each year opens when it ends.");

/**
 * The past with other choices, for any seat. Nothing that it imports can send a command.
 * @param {Game} game
 * @returns {Content}
 */
export function whatIfTab(game) {
  const bench = new Workbench(game, "what-if", (what) => {
    const { view } = game;
    if (typeof what === "number") return game.seesAll || hasOpened(view, what);
    return (
      game.seat === "umpire" || (view && "year" in view && (what.year < view.year || view.stage === "ended")) === true
    );
  });
  /** @type {Reading<Outlook>} */
  const reading = new Reading();

  function answer() {
    const rerun = bench.rerun("What if?");
    const outlook = reading.of([rerun, game.view?.head], () => foreseeRerun(game, rerun, "What if"));
    const { refusal } = reading;
    const asked = html`<section class="card" aria-label="Supposing">${editList(game, bench.plan.edits)}</section>`;
    if (reading.stale) return [asked, html`<p class="card" role="status" aria-busy="true">Playing it out…</p>`];
    if (refusal?.told.code === "not-opened")
      return [asked, html`<p class="card" role="status">That part of the game is still secret. ${opening(game)}</p>`];
    if (!outlook) return refusal ? bench.refusalCard(refusal) : nothing;
    const short = outlook.at < outlook.real.head && "It is played only as far as the game has opened.";
    return [asked, bench.stopCard(outlook), hint(short), outlookCards(outlook)];
  }

  /** @param {View} view */
  function render(view) {
    const shut = game.seat !== "umpire" && lastOpened(view) === 0;
    return html`<div class="rerun what-if"><h2>What if?</h2>
      ${shut ? html`<p class="card">Nothing has opened yet. ${opening(game)}</p>` : bench.previewing ? answer() : bench.render(view)}</div>`;
  }

  function dock() {
    const mark = html`<p class="supposing"><b>Only a what-if.</b> Nothing here is stored or sent.</p>`;
    if (!bench.previewing) return bench.dock("Play it out", mark);
    return html`<div class="dock">${mark}${button("Suppose something else", () => bench.back(), "large")}</div>`;
  }
  return { render, dock, update: (view) => bench.arrive(view) };
}

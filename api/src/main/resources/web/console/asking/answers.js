import { html, nothing } from "lit-html";
import { currentRoute, href } from "../routes.js";
import { copy } from "../saving.js";
import { redraw } from "../screen.js";

/** @import { Game } from "../game/game.js" */
/** @import { Reading } from "../reading.js" */
/** @import { Query } from "../routes.js" */

/** The present address, with some of its query changed. @param {Query} changes */
export function amended(changes) {
  const { games, id, tab, query } = currentRoute();
  return href(games, id, tab, { ...Object.fromEntries(query), ...changes });
}

/** A filter is in the address, but is no step for Back to undo. @param {Query} changes */
export function refine(changes) {
  history.replaceState(history.state, "", amended(changes));
  redraw();
}

/** What stands in for an answer that hasn't come, or was refused. @param {Pick<Reading<unknown>, "refusal">} reading */
export const awaited = ({ refusal }) =>
  html`<p role="status" aria-busy=${!refusal}>${refusal?.message ?? "Reading the log…"}</p>`;

/**
 * The page that answers one question.
 * @param {Game} game
 * @param {unknown} title
 * @param {string | undefined} as The eyes that it borrows.
 * @param {unknown} content
 */
export const answerPage = (game, title, as, content) =>
  html`<div class="answer">
    <div class="line"><h2>${title}</h2>
      ${history.state?.follows ? html`<button class="small" @click=${() => history.back()}>‹ Back</button>` : nothing}</div>
    ${as ? html`<p class="card offer">Through the eyes of ${game.names.seat(as)}. <a href=${amended({ as: undefined })}>Use your own</a></p>` : nothing}
    ${content}
    <div class="buttons tools"><button @click=${() => copy(location.href)}>Copy a link to it</button></div></div>`;

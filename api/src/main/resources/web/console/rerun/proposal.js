import { html, nothing } from "lit-html";
import { sendButton } from "../game/sending.js";
import { hint } from "../markup.js";
import { href } from "../routes.js";
import { readable } from "../words.js";
import { proposalAddress } from "./links.js";
import { costOf, foreseeRerun, outlookCards } from "./outlook.js";
import { editList } from "./telling.js";

/** @import { Command } from "../game/actions.js" */
/** @import { Game, View } from "../game/game.js" */
/** @import { Content } from "../game/page.js" */
/** @import { Route } from "../routes.js" */
/** @import { Edit } from "./edits.js" */

/** @param {Game} game @param {Command} rerun */
const inWords = (game, { reason, edits, newBattles }) =>
  html`<p><q>${reason}</q></p>${editList(game, /** @type {Edit[]} */ (edits))}${hint(newBattles === "dice" && "The dice would settle any new battle.")}`;

/** A proposed rerun, at the Desk. @param {Game} game @param {number} id @param {Command} rerun */
export const proposedRerun = (game, id, rerun) =>
  html`${inWords(game, rerun)}<div class="buttons"><a class="button small" href=${proposalAddress(game, id)}>See what it would change</a></div>`;

/** A proposed rerun with its preview, for those who vote on it. @param {Game} game @returns {Content} */
export function proposalTab(game) {
  /** @param {View} view @param {Route} route */
  function render(view, { query }) {
    const id = Number(query.get("id"));
    /** @type {{seat: string, command: Command} | undefined} */
    const proposal = view.proposals.find((one) => one.id === id);
    if (proposal?.command.type !== "rerun")
      return html`<p class="card" role="status">This proposal is no longer open. <a href=${href(game.games, game.id)}>Back to the game</a></p>`;
    const { seat, command } = proposal;
    const { value, refusal } = game.reading(`proposal ${id}`, "", () => foreseeRerun(game, command, "As it would be"));
    const unseen =
      refusal?.status === 403
        ? "There is no preview for you, since it would show what is still secret."
        : refusal?.message;
    const shown = value
      ? [
          value.stoppedBy
            ? html`<p class="card offer"><b>It stops early.</b> ${readable(value.stoppedBy)}</p>`
            : nothing,
          hint(
            value.at < value.real.head &&
              !game.seesAll &&
              "You see it only as far as the game has opened. The rerun itself goes on to the present.",
          ),
          game.games === "campaigns" ? html`<p class="cost">${costOf(game, value)}</p>` : nothing,
          outlookCards(value),
        ]
      : html`<p class="card" role="status" aria-busy=${!refusal}>${unseen ?? "Playing it out…"}</p>`;
    const answers =
      game.todo.find(({ type, number, battle }) => type === "proposal" && number === id && !battle)?.answers ?? [];
    return html`<div class="rerun"><h2>${game.names.seat(seat)} proposes to put it right <small>Nothing has been changed yet.</small></h2>
      <section class="card" aria-label="The proposal">${inWords(game, command)}
        <div class="buttons">${answers.map(({ label, command: answer }, index) => sendButton(game, label, answer, index === 0 ? "primary" : ""))}</div>
      </section>${shown}</div>`;
  }
  return { render };
}

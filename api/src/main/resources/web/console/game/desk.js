import { html, nothing } from "lit-html";
import { inquiry } from "../asking/dispute.js";
import { rulesProposed } from "../campaign/edits.js";
import { mayEdit } from "../campaign/pending.js";
import { forgetGame } from "../keyring.js";
import { button, hint, listCard } from "../markup.js";
import { rerunLinks } from "../rerun/links.js";
import { proposedRerun } from "../rerun/proposal.js";
import { href } from "../routes.js";
import { attemptOnce, confirmed } from "../screen.js";
import { listed, moment, spoken } from "../words.js";
import { act, actionButton } from "./acting.js";
import { claim } from "./claim.js";
import { facts } from "./facts.js";
import { keysCard, reissue } from "./keys.js";
import { hasOpened } from "./opened.js";
import { complaint, rulingRows } from "./rulings.js";
import { showLink } from "./seat-links.js";

/** @import { Game, View } from "./game.js" */
/** @import { Action, CampaignProposal, DisputeView } from "muster-api" */
/** @import { Command } from "./actions.js" */

/** @param {Game} game @param {DisputeView} dispute */
export function openDispute(game, dispute) {
  const rule = game.action("rule-on-dispute");
  return html`<li>${complaint(game, dispute)}${inquiry(game, dispute)}
    <div class="buttons">${rerunLinks(game, { dispute: dispute.id }, hasOpened(game.view, dispute.entry))}
    ${rule ? button("Rule on it", () => act(game, rule, { dispute: dispute.id }), "small") : hint("Awaiting a ruling.")}</div></li>`;
}

/** @param {Game} game @param {View} view */
const disputes = (game, view) =>
  html`<section class="card"><h2>Disputes and rulings</h2>
    ${hint(view.disputes.length + view.rulings.length === 0 && "None. To raise one, find its entry in the replay.")}
    <ul class="rows">
      ${view.disputes.map((dispute) => openDispute(game, dispute))}
      ${rulingRows(game, view)}
    </ul></section>`;

/** A system's settings are proposed whole, and the rule book says which of them differ. @param {Game} game @param {Command} command */
function proposed(game, command) {
  const all = facts({ ...command, type: undefined }, game.names);
  return rulesProposed(/** @type {CampaignProposal["command"]} */ (command)).some((change) => change.systems)
    ? html`<p><a href=${href(game.games, game.id, "rules")}>See how the rules would change.</a></p><details><summary>All of it</summary>${all}</details>`
    : all;
}

/** @param {Game} game @param {View} view */
const proposals = (game, view) =>
  view.proposals.map(
    ({ id, seat, command, agreed, objectBy }) => html`<li>
      <p>${id}. <b>${game.names.seat(seat)}</b> proposes: ${spoken(command.type).toLowerCase()}.</p>
      ${command.type === "rerun" ? proposedRerun(game, id, command) : proposed(game, command)}
      <p class="hint">Agreed by ${listed(agreed.map(game.names.seat))}.
        ${objectBy ? `The player has until ${moment(objectBy)} to object.` : nothing}</p></li>`,
  );

/** @param {Game} game @param {string} seat */
const reassign = (game, seat) =>
  confirmed(
    `Reassign ${game.names.seat(seat)}`,
    "Its present link stops working at once, and every player sees that you did it.",
    () => reissue(game, seat, "The new link", "It is shown only now."),
  );

/** @param {Game} game @param {View} view */
function seats(game, view) {
  const own = `${location.origin}${location.pathname}${href(game.games, game.id, "", { seat: game.seat, token: game.token })}`;
  const forget = confirmed(
    "Forget this game",
    "This device will no longer hold any of its seats. Keep your link first.",
    async () => {
      forgetGame(game.id);
      location.hash = "#/";
    },
  );
  const offer = (/** @type {{id: string, claimed: boolean}} */ seat) => {
    if (!game.main) return nothing;
    if (seat.id === game.seat && !seat.claimed && seat.id !== "spectator")
      return button("Claim", () => attemptOnce(() => claim(game)), "small");
    return game.seat === "umpire" && seat.id !== "umpire"
      ? html`<button class="small" aria-label="Reassign ${game.names.seat(seat.id)}"
        @click=${reassign(game, seat.id)}>Reassign</button>`
      : nothing;
  };
  return html`<section class="card"><h2>Seats</h2>
    <ul class="rows">${view.seats.map(
      (seat) => html`<li class="line"><span>${game.names.seat(seat.id)}
        ${seat.id === "spectator" ? nothing : html`<small>${seat.claimed ? "claimed" : "not claimed"}</small>`}</span>${offer(seat)}</li>`,
    )}</ul>
    <div class="buttons">
      <button
        @click=${() => showLink("Your link", own, game.token, "Whoever has it can play your seat and read your secrets.")}>Your link</button>
      <button @click=${forget}>Forget this game</button>
    </div></section>`;
}

/**
 * Disputes, proposals, seats, and every command that isn't play.
 * @param {Game} game
 * @param {View} view
 * @param {unknown} notices Their card.
 */
export function deskTab(game, view, notices) {
  const actions = view.actions.filter(
    ({ group, type }) => (group === "desk" && type !== "rerun") || type === "set-bot",
  );
  // These start from an entry.
  const inReplay = (/** @type {Action} */ { type, label }) =>
    ["rewind", "raise-dispute"].includes(type) &&
    html`<a class="button" href=${href(game.games, game.id, "replay")}>${label}…</a>`;
  return html`<div class="cards">
    <section class="card"><h2>At the desk</h2><div
      class="buttons">${"countries" in view && mayEdit(game) ? html`<a class="button primary" href=${href(game.games, game.id, "edit")}>Edit the campaign</a>` : nothing}${actions.map((action) => inReplay(action) || actionButton(game, action))}${rerunLinks(game, {}, undefined, "")}</div></section>
    ${listCard("Proposals", proposals(game, view))}
    ${disputes(game, view)} ${seats(game, view)} ${notices}${keysCard(game, view)}
</div>`;
}

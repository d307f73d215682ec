import { html, nothing } from "lit-html";
import { inquiry } from "../asking/dispute.js";
import { rulesProposed } from "../campaign/edits.js";
import { mayEdit } from "../campaign/pending.js";
import { publishing } from "../club/publishing.js";
import { CLUBS_KEY, forgetGame } from "../keyring.js";
import { button, hint, listCard } from "../markup.js";
import { addButton, mayAdd } from "../member/adding.js";
import { myNoticesCard } from "../member/my-notices.js";
import { me } from "../member/session.js";
import { rerunLinks } from "../rerun/links.js";
import { proposedRerun } from "../rerun/proposal.js";
import { href, rootOf } from "../routes.js";
import { attemptOnce, confirmed } from "../screen.js";
import { foundedGames } from "../start/founded.js";
import { managerToken } from "../start/host.js";
import { listed, moment, spoken } from "../words.js";
import { act, actionButton } from "./acting.js";
import { claim } from "./claim.js";
import { facts } from "./facts.js";
import { Invitations } from "./invitations.js";
import { keysCard, reissue } from "./keys.js";
import { hasOpened } from "./opened.js";
import { complaint, rulingRows } from "./rulings.js";
import { showLink } from "./seat-links.js";
import { seatTakers } from "./seat-takers.js";

/** @import { Game, View } from "./game.js" */
/** @import { Action, CampaignProposal, DisputeView } from "muster-api" */
/** @import { Notices } from "./notices.js" */
/** @import { Content } from "./page.js" */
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
    ${hint(view.disputes.length + view.rulings.length === 0 && (game.action("raise-dispute") ? "None. To raise one, find its entry in the replay." : "None."))}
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
    "Whoever has it now loses it at once, and every player sees that you did it.",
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
    if (seat.id === game.seat && !seat.claimed && seat.id !== "spectator" && !game.byMember)
      return button("Claim", () => attemptOnce(() => claim(game)), "small");
    return game.seat === "umpire" && seat.id !== "umpire"
      ? html`<button class="small" aria-label="Reassign ${game.names.seat(seat.id)}"
        @click=${reassign(game, seat.id)}>Reassign</button>`
      : nothing;
  };
  const takers = game.reading("seat takers", view.head, () => seatTakers(game.path, game.token, view)).value;
  const standing = (/** @type {View["seats"][number]} */ { id, claimed, vacant }) => {
    if (takers?.has(id)) return `taken by ${takers.get(id)}`;
    if (vacant) return "vacant";
    return claimed ? "claimed" : "not claimed";
  };
  return html`<section class="card people" aria-label="Seats"><h2>Seats</h2>
    <ul class="rows">${view.seats.map(
      (seat) => html`<li class="line"><span>${game.names.seat(seat.id)}
        ${seat.id === "spectator" ? nothing : html`<small class="standing">${standing(seat)}</small>`}</span>${offer(seat)}</li>`,
    )}</ul>
    ${
      game.byMember || game.holder === CLUBS_KEY
        ? nothing
        : html`<div class="buttons">
      <button
        @click=${() => showLink("Your link", own, game.token, "Whoever has it can play your seat and read your secrets.")}>Your link</button>
      <button @click=${forget}>Forget this game</button>
    </div>`
    }</section>`;
}

/** @param {Game} game */
const membership = ({ id, holder }) =>
  mayAdd(id, holder)
    ? html`<section class="card"><h2>Your seat on any device</h2>
        ${hint("You hold this seat by its link, which a browser can forget. As a member you need no link, and have all your games on one page.")}
        <div class="buttons">${addButton(id, holder)}</div></section>`
    : nothing;

/** @param {Game} game @param {View} view @param {Notices} notices */
function noticesCard(game, view, notices) {
  if (game.byMember) return myNoticesCard(notices);
  const claimed = view.seats.some((seat) => seat.id === view.seat && seat.claimed);
  return notices.card(claimed ? "" : "Claim your seat first, since a claim removes these.");
}

/** For the umpire, and for whoever may have created the game. @param {Game} game */
function invitationsTo(game) {
  const creator = (foundedGames()[game.id] || (game.byMember && me.member?.organiser)) && managerToken();
  const token = game.seat === "umpire" && game.main ? game.token : creator;
  return token && game.id === rootOf(game.id) ? new Invitations(game.games, game.id, token) : undefined;
}

/**
 * Disputes, proposals, seats, and every command that isn't play.
 * @param {Game} game
 * @param {Notices} notices
 * @returns {Content}
 */
export function deskTab(game, notices) {
  const invitations = invitationsTo(game);
  /** The invitation comes first until a player has come. It stays there meanwhile, so that no card jumps. @type {boolean | undefined} */
  let leads;
  return {
    update(view) {
      leads ??= game.entries.length === view.head && !game.entries.some(({ seat }) => game.names.isSeat(seat));
    },
    render: (view) => desk(game, view, notices, invitations?.card(view), leads),
  };
}

/** @param {Game} game @param {View} view @param {Notices} notices @param {unknown} invitation @param {boolean | undefined} leads */
function desk(game, view, notices, invitation, leads) {
  const actions = view.actions.filter(
    ({ group, type }) => (group === "desk" && type !== "rerun") || type === "set-bot",
  );
  // These start from an entry.
  const inReplay = (/** @type {Action} */ { type, label }) =>
    ["rewind", "raise-dispute"].includes(type) &&
    html`<a class="button" href=${href(game.games, game.id, "replay")}>${label}…</a>`;
  return html`<div class="cards">${leads ? invitation : nothing}
    <section class="card desk-actions"><h2>At the desk</h2><div
      class="buttons">${"countries" in view && mayEdit(game) ? html`<a class="button primary" href=${href(game.games, game.id, "edit")}>Edit the campaign</a>` : nothing}${actions.map((action) => inReplay(action) || actionButton(game, action))}${rerunLinks(game, {}, undefined, "")}</div></section>
    ${listCard("Proposals", proposals(game, view))}
    ${disputes(game, view)} ${leads ? nothing : invitation} ${seats(game, view)} ${membership(game)}
    ${noticesCard(game, view, notices)}${keysCard(game, view)}${publishing(game)}
</div>`;
}

import { html, nothing } from "lit-html";
import { inquiryInto } from "../asking/dispute.js";
import { battleLink, proposalAddress, rerunLinks } from "../rerun/links.js";
import { href } from "../routes.js";
import { readable } from "../words.js";
import { act } from "./acting.js";
import { sendButton } from "./sending.js";
import { withGame } from "./visits.js";

/** @import { Game } from "./game.js" */
/** @import { TodoItem } from "muster-api" */

/** @param {Game} game @param {TodoItem} item */
function disputeButtons(game, { battle, number }) {
  const id = battle ?? game.id;
  const rule = () =>
    withGame(game, battle ? "battles" : game.games, id, (there) => {
      const action = there.action("rule-on-dispute");
      if (action) act(there, action, { dispute: number });
      else location.hash = href(there.games, id, "desk");
    });
  const { view } = game;
  const running = view && "battles" in view && view.battles.some((one) => one.id === battle && !one.settled);
  return [
    battle ? html`<a class="button small" href=${href("battles", battle)}>See it</a>` : nothing,
    battle ? battleLink(game, battle, !running, number) : rerunLinks(game, { dispute: number }).slice(0, 1),
    html`<button class="small primary" @click=${rule}>Rule on it</button>`,
  ];
}

/** A battle's answers are given on its own page, beside what they answer. @param {Game} game @param {TodoItem} item */
function answers(game, item) {
  if (item.type === "dispute") return disputeButtons(game, item);
  if (item.battle)
    return html`<a class="button small primary" href=${href("battles", item.battle)}>${item.type === "battle" ? "To the table" : "Answer"}</a>`;
  return [
    item.type === "proposal"
      ? html`<a class="button small" href=${proposalAddress(game, item.number)}>See it</a>`
      : nothing,
    ...item.answers.map(({ label, command }, index) =>
      sendButton(game, label, command, index === 0 ? "small primary" : "small"),
    ),
  ];
}

/** What waits for this seat, each with its buttons. @param {string} label @param {[text: string, buttons: unknown, detail?: unknown][]} rows */
export const offerCard = (label, rows) =>
  rows.length === 0
    ? nothing
    : html`<ul class="card offer todo rows" aria-label=${label}>${rows.map(
        ([text, buttons, detail]) => html`<li><p>${text}</p><span class="buttons">${buttons}</span>${detail}</li>`,
      )}</ul>`;

/** @param {Game} game @param {(item: TodoItem) => boolean} wanted */
export const todoList = (game, wanted) =>
  offerCard(
    "To do",
    game.todo
      .filter(wanted)
      .map((item) => [
        item.type === "dispute" ? item.summary : readable(item.summary),
        answers(game, item),
        inquiryInto(game, item),
      ]),
  );

import { html, nothing } from "lit-html";
import { entryAddress } from "../asking/addresses.js";
import { badge, hint, more } from "../markup.js";
import { href } from "../routes.js";
import { counted, listed, occasion, readable, sentenceOf } from "../words.js";
import { diceThrown, isLot, lotsDrawn } from "./dice.js";

/** @import { RerunChanged } from "muster-api" */
/** @import { Entry, Game } from "./game.js" */

/** @param {Game} game @param {Entry} entry */
export function author(game, entry) {
  const seat = game.names.seat(entry.seat);
  const sender = entry.person ?? (entry.by === entry.seat ? undefined : game.names.seat(entry.by));
  return sender ? `${sender}, for ${seat}` : seat;
}

/** @param {Game} game @param {string[] | undefined} seats */
function witnesses(game, seats) {
  if (!seats) return "";
  if (seats.length === game.view?.seats.length) return "known to all";
  return seats.length === 0 ? "known to nobody" : `known only to ${listed(seats.map(game.names.seat))}`;
}

/** A rerun may have changed a hundred things for each seat. @param {Game} game @param {RerunChanged} event */
const changesTold = (game, { seat, differences, lapsed }) =>
  html`<details><summary>${counted(differences.length + lapsed.length, "change")} for ${game.names.seat(seat)}</summary>
    <ul class="sentences">${[...differences, ...lapsed].map((text) => html`<li>${readable(text)}</li>`)}</ul></details>`;

/**
 * An entry's sentences and dice.
 * @param {Game} game
 * @param {Entry} entry
 */
export function told(game, entry, whoKnew = false) {
  const knew = (/** @type {{visibleTo?: string[]}} */ part) => (whoKnew ? witnesses(game, part.visibleTo) : "");
  const sentences = entry.events.map(
    (event) =>
      html`<li data-about=${event.about.join(" ")}>${event.type === "RerunChanged" ? changesTold(game, event) : sentenceOf(event)} ${knew(event) && html`<small class="knew">${knew(event)}</small>`}</li>`,
  );
  const shown = whoKnew ? 14 : 5;
  const list = (/** @type {unknown[]} */ items) => html`<ul class="sentences">${items}</ul>`;
  return html`${hint(entry.events.length === 0 && "Something was done in secret.")}
    ${list(sentences.slice(0, shown))} ${more(sentences.slice(shown), list)}
    ${diceThrown(
      entry.rolls.filter((roll) => !isLot(roll)),
      knew,
    )}${whoKnew ? lotsDrawn(entry.rolls.filter(isLot)) : nothing}`;
}

/** Whether an entry has been voided, and which one it plays again. @param {Game} game @param {Entry} entry */
export const entryMarks = (game, { voidedBy, repeats, rerun }) => [
  badge(voidedBy && `Voided by entry ${voidedBy}`, "badge void"),
  " ",
  repeats
    ? html`<a class="badge" href=${entryAddress(game, { entry: repeats })}>Repeats entry ${repeats}</a>`
    : badge(rerun && "New in a rerun"),
];

/**
 * The last few entries, newest first.
 * @param {Game} game
 * @param {number} count
 */
export const latest = (game, count) =>
  html`<section class="card latest" aria-label="Latest"><h2>Latest</h2>
    <ol>${game.entries
      .slice(-count)
      .reverse()
      .map(
        (entry) => html`<li class=${entry.voidedBy ? "voided" : ""}>
          <small><a href=${href(game.games, game.id, "replay", { at: entry.n })}>Entry ${entry.n}</a>
            · ${occasion(entry.when, game.view)} · ${author(game, entry)}</small> ${entryMarks(game, entry)}
          ${told(game, entry)}</li>`,
      )}</ol>
  </section>`;

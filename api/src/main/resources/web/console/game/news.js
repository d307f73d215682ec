import { html, nothing } from "lit-html";
import { more } from "../markup.js";
import { TOLD_APART } from "../rerun/aftermath.js";
import { href } from "../routes.js";
import { sentenceOf } from "../words.js";

/** @import { Game } from "./game.js" */
/** @import { NewsItem } from "muster-api" */

/** The weight from which news is never folded away. */
const WEIGHTY = 3;

/**
 * Unread news. It stays until it is marked read, or the player moves the game on.
 * @param {Game} game
 * @param {{title: string, done: string}} words
 * @param {NewsItem[]} news In the order to show them.
 * @param {number} room How many lines to show, if fewer than that are weighty.
 * @param {unknown} [dice]
 */
export function newsCard(game, words, news, room, dice) {
  const items = news.filter(({ type }) => !TOLD_APART.includes(type));
  if (items.length === 0) return nothing;
  const shown = items.filter((item, index) => index < room || (item.weight >= WEIGHTY && index < 4 * room));
  const rest = items.filter((item) => !shown.includes(item));
  const line = (/** @type {NewsItem} */ item) => {
    const link =
      item.type === "LetterSent"
        ? href(game.games, game.id, "letters")
        : href(game.games, game.id, "replay", { at: item.entry });
    return html`<li class=${item.weight >= WEIGHTY ? "weighty" : ""}><a href=${link}>${sentenceOf(item)}</a></li>`;
  };
  return html`<section class="card news" aria-label=${words.title}>
<div class="line"><h2>${words.title}</h2><button class="small" @click=${() => game.markRead()}>${words.done}</button></div>
<ul>${shown.map(line)}</ul>${dice}
${more(rest.map(line), (items) => html`<ul>${items}</ul>`)}
</section>`;
}

import { html, nothing } from "lit-html";
import { hasOpened } from "../game/opened.js";
import { badge, button, hint, more } from "../markup.js";
import { Reading } from "../reading.js";
import { occasion, sentenceOf } from "../words.js";
import { awaited } from "./answers.js";
import { byEntry, isSighting } from "./story.js";

/** @import { EventItem, EventPage } from "muster-api" */
/** @import { Game } from "../game/game.js" */
/** @import { Query } from "../routes.js" */

const PAGE = 60;

/** How many lists are remembered, so that Back finds one as long as it was left. */
const KEPT = 8;

/** @param {EventItem} event */
const sentence = (event) =>
  html`<li class=${event.weight >= 3 ? "weighty" : ""} data-about=${event.about.join(" ")}>${sentenceOf(event)}</li>`;

/** The events that answer a query, a page at a time. */
export class EventList {
  /** @type {Map<string, Reading<EventPage>[]>} */
  #lists = new Map();

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {Query} query */
  #pagesOf(query) {
    const key = JSON.stringify(query);
    const pages = this.#lists.get(key) ?? [new Reading()];
    this.#lists.delete(key);
    this.#lists.set(key, pages);
    for (const old of [...this.#lists.keys()].slice(0, -KEPT)) this.#lists.delete(old);
    return pages;
  }

  /** @param {Query} query @param {(item: EventItem) => string} addressOf @param {string} none @param {number} [current] The entry to pick out. */
  render(query, addressOf, none, current) {
    const { game } = this;
    const pages = this.#pagesOf(query);
    /** @type {EventItem[]} */
    const items = [];
    /** @type {string | null | undefined} */
    let next;
    let waiting;
    for (const reading of pages) {
      const after = next;
      const page = reading.of([after, game.view?.head], () => game.read("/events", { ...query, after, limit: PAGE }));
      if (!page) waiting = reading;
      items.push(...(page?.items ?? []));
      next = page?.next;
      if (!next) break;
    }
    const entry = (/** @type {EventItem[]} */ events) => {
      const [first] = events;
      const { battle, when, voided, rerun } = first;
      const elsewhere = battle && battle !== game.id;
      // To a player under fog, a sighting may be all that there is to tell.
      const whole = !query.as && (game.seesAll || hasOpened(game.view, first.entry));
      const folded = !query.q && (whole || !events.every(isSighting)) ? events.filter(isSighting) : [];
      return html`<li class=${voided ? "voided" : ""} aria-current=${!elsewhere && first.entry === current ? "true" : nothing}>
        <a class="ask entry" href=${addressOf(first)}>${elsewhere ? `${game.subjects.nameOf(`battle:${battle}`) ?? "A battle"}${when.turn ? ` · turn ${when.turn}` : ""}` : occasion(when, game.view)} · entry ${first.entry}</a>
        ${badge(voided && "Voided", "badge void")} ${badge(rerun && "Rerun")}
        <ul class="sentences">${events.filter((event) => !folded.includes(event)).map(sentence)}</ul>
        ${more(folded.map(sentence), (lines) => html`<ul class="sentences">${lines}</ul>`, folded.length > 1 ? "sightings" : "sighting")}</li>`;
    };
    const newest = query.order === "newest";
    return html`<ol class="rows story-so-far">${byEntry(items, newest).map(entry)}</ol>
      ${waiting ? awaited(waiting) : hint(items.length === 0 && !next && none)}
      ${button(next && (newest ? "Earlier" : "Later"), () => pages.push(new Reading()), "small")}`;
  }
}

import { html, nothing } from "lit-html";
import { lastOpened } from "../game/opened.js";
import { button, more } from "../markup.js";
import { href } from "../routes.js";
import { addressOf, historyOf } from "./addresses.js";
import { figureButtons, figuresOf } from "./figures.js";
import { leadTo, questionsAbout } from "./history.js";
import { whyHere } from "./last-move.js";
import { atIssue, isSighting } from "./story.js";
import { idOf, kindOf, subjectsIn } from "./subjects.js";

/** @import { DisputeView, TodoItem } from "muster-api" */
/** @import { Game, View } from "../game/game.js" */

/** The folded cards that have been asked for. @type {WeakMap<Game, number[]>} */
const asked = new WeakMap();

/** Each figure as it stood after the entry, and as it is now if that differs. @param {View} then @param {View} now @param {string} subject */
function figures(then, now, subject) {
  const present = figuresOf(now, subject);
  return figuresOf(then, subject).map((was) => {
    const changed = present.filter((is) => is.figure === was.figure && is.text !== was.text);
    const since = changed.map((is) => ({ ...is, name: "now" }));
    return [figureButtons(then, subject, [was]), figureButtons(now, subject, since)];
  });
}

/**
 * The questions that a dispute raises: its entry's subjects, each with its figures, sightings and dice.
 * @param {Game} game
 * @param {DisputeView} dispute
 * @param {number} open How many of the disputes, oldest first, start unfolded. A desk may hold hundreds.
 */
export function inquiry(game, dispute, open = 3) {
  const { view: now, subjects } = game;
  const { entry: at, id } = dispute;
  if (!now) return nothing;
  const wanted = asked.get(game) ?? [];
  if (now.disputes.findIndex((one) => one.id === id) >= open && !wanted.includes(id))
    return button("Look into it", () => asked.set(game, [...wanted, id]), "small");
  const then = game.viewAt(at).value;
  const events = game.reading(`subjects of ${at}`, lastOpened(now), async () => {
    const { items } = await game.read("/events", { after: at - 1, limit: 200, voided: true });
    return items.filter((item) => item.entry === at && (item.battle ?? game.id) === game.id);
  }).value;
  if (!then || !events) return html`<div class="inquiry" aria-busy="true"></div>`;
  const said = subjects.mentionsIn(`${dispute.text}\n${dispute.secretText ?? ""}`).map((mention) => mention.subjects);
  const own = `country:${dispute.seat}`;
  const owned =
    "armies" in then ? [...then.armies, ...then.fleets].filter((force) => force.country === dispute.seat) : [];
  const [first, rest] = atIssue({
    own: game.names.isSeat(dispute.seat) ? own : undefined,
    forces: owned.map((force) => `force:${force.id}`),
    said,
    // A sighting lists every force in view, whatever it did.
    about: events
      .filter((event) => !isSighting(event))
      .map((event) => event.about.filter((subject) => subjects.nameOf(subject))),
    present: Object.keys(subjectsIn(then)),
  });
  const row = (/** @type {string} */ subject) => html`<li>
    <div class="buttons"><a class="ask subject" href=${historyOf(game, subject, at)}>${subjects.nameOf(subject) ?? game.names.of(idOf(subject))}</a>
      ${figures(then, now, subject)}${questionsAbout(game, subject, at)}</div>
    ${kindOf(subject) === "force" && first.includes(subject) ? whyHere(game, then, subject) : nothing}</li>`;
  const list = (/** @type {unknown[]} */ items) => html`<ul>${items}</ul>`;
  return html`<div class="inquiry" role="group" aria-label="Look into dispute ${id}">${list(first.map(row))}
    ${more(rest.map(row), list, "more to ask about")}
    ${first.includes(own) ? nothing : leadTo(addressOf(game, "dice"), "The dice")}</div>`;
}

/** The same for an item of the to-do list. A battle's dispute has its entry on the battle's own page. @param {Game} game @param {TodoItem} item */
export function inquiryInto(game, { type, battle, number }) {
  if (type !== "dispute") return nothing;
  if (battle && battle !== game.id) {
    return html`<div class="inquiry buttons">${leadTo(historyOf(game, `battle:${battle}`), "Its history")}
      ${leadTo(href("battles", battle, "dice"), "Its dice")}</div>`;
  }
  const dispute = game.view?.disputes.find(({ id }) => id === number);
  return dispute ? inquiry(game, dispute, 1) : nothing;
}

import { html, nothing, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { addressOf } from "../asking/addresses.js";
import { amended, refine } from "../asking/answers.js";
import { control, picker } from "../forms/controls.js";
import { orNone, titled } from "../forms/schema.js";
import { act, actionButtons } from "../game/acting.js";
import { openDispute } from "../game/desk.js";
import { author, entryMarks } from "../game/entries.js";
import { entriesSoFar, eventsOf } from "../game/log.js";
import { hasOpened, lastOpened } from "../game/opened.js";
import { Reading } from "../reading.js";
import { rerunLinks } from "../rerun/links.js";
import { copy } from "../saving.js";
import { attempt } from "../screen.js";
import { sentenceOf } from "../words.js";
import { chronicleOf, MEASURES } from "./chronicle.js";
import { pane } from "./pane.js";
import { audit, exportGame } from "./proof.js";
import { searchCard } from "./search.js";

/** @import { Entry, Game, View } from "../game/game.js" */
/** @import { Route } from "../routes.js" */
/** @import { Content } from "../game/page.js" */
/**
 * @typedef {{at?: number, as?: string, beside?: string}} Place Where the reader stands. With no `at`, he follows the
 *   game.
 */

/** The timeline, and the game as it stood at any entry. @param {Game} game @returns {Content} */
export function replayTab(game) {
  /** @type {Reading<Entry[]>} */
  const nearby = new Reading();
  let stepBy = "entry";
  /** Where the slider is held. Safari refuses an address that changes as fast as a drag. @type {number | undefined} */
  let dragged;

  const chronicle = chronicleOf(game);
  const panes = [pane(game), pane(game)];
  const search = searchCard(game);

  /** @param {Place} place */
  function link(place) {
    return amended(place);
  }

  /** @param {Place} place */
  function go(place) {
    dragged = undefined;
    refine(place);
  }

  /** @param {View} view @param {Place & {at: number}} place */
  function timeline(view, place) {
    const { at } = place;
    const measures = MEASURES[game.games];
    const step = (/** @type {1 | -1} */ way) => () =>
      attempt(async () => {
        const measure = measures[stepBy];
        go({
          ...place,
          at: measure ? await chronicle.stride(at, way, measure) : Math.max(1, Math.min(view.head, at + way)),
        });
      });
    const cuts = (entriesSoFar(game, "Rewound") ?? []).flatMap((entry) =>
      eventsOf([entry], "Rewound").map((event) => [event.to + 0.5, entry.n - 0.5]),
    );
    const disputed = eventsOf(entriesSoFar(game, "DisputeRaised"), "DisputeRaised").map((event) => event.entry);
    const x = (/** @type {number} */ n) => (100 * (n - 1)) / Math.max(1, view.head - 1);
    const drag = (/** @type {Event} */ event) => {
      dragged = control(event).valueAsNumber;
    };
    const units = titled(["entry", ...Object.keys(measures)]);
    return html`<div class="timeline">
        <svg aria-hidden="true">
          ${cuts.map(([from, to]) => svg`<line class="cut" x1="${x(from)}%" x2="${x(to)}%" y1="7" y2="7"></line>`)}
          ${disputed.map((n) => svg`<text x="${x(n)}%" y="12">⚑</text>`)}
        </svg>
        <input type="range" min="1" max=${view.head} aria-label="Entry" .value=${live(String(at))}
          @input=${drag}
            @change=${(/** @type {Event} */ event) => go({ ...place, at: control(event).valueAsNumber })}>
      </div>
      <div class="buttons">
        <button aria-label="Previous ${stepBy}" @click=${step(-1)}>◀</button>
        <button aria-label="Next ${stepBy}" @click=${step(1)}>▶</button>
        ${picker("Step by", units, stepBy, (unit) => {
          stepBy = unit;
        })}
        <b>${at} of ${view.head}</b>
        ${eyePickers(view, place)}
        <small>${cuts.length > 0 ? "Dashes mark voided play. " : ""}${disputed.length > 0 ? "⚑ marks a dispute." : ""}</small>
      </div>`;
  }

  /** @param {View} view @param {Place & {at: number}} place */
  function eyePickers(view, place) {
    if (!game.seesAll && lastOpened(view) === 0) return nothing;
    const ids = new Set([...view.seats.map((seat) => seat.id), "umpire"]);
    const seats = titled([...ids], game.names.seat);
    return html`${picker("Eyes of", seats, place.as ?? view.seat, (as) => go({ ...place, as }))}
      ${picker("Beside", orNone("Nobody", seats), place.beside, (beside) => go({ ...place, beside }))}`;
  }

  /** @param {View} view @param {Place & {at: number}} place */
  function tools(view, place) {
    const { at } = place;
    const tool = (/** @type {string} */ type, /** @type {string} */ text, /** @type {object} */ given = {}) => {
      const action = game.action(type);
      return action ? html`<button @click=${() => act(game, action, given)}>${text}</button>` : nothing;
    };
    const entry = nearby.value?.find((one) => one.n === at);
    const stands = at < view.head && entry && !entry.voidedBy && !nearby.stale;
    return html`<div class="buttons tools">
      ${tool("raise-dispute", "Dispute this entry", { entry: at })}
      ${at > 1 ? rerunLinks(game, { entry: at }, hasOpened(view, at)) : nothing}
      ${stands ? tool("rewind", "Rewind to here", { to: at }) : nothing}
      ${stands ? tool("propose", "Propose a rewind to here", { command: { type: "rewind", to: at } }) : nothing}
      </div>`;
  }

  /** @param {Place} place */
  function record(place) {
    return html`<div class="buttons tools">${actionButtons(game, (action) => ["amend", "correct-result"].includes(action.type))}
<button @click=${() => copy(`${location.origin}${location.pathname}${link(place)}`)}>Copy a link to it</button>
<button @click=${() => exportGame(game)}>Export</button>
<button @click=${() => attempt(() => audit(game))}>Check the chain and dice</button>
<a class="button small" href=${addressOf(game, "dice")}>Every roll</a>
</div>`;
  }

  /** @param {View} view @param {Place & {at: number}} place */
  function nearbyLog(view, place) {
    const entries = nearby.of([place.at, view.head], () => chronicle.around(place.at, 8)) ?? [];
    const line = (/** @type {Entry} */ entry) => html`<li class=${entry.voidedBy ? "voided" : ""}>
      <a href=${link({ ...place, at: entry.n })} aria-current=${entry.n === place.at ? "true" : nothing}>
        <b>${entry.n}</b> <span>${author(game, entry)}:
          ${entry.events[0] ? sentenceOf(entry.events[0]) : "something secret."}</span></a> ${entryMarks(game, entry)}</li>`;
    return html`<nav class="card log" aria-label="The log"><h2>The log</h2><ol>${entries.map(line)}</ol></nav>`;
  }

  /** @param {View} view @param {Route} route */
  function render(view, { query }) {
    const at = dragged ?? Math.max(1, Math.min(view.head, Math.trunc(Number(query.get("at"))) || view.head));
    const place = { at, as: query.get("as") ?? undefined, beside: query.get("beside") ?? undefined };
    const disputes = (/** @type {string} */ label, /** @type {(entry: number) => boolean} */ about) => {
      const open = view.disputes.filter(({ entry }) => about(entry)).map((dispute) => openDispute(game, dispute));
      return open.length > 0 ? html`<ul class="card offer rows" aria-label=${label}>${open}</ul>` : nothing;
    };
    // A link may name eyes that this seat can't borrow there.
    const lent = game.seesAll || hasOpened(view, at);
    const eyes = lent ? [place.as ?? view.seat, ...(place.beside ? [place.beside] : [])] : [view.seat];
    const log = nearbyLog(view, place);
    return html`${search(view, query, at)}<section class="card" aria-label="Timeline">${timeline(view, place)}
      ${tools(view, place)}</section>
      ${
        !lent && (place.as ?? place.beside ?? view.seat) !== view.seat
          ? html`<p class="card offer">This entry hasn't opened yet, so you see it with your own eyes.</p>`
          : nothing
      }
      ${disputes("Disputed", (entry) => entry === at)}
      <div class=${eyes.length > 1 ? "pair" : ""}>${eyes.map((as, index) => panes[index](at, as))}</div>
      ${record(place)} ${disputes("Open disputes", (entry) => entry !== at)} ${log}`;
  }
  return { render };
}

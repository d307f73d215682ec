import { html, nothing } from "lit-html";
import { diceThrown, isLot } from "../game/dice.js";
import { recall, remember } from "../keyring.js";
import { badge, button, more } from "../markup.js";
import { TOLD_APART } from "../rerun/aftermath.js";
import { href } from "../routes.js";
import { boardOf, screensOf } from "../systems/registry.js";
import { isQuoting, sentenceOf } from "../words.js";
import { happenings } from "./happenings.js";

/** @import { BattleEntry } from "muster-api" */
/** @import { Game } from "../game/game.js" */
/** @import { Live } from "../systems/registry.js" */
/** @import { Line } from "./happenings.js" */

/** What the core's events ask of the players. A system's screen adds its own. @type {Record<string, string>} */
const DEEDS = {
  UnitsDeployed: "Set out",
  UnitsArrived: "Put on",
  UnitMoved: "Move",
  LossTaken: "Mark",
  UnitDestroyed: "Take off",
  UnitWithdrawn: "Take off",
};

/** The lines of more than these scroll within the card, so that the latest stay in view. */
const FEW_ENTRIES = 3;

/** The status and the briefing tell these. */
const TOLD_ABOVE = ["BattleStarted", "TurnStarted", "SideBriefed", "FactsReported", "ResultReported", "DiceAsked"];

/** @param {Game} game */
const doneKey = (game) => `done.${game.key}`;

/** @param {Live} live */
function happeningsFor(live) {
  const { game, view } = live;
  const done = Number(recall(doneKey(game)) ?? 0);
  const unread = new Set(game.news.map((item) => item.entry));
  const elsewhere = [...TOLD_ABOVE, ...TOLD_APART, ...screensOf(live).flatMap(({ screen }) => screen.tells ?? [])];
  const log = /** @type {BattleEntry[]} */ (game.entries).filter((entry) => entry.n <= view.head);
  const now = happenings(log, {
    seat: view.seat,
    unread: (entry) => unread.has(entry),
    // A restore from a backup may have shortened the log.
    doneThrough: done <= view.head ? done : 0,
    isReport: (type) => type !== "end-turn" && game.action(type)?.primary === false,
    sides: view.sides.filter((side) => side.bot || side.id === view.seat).map((side) => side.id),
    deedOf: (event) =>
      DEEDS[event.type] ??
      screensOf(live)
        .map(({ screen }) => screen.deed?.(event))
        .find(Boolean),
    elsewhere,
  });
  // The console holds only the log's latest entries.
  const older = game.news
    .filter((item) => item.entry < log[0]?.n && item.weight > 1 && !elsewhere.includes(item.type))
    .sort((one, other) => one.entry - other.entry);
  return { ...now, earlier: [...older, ...now.earlier] };
}

/**
 * The `card` of what is to be done with the figures, and `how` that came about, with its dice.
 * @param {Live} live
 */
export function nowTold(live) {
  const { game, view } = live;
  const { lines, earlier, how, rolls } = happeningsFor(live);
  const item = (/** @type {Line} */ line) =>
    html`<li class="${line.weight > 2 ? "weighty" : ""} ${isQuoting(line.type) ? "quoting" : ""}">${badge(line.deed, "deed")}
<a href=${href(game.games, game.id, "replay", { at: line.entry })}>${sentenceOf(line)}</a></li>`;
  const done = () => {
    remember(doneKey(game), view.head);
    game.markRead();
  };
  const crowded = new Set(lines.map((line) => line.entry)).size > FEW_ENTRIES;
  const room = crowded ? (boardOf(live) ? "crowded above-map" : "crowded") : nothing;
  const dice = rolls.filter((roll) => !isLot(roll));
  return {
    card:
      lines.length + earlier.length === 0
        ? nothing
        : html`<section class="card now" aria-label="Now">${button("Done", done, "small")}<h2>Now</h2>
<div class=${room}><ul>${lines.map(item)}</ul></div>
${more(earlier.map(item), (items) => html`<ul>${items}</ul>`, "earlier")}</section>`,
    how:
      how.length + dice.length === 0
        ? nothing
        : html`<section class="how" aria-label="How it came about">
${how.length > 0 ? html`<p role="status">${how.map(sentenceOf).join(" ")}</p>` : nothing}${diceThrown(dice)}</section>`,
  };
}

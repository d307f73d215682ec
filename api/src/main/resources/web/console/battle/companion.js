import { html, nothing } from "lit-html";
import { actionButton } from "../game/acting.js";
import { handOver, otherSeats } from "../game/curtain.js";
import { latest, told } from "../game/entries.js";
import { openSheet } from "../screen.js";
import { Board, boardOf } from "./board.js";
import { Manoeuvres } from "./manoeuvres.js";
import { systemCards } from "./systems.js";
import { battleStatus, table } from "./table.js";
import { actionsOn, openUnit } from "./unit.js";

/** @import { Game } from "../game/game.js" */
/** @import { Touch } from "./table.js" */
/** @import { Action, ViewOfBattle } from "muster-api" */

/** What can be done at almost any time, and so doesn't earn a place under the thumb. */
const ROUTINE =
  /^(move-(unit|counter)|enlist|end-turn|rally|change-formation|report-(loss|wing|corps|morale|retiring|threat|order-points))$/;
const ONWARD = ["ready", "end-phase", "confirm-result"];
const DOCKED = 4;

/** The few actions that get large buttons, with the one that moves play on last. @param {ViewOfBattle} view */
function docked({ actions, seat, origin }) {
  const answers = actions.filter((action) => ["reject-result", "confirm-result"].includes(action.type));
  if (answers.length > 0) return answers.sort((one) => (one.type === "confirm-result" ? 1 : -1));
  const onward = actions.filter((action) => ONWARD.includes(action.type));
  const rest = actions.filter(
    (action) =>
      !onward.includes(action) &&
      (seat === "umpire" ? action.group === "result" : action.group === "play" && !ROUTINE.test(action.type)),
  );
  // Many a campaign's battle is fought without the companion, and only reported.
  const report = actions.filter(
    (action) => origin && action.type === "report-result" && !rest.includes(action) && rest.length < 2,
  );
  return [...report, ...rest.slice(0, DOCKED), ...onward];
}

/** A battle, for a phone in one hand. */
export class Companion {
  #board = new Board();

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.manoeuvres = new Manoeuvres(game);
  }

  #everything() {
    const { game } = this;
    const group = (/** @type {string} */ title, /** @type {(action: Action) => boolean} */ belongs) => {
      const actions = game.view?.actions.filter(belongs) ?? [];
      return actions.length === 0
        ? nothing
        : html`<h3>${title}</h3><div
          class="grid">${actions.map((action) => actionButton(game, action, "large"))}</div>`;
    };
    openSheet("All that you can do", () => [
      group("Play", (action) => action.group === "play"),
      group("The result", (action) => action.group === "result"),
      group("The record", (action) => ["take-back", "note"].includes(action.type)),
    ]);
  }

  /** @param {ViewOfBattle} view */
  #dock(view) {
    const { game } = this;
    const enemy = otherSeats(game).find(game.names.isSeat);
    const passing = enemy && game.names.isSeat(game.seat) && view.stage !== "ended";
    const urgent = passing && view.waitingFor.includes(enemy) && !view.waitingFor.includes(view.seat);
    return html`<div class="dock" role="group" aria-label="What you can do now">
      <button class="large" @click=${() => this.#everything()}>More…</button>
      ${
        passing
          ? html`<button class="large ${urgent ? "primary" : ""}"
        @click=${() => handOver(game, enemy)}>Hand over to ${game.names.seat(enemy)}</button>`
          : nothing
      }
      ${docked(view).map((action) => actionButton(game, action, ONWARD.includes(action.type) ? "large primary" : "large"))}
    </div>`;
  }

  /** @param {ViewOfBattle} view */
  render(view) {
    const { game, manoeuvres } = this;
    const { names } = game;
    const board = boardOf(view);
    /** @type {Touch} */
    const touch = (side, unit) =>
      actionsOn(game, side, unit).length > 0 ? () => openUnit(game, side, unit) : undefined;
    const thrown = game.entries.slice(-2).findLast((entry) => entry.rolls.length > 0 && !entry.voidedBy);
    return html`<div class="theatre companion">
      <div class="stage">
        ${battleStatus(view, names)}
        ${
          thrown
            ? html`<section class="card fallen"
          aria-label="The last dice">${told(game, thrown)}</section>`
            : nothing
        }
        ${board ? [this.#board.render(view, board, names, manoeuvres.hands(view, board)), manoeuvres.render(view, board)] : nothing}
        ${
          board
            ? html`<details class="card"><summary>The
          armies</summary>${table(view, names, touch)}</details>`
            : table(view, names, touch)
        }
      </div>
      <div class="beside-stage">${latest(game, 3)} ${systemCards(view, names)}</div>
      ${this.#dock(view)}
    </div>`;
  }
}

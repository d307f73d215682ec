import { html, nothing } from "lit-html";
import { picker } from "../forms/controls.js";
import { choicesOf, offers, same } from "../forms/schema.js";
import { schemaOf, send } from "../game/acting.js";
import { attempt, say } from "../screen.js";
import { counted, hexName, listed } from "../words.js";
import { boardOf, counterName, countersOn } from "./board.js";
import { pathsFrom } from "./hexes.js";
import { actionsOn, openUnit } from "./unit.js";

/** @import { Game } from "../game/game.js" */
/** @import { Counter, Hands } from "./board.js" */
/** @import { Action, BoardView, Hex, ViewOfBattle } from "muster-api" */

/** The commands that put several units in hexes, and the field that holds them. */
const PLACINGS = new Map([
  ["place-counters", "at"],
  ["deploy-formation", "fan"],
]);

/** Marching and placing by tapping the board. Each command also has its form. */
export class Manoeuvres {
  /** @type {Counter | undefined} */
  #counter;
  /** @type {Hex[]} */
  #path = [];
  /** The hex last looked at. @type {Hex | undefined} */
  #looked;
  /** @type {{action: Action, field: string, hexes: Record<string, Hex>, unit: string} | undefined} */
  #placing;
  /** @type {ViewOfBattle | undefined} */
  #view;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {Counter} counter */
  #marchOf({ flag, unit, side }) {
    return this.#view?.actions.find(
      (action) =>
        action.type === "move-counter" &&
        (action.example.side ?? this.#view?.seat) === side &&
        offers(schemaOf(action).properties?.[flag ? "flag" : "unit"], flag ?? unit),
    );
  }

  /** @param {ViewOfBattle} view */
  #follow(view) {
    if (view === this.#view) return;
    this.#view = view;
    this.#pickUp(undefined);
    const action = view.actions.find((one) => PLACINGS.has(one.type));
    const field = PLACINGS.get(action?.type ?? "") ?? "";
    const offered = action && choicesOf(schemaOf(action).properties?.[field]?.propertyNames);
    if (!action || !offered) this.#placing = undefined;
    else if (!same(action.example, this.#placing?.action.example)) {
      this.#placing = {
        action,
        field,
        hexes: { .../** @type {any} */ (action.example[field]), ...boardOf(view)?.sides[view.seat]?.chosen },
        unit: offered[0].value,
      };
    }
  }

  /** @param {Counter | undefined} counter */
  #pickUp(counter) {
    this.#counter = counter;
    this.#path = [];
  }

  /** The hexes that the chosen counter can still reach from the end of its path. @param {BoardView} board */
  #onward(board) {
    const counter = this.#counter;
    const action = counter && this.#marchOf(counter);
    if (!counter || !action) return new Map();
    const most = schemaOf(action).properties?.path.maxItems ?? 0;
    const steps = this.#view?.phase === "movement" ? Math.min(most, counter.movesLeft ?? most) : most;
    const enemies = countersOn(board).filter((other) => other.side !== counter.side);
    return pathsFrom(
      board.map,
      this.#path.at(-1) ?? counter.hex,
      steps - this.#path.length,
      enemies.map((enemy) => enemy.hex),
    );
  }

  /** @param {ViewOfBattle} view @param {BoardView} board @returns {Hands} */
  hands(view, board) {
    this.#follow(view);
    const placing = this.#placing;
    const onward = this.#onward(board);
    const onHex = (/** @type {Hex} */ hex) => {
      const movable = countersOn(board).filter((counter) => same(counter.hex, hex) && this.#marchOf(counter));
      const held = movable.findIndex((counter) => same(counter, this.#counter));
      this.#looked = hex;
      if (placing) placing.hexes[placing.unit] = hex;
      else if (held >= 0) this.#pickUp(this.#path.length > 0 ? movable[held] : movable[held + 1]);
      else if (onward.has(hexName(hex))) this.#path.push(...onward.get(hexName(hex)));
      else if (movable.length > 0 || !this.#counter) this.#pickUp(movable[0]);
      else say(`Hex ${hexName(hex)} is out of reach.`);
    };
    return {
      planned: Object.entries(placing?.hexes ?? {}).map(([unit, hex]) => ({
        unit,
        hex,
        side: view.seat,
        planned: true,
      })),
      reach: [...onward.values()].map((path) => path.at(-1)),
      path: this.#path,
      chosen: placing ? placing.hexes[placing.unit] : (this.#counter?.hex ?? this.#looked),
      onHex,
    };
  }

  /** @param {object} command @param {string} text */
  #sender(command, text) {
    const { game } = this;
    return html`<button class="primary" aria-disabled=${game.outbox.sending}
      @click=${() => game.outbox.sending || attempt(() => send(game, command))}>${text}</button>`;
  }

  /**
   * What goes under the board.
   * @param {ViewOfBattle} view
   * @param {BoardView} board
   */
  render(view, board) {
    const { game } = this;
    const [placing, counter, path] = [this.#placing, this.#counter, this.#path];
    if (placing) {
      const { action, field, hexes } = placing;
      const units = choicesOf(schemaOf(action).properties?.[field].propertyNames) ?? [];
      const choose = (/** @type {string} */ unit) => Object.assign(placing, { unit });
      // Those left out of the fan march in column, in the server's order.
      return html`<div class="card manoeuvre">${picker("Tap a hex for", units, placing.unit, choose)}
        ${
          field === "fan" && hexes[placing.unit]
            ? html`<button
          @click=${() => delete hexes[placing.unit]}>Put it in the column</button>`
            : nothing
        }
        ${this.#sender({ ...action.example, column: undefined, [field]: hexes }, "Place them so")}</div>`;
    }
    const here = countersOn(board).filter((one) => same(one.hex, counter?.hex ?? this.#looked));
    const unitButton = (/** @type {Counter} */ one) => {
      const side = view.sides.find((held) => held.id === one.side);
      const unit = side?.units.find((held) => held.id === one.unit);
      return side && unit && actionsOn(game, side, unit).length > 0
        ? html`<button class="small" @click=${() => openUnit(game, side, unit)}>${unit.name}…</button>`
        : nothing;
    };
    if (!counter) {
      const names = listed(here.map((one) => counterName(one, game.names)));
      const hint = game.action("move-counter")
        ? "Tap one of your counters, and then where it marches."
        : "Tap a counter to see what it is.";
      return html`<div class="card manoeuvre"><p
        role="status">${this.#looked ? `Hex ${hexName(this.#looked)}: ${names || "empty"}.` : hint}</p>${here.map(unitButton)}</div>`;
    }
    const who = counter.flag ? { flag: counter.flag } : { unit: counter.unit };
    const command = { type: "move-counter", ...who, path, side: this.#marchOf(counter)?.example.side };
    return html`<div class="card manoeuvre">
      <p role="status"><b>${counterName(counter, game.names)}:</b>
        ${path.length > 0 ? `to hex ${hexName(path[path.length - 1])}.` : "tap a dotted hex."}</p>
      ${path.length > 0 ? this.#sender(command, `March ${counted(path.length, "hex", "hexes")}`) : unitButton(counter)}
      <button @click=${() => this.#pickUp(undefined)}>Cancel</button></div>`;
  }
}

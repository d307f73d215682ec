import { html, nothing } from "lit-html";
import { picker } from "../forms/controls.js";
import { allows, orNone } from "../forms/schema.js";
import { schemaOf } from "../game/actions.js";
import { sendButton } from "../game/sending.js";
import { same } from "../json.js";
import { say } from "../screen.js";
import { counted, hexName, listed } from "../words.js";
import { Arrangement } from "./arrangement.js";
import { counterName, countersOn } from "./board.js";
import { pathsFrom } from "./hexes.js";
import { actionsOn, openUnit } from "./unit.js";

/** @import { Draft } from "../drafts.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Counter, Hands } from "./board.js" */
/** @import { BoardView, Hex, ViewOfBattle } from "muster-api" */

/** Marching and placing by tapping the board. Each command also has its form. */
export class Manoeuvres {
  /** @type {Draft<{counter: Counter, path: Hex[], moment: string}>} */
  #march;
  /** The hex last looked at. @type {Hex | undefined} */
  #looked;
  /** The unit that the next tap places, if the player has chosen one. @type {string | undefined} */
  #unit;
  /** @type {ViewOfBattle | undefined} */
  #view;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.#march = game.draft("march");
  }

  get #counter() {
    return this.#march.value?.counter;
  }

  get #path() {
    return this.#march.value?.path ?? [];
  }

  /** @param {Counter} counter */
  #marchOf({ flag, unit, side }) {
    return this.#view?.actions.find(
      (action) =>
        action.type === "move-counter" &&
        (action.example.side ?? this.#view?.seat) === side &&
        allows(schemaOf(action).properties?.[flag ? "flag" : "unit"], flag ?? unit),
    );
  }

  /** @param {ViewOfBattle} view @param {BoardView} board */
  follow(view, board) {
    if (view === this.#view) return;
    this.#view = view;
    // Another's entry mustn't take a half-made march out of the player's hand.
    const held = this.#counter;
    if (
      !held ||
      this.#march.value?.moment !== this.game.moment ||
      !this.#marchOf(held) ||
      !countersOn(board).some((counter) => same(counter, held))
    )
      this.#pickUp(undefined);
  }

  /** @param {Arrangement} placing */
  #toPlace(placing) {
    const { hexes } = placing;
    const units = placing.units.map((unit) => unit.value);
    return units.find((unit) => unit === this.#unit) ?? units.find((unit) => !hexes[unit]);
  }

  /** A tap places the unit in hand, or with none takes up the one that stands there. @param {Arrangement} placing @param {Hex} hex */
  #place(placing, hex) {
    const unit = this.#toPlace(placing);
    if (!unit) {
      this.#unit = Object.entries(placing.hexes).findLast(([, at]) => same(at, hex))?.[0];
    } else if (placing.room(unit).some((open) => same(open, hex))) {
      placing.put(unit, hex);
      this.#unit = undefined;
      say("");
    } else say(`${this.game.names.of(unit, this.#view?.seat)} can't stand in hex ${hexName(hex)}. Tap a dotted one.`);
  }

  /** @param {Counter | undefined} counter */
  #pickUp(counter) {
    this.#march.value = counter && { counter, path: [], moment: this.game.moment };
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
    const placing = Arrangement.of(this.game, view, board);
    const unit = placing && this.#toPlace(placing);
    const onward = this.#onward(board);
    const onHex = (/** @type {Hex} */ hex) => {
      const movable = countersOn(board).filter((counter) => same(counter.hex, hex) && this.#marchOf(counter));
      const held = movable.findIndex((counter) => same(counter, this.#counter));
      this.#looked = hex;
      if (placing) this.#place(placing, hex);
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
      reach: placing && unit ? placing.room(unit) : [...onward.values()].map((path) => path.at(-1)),
      path: this.#path,
      chosen: placing ? placing.hexes[unit ?? ""] : (this.#counter?.hex ?? this.#looked),
      onHex,
    };
  }

  /** @param {Arrangement} placing */
  #placingBar(placing) {
    const { hexes, needed, inFan } = placing;
    const unit = this.#toPlace(placing);
    const placed = Object.keys(hexes).length;
    const units = placing.units.map(({ value, title }) => ({
      value,
      title: `${title}${hexes[value] ? `, in ${hexName(hexes[value])}` : ""}`,
    }));
    const choose = (/** @type {string | undefined} */ chosen) => {
      this.#unit = chosen;
    };
    const rest = inFan ? "" : placed < units.length ? " The server places the rest." : "";
    return html`<div class="manoeuvre">${picker("Tap a hex for", unit ? units : orNone("All are placed", units), unit, choose)}
${inFan && unit && hexes[unit] ? html`<button @click=${() => placing.put(unit, undefined)}>To the column</button>` : nothing}
${inFan && placed < needed ? html`<button @click=${() => placing.fill()}>Fill the fan</button>` : nothing}
${placing.unsent && placed >= needed ? sendButton(this.game, "Place them so", placing.command, inFan ? "primary" : "", { from: placing.draft }) : nothing}
<small role="status">${placed} of ${inFan ? needed : units.length} placed.${rest}</small></div>`;
  }

  /**
   * What goes at the foot of the screen, beside the board.
   * @param {ViewOfBattle} view
   * @param {BoardView} board
   */
  render(view, board) {
    const { game } = this;
    const [placing, counter, path] = [Arrangement.of(game, view, board), this.#counter, this.#path];
    if (placing) return this.#placingBar(placing);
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
      const hint =
        game.action("move-counter") && view.phase === "movement"
          ? "Tap one of your counters, and then where it marches."
          : "Tap a counter to see what it is.";
      return html`<div class="manoeuvre"><p role="status">${this.#looked ? `Hex ${hexName(this.#looked)}: ${names || "empty"}.` : hint}</p>${here.map(unitButton)}</div>`;
    }
    const who = counter.flag ? { flag: counter.flag } : { unit: counter.unit };
    const command = { type: "move-counter", ...who, path, side: this.#marchOf(counter)?.example.side };
    return html`<div class="manoeuvre">
<p role="status"><b>${counterName(counter, game.names)}:</b>
        ${path.length > 0 ? `to hex ${hexName(path[path.length - 1])}.` : "tap a dotted hex."}</p>
      ${path.length > 0 ? sendButton(game, `March ${counted(path.length, "hex", "hexes")}`, command, "primary") : unitButton(counter)}
      <button @click=${() => this.#pickUp(undefined)}>Cancel</button></div>`;
  }
}

import { allows, choicesOf, valuesOf } from "../forms/schema.js";
import { schemaOf, settledBy } from "../game/actions.js";
import { same } from "../json.js";
import { hexName } from "../words.js";
import { hexesIn } from "./hexes.js";

/** @import { Game } from "../game/game.js" */
/** @import { Action, BoardView, Hex, ViewOfBattle } from "muster-api" */
/** @import { Choice } from "../forms/schema.js" */
/** @import { Draft } from "../drafts.js" */

/** The commands that put several units in hexes, and the field that holds them. */
const PLACINGS = new Map([
  ["place-counters", "at"],
  ["deploy-formation", "fan"],
]);

/** Where a player has put his units on the board. What he hasn't sent yet is a draft, whatever else he does meanwhile. */
export class Arrangement {
  /** @param {Game} game @param {ViewOfBattle} view @param {BoardView} board */
  static of(game, view, board) {
    const action = view.actions.find((one) => PLACINGS.has(one.type));
    const placing = action && new Arrangement(game, view, board, action);
    return placing?.units.length ? placing : undefined;
  }

  /** @param {Game} game @param {ViewOfBattle} view @param {BoardView} board @param {Action} action */
  constructor(game, view, board, action) {
    this.action = action;
    this.field = PLACINGS.get(action.type) ?? "";
    this.inFan = this.field === "fan";
    this.schema = schemaOf(action).properties?.[this.field] ?? {};
    this.units = choicesOf(this.schema.propertyNames) ?? [];
    /** @type {Draft<Record<string, Hex | undefined>>} */
    this.draft = game.draft(`arrangement.${action.example.leader ?? ""}`);
    this.army = board.sides[view.seat];
    this.side = view.sides.find((side) => side.id === view.seat);
    this.map = board.map;
  }

  /** @returns {Record<string, Hex>} */
  get hexes() {
    const all = Object.entries({ ...(this.inFan ? {} : this.army.chosen), ...this.draft.value });
    return Object.fromEntries(
      all.flatMap(([unit, hex]) =>
        hex && this.room(unit).some((open) => same(open, hex)) && allows(this.schema.propertyNames, unit)
          ? [[unit, hex]]
          : [],
      ),
    );
  }

  get unsent() {
    return Object.entries(this.hexes).some(([unit, hex]) => !same(hex, this.army.chosen?.[unit]));
  }

  get command() {
    return { ...settledBy(this.action), [this.field]: this.hexes };
  }

  /** The hexes in which a unit may be put. @param {string} unit @returns {Hex[]} */
  room(unit) {
    /** @type {Choice<Hex>[] | undefined} */
    const listedHexes = choicesOf(valuesOf(this.schema));
    if (listedHexes) return listedHexes.map((choice) => choice.value);
    const corps = this.side?.units.find((one) => one.id === unit)?.traits.corps;
    const { from, to } = this.army.corps[String(corps)]?.area ?? this.map.sides[this.side?.id ?? ""].zone;
    const walls = new Set(this.map.impassable?.map(hexName));
    return hexesIn(from, to).filter((hex) => !walls.has(hexName(hex)));
  }

  /** @param {string} unit @param {Hex | undefined} hex */
  put(unit, hex) {
    this.draft.value = { ...this.draft.value, [unit]: hex };
  }

  /** How many units must be placed before it can be sent. The server's own example has just that many. */
  get needed() {
    return this.inFan ? Object.keys(this.action.example.fan ?? {}).length : 1;
  }

  /** Puts units that are still wanted in the fan where the server would. */
  fill() {
    const { hexes } = this;
    const spare = Object.entries(this.action.example[this.field] ?? {}).filter(([unit]) => !hexes[unit]);
    for (const [unit, hex] of spare.slice(0, Math.max(0, this.needed - Object.keys(hexes).length))) this.put(unit, hex);
  }
}

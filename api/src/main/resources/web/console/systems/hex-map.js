import { Arrangement } from "../battle/arrangement.js";
import { hexName, listed } from "../words.js";
import { unitNames } from "./parts.js";

/** @import { BoardView } from "muster-api" */
/** @import { Field, Forms, Live } from "./registry.js" */
/** @import { Command } from "../game/actions.js" */

/** What the three systems on a hex map share. */

/** @param {{board: BoardView}} state */
export const board = (state) => state.board;

export const lots = /^a (card for|hex for|flag of|vedette of) /;

/** Counters are placed by tapping the board. */
export const offers = ["place-counters", "deploy-formation"];

/**
 * Counters that were arranged and never sent would be scattered.
 * @param {{board: BoardView}} state
 * @param {Live} live
 * @param {Command} command
 */
export function before(state, { game, view }, command) {
  const placing = command.type === "ready" ? Arrangement.of(game, view, state.board) : undefined;
  return placing?.unsent ? [{ command: placing.command, from: placing.draft }] : [];
}

/** @param {{board: BoardView}} state @param {Live} live */
const arranged = (state, { game, view }) => ({ start: () => Arrangement.of(game, view, state.board)?.command ?? {} });

/** @type {Forms<{board: BoardView}>} */
export const forms = { "place-counters": arranged, "deploy-formation": arranged };

/** @param {{board: BoardView}} state @param {Field} field */
export function corpsTold({ board: { sides } }, field) {
  const { corps = {}, waiting = [] } = sides[field.view.seat] ?? {};
  return [
    ...Object.entries(corps).flatMap(([name, one]) => {
      const told = [
        one.demoralised && "demoralised",
        one.form && `in ${one.form} form`,
        one.commander && `led by a commander in ${one.commander} form`,
      ].filter((part) => typeof part === "string");
      return told.length > 0 ? `${name} is ${listed(told)}.` : [];
    }),
    ...waiting.map(
      (party) =>
        `${unitNames(field, field.view.seat, party.units)} enter at hex ${hexName(party.entry)}, from turn ${party.turn}.`,
    ),
  ];
}

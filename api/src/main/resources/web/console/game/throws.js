import { same } from "../json.js";
import { closeSheet } from "../screen.js";
import { askForDice } from "./dice.js";

/** @import { Problem } from "muster-api" */
/** @import { Draft } from "../drafts.js" */
/** @import { Game } from "./game.js" */
/** @import { Command } from "./actions.js" */
/**
 * Real dice that are being entered. They are for a `command`, which came `from` a draft, or else for a rerun's `edit`.
 * @typedef {{needed: Partial<Problem>, command?: Command, from?: string, edit?: unknown}} Asked
 * @typedef {{asked: Asked, moment: string, thrown: number[], open?: boolean}} Throw
 */

/** @param {Game} game @returns {Draft<Throw>} */
const throwIn = (game) => game.draft("dice");

/** Those that the command already has. @param {Asked} asked */
export const earlierDice = ({ command }) => [command?.dice ?? []].flat();

/**
 * Asks for the faces of real dice, starting from any that were entered for the same throw. Gives nothing if the player
 * backs out.
 * @param {Game} game
 * @param {Asked} asked
 */
export async function throwFor(game, asked) {
  const kept = throwIn(game);
  const { moment } = game;
  const begun = kept.value?.moment === moment && same(kept.value.asked, asked);
  kept.value = { asked, moment, thrown: (begun && kept.value?.thrown) || [], open: true };
  const present = () => (same(kept.value?.asked, asked) ? kept.value : undefined);
  // Another tab may finish the throw.
  const follow = () => present() ?? closeSheet();
  const entered = askForDice(asked.needed, () => present()?.thrown ?? [], earlierDice(asked).length > 0);
  kept.addEventListener("change", follow);
  const faces = await entered;
  kept.removeEventListener("change", follow);
  const own = present();
  if (own && !game.closed.aborted) kept.value = faces ? undefined : { ...own, open: undefined };
  return faces;
}

/** What the dice were being asked for when the page was left, unless play has moved on since. @param {Game} game */
export function unfinishedThrow(game) {
  const kept = throwIn(game);
  if (game.view && kept.value?.moment !== game.moment) kept.value = undefined;
  return kept.value?.open ? kept.value.asked : undefined;
}

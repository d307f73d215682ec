import { untoldReruns } from "../rerun/aftermath.js";

/** @import { Game } from "./game.js" */

/** A member's front page counts the news from this weight. */
const COUNTED = 2;

/**
 * For a first screen that has no news to list, and so no button to mark it read. Other parts of the page have told it,
 * such as a battle's result or the list of what waits.
 * @param {Game} game
 */
export function markUnshownNews(game) {
  const counted = game.newsEntries.some(({ weight }) => weight >= COUNTED);
  if (counted && !document.hidden && untoldReruns(game).length === 0) game.markRead();
}

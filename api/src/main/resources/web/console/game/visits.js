import { button } from "../markup.js";
import { href, rootOf } from "../routes.js";
import { say } from "../screen.js";
import { act } from "./acting.js";

/** @import { Game } from "./game.js" */
/** @import { Games } from "../routes.js" */

/**
 * What to do once another game's page has opened. It isn't in the address, so no link can cause it.
 * @type {{id: string, use: (game: Game) => void} | undefined}
 */
let intended;

/**
 * Does something in a game, going to its page first if it is another.
 * @param {Game} from
 * @param {Games} games
 * @param {string} id
 * @param {(game: Game) => void} use
 */
export function withGame(from, games, id, use) {
  if (from.id === id) return use(from);
  intended = { id, use };
  location.hash = href(games, id);
}

/** Says whether anything was waiting for this game. @param {Game} game */
export function arriveAt(game) {
  const waiting = intended?.id === game.id ? intended : undefined;
  intended = undefined;
  waiting?.use(game);
  return waiting !== undefined;
}

/** Opens the correction of a battle, from its own page or its campaign's. @param {Game} from @param {string} battle */
export function correctButton(from, battle) {
  const correct = (/** @type {Game} */ campaign) => {
    const [own, proposed] = [campaign.action("correct-result"), campaign.action("propose")];
    if (own) act(campaign, own, { battle });
    else if (proposed) act(campaign, proposed, { command: { type: "correct-result", battle } });
    else say("No result can be corrected now.", true);
  };
  // With no umpire, the players propose it.
  const may = from.seat === "umpire" || (from.view?.umpire === "none" && from.names.isSeat(from.seat));
  return button(may && "Correct the result", () => withGame(from, "campaigns", rootOf(battle), correct), "small");
}

import { html, nothing } from "lit-html";
import { lastOpened } from "../game/opened.js";
import { href, rootOf } from "../routes.js";
import { loneResult } from "./edits.js";

/** @import { Game } from "../game/game.js" */
/** @import { Games, Query } from "../routes.js" */

/** A rerun is allowed wherever a rewind is, though it is listed only with an example. @param {Game} game */
export const maySend = (game) => Boolean(game.action("rewind") ?? game.action("propose"));

/** @param {Game} game */
const seated = (game) => game.seat === "umpire" || game.names.isSeat(game.seat);

/** @param {Games} games @param {string} id @param {Query} start @param {{right: unknown, whatIf?: unknown}} offered */
const links = (games, id, start, { right, whatIf }, style = "small") => [
  right ? html`<a class="button ${style}" href=${href(games, id, "put-right", start)}>Put it right</a>` : nothing,
  whatIf ? html`<a class="button ${style}" href=${href(games, id, "what-if", start)}>What if?</a>` : nothing,
];

/** Whether the game is a battle whose result its campaign has taken in, so that only the campaign can change it. @param {Game} game */
const isSettled = ({ view }) => Boolean(view && "sides" in view && view.origin && view.result);

/**
 * The ways into Put it right and What if? from a game's own pages.
 * @param {Game} game
 * @param {{entry?: number, dispute?: number}} start
 * @param {boolean} opened Whether what they start from has opened.
 */
export function rerunLinks(game, start = {}, opened = lastOpened(game.view) > 0, style = "small") {
  const { view, id } = game;
  if (!isSettled(game)) {
    const result = loneResult(view);
    const about = start.entry ?? view?.disputes.find((one) => one.id === start.dispute)?.entry;
    const correctable = result && maySend(game) && (about === undefined || about >= result.reportedAt);
    return [
      ...(correctable
        ? [
            html`<a class="button ${style}" href=${href(game.games, id, "put-right", { result: true, dispute: start.dispute })}>Correct the result</a>`,
          ]
        : []),
      ...links(
        game.games,
        id,
        { start: true, ...start },
        { right: maySend(game), whatIf: opened || game.seesAll },
        style,
      ),
    ];
  }
  const stands = !game.guestAt && view && "sides" in view && view.result?.how !== "annulled";
  return links(
    "campaigns",
    rootOf(id),
    { battle: id, dispute: start.dispute },
    { right: stands && seated(game), whatIf: stands },
    style,
  );
}

/** The same for one of a campaign's battles, from the campaign's pages. @param {Game} game @param {string} battle @param {boolean} settled @param {number} [dispute] */
export const battleLink = (game, battle, settled, dispute) =>
  settled
    ? links("campaigns", game.id, { battle, dispute }, { right: maySend(game) })
    : links("battles", battle, { start: true, dispute }, { right: game.seat === "umpire" });

/** A proposed rerun has a page of its own, and any other proposal is read at the Desk. @param {Game} game @param {number | undefined} id */
export const proposalAddress = (game, id) =>
  game.view?.proposals.some((one) => one.id === id && one.command.type === "rerun")
    ? href(game.games, game.id, "proposal", { id })
    : href(game.games, game.id, "desk");

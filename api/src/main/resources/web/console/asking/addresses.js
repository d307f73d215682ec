import { hasOpened } from "../game/opened.js";
import { chairAt, seatOf } from "../keyring.js";
import { currentRoute, href, rootOf } from "../routes.js";
import { idOf, kindOf } from "./subjects.js";

/** @import { Game, View } from "../game/game.js" */
/** @import { Query } from "../routes.js" */

/** The eyes that the address borrows, if this seat may. A shared link may name any. @param {Game} game @param {number} [at] */
export function borrowedEyes(game, at = 1) {
  const as = currentRoute().query.get("as");
  return as && as !== game.view?.seat && (game.seesAll || hasOpened(game.view, at)) ? as : undefined;
}

/** The address of one of a game's pages, through the eyes in use. @param {Game} game @param {string} tab @param {Query} query */
export const addressOf = (game, tab, query = {}) =>
  href(game.games, game.id, tab, { as: borrowedEyes(game), ...query });

/** Whether a battle's subject has a life in its campaign. A garrison's units have none. @param {View | undefined} view @param {string} about */
function outlasts(view, about) {
  if (!view || !("sides" in view) || !view.origin) return false;
  return kindOf(about) === "unit"
    ? view.sides.some((side) => side.units.some((unit) => unit.id === idOf(about) && unit.army))
    : ["force", "place"].includes(kindOf(about));
}

/** @param {Game} game @param {string} about @param {number | string | null} [at] The entry from which it is asked. */
export const historyOf = (game, about, at) =>
  outlasts(game.view, about) && !game.guestAt
    ? href("campaigns", rootOf(game.id), "history", { about })
    : addressOf(game, "history", { about, at });

/** An entry in the replay, which is a battle's own if it names one. @param {Game} game @param {{entry?: number, battle?: string}} where */
export const entryAddress = (game, { entry, battle }) =>
  battle && battle !== game.id
    ? href("battles", battle, "replay", { at: entry })
    : addressOf(game, "replay", { at: entry });

/** A figure as this view has it: at its entry, and through its eyes. @param {View} view @param {string} figure @param {string} [of] */
export const whyAddress = (view, figure, of) =>
  href("sides" in view ? "battles" : "campaigns", view.id, "why", {
    figure,
    of,
    at: view.at < view.head ? view.at : undefined,
    as: view.seat === seatOf(chairAt(view.id)?.seat ?? "") ? undefined : view.seat,
  });

/** What `/why` is asked, for a subject that may name its side too. @param {string} figure @param {string | undefined} subject */
export function whyQuery(figure, subject) {
  const [of, side] = subject?.split(",") ?? [];
  return { figure, of, country: side && idOf(side) };
}

/** The entry that an address names, if it names one that there is. @param {View} view @param {URLSearchParams} query */
export function entryIn(view, query) {
  const at = Math.trunc(Number(query.get("at")));
  return at >= 1 ? Math.min(at, view.head) : undefined;
}

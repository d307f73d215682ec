import { call, reference } from "../api.js";
import { rowsOf } from "../campaign/ledger.js";
import { inlined, typeOf, variantsOf } from "../forms/schema.js";
import { schemaOf } from "../game/actions.js";
import { hasOpened, lastOpened } from "../game/opened.js";
import { Names } from "../names.js";
import { spoken } from "../words.js";

/** @import { Action } from "muster-api" */
/** @import { Schema } from "../forms/schema.js" */
/** @import { Entry, Game, View } from "../game/game.js" */
/**
 * An entry, and the game just before it. `actions` are those of `seat`, and there are none if its eyes can't be used.
 * @typedef {{entry: Entry, seat: string, view: View, names: Names, actions: Action[]}} Moment
 */

/** These only keep the record, so a rerun doesn't play them again. */
const NOT_PLAY = [
  ..."rerun rewind take-back propose agree object-to raise-dispute rule-on-dispute note roll".split(" "),
  ..."pause resume file-report withdraw-report".split(" "),
];

/** @param {Schema} schema @returns {Action} */
function actionOf(schema) {
  const type = typeOf(schema) ?? "";
  return { type, label: schema.title ?? spoken(type), group: "play", primary: false, schema, example: {} };
}

/** @param {Game} game @param {number} n @param {string} [as] @returns {Promise<Entry>} */
export const readEntry = async (game, n, as = game.as) =>
  (await game.read("/log", { after: n - 1, limit: 1, as })).entries[0];

/** The entry itself, or the one that plays it again if a rerun has voided it. @param {Game} game @param {number} n @returns {Promise<Entry>} */
export async function readStanding(game, n) {
  const entry = await readEntry(game, n);
  for (let after = entry.voidedBy; after; ) {
    /** @type {Entry[]} */
    const entries = (await game.read("/log", { after, limit: 500 })).entries;
    const again = entries.find(({ repeats }) => repeats === n);
    if (again) return readStanding(game, again.n);
    after = entries.at(-1)?.rerun === entry.voidedBy ? after + entries.length : null;
  }
  return entry;
}

/** @param {Game} game @param {number} n @param {string} [whose] By default, the entry's own seat. @returns {Promise<Moment>} */
export async function readMoment(game, n, whose) {
  const seen = await readEntry(game, n);
  const seat = whose ?? seen.seat;
  const seated = seat === "umpire" || game.names.isSeat(seat);
  const lent = seated && (game.seesAll || seat === game.seat || [n - 1, n].every((one) => hasOpened(game.view, one)));
  const as = lent ? seat : game.as;
  const [entry, view] = await Promise.all([
    lent && !seen.command && seat === seen.seat ? readEntry(game, n, as) : seen,
    game.read("", { at: n - 1, as, actions: true }),
  ]);
  // What a player could propose is what the umpire could do.
  const proposal = view.actions.find(({ type }) => type === "propose");
  const proposable = variantsOf(proposal && schemaOf(proposal).properties?.command)?.map(actionOf) ?? [];
  const actions = lent && view.seat === seat ? view.actions : seat === "umpire" ? proposable : [];
  return { entry, seat, view, names: new Names(view), actions: actions.filter(({ type }) => !NOT_PLAY.includes(type)) };
}

/** @param {Game} game @param {number} n @param {string} [whose] */
export const momentOf = (game, n, whose) =>
  game.reading(`moment ${n} ${whose}`, lastOpened(game.view), () => readMoment(game, n, whose));

/** Every command that such a seat has in any game, from the API's description. @param {Game} game @param {string} seat */
export const describedActions = (game, seat) =>
  game.reading(`commands of ${seat === "umpire"}`, "", async () => {
    const { schemas } =
      /** @type {{components: {schemas: Record<string, Schema & {discriminator: {mapping: Record<string, string>}}>}}} */ (
        await reference("openapi.json")
      ).components;
    const kind = game.games === "battles" ? "Battle" : "Campaign";
    const umpires = schemas[`${kind}UmpireCommand`].discriminator.mapping;
    return Object.entries(schemas[`${kind}PlayCommand`].discriminator.mapping)
      .filter(([type]) => seat === "umpire" || !(type in umpires))
      .map(([, $ref]) => actionOf(/** @type {Schema} */ (inlined({ $ref }, schemas))));
  }).value;

/** A campaign's battles that have a result, or had one before a correction. @param {Game} game */
const readResults = async (game) =>
  (await rowsOf(game, "battles")).filter((row) => (row.annulled ? row.correctedBy : row.settled));

/** @param {Game} game */
export const resultsOf = (game) =>
  game.games === "battles" ? [] : game.reading("results", game.view?.head, () => readResults(game)).value;

/** @param {Game} game @param {string} id */
export async function readBattle(game, id) {
  const view = await call(`v1/battles/${id}`, game.token, { query: { as: game.as } });
  const { rows } = await call(`v1/campaigns/${game.id}/battles`, game.token, {
    query: { as: game.as, year: view.origin?.year },
  });
  const row = rows.find((one) => one.id === id);
  if (!row) throw new Error("You know of no such battle in this campaign.");
  return { row, view };
}

/** @param {Game} game @param {string} id */
export const battleOf = (game, id) => game.reading(`battle ${id}`, game.view?.head, () => readBattle(game, id));

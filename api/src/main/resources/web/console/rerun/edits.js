import { isFixed } from "../forms/schema.js";
import { schemaOf } from "../game/actions.js";
import { eventsOf } from "../game/log.js";
import { same } from "../json.js";
import { counted } from "../words.js";

/** @import { Action, BattleRow, ContingentReport, CorrectResult, When } from "muster-api" */
/** @import { Command } from "../game/actions.js" */
/** @import { Entry, View } from "../game/game.js" */
/**
 * A rerun's edits, as they are being written. An annulled result can only mend the books.
 * @typedef {{type: "result", battle: string} & Partial<Omit<CorrectResult, "type" | "reason">>} ResultEdit
 * @typedef {{type: "replace", entry: number, command?: Command, dice?: number[]}} Replacement
 * @typedef {{type: "insert", before: number, seat: string, command?: Command, dice?: number[]}} Insertion
 * @typedef {ResultEdit | Replacement | Insertion | {type: "drop", entry: number}} Edit
 * @typedef {{before: number, seat: string, when: When}} Missed Orders that a deadline passed over.
 */

/** @param {Exclude<Edit, ResultEdit>} edit */
export const entryOf = (edit) => (edit.type === "insert" ? edit.before : edit.entry);

/** A battle or an entry takes one edit, and a seat one set of orders or one result before an entry. @param {Edit} edit */
function targetOf(edit) {
  if (edit.type === "result") return edit.battle;
  if (edit.type !== "insert") return edit.entry;
  return ["submit-orders", "report-result"].includes(String(edit.command?.type)) ? `${edit.before} ${edit.seat}` : edit;
}

/**
 * Adds an edit, and says where it is. One of the same kind and target is kept, so that no work is lost.
 * @param {Edit[]} edits
 * @param {Edit} edit
 * @returns {{edits: Edit[], index: number}}
 */
export function withEdit(edits, edit) {
  const index = edits.findIndex((other) => targetOf(other) === targetOf(edit));
  if (index < 0) return { edits: [...edits, edit], index: edits.length };
  return { edits: edits[index].type === edit.type ? edits : edits.with(index, edit), index };
}

/**
 * A result the other way round. The units that were named as destroyed no longer fit it.
 * @param {{winner?: unknown, losses?: Record<string, number>, contingents?: ContingentReport[]}} result
 * @param {string[]} sides
 */
export function swapped({ winner, losses = {}, contingents }, [one, other]) {
  const opposite = (/** @type {string} */ side) => (side === one ? other : one);
  return {
    winner: typeof winner === "string" ? opposite(winner) : winner,
    losses: Object.fromEntries(
      [one, other].flatMap((side) => (opposite(side) in losses ? [[side, losses[opposite(side)]]] : [])),
    ),
    destroyed: undefined,
    ...(contingents && { contingents: contingents.map(({ contingent, arrived }) => ({ contingent, arrived })) }),
  };
}

/** The result of a battle that stands alone, if it has one. @param {View | undefined} view */
export const loneResult = (view) =>
  view && "sides" in view && !view.origin && view.result
    ? { ...view.result, reportedAt: Number(view.reportedAt) }
    : undefined;

/** A lone battle's result is corrected by the umpire's own report, just before the one that stood. @param {Edit} edit @param {View | undefined} view */
export const correctsResult = (edit, view) =>
  edit.type === "insert" &&
  edit.seat === "umpire" &&
  edit.command?.type === "report-result" &&
  edit.before === loneResult(view)?.reportedAt;

/** @param {Entry} entry */
export const isDeadline = (entry) =>
  entry.events.some(({ type }) => ["DeadlinePassed", "QuestionsOverdue"].includes(type));

/** An entry that starts with one of these only keeps the record, and stands through any rerun. */
const RECORD = [
  ..."DisputeRaised DisputeRuled NoteWritten RollMade TableRolled Rewound RerunFinished GamePaused GameResumed".split(
    " ",
  ),
  ..."Proposed ProposalAgreed ProposalLapsed ReportFiled ReportWithdrawn".split(" "),
  ..."SeatClaimed SeatReassigned SeatTaken SeatLeft SignInMade KeyTaken".split(" "),
];

/** The edits that an entry can take. @param {Entry} entry @param {(seat: string) => boolean} plays @returns {Edit["type"][]} */
export function editsFor(entry, plays) {
  const types = entry.events.map(({ type }) => type);
  if (entry.voidedBy || entry.n === 1) return [];
  if (types.includes("ProposalCarried")) return ["drop", "insert"];
  if (RECORD.includes(types[0])) return ["insert"];
  if (entry.by !== "server" && (entry.seat === "umpire" || plays(entry.seat))) return ["replace", "drop", "insert"];
  return isDeadline(entry) ? ["drop", "insert"] : ["insert"];
}

/** @param {Entry[]} entries @returns {Missed[]} */
export const missedOrders = (entries) =>
  entries.flatMap((entry) =>
    eventsOf(entry.voidedBy ? [] : [entry], "DeadlinePassed")
      .filter(({ stage }) => stage === "orders")
      .flatMap(({ silent, spared }) => silent.filter((seat) => seat !== spared))
      .map((seat) => ({ before: entry.n, seat, when: entry.when })),
  );

/**
 * The results and missed orders that an entry or a dispute is most likely about, the likeliest first.
 * @param {BattleRow[]} battles Oldest first, as `missed` is.
 * @param {Missed[]} missed
 * @param {{entry?: Entry, seat?: string, names?: (place: string) => boolean}} clues `seat` complains, and `names` the places.
 */
export function likeliest(battles, missed, { entry, seat, names }) {
  const inRound = (/** @type {Pick<When, "year" | "round">} */ { year, round }) =>
    entry?.when.year === year && entry?.when.round === round;
  const told = (/** @type {string} */ id) => entry?.events.some((event) => "battle" in event && event.battle === id);
  /** @type {[BattleRow | Missed, (boolean | undefined)[]][]} */
  const clued = [];
  for (const row of battles) {
    const fought = row.attacker === seat || row.defender === seat;
    clued.push([row, [told(row.id), names?.(row.place), fought && inRound(row), false, fought]]);
  }
  for (const one of missed)
    clued.push([one, [one.seat === seat && inRound(one.when), false, inRound(one.when), one.seat === seat, false]]);
  // One clue outweighs all that come after it.
  const weight = (/** @type {(boolean | undefined)[]} */ clues) =>
    clues.reduce((sum, clue) => 2 * sum + Number(clue ?? 0), 0);
  return clued
    .filter(([, clues]) => weight(clues) > 0)
    .reverse()
    .sort(([, one], [, other]) => weight(other) - weight(one))
    .slice(0, 3)
    .map(([found]) => found);
}

/** The action of which a command is a case. Several may share its type. @param {Action[]} actions @param {Command | undefined} command */
export function actionFor(actions, command) {
  const alike = actions.filter(({ type }) => type === command?.type);
  const fits = (/** @type {Action} */ action) =>
    Object.entries(schemaOf(action).properties ?? {}).every(
      ([name, field]) =>
        !isFixed(field) || command?.[name] === undefined || same(action.example[name] ?? command[name], command[name]),
    );
  return alike.find(fits) ?? alike[0];
}

/** The `correct-result` that would do for these edits, if they are one result. @param {Edit[]} edits @param {string} reason */
export const mendingOf = ([edit, ...more], reason) =>
  edit?.type === "result" && more.length === 0 ? { ...edit, type: "correct-result", reason } : undefined;

/** @param {Edit[]} edits */
export const annuls = (edits) => edits.some((edit) => edit.type === "result" && edit.annulled);

/** @param {{name: string}[]} battles Those whose play at the table would count for nothing. */
export function thrownAway(battles) {
  const names = battles.map(({ name }) => name.replace(/^The /, "the "));
  return `It throws away ${names.length === 0 ? "no game" : counted(names.length, "game")} on the table${names.length === 0 ? "" : ": "}${names.join("; ")}.`;
}

/** Which of a battle's events the players need before them now. `@News` says what each weight means. */

/** @import { BattleEntry } from "muster-api" */
/** @typedef {BattleEntry["events"][number]} Event */
/** @typedef {ReturnType<typeof timed>[number]} Timed */
/** @typedef {{entry: number, type: string, summary: string, weight: number, deed?: string}} Line */
/**
 * @typedef {object} Reader
 * @property {string} seat
 * @property {(entry: number) => boolean} unread Whether he hasn't moved play on since that entry.
 * @property {number} doneThrough The last entry that he has said he is done with.
 * @property {(command: unknown) => boolean} isReport Whether that type of command only says what he has done at the table.
 * @property {string[]} sides Those whose figures he moves.
 * @property {(event: Event) => string | undefined} deedOf What an event has him do with the figures.
 * @property {string[]} elsewhere The types of event that another part of the screen tells.
 */

const AT_THE_TABLE = 2;
const OUTCOME = 3;
const NOT_TO_BE_MISSED = 4;

/**
 * Each event, with the side whose go it fell in and the phases that have begun since.
 * @param {BattleEntry[]} entries
 */
function timed(entries) {
  /** @type {{entry: number, side: string, phase: string}[]} */
  const phases = [];
  /** @type {string | undefined} */
  let inPlay;
  return entries
    .flatMap(({ n, seat, command, events }) =>
      events.map((event) => {
        if (event.type === "TurnStarted") inPlay = undefined;
        if (event.type === "PhaseStarted") {
          inPlay = event.side;
          phases.push({ entry: n, side: event.side, phase: event.phase });
        }
        return { entry: n, seat, command, event, inPlay, before: phases.length };
      }),
    )
    .map((one) => ({ ...one, since: phases.slice(one.before) }));
}

/**
 * Whether there has yet to be time to carry it out: its own phase and the next, or for the reader's figures outside
 * their go, their next movement phase.
 * @param {Timed} told
 * @param {Reader} reader
 */
function isDue({ entry, event, inPlay, since }, { sides }) {
  if (since.length <= 1 || since.every((phase) => phase.entry === entry)) return true;
  const side = "side" in event ? event.side : undefined;
  if (!side || side === inPlay || !sides.includes(side)) return false;
  return !since.slice(0, -1).some((phase) => phase.side === side && phase.phase === "movement");
}

/**
 * `lines` are for the table now, in the order of time with each entry's outcome first. `earlier` were never read, and
 * their time is past. `how` and `rolls` explain the latest entry.
 * @param {BattleEntry[]} log Oldest first.
 * @param {Reader} reader
 */
export function happenings(log, reader) {
  const entries = log.filter((entry) => !entry.voidedBy);
  const told = timed(entries).filter(
    ({ entry, event }) => entry > reader.doneThrough && event.weight > 0 && !reader.elsewhere.includes(event.type),
  );
  const weighty = told.filter(({ event }) => event.weight >= AT_THE_TABLE);
  const isOutcome = (/** @type {Timed} */ { event }) => Number(event.weight >= OUTCOME);
  // By his next report, he has set the armies out and dealt with all that he reported before.
  const lastOwn = weighty.findLast((one) => one.seat === reader.seat)?.entry ?? 0;
  const isDone = (/** @type {Timed} */ { entry, event, seat, command }) =>
    entry < lastOwn && (event.type === "UnitsDeployed" || (seat === reader.seat && reader.isReport(command?.type)));
  const lines = weighty
    .filter((one) => !isDone(one))
    .filter((one) =>
      reader.unread(one.entry)
        ? isDue(one, reader) || one.entry === weighty.at(-1)?.entry || one.event.weight === NOT_TO_BE_MISSED
        : one.event.weight === OUTCOME && reader.deedOf(one.event) && isDue(one, reader),
    )
    .sort((one, other) => one.entry - other.entry || isOutcome(other) - isOutcome(one));
  const latest = entries.findLast(
    ({ n, rolls }) => reader.unread(n) && (rolls.length > 0 || told.some((one) => one.entry === n)),
  );
  /** @param {Timed} one @returns {Line} */
  const line = ({ entry, event }) => ({ ...event, entry, deed: reader.deedOf(event) });
  return {
    lines: lines.map(line),
    earlier: weighty.filter((one) => reader.unread(one.entry) && !lines.includes(one)).map(line),
    how: told.filter((one) => one.entry === latest?.n && !weighty.includes(one)).map(line),
    rolls: latest?.rolls ?? [],
  };
}

import { kindOf, meant } from "./subjects.js";

/** @import { EventItem, ExplanationStep } from "muster-api" */

/**
 * Events by entry, each entry's in the order in which they happened.
 * @param {EventItem[]} items
 * @param {boolean} newestFirst The order that they came in.
 */
export function byEntry(items, newestFirst) {
  /** @type {EventItem[][]} */
  const entries = [];
  for (const item of items) {
    const last = entries.at(-1);
    if (last?.[0].entry !== item.entry || last[0].battle !== item.battle) entries.push([item]);
    else if (newestFirst) last.unshift(item);
    else last.push(item);
  }
  return entries;
}

/**
 * Of the steps to a force's position, the one that best says why it stands there: what followed on its arrival, such as
 * a stop or a lapsed order, or else the arrival.
 * @param {ExplanationStep[]} steps
 */
export function stopAmong(steps) {
  const own = steps.filter((step) => !step.broughtForward);
  const since = own.slice(own.findLastIndex((step) => step.value !== own.at(-1)?.value) + 1);
  return since[1] ?? since[0] ?? steps.at(-1);
}

/** @param {EventItem} event */
export const isSighting = ({ type }) => type === "ForcesSighted";

/** How many subjects a dispute's card has room for. */
const ROOM = 4;

/**
 * What a dispute is most likely about, and then the rest of its entry's subjects.
 * @param {object} dispute
 * @param {string} [dispute.own] The country that raised it.
 * @param {string[]} dispute.forces That country's.
 * @param {string[][]} dispute.said For each name in its text, the subjects that go by it.
 * @param {string[][]} dispute.about The subjects of each event in its entry.
 * @param {string[]} dispute.present The subjects that there were after that entry.
 */
export function atIssue({ own, forces, said, about, present }) {
  const all = about.flat();
  const named = said.map((subjects) => meant(subjects, "", [all, present]));
  // A force that the entry destroyed is no longer among its country's.
  const lost = about
    .filter((subjects) => own && subjects.includes(own))
    .flatMap((subjects) => subjects.filter((one) => kindOf(one) === "force" && !present.includes(one)));
  const concerned = [...lost, ...forces.filter((force) => all.includes(force))];
  const likely = [...new Set([...(own ? [own] : []), ...named, ...concerned])];
  const first = (likely.length > 1 ? likely : [...new Set([...likely, ...all])]).slice(0, ROOM);
  return [first, [...new Set([...likely, ...all, ...forces])].filter((subject) => !first.includes(subject))];
}

/** @typedef {{country: string, owner: string, force?: string | null, name: string, place: string, from: number, until?: number | null}} Sighting */

/** @param {Sighting} sighting @param {number} entry */
export const covers = ({ from, until }, entry) => from <= entry && entry <= (until ?? entry);

/** Where each force was after an entry, and which others could see it. @param {Sighting[]} sightings @param {number} entry */
export function seenAt(sightings, entry) {
  /** @type {Map<string, Sighting & {by: string[]}>} */
  const forces = new Map();
  for (const one of sightings.filter((sighting) => covers(sighting, entry))) {
    const key = JSON.stringify([one.owner, one.force, one.name, one.place]);
    const seen = forces.get(key) ?? { ...one, by: [] };
    if (one.country !== one.owner) seen.by.push(one.country);
    forces.set(key, seen);
  }
  return [...forces.values()];
}

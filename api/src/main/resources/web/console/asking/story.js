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
  const everything = about.flat();
  const units = new Set(everything.filter((subject) => kindOf(subject) === "unit"));
  // A battle brings every unit that fought in it.
  const all = everything.filter((subject) => units.size <= ROOM || !units.has(subject));
  const named = said.map((subjects) => meant(subjects, "", [everything, present]));
  // A force that the entry destroyed is no longer among its country's.
  const lost = about
    .filter((subjects) => own && subjects.includes(own))
    .flatMap((subjects) => subjects.filter((one) => kindOf(one) === "force" && !present.includes(one)));
  const concerned = [...lost, ...forces.filter((force) => all.includes(force))];
  const likely = [...new Set([...(own ? [own] : []), ...named, ...concerned])];
  const first = (likely.length > 1 ? likely : [...new Set([...likely, ...all])]).slice(0, ROOM);
  return [first, [...new Set([...likely, ...all, ...forces])].filter((subject) => !first.includes(subject))];
}

/** @typedef {{country: string, owner: string, force?: string | null, name: string, place: string, marker?: string, from: number, until?: number | null}} Sighting */

/** @param {Sighting} sighting @param {number} entry */
export const covers = ({ from, until }, entry) => from <= entry && entry <= (until ?? entry);

/**
 * What the others could see of one country's forces after an entry. Those who saw the same come together.
 * @param {Sighting[]} sightings Of those forces, with their owner's own.
 * @param {number} entry
 * @param {string[]} others
 */
export function whoSaw(sightings, entry, others) {
  const then = sightings.filter((sighting) => covers(sighting, entry));
  const all = then.filter(({ country, owner }) => country === owner);
  /** @type {Map<string, {by: string[], seen: Sighting[], unseen: Sighting[]}>} */
  const alike = new Map();
  for (const other of then.length > 0 ? others : []) {
    const seen = then.filter(({ country }) => country === other);
    const unseen = all.filter(({ force }) => !seen.some((one) => one.force === force && !one.marker));
    const key = JSON.stringify(seen.map(({ name, place }) => [name, place]).sort());
    alike.set(key, { by: [...(alike.get(key)?.by ?? []), other], seen, unseen });
  }
  return [...alike.values()].sort((one, other) => other.seen.length - one.seen.length);
}

/**
 * A roll's purpose, with names for the ids in it. An element with no name goes by its number in its army.
 * @param {string} purpose
 * @param {(subject: string) => string | undefined} nameOf
 */
export const purposeOf = (purpose, nameOf) =>
  purpose.replace(/(?<= of )[\w-]+$/, (id) => {
    const [, army, number] = id.match(/^(.+)-(\d+)$/) ?? [];
    const force = army === "garrison" ? "the garrison" : nameOf(`force:${army}`);
    const element = army && `element ${number}${force ? ` of ${force}` : ""}`;
    return nameOf(`unit:${id}`) ?? nameOf(`country:${id}`) ?? element ?? id;
  });

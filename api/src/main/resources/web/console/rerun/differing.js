import { same } from "../json.js";

/** @import { SideView, UnitView } from "muster-api" */
/** @import { Scene } from "../map/map.js" */
/** @import { Bounds, Point } from "../map/viewport.js" */

/**
 * A scene with a mark on all that the other lacks. A label says all that a symbol shows, so labels are compared.
 * @param {Scene} scene
 * @param {Scene} other
 * @returns {Scene & {differing: string[]}} With the places of what is marked.
 */
export function markedAgainst(scene, other) {
  const theirs = new Set([...other.spots, ...other.pieces].map(({ label, state }) => `${label} ${state}`));
  const differs = (/** @type {{label: string, state?: string}} */ { label, state }) => !theirs.has(`${label} ${state}`);
  /** @type {<T extends {label: string, state?: string}>(part: T) => T} */
  const mark = (part) =>
    differs(part) ? { ...part, label: `${part.label} (differs)`, state: `${part.state ?? ""} differs`.trim() } : part;
  const differing = [
    ...scene.spots.filter(differs).map(({ id }) => id),
    ...scene.pieces.filter(differs).map(({ at }) => at),
  ];
  return { ...scene, spots: scene.spots.map(mark), pieces: scene.pieces.map(mark), differing: [...new Set(differing)] };
}

/** The box round some points, with room to spare. @param {Point[]} points @param {number} room @returns {Bounds} */
export function boxRound(points, room) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  return [
    [Math.min(...xs) - room, Math.min(...ys) - room],
    [Math.max(...xs) + room, Math.max(...ys) + room],
  ];
}

/** @param {SideView} side @param {UnitView} unit @param {SideView[]} others The other table's sides. */
export const unitDiffers = (side, unit, others) =>
  !same(
    unit,
    others.find(({ id }) => id === side.id)?.units.find(({ id }) => id === unit.id),
  );

import { extents } from "../map/d3.js";

/** @import { Bounds, Point } from "../map/viewport.js" */

/** Whether these places were measured on this picture: they lie on it, and not all in its first few pixels. @param {Point[]} points @param {Bounds} bounds */
export function measuredOn(points, [from, to]) {
  const spans = extents(points);
  return (
    points.length === 0 ||
    (spans.every(([low, high], axis) => low >= from[axis] && high <= to[axis]) &&
      spans.some(([, high], axis) => high - from[axis] > (to[axis] - from[axis]) / 5))
  );
}

/**
 * Bounds of this shape with the places in the middle.
 * @param {Point[]} points
 * @param {number} shape Width over height.
 * @param {number} spacing
 * @returns {Bounds}
 */
export function around(points, shape, spacing) {
  const [[left, right], [top, bottom]] = extents(points);
  const width = 1.2 * Math.max(right - left, (bottom - top) * shape, spacing);
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return [
    [x - width / 2, y - width / shape / 2],
    [x + width / 2, y + width / shape / 2],
  ];
}

/** @param {Bounds} bounds */
export const shapeOf = ([[left, top], [right, bottom]]) => Math.abs((right - left) / (bottom - top)) || 1;

/**
 * Moves a picture so that the spot tapped comes under a place. With an earlier place that must stay as it is, it stretches.
 * @param {Bounds} bounds
 * @param {Point} tapped
 * @param {Point} place
 * @param {Point} [anchor]
 * @returns {Bounds}
 */
export function linedUp(bounds, tapped, place, anchor) {
  const moved = (/** @type {(part: number, axis: number) => number} */ move) =>
    /** @type {Bounds} */ (bounds.map((corner) => corner.map(move)));
  if (!anchor) return moved((part, axis) => part + place[axis] - tapped[axis]);
  const [wanted, found] = [place, tapped].map((point) => point.map((part, axis) => part - anchor[axis]));
  const evenly = Math.hypot(...wanted) / Math.hypot(...found);
  if (!(evenly > 0.02 && evenly < 50) || wanted[0] * found[0] + wanted[1] * found[1] <= 0)
    throw new Error(
      "The picture would have to be turned over. Choose two places that lie far apart, and tap each with care.",
    );
  // Two places that are nearly level say nothing of the picture's height.
  const telling = wanted.every((part, axis) => Math.abs(part) > Math.hypot(...wanted) / 4 && part * found[axis] > 0);
  return moved((part, axis) => anchor[axis] + (part - anchor[axis]) * (telling ? wanted[axis] / found[axis] : evenly));
}

/** @import { Point } from "./viewport.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Box The centre, and the size. */

const RULER = document.createElement("canvas").getContext("2d");
/** @type {Map<string, number>} */
const widths = new Map();

/** @param {string} text @param {string} font As in the style sheet. */
export function textWidth(text, font) {
  const key = font + text;
  if (RULER && !widths.has(key)) {
    RULER.font = font;
    widths.set(key, RULER.measureText(text).width);
  }
  return widths.get(key) ?? text.length * 8;
}

/** Eight directions, in the order that a mapmaker prefers for a name. */
export const BESIDE = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
];
export const ABOVE = [
  [0, -1],
  [1, -1],
  [-1, -1],
  [-1, 0],
  [1, 0],
  [-1, 1],
  [1, 1],
  [0, 1],
];
export const BELOW = [...ABOVE].reverse();

/** @param {Point} point @param {Box} box */
const away = ([x, y], box) =>
  Math.hypot(Math.max(0, Math.abs(x - box.x) - box.width / 2), Math.max(0, Math.abs(y - box.y) - box.height / 2));

/**
 * Whether a box plainly belongs to one point and not another, by its edge and its middle.
 * @param {Point} own
 * @param {Point} other
 * @param {Box} box
 */
function nearer(own, other, box) {
  const [edge, middle] = [
    away(other, box) - away(own, box),
    away(other, { ...box, width: 0 }) - away(own, { ...box, width: 0 }),
  ];
  return edge >= 0 && edge + middle / 3 > 4;
}

/** Finds room on the page for counters and names, so that none lies on another. */
export class Layout {
  /** @type {Box[]} */
  #taken = [];

  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.width = width;
    this.height = height;
  }

  /** @param {Box} box */
  take(box) {
    this.#taken.push(box);
    return box;
  }

  /** @param {Box} box */
  #free(box) {
    const inside = (/** @type {number} */ at, /** @type {number} */ size, /** @type {number} */ room) =>
      at >= size / 2 && at <= room - size / 2;
    return (
      inside(box.x, box.width, this.width) &&
      inside(box.y, box.height, this.height) &&
      this.#taken.every(
        (other) =>
          Math.abs(box.x - other.x) * 2 >= box.width + other.width ||
          Math.abs(box.y - other.y) * 2 >= box.height + other.height,
      )
    );
  }

  /**
   * The first free spot round a point, at the least of these gaps.
   * @param {Point} point
   * @param {number} width
   * @param {number} height
   * @param {number[]} gaps
   * @param {number[][]} directions
   * @param {Point[]} others Points that the box must lie clearly further from.
   */
  near([x, y], width, height, gaps, directions, others = []) {
    for (const gap of gaps) {
      for (const [dx, dy] of directions) {
        for (const slant of dx && dy ? [0.35, 1] : [1]) {
          const box = { x: x + dx * (gap * slant + width / 2), y: y + dy * (gap + height / 2), width, height };
          if (this.#free(box) && others.every((other) => nearer([x, y], other, box)))
            return { ...this.take(box), adrift: gap > gaps[0] };
        }
      }
    }
    return undefined;
  }
}

import { shortestPaths } from "../map/paths.js";
import { hexName } from "../words.js";

/** @import { Point } from "../map/viewport.js" */
/** @import { Hex, HexMap } from "muster-api" */

/** From a hex's centre to a corner. */
export const RADIUS = 20;
const HEIGHT = RADIUS * Math.sqrt(3);

/**
 * Columns run north to south, and the even ones stand half a hex further south.
 * @param {Hex} hex
 * @returns {Point}
 */
export const centreOf = ({ col, row }) => [col * RADIUS * 1.5, (row + (col % 2 === 0 ? 0.5 : 0)) * HEIGHT];

/** @param {Hex} hex */
export function outline(hex) {
  const [x, y] = centreOf(hex);
  const [half, rise] = [RADIUS / 2, (HEIGHT / 2).toFixed(2)];
  return `M${x - RADIUS} ${y.toFixed(2)}l${half} -${rise}h${RADIUS}l${half} ${rise}l-${half} ${rise}h-${RADIUS}z`;
}

/** @param {Hex} from @param {Hex} to @returns {Hex[]} */
export function hexesIn(from, to) {
  const columns = Array.from({ length: to.col - from.col + 1 }, (_, index) => from.col + index);
  return columns.flatMap((col) =>
    Array.from({ length: to.row - from.row + 1 }, (_, index) => ({ col, row: from.row + index })),
  );
}

/** @param {HexMap} map @param {Hex} hex */
const onMap = (map, { col, row }) => col >= 1 && row >= 1 && col <= map.columns && row <= map.rows;

/** @param {Hex} hex */
function neighbours({ col, row }) {
  const north = col % 2 === 0 ? row : row - 1;
  const beside = [col - 1, col + 1].flatMap((next) => [north, north + 1].map((level) => ({ col: next, row: level })));
  return [{ col, row: row - 1 }, { col, row: row + 1 }, ...beside];
}

/** @param {HexMap} map @param {Point} point */
export function hexAt(map, [x, y]) {
  const rough = { col: Math.round(x / (RADIUS * 1.5)), row: Math.round(y / HEIGHT) };
  const away = (/** @type {Hex} */ hex) => Math.hypot(centreOf(hex)[0] - x, centreOf(hex)[1] - y);
  const [nearest] = [rough, ...neighbours(rough)].sort((one, other) => away(one) - away(other));
  return onMap(map, nearest) ? nearest : undefined;
}

/**
 * The shortest path to each hex within so many steps, by its name.
 * @param {HexMap} map
 * @param {Hex} from
 * @param {number} steps
 * @param {Hex[]} blocked
 */
export function pathsFrom(map, from, steps, blocked) {
  const closed = new Set([...blocked, ...(map.impassable ?? [])].map(hexName));
  const open = (/** @type {Hex} */ hex) => onMap(map, hex) && !closed.has(hexName(hex));
  return shortestPaths(from, steps, (hex) => neighbours(hex).filter(open), hexName);
}

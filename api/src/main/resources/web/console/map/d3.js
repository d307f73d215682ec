/** @import { Point } from "./viewport.js" */

/** D3's bundle is a classic script. @type {typeof import("d3")} */
export const d3 = Reflect.get(globalThis, "d3");

/** The least and the most, across and then down. @param {Point[]} points */
export const extents = (points) =>
  [0, 1].map((axis) => d3.extent(points, (point) => point[axis]).map((end) => end ?? 0));

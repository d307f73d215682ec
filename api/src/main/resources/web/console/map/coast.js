import { reference } from "../api.js";
import { Reading } from "../reading.js";

/** @import { MultiPolygon } from "geojson" */

/** @type {Reading<MultiPolygon>} */
const land = new Reading();

/**
 * Natural Earth's land at 1:50 million, in TopoJSON: rings are lists of arcs, and arcs are steps on a grid.
 * @param {{arcs: number[][][], transform: Record<string, number[]>, objects: {land: {geometries: {arcs: number[][][]}[]}}}} topology
 * @returns {MultiPolygon}
 */
function decode({ arcs, transform: { scale, translate }, objects }) {
  const lines = arcs.map((steps) => {
    const at = [0, 0];
    return steps.map((step) =>
      step.map((by, axis) => {
        at[axis] += by;
        return at[axis] * scale[axis] + translate[axis];
      }),
    );
  });
  const ring = (/** @type {number[]} */ parts) =>
    parts.flatMap((arc) => (arc < 0 ? [...lines[~arc]].reverse() : lines[arc]));
  const coordinates = objects.land.geometries[0].arcs.map((rings) => rings.map(ring));
  return { type: "MultiPolygon", coordinates };
}

/** The world's land, once it has arrived. */
export const worldLand = () => land.of("", () => reference("console/map/land-50m.json").then(decode));

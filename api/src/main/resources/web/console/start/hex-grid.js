import { html, nothing } from "lit-html";
import { fieldsOf, rootSlot } from "../forms/fields.js";
import { d3 } from "../map/d3.js";
import { attempt, closeSheet, say } from "../screen.js";
import { counted } from "../words.js";

/** @import { Schema } from "../forms/schema.js" */
/** @import { MapPicture } from "muster-api" */
/** @import { MapTools } from "./map-tools.js" */
/** @typedef {{columns: number, rows: number, tops: string, names: string}} Plan */

const MOST_PLACES = 2000;

/** @type {Schema} */
const PLAN = {
  required: ["columns", "rows", "tops", "names"],
  properties: {
    columns: { type: "integer", minimum: 1, maximum: 99 },
    rows: { type: "integer", minimum: 1, maximum: 99 },
    tops: { type: "string", enum: ["flat", "pointed"] },
    names: { type: "string", enum: ["A1", "0101"] },
  },
};

/** A, B … Z, AA. @param {number} index @returns {string} */
const letters = (index) =>
  (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/**
 * A place for each hex, and a road to each of its neighbours. On a picture the grid is as large as will fit.
 * @param {Plan} plan
 * @param {MapPicture} [picture]
 */
function hexGrid({ columns, rows, tops, names }, picture) {
  // Pointed tops are flat ones with the axes exchanged.
  const turned = (/** @type {number[]} */ pair) => (tops === "flat" ? pair : pair.toReversed());
  const [files, depth] = turned([columns, rows]);
  const size = turned([(files - 1) * (Math.sqrt(3) / 2) + 2 / Math.sqrt(3), depth + (files > 1 ? 0.5 : 0)]);
  const corner = [picture?.left ?? 0, picture?.top ?? 0];
  const room = picture ? [picture.right - corner[0], picture.bottom - corner[1]] : size;
  const scale = Math.min(room[0] / size[0], room[1] / size[1]);
  const nameAt = (/** @type {number[]} */ cell) => {
    const [column, row] = turned(cell);
    return names === "A1"
      ? `${letters(column)}${row + 1}`
      : [column, row].map((index) => `${index + 1}`.padStart(2, "0")).join("");
  };
  const idAt = (/** @type {number[]} */ cell) => nameAt(cell).toLowerCase();
  const cells = d3.cross(d3.range(files), d3.range(depth));
  const places = cells.map(([file, step]) => {
    const [x, y] = turned([file * (Math.sqrt(3) / 2) + 1 / Math.sqrt(3), step + (file % 2 ? 1 : 0.5)]).map(
      (part, axis) => Number((corner[axis] + (room[axis] - size[axis] * scale) / 2 + part * scale).toFixed(4)),
    );
    return { id: idAt([file, step]), name: nameAt([file, step]), x, y };
  });
  const roads = cells.flatMap(([file, step]) =>
    [
      [file, step + 1],
      [file + 1, step],
      [file + 1, step + (file % 2 ? 1 : -1)],
    ]
      .filter(([other, at]) => other < files && at >= 0 && at < depth)
      .map((cell) => [idAt([file, step]), idAt(cell)]),
  );
  return { places, roads };
}

/** @type {Plan} */
export const USUAL_PLAN = { columns: 8, rows: 6, tops: "flat", names: "A1" };

/** The title and body of the sheet that asks for a grid. @param {MapTools} tools @returns {[string, () => unknown]} */
export function hexSheet(tools) {
  const { model } = tools;
  const slot = () => rootSlot(PLAN, model.draft.sheets?.hexes ?? USUAL_PLAN);
  const lay = async () => {
    const { setup } = model;
    const plan = slot().value;
    if (plan.columns * plan.rows > MOST_PLACES)
      throw new Error(`That is ${plan.columns * plan.rows} hexes, and a map may have ${MOST_PLACES} places at most.`);
    // A grid is a diagram, so it can't keep a picture that lies on the world.
    if (model.earth) setup.mapPicture = undefined;
    Object.assign(setup, hexGrid(plan, setup.mapPicture), { seaLanes: undefined });
    for (const country of setup.countries) country.capital = undefined;
    closeSheet();
    Object.assign(model.draft.sheets ?? {}, { hexes: undefined });
    say("");
    model.settle();
    tools.begin();
  };
  const lost = ({ places, mapPicture } = model.setup) =>
    places.length > 0
      ? html`<p>It replaces the ${counted(places.length, "place")} on the map${model.earth && mapPicture ? ", and the picture" : ""}. Each country will need a capital again.</p>`
      : nothing;
  return [
    "A grid of hexes",
    () => html`<form @submit=${() => attempt(lay)}>
      <p>Each hex is a place, with a road to each of its neighbours. Afterwards, tap a hex to name it, give it an owner or remove it.</p>
      <div class="beside">${fieldsOf(slot(), ["columns", "rows"])}</div>${fieldsOf(slot(), ["tops", "names"])}${lost()}
      <div class="send"><button class="primary">Lay out the grid</button></div></form>`,
  ];
}

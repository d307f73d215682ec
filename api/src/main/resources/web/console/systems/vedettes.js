import { html } from "lit-html";
import { choiceBox, faultLines } from "../forms/controls.js";
import { field, within } from "../forms/fields.js";
import { titled } from "../forms/schema.js";
import { d3 } from "../map/d3.js";
import { rows } from "../markup.js";
import { counted } from "../words.js";
import { forms as placings } from "./hex-map.js";
import { ownSide, unitNames } from "./parts.js";

/** @import { SideView, UnitView, VedettesView } from "muster-api" */
/** @import { Field, Forms } from "./registry.js" */

export { before, board, lots, offers } from "./hex-map.js";

/** @param {VedettesView} state @param {Field} field */
export function now(state, field) {
  const { view, game } = field;
  const own = state.sides[view.seat];
  if (!own || own.posts.length === 0 || !(game?.action("detach-vedettes") ?? game?.action("recall-vedettes")))
    return undefined;
  return `Vedettes are out from ${unitNames(
    field,
    view.seat,
    own.posts.map((post) => post.unit),
  )}, with ${counted(own.left, "counter")} left.`;
}

/** @param {VedettesView} state @param {SideView} side @param {UnitView} unit */
export const marks = (state, side, unit) => [
  state.sides[side.id]?.posts.some((post) => post.unit === unit.id) && "vedettes out",
];

/** @param {VedettesView} state @param {Field} field */
export function panel(state, { view, names }) {
  const own = state.sides[view.seat];
  return (
    own &&
    rows([
      `You have ${own.left} of ${counted(state.supply, "counter")}. A unit collects from ${counted(state.reach, "hex", "hexes")} away.`,
      ...own.posts.map(
        (post) => `${names.of(post.unit, post.side)} has sent out ${counted(post.vedettes.length, "vedette")}.`,
      ),
    ])
  );
}

/**
 * The ways to share a strength out, the largest parts first.
 * @param {number} total
 * @param {number} parts At most.
 * @returns {number[][]}
 */
const splits = (total, parts, largest = total) =>
  total === 0
    ? [[]]
    : parts === 0
      ? []
      : d3
          .range(Math.min(total, largest), 0, -1)
          .flatMap((first) => splits(total - first, parts - 1, first).map((rest) => [first, ...rest]));

/** Beyond this much strength there are too many ways to list. */
const MOST_LISTED = 8;

/** @type {Forms<VedettesView>} */
export const forms = {
  ...placings,
  "detach-vedettes": (_state, live) => ({
    start: () => ({ strengths: undefined }),
    fields(slot) {
      const unit = ownSide(live)?.units.find((one) => one.id === slot.value.unit);
      const spare = Number(unit?.traits.full ?? unit?.strength) - Number(unit?.traits.reduced);
      const strengths = within(slot, "strengths", { label: "The vedettes' strengths" });
      const ways = spare <= MOST_LISTED ? splits(spare, strengths.schema.maxItems ?? spare) : undefined;
      return [
        field(within(slot, "unit", { set: (id) => Object.assign(slot.value, { unit: id, strengths: undefined }) })),
        unit
          ? html`<p>It turns to its reduced face, and gives up a strength of ${spare}.</p>`
          : faultLines(slot.form, strengths.path),
        unit &&
          (ways
            ? choiceBox(
                strengths,
                titled(ways, (way) => way.join(" + ")),
              )
            : field(strengths)),
      ];
    },
  }),
};

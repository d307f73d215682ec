import { html } from "lit-html";
import { worth } from "../battle/troops.js";
import { choiceBox } from "../forms/controls.js";
import { within } from "../forms/fields.js";
import { allows } from "../forms/schema.js";
import { schemaOf } from "../game/actions.js";
import { d3 } from "../map/d3.js";
import { counted, listed, spoken } from "../words.js";
import { ownSide, unitNames, unitsOf } from "./parts.js";

/** @import { Action, EntryPointView, ReinforcementPointsView, SideView, UnitView, Zone } from "muster-api" */
/** @import { Draw, Field, Forms } from "./registry.js" */

/** @param {EntryPointView} point */
const placeOf = ({ point, edge, zone }) =>
  `Point ${point}, ${edge === "rear" ? `rear ${zone}` : spoken(edge).toLowerCase()}`;

/** @param {ReinforcementPointsView} state @param {SideView} side */
export const apart = (state, side) => state.sides[side.id].queues?.flat() ?? [];

/** @param {ReinforcementPointsView} _state @param {SideView} _side @param {UnitView} unit */
export const marks = (_state, _side, unit) => [unit.traits.points !== undefined && `${unit.traits.points} AP`];

/** @param {ReinforcementPointsView} state @param {SideView} side @param {Zone[]} _zones @param {Draw} draw */
export const behind = (state, side, _zones, draw) =>
  state.sides[side.id].points.map((point) => {
    const ids = state.sides[side.id].queues?.[point.point - 1];
    const queue = unitsOf(side, ids ?? []);
    const holds =
      queue.length > 0
        ? `${worth(queue)} army points wait, head first`
        : ids || point.empty
          ? "empty"
          : "its queue is secret";
    return html`<section class="area" aria-label="${side.name}, point ${point.point}">
<h3>${placeOf(point)}, needs ${point.target}: ${holds}</h3>${draw(queue)}</section>`;
  });

/** @param {number} points @param {ReinforcementPointsView} state */
function startingForce(points, { settings }) {
  const over = points - (settings.startingPoints ?? 0);
  return html`<b>${points} army points</b> start on the table, and ${settings.startingPoints} may.${over > 0 ? ` Queue ${over} more.` : ""}`;
}

/** The units that the action lets a side queue. Another system's don't count. @param {SideView} side @param {Action} action */
const queueable = (side, action) =>
  side.units.filter((unit) => allows(schemaOf(action).properties?.queues.items?.items, unit.id));

/** @param {ReinforcementPointsView} state @param {Field} field */
export function now(state, field) {
  const side = ownSide(field);
  const { view, game } = field;
  if (!side) return undefined;
  const own = state.sides[side.id];
  const queuing = game?.action("queue-units");
  if (queuing) {
    const queued = apart(state, side);
    return [
      game?.action("place-reinforcement-point") &&
        `Place your point ${own.points.length + 1} of ${state.settings.pointsEach}.`,
      startingForce(worth(queueable(side, queuing).filter((unit) => !queued.includes(unit.id))), state),
    ];
  }
  if (view.inPlay !== side.id || view.phase !== "movement") return undefined;
  const heads = own.points.flatMap(({ point }) =>
    own.queues?.[point - 1]?.length
      ? `${unitNames(field, side.id, own.queues[point - 1].slice(0, 1))} at point ${point}`
      : [],
  );
  return [
    heads.length > 0 && `${counted(own.rollsLeft, "roll")} left. Next are ${listed(heads)}.`,
    own.mayTrade.length > 0 &&
      `${unitNames(field, side.id, own.mayTrade)} can be traded for an enemy within ${state.settings.radius}" of the point.`,
  ];
}

/** @type {Forms<ReinforcementPointsView>} */
export const forms = {
  "queue-units": (state, live, action) => ({
    start: () => ({
      queues: d3
        .range(state.settings.pointsEach ?? 0)
        .map((index) => [...(state.sides[live.view.seat].queues?.[index] ?? [])]),
    }),
    fields(slot) {
      const side = /** @type {SideView} */ (ownSide(live));
      const { queues = [] } = slot.value;
      const units = queueable(side, action);
      const places = [
        { value: -1, title: "Table" },
        ...queues.map((_, value) => ({ value, title: `Point ${value + 1}` })),
      ];
      const row = (/** @type {UnitView} */ unit) =>
        choiceBox(
          within(slot, unit.id, {
            label: `${unit.name}, ${counted(worth([unit]), "army point")}`,
            required: true,
            value: queues.findIndex((queue) => queue.includes(unit.id)),
            set(index) {
              slot.value.queues = queues.map((queue, at) => [
                ...queue.filter((id) => id !== unit.id),
                ...(at === index ? [unit.id] : []),
              ]);
            },
          }),
          places,
        );
      const queue = (/** @type {string[]} */ ids, /** @type {number} */ index) =>
        html`<p><b>Point ${index + 1}</b>, ${counted(worth(unitsOf(side, ids)), "army point")}: ${ids.map((id) => live.names.of(id, side.id)).join(", then ") || "empty"}.</p>`;
      return html`<div class="tally" role="status"><p>${startingForce(worth(units.filter((unit) => !queues.flat().includes(unit.id))), state)}</p>${queues.map(queue)}</div>
<p class="hint">Each unit joins the back of its queue.</p>${units.map(row)}`;
    },
  }),
};

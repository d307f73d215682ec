import { html, nothing } from "lit-html";
import { capital, counted, listed } from "../words.js";
import { unitNames } from "./parts.js";

/** @import { BattleEvent, DeploymentView, HiddenReservesView, ReserveView, SideView, Sighting, Zone } from "muster-api" */
/** @import { Draw, Field, Forms } from "./registry.js" */
/** @import { Names } from "../names.js" */

/** @param {BattleEvent} event */
export const deed = ({ type }) => (type === "ReserveDeployed" ? "Put on" : undefined);

export const tells = ["ReservesHeld", "ReserveEntering"];

/** @param {DeploymentView} deployment */
const chits = (deployment) =>
  html`<span class="chits" role="img" aria-label=${counted(deployment.chits, "chit")}>${Array.from(
    { length: deployment.chits },
    () => html`<span class="chit">${deployment.deployment}</span>`,
  )}</span>`;

/**
 * The area behind each wing, with what this seat knows to be there, and then the chits on the table.
 * @param {HiddenReservesView} state @param {SideView} side @param {Zone[]} zones @param {Draw} draw @param {Field} field
 */
export function behind(state, side, zones, draw, { names }) {
  const reserve = state.sides[side.id];
  const known = reserve.waiting !== undefined;
  const chips = (/** @type {string[]} */ ids = []) => draw(side.units.filter((unit) => ids.includes(unit.id)));
  const area = (/** @type {Zone} */ zone) => {
    const here = reserve.deployments.filter(
      (one) => one.progress === "under-way" && (one.march?.at ?? (known ? undefined : one.spotted?.area)) === zone,
    );
    return html`<section class="area" aria-label="${side.name}, ${zone} reserve area">
      <h3>Reserve</h3>${known || here.length > 0 ? nothing : html`<p class="unknown">?</p>`}
      ${reserve.area === zone ? chips(reserve.waiting) : nothing}
      ${here.map((one) => html`<p>${known ? "" : "Spotted: "}${chits(one)}</p>${chips(one.march?.units)}`)}
    </section>`;
  };
  return html`<div class="wings">${zones.map(area)}</div>${deployments(side, reserve, names)}`;
}

/** @param {Sighting} seen */
function sighting(seen) {
  const going = seen.heading === "entering" ? "entering there" : `heading to its ${seen.heading}`;
  const count =
    seen.count === undefined ? "" : `, ${counted(seen.count, "unit")} with ${seen.cavalry ? "" : "no "}cavalry`;
  const sizes =
    seen.large === undefined ? "" : `, ${seen.large ? "some" : "none"} large and ${seen.small ? "some" : "none"} small`;
  return ` Spotted in the ${seen.area} area, ${going}${count}${sizes}.`;
}

/**
 * The chits on the table.
 * @param {SideView} side
 * @param {ReserveView} reserve
 * @param {Names} names
 */
function deployments(side, reserve, names) {
  const line = (/** @type {DeploymentView} */ one) => {
    const units = listed(one.march?.units.map((unit) => names.of(unit, side.id)) ?? []);
    const march = one.march
      ? `${capital(units)}, ${one.march.entering ? "entering on" : "bound for"} the ${one.march.to}.`
      : "";
    const state = { "under-way": one.fake ? "A bluff." : march, deployed: "Deployed.", exposed: "Exposed as a bluff." }[
      one.progress
    ];
    return html`<li>${chits(one)} <span><b>Deployment ${one.deployment}.</b> ${state}${
      one.progress === "under-way" && one.spotted ? sighting(one.spotted) : ""
    }</span></li>`;
  };
  return html`<ul class="deployments" aria-label="${side.name}, deployments">${reserve.deployments.map(line)}</ul>`;
}

/** @param {HiddenReservesView} state @param {SideView} side */
export function apart(state, side) {
  const { waiting = [], deployments: all } = state.sides[side.id];
  return [...waiting, ...all.flatMap((one) => (one.progress === "under-way" && one.march?.units) || [])];
}

/** @param {HiddenReservesView} state @param {Field} field */
export function now(state, field) {
  const { view, game } = field;
  const own = state.sides[view.seat];
  if (!own) return undefined;
  if (view.stage === "setup") {
    return (
      game?.action("hold-reserves") &&
      (own.waiting?.length
        ? `You hold ${unitNames(field, view.seat, own.waiting)} in the ${own.area}.`
        : `You may hold ${counted(own.quota ?? 0, "unit")} in reserve, unseen.`)
    );
  }
  const chitDue = view.inPlay === view.seat && view.phase === "movement";
  return own.deployments
    .filter((one) => one.progress === "under-way")
    .map(({ deployment, march, lastChitTurn }) => {
      if (march?.entering)
        return `${capital(unitNames(field, view.seat, march.units))} will enter on the ${march.to} as the movement phase ends.`;
      return (
        chitDue &&
        lastChitTurn < view.turn &&
        `Place a chit on deployment ${deployment} before you move, or it loses a turn.`
      );
    });
}

/** @param {HiddenReservesView} state @param {Field} field */
export function panel(state, { view }) {
  const fakes = state.sides[view.seat]?.fakeChits;
  return state.settings.bluff && fakes !== undefined
    ? html`<p>You have ${counted(fakes, "fake chit")} left.</p>`
    : undefined;
}

/** @type {Forms<HiddenReservesView>} */
export const forms = {
  "hold-reserves": (state, { view }) => ({
    start() {
      const { area, waiting = [] } = state.sides[view.seat];
      return waiting.length > 0 ? { area, units: [...waiting] } : {};
    },
  }),
};

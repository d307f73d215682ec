import { html, nothing } from "lit-html";
import { capital, counted, listed } from "../words.js";

/** @import { Names } from "../words.js" */
/** @import { DeploymentView, ReserveView, SideView, Sighting, UnitView, Zone } from "muster-api" */

/** @param {DeploymentView} deployment */
const chits = (deployment) =>
  html`<span class="chits" role="img" aria-label=${counted(deployment.chits, "chit")}>${Array.from(
    { length: deployment.chits },
    () => html`<span class="chit">${deployment.deployment}</span>`,
  )}</span>`;

/**
 * The area behind each wing, with what this seat knows to be there.
 * @param {SideView} side
 * @param {ReserveView} reserve
 * @param {Zone[]} zones
 * @param {(units: UnitView[]) => unknown} list
 */
export function reserveAreas(side, reserve, zones, list) {
  const known = reserve.waiting !== undefined;
  const chips = (/** @type {string[]} */ ids = []) => list(side.units.filter((unit) => ids.includes(unit.id)));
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
  return html`<div class="wings">${zones.map(area)}</div>`;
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
export function deployments(side, reserve, names) {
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

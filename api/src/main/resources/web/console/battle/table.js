import { html, nothing, svg } from "lit-html";
import { d3 } from "../map/d3.js";
import { capital, counted, listed, livery, spoken } from "../words.js";
import { deployments, reserveAreas } from "./reserves.js";

/** @import { Names } from "../words.js" */
/** @import { SideView, UnitView, ViewOfBattle, Zone } from "muster-api" */
/** @typedef {(side: SideView, unit: UnitView) => (() => void) | undefined} Touch */

/** @type {Zone[]} */
const WINGS = ["left", "centre", "right"];
const PHASES = ["command", "movement", "combat"];

/** The map symbols that wargamers know. */
const ARMS = {
  infantry: "M1 1 19 13M19 1 1 13",
  cavalry: "M19 1 1 13",
  artillery: "M10 5a2 2 0 1 0 .1 0M10 6a1 1 0 1 0 .1 0",
  skirmishers: "M4 7h2M9 7h2M14 7h2",
  leader: "M7 12V3l7 2.5-7 2.5",
};

/** @param {UnitView["arm"]} arm */
export const armSymbol = (arm) =>
  svg`<g class="arm"><rect x="1" y="1" width="18" height="12"></rect><path d=${ARMS[arm]}></path></g>`;

/** A campaign's elements are all named after their army, which is said once. @param {UnitView} unit */
const armyOf = (unit) => (unit.army && unit.name.includes(", ") ? unit.name.slice(unit.name.indexOf(", ") + 2) : "");

/** @param {UnitView[]} units @param {(unit: UnitView) => (() => void) | undefined} [touch] */
const unitList = (units, touch) =>
  d3.groups(units, armyOf).map(
    ([army, own]) => html`${army ? html`<small>${army}</small>` : nothing}
    <ul class="units ${army ? "elements" : ""}">${own.map((unit) => unitChip(unit, touch?.(unit)))}</ul>`,
  );

/** @param {UnitView} unit @param {() => void} [touch] */
function unitChip(unit, touch) {
  const whole = unit.strength + unit.lost;
  const content = html`<svg viewBox="0 0 20 14" role="img" aria-label=${unit.arm}>${armSymbol(unit.arm)}</svg>
    <span>${armyOf(unit) ? unit.name.split(", ")[0] : unit.name}</span>${whole > 1 ? html`<b>${unit.strength}${unit.lost > 0 ? `/${whole}` : ""}</b>` : nothing}`;
  return touch
    ? html`<li><button class="unit" @click=${touch}>${content}</button></li>`
    : html`<li><span class="unit">${content}</span></li>`;
}

/** @param {ViewOfBattle} view @param {Names} names */
function outcome(view, names) {
  const losses = (/** @type {Record<string, number>} */ lost) =>
    Object.keys(lost).length === 0
      ? ""
      : ` ${listed(Object.entries(lost).map(([side, count]) => `${names.seat(side)} lost ${count}`))}.`;
  const { result, report } = view;
  if (result?.how === "annulled") return "This battle was annulled.";
  if (result) return `${result.winner ? `${names.seat(result.winner)} won.` : "A draw."}${losses(result.losses)}`;
  if (!report) return "";
  const named = Object.entries(report.destroyed).flatMap(([side, units]) => units.map((unit) => names.of(unit, side)));
  const claim = report.winner ? `a win for ${names.seat(report.winner)}` : "a draw";
  return `${names.seat(report.side)} reports ${claim}.${losses(report.losses)}${named.length > 0 ? ` Destroyed: ${listed(named)}.` : ""}`;
}

/**
 * The turn and phase, and what play waits for.
 * @param {ViewOfBattle} view
 * @param {Names} names
 */
export function battleStatus(view, names) {
  const who = (/** @type {string} */ seat) => (seat === view.seat ? `${names.seat(seat)} (you)` : names.seat(seat));
  const fighting = view.stage === "fighting";
  const turn = `Turn ${view.turn}${view.lastTurn ? ` of ${view.lastTurn}` : ""}${view.turnName ? `, ${view.turnName}` : ""}`;
  const waiting = view.waitingFor.length > 0 ? `Waiting for ${listed(view.waitingFor.map(who))}` : "";
  const notes = [
    outcome(view, names),
    ...view.questions.map((question) => `${who(question.side)} must ${question.what}.`),
    ...(view.result ? [] : view.forDice.map((side) => `${names.seat(side)} asks to settle it by dice.`)),
  ];
  return html`<div class="clock" role="status">
    <p class="status"><b>${fighting ? turn : view.stage === "setup" ? "Setting up" : "The battle is over"}</b>
      <span>${fighting && view.inPlay ? `${who(view.inPlay)} to play` : waiting}</span></p>
    ${
      fighting && view.phase
        ? html`<ol class="phases">${PHASES.map(
            (phase) => html`<li
          aria-current=${phase === view.phase ? "step" : nothing}>${capital(phase)}</li>`,
          )}</ol>`
        : nothing
    }
    ${notes.filter(Boolean).map((note) => html`<p class="question">${note}</p>`)}
  </div>`;
}

/** @param {SideView} side @param {UnitView["status"]} status @param {Set<string>} [elsewhere] */
function pile(side, status, elsewhere) {
  const units = side.units.filter((unit) => unit.status === status && !elsewhere?.has(unit.id));
  if (units.length === 0) return nothing;
  const title = status === "off-table" ? "Off the table" : spoken(status);
  return html`<details><summary>${title}: ${counted(units.length, "unit")}</summary>
    ${unitList(units)}</details>`;
}

/**
 * Both armies face to face, with the viewer's own nearest. Each side's left is its own left.
 * @param {ViewOfBattle} view
 * @param {Names} names
 * @param {Touch} [touch]
 */
export function table(view, names, touch) {
  const near = view.sides.find((side) => side.id === view.seat) ?? view.sides[0];
  const far = view.sides.find((side) => side !== near) ?? near;
  const reserves = view.rules["hidden-reserves"]?.sides;
  const inReserve = (/** @type {SideView} */ side) =>
    new Set([
      ...(reserves?.[side.id].waiting ?? []),
      ...(reserves?.[side.id].deployments.flatMap((one) => one.march?.units ?? []) ?? []),
    ]);
  const standing = (/** @type {SideView} */ side, /** @type {Zone} */ zone) =>
    side.units.filter(
      (unit) =>
        unit.zone === zone && (view.stage === "setup" ? !inReserve(side).has(unit.id) : unit.status === "on-table"),
    );
  // A campaign's armies start all in the centre, which then needs most of a phone's width.
  const counts = WINGS.map((zone, index) => standing(near, zone).length + standing(far, WINGS[2 - index]).length);
  const crowded = counts[1] > 8 && counts[1] > 3 * Math.max(counts[0], counts[2]);
  const army = (/** @type {SideView} */ side) => {
    const zones = side === near ? WINGS : [...WINGS].reverse();
    const wing = (/** @type {Zone} */ zone) => html`<section class="wing" aria-label="${side.name}, ${zone}">
      <h3>${capital(zone)} ${
        side.wings[zone] === "holding"
          ? nothing
          : html`<span
        class="badge void">${side.wings[zone]}</span>`
      }</h3>
      ${unitList(standing(side, zone), (unit) => touch?.(side, unit))}</section>`;
    const reserve = reserves?.[side.id];
    return html`<div class="army ${side === near ? "near" : "far"} ${livery(view.sides.indexOf(side))}">
      <div class="wings">${zones.map(wing)}</div>
      ${reserve ? [reserveAreas(side, reserve, zones, unitList), deployments(side, reserve, names)] : nothing}
      <div class="piles">${view.stage === "setup" ? nothing : pile(side, "off-table", inReserve(side))}${pile(side, "withdrawn")}${pile(side, "destroyed")}</div>
      <h2>${side.name} <small>command ${side.command}${side.bot ? ", bot" : ""}${
        reserve?.fakeChits && view.rules["hidden-reserves"]?.settings.bluff
          ? `, ${counted(reserve.fakeChits, "fake chit")}`
          : ""
      }${view.stage === "setup" ? (side.ready ? ", ready" : ", not ready") : ""}</small></h2>
    </div>`;
  };
  return html`<div class="table ${crowded ? "crowded" : ""}">${army(far)}${army(near)}</div>`;
}

import { html, nothing } from "lit-html";
import { capital, counted, listed, signed } from "../words.js";
import { outcome } from "./reports.js";

/** @import { Field } from "../systems/registry.js" */

const PHASES = ["command", "movement", "combat"];

/**
 * The turn and phase, and what play waits for.
 * @param {Field} field
 * @param {unknown} [correction] What stands in place of the result.
 */
export function battleStatus(field, correction) {
  const { view, names } = field;
  const who = (/** @type {string} */ seat) => names.who(seat, view);
  const fighting = view.stage === "fighting";
  const turn = `Turn ${view.turn}${view.lastTurn ? ` of ${view.lastTurn}` : ""}${view.turnName ? `, ${view.turnName}` : ""}`;
  const waiting = view.waitingFor.length > 0 ? `Waiting for ${listed(view.waitingFor.map(who))}` : "";
  const notes = [
    correction ?? outcome(field),
    ...view.questions.map((question) => `${who(question.side)} must ${question.what}.`),
    ...(view.result ? [] : view.forDice.map((side) => `${names.seat(side)} asks to settle it by dice.`)),
  ];
  return html`<div class="clock" role="status">
<p class="status"><b>${fighting ? turn : view.stage === "setup" ? "Setting up" : "The battle is over"}</b>
<span>${fighting && view.inPlay ? `${who(view.inPlay)} to play` : waiting}</span></p>
${
  fighting && view.phase
    ? html`<ol class="phases">${PHASES.map((phase) => html`<li aria-current=${phase === view.phase ? "step" : nothing}>${capital(phase)}</li>`)}</ol>`
    : nothing
}
${notes.filter(Boolean).map((note) => html`<p class="question">${note}</p>`)}
</div>`;
}

/** What the campaign's house rules have to say to this seat. @param {Field} field */
export function briefing({ view, names }) {
  const { briefs = [], diceBonus = {} } = view.staging ?? {};
  const lines = [
    ...briefs.map(
      ({ text, side }) =>
        html`<p>${text} ${side ? html`<span class="badge">For ${names.seat(side)} alone</span>` : nothing}</p>`,
    ),
    ...Object.entries(diceBonus).map(
      ([side, bonus]) => html`<p>If it is settled by dice, ${names.seat(side)} has ${signed(bonus)}.</p>`,
    ),
  ];
  return lines.length === 0
    ? nothing
    : html`<details class="cue briefs" ?open=${!view.result}><summary>Briefing</summary>${lines}</details>`;
}

/** What the campaign has laid down: who is marching to the battle, and what each list may cost. @param {Field} field */
export function staged({ view, names }) {
  if (!view.staging) return [];
  const { detachments, ownLists, points } = view.staging;
  const limits = Object.entries(points).map(
    ([side, most]) => `${names.seat(side)} may field ${counted(most, "point")}`,
  );
  return [
    ownLists &&
      view.stage === "setup" &&
      `Each side brings its own list${limits.length > 0 ? `: ${listed(limits)}` : ""}. You may enlist it, or just report the result.`,
    ...detachments
      .filter((coming) => !coming.arrived)
      .map(
        (coming) =>
          `${coming.name} is marching to join ${names.seat(coming.side)}, with ${listed(coming.units.map((unit) => unit.name ?? unit.id))}. From turn 2 it arrives on a roll of ${coming.arrivesOn}${coming.arrivesOn < 6 ? " or more" : ""}.`,
      ),
  ];
}

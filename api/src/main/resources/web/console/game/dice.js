import { html, nothing, svg } from "lit-html";
import { hint } from "../markup.js";
import { closeSheet, openSheet } from "../screen.js";
import { drawnByLot } from "../systems/registry.js";
import { capital, counted, listed } from "../words.js";

/** @import { Problem, ShownRoll } from "muster-api" */

/** Which of a three-by-three grid's spots each face has. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {string} kind @param {number} face */
function die(kind, face) {
  const pips = kind === "d6" || kind === "average" ? PIPS[face - 1] : undefined;
  return html`<svg class="die" viewBox="0 0 32 32" role="img" aria-label=${face}>
    <rect x="1" y="1" width="30" height="30" rx="6"></rect>
    ${
      pips?.map(
        (spot) => svg`<circle cx=${8.5 + 7.5 * (spot % 3)} cy=${8.5 + 7.5 * Math.floor(spot / 3)} r="2.8"></circle>`,
      ) ?? svg`<text x="16" y="21">${face}</text>`
    }
  </svg>`;
}

/** Whether it is a chit, a card or a number drawn at random, and no die that a player would know. @param {{die: string, purpose: string}} roll */
export const isLot = ({ die, purpose }) => Number(die.slice(1)) > 20 || drawnByLot(purpose);

/** What a die is for. @param {{purpose?: string, label?: string}} roll */
const labelOf = ({ purpose = "", label = purpose }) => label;

/** @param {ShownRoll[]} lots */
export const lotsDrawn = (lots) =>
  hint(lots.length > 0 && `Drawn by lot: ${listed([...new Set(lots.map((lot) => lot.purpose))])}.`);

/**
 * The dice as they fell, those of one throw together.
 * @param {ShownRoll[]} rolls
 * @param {(roll: ShownRoll) => string} [witnesses]
 */
export function diceThrown(rolls, witnesses = () => "", most = 6) {
  /** @type {ShownRoll[][]} */
  const throws = [];
  for (const roll of rolls) {
    const last = throws.at(-1);
    if (last && labelOf(last[0]) === labelOf(roll) && last[0].die === roll.die && last[0].source === roll.source)
      last.push(roll);
    else throws.push([roll]);
  }
  const about = (/** @type {ShownRoll} */ roll) =>
    [
      roll.die === "average" ? "average dice" : roll.die !== "d6" && `on a ${roll.die}`,
      roll.source === "table" && "thrown at the table",
      roll.source === "kept" && `kept from ${roll.first ? `entry ${roll.first.entry}` : "before the rerun"}`,
      witnesses(roll),
    ]
      .filter(Boolean)
      .join(", ");
  const list = html`<ul class="throws">${throws.map(
    (dice) => html`<li><span class="dice">${dice.map((roll) => die(roll.die, roll.face))}</span>
      <span>${capital(labelOf(dice[0]))} ${about(dice[0]) && html`<small>(${about(dice[0])})</small>`}</span></li>`,
  )}</ul>`;
  if (throws.length === 0) return nothing;
  return throws.length > most
    ? html`<details><summary>${counted(rolls.length, "die", "dice")}</summary>${list}</details>`
    : list;
}

/**
 * Asks for the faces of real dice. Gives nothing if the player backs out, and no faces if he undoes an earlier die.
 * @param {Partial<Problem>} needed
 * @param {() => number[]} thrown The faces so far, which are kept in a draft.
 * @param {boolean} undoable Whether an earlier die can be taken back.
 * @returns {Promise<number[] | undefined>}
 */
export function askForDice(needed, thrown, undoable) {
  const { die: kind = "d6", count: left = 1, oneByOne } = needed;
  const count = oneByOne ? 1 : left;
  const faces =
    kind === "average" ? [2, 3, 4, 5] : Array.from({ length: Number(kind.slice(1)) }, (_, index) => index + 1);
  return new Promise((resolve) => {
    // Nothing is stored while more dice must follow, so there is nothing to confirm, and the sheet stays up for the next.
    const tap = (/** @type {number} */ face) => {
      thrown().push(face);
      if (oneByOne) resolve(thrown());
    };
    const undo = () => thrown().pop() ?? resolve([]);
    const body =
      () => html`<p>Throw ${count} ${kind === "average" ? (count === 1 ? "average die" : "average dice") : kind}
        for <b>${labelOf(needed)}</b>, and tap what fell.</p>
      <div class="faces">${faces.map(
        (face) => html`<button aria-label="Face ${face}" ?disabled=${thrown().length === count}
          @click=${() => tap(face)}>${die(kind, face)}</button>`,
      )}</div>
      <p class="dice" role="status">${thrown().map((face) => die(kind, face))}
        <span>${oneByOne ? `${counted(left - 1, "more die", "more dice")} after this` : `${thrown().length} of ${count}`}</span></p>
      <div class="send buttons">
        <button ?disabled=${thrown().length === 0 && !undoable} @click=${undo}>Undo</button>
        <button class="primary" ?disabled=${oneByOne || thrown().length < count}
          @click=${() => [resolve(thrown()), closeSheet()]}>Use these dice</button>
      </div>`;
    openSheet("Throw the dice", body, () => resolve(undefined));
  });
}

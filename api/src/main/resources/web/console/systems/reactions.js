import { html, nothing } from "lit-html";
import { fieldsOf, foldedFields } from "../forms/fields.js";
import { openFields } from "../forms/schema.js";
import { actionButton } from "../game/acting.js";
import { capital, percent } from "../words.js";

/** @import { Action, BattleEvent, MeleeAttack, ReactionsView, SideView, UnitView } from "muster-api" */
/** @import { Field, Forms } from "./registry.js" */
/** @import { Slot } from "../forms/controls.js" */
/** @import { Names } from "../names.js" */

/** @type {Record<string, string>} */
const DEEDS = { DefenderMoved: "Move", CompaniesMoved: "Move", FormationChanged: "Form", MoraleChanged: "Mark" };

/** @param {BattleEvent} event */
export const deed = (event) =>
  event.type === "AttackResolved" && event.outcome === "melee" ? "Fight" : DEEDS[event.type];

export const tells = ["AttackDeclared"];

export const offers = ["react"];

const OUTCOMES = { escaped: "escapes", caught: "caught", melee: "melee", overrun: "overrun" };

/** @param {Action} action */
const prospects = ({ outcomes = {} }) =>
  Object.entries(OUTCOMES)
    .flatMap(([outcome, words]) => (outcomes[outcome] ? `${words} ${percent(outcomes[outcome])}` : []))
    .join(", ");

/** @param {MeleeAttack} attack @param {Names} names */
const threat = (attack, names) =>
  html`<b>${names.of(attack.unit, attack.side)}</b> attacks the ${attack.from} of <b>${names.of(attack.target, attack.defending)}</b>${attack.woods ? " in woods" : ""},
from <b>${attack.distance} cm</b> with a reach of <b>${attack.reach} cm</b>.`;

/** @param {ReactionsView} state @param {Field} field */
export function now({ attack }, { names, game }) {
  if (!attack) return undefined;
  const answer = (/** @type {Action} */ action) =>
    game && actionButton(game, action, "reaction", html`<b>${action.label}</b> <small>${prospects(action)}</small>`);
  return html`${threat(attack, names)}<div class="grid" role="group" aria-label="Your answers">${game?.view?.actions.filter((action) => action.type === "react").map(answer)}</div>`;
}

/** @param {ReactionsView} state @param {string} side @param {string} unit */
const fighterOf = (state, side, unit) => state.sides[side]?.find((one) => one.id === unit);

/** @param {ReactionsView} state @param {SideView} side @param {UnitView} unit */
export function marks(state, side, unit) {
  const fighter = fighterOf(state, side.id, unit.id);
  if (!fighter) return [];
  const guns = { line: "", column: "limbered", skirmish: "guns left", square: "square" };
  const formation =
    unit.arm === "artillery" ? guns[fighter.formation] : fighter.formation !== "line" && fighter.formation;
  return [
    formation,
    fighter.routed ? "routed" : fighter.shaken && "shaken",
    fighter.understrength && "understrength",
    fighter.spent && "spent",
  ];
}

/** What an attack needs only in woods, or against a bot, is folded away. @param {Slot} slot @param {string[]} usual */
function usualFields(slot, usual) {
  const shown = openFields(slot).filter((name) => usual.includes(name));
  const rest = openFields(slot).filter((name) => !usual.includes(name));
  return [fieldsOf(slot, shown), rest.length > 0 ? foldedFields("In woods", slot, rest) : nothing];
}

/** @type {Forms<ReactionsView>} */
export const forms = {
  "declare-attack": () => ({
    fields: (slot) => usualFields(slot, ["unit", "target", "distance", "reach", "from", "covering"]),
  }),
  react: ({ attack }, { names }, action) => ({
    fields: (slot) =>
      html`<p>${attack && threat(attack, names)}</p><p>${capital(prospects(action))}.</p>${fieldsOf(slot)}`,
  }),
};

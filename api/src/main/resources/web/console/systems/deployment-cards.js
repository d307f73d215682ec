import { html, nothing } from "lit-html";
import { picker, tick } from "../forms/controls.js";
import { within } from "../forms/fields.js";
import { allows, choicesOf, orNone, valuesOf } from "../forms/schema.js";
import { d3 } from "../map/d3.js";
import { rows } from "../markup.js";
import { capital, counted, hexName, listed, signed, spoken } from "../words.js";
import { forms as placings } from "./hex-map.js";

/** @import { DeploymentCard, DeploymentCardsView } from "muster-api" */
/** @import { Field, Forms } from "./registry.js" */
/** @import { Names } from "../names.js" */

export { before, board, lots, offers } from "./hex-map.js";

/** @param {DeploymentCard} card @param {string} corps @param {string | undefined} unit */
function effectOf({ effect }, corps, unit) {
  const one =
    unit ?? `one ${("arm" in effect && effect.arm) || "of your"} ${"arm" in effect && effect.arm ? "unit" : "units"}`;
  switch (effect.type) {
    case "add-units":
      return `Adds ${listed(effect.units.map((added) => added.name ?? spoken(added.id)))} ${effect.newCorps ? "as a new corps" : `to ${corps}`}.`;
    case "remove-unit":
      return `Withdraws ${one}.`;
    case "remove-corps":
      return `Withdraws ${corps}.`;
    case "reduce-unit":
      return `Reduces ${one}.`;
    case "reduce-corps":
      return `Reduces ${effect.count ?? "all"} of the ${effect.arm ?? "units"} of ${corps}.`;
    case "arrive-late":
      return `${capital(corps)} enters on turn ${effect.turn}, ${effect.entry ? `at hex ${hexName(effect.entry)}` : `on your ${effect.wing}`}.`;
    case "set-up-in":
      return `${capital(corps)} sets up in ${effect.area ? `hexes ${hexName(effect.area.from)} to ${hexName(effect.area.to)}` : `the ${effect.sector} of your zone`}.`;
    case "corps-in-form":
      return `${capital(corps)} ${effect.form === "good" ? "shrugs off its first demoralisation" : "starts demoralised"}.`;
    case "commander-in-form":
      return `${capital(corps)} marches ${effect.form === "good" ? "further" : "less far"}.`;
    case "delay-start":
      return `Play starts ${counted(effect.turns, "turn")} late.`;
    case "shift-last-turn":
      return `The last turn comes ${counted(Math.abs(effect.turns), "turn")} ${effect.turns < 0 ? "sooner" : "later"}.`;
  }
}

/** @param {DeploymentCard} card @param {{corps?: string, unit?: string}} chosen @param {string} side @param {Names} names */
function told(card, chosen, side, names) {
  const [corps, unit] = [chosen.corps ?? card.corps, chosen.unit ?? card.unit];
  return effectOf(card, corps ? `the corps ${corps}` : "one corps", unit && names.of(unit, side));
}

/** @param {DeploymentCard} card */
const titled = (card) => html`<b>${card.title}</b> <span class="badge">${signed(card.points)} points</span>`;

/** @param {DeploymentCardsView} state @param {Field} field */
export const now = (state, { game }) =>
  game?.action("play-cards") && `Play your ${state.hand} cards first. You may discard up to ${state.discards}.`;

/** @param {DeploymentCardsView} state @param {Field} field */
export const panel = (state, { view, names }) =>
  Object.entries(state.sides).map(
    ([side, hand]) => html`<details ?open=${side === view.seat && view.stage === "setup"}>
<summary>${names.seat(side)}: ${counted(hand.played.length, "card")} known, ${signed(hand.points)} points</summary>
${rows(hand.played.map((play) => html`${titled(play.card)}<p>${play.idle ? "It had no effect." : told(play.card, play, side, names)}</p>`))}</details>`,
  );

/** @type {Forms<DeploymentCardsView>} */
export const forms = {
  ...placings,
  "play-cards": (state, { view, names }) => ({
    fields(slot) {
      const hand = state.sides[view.seat].dealt ?? [];
      const discarded = slot.value.discard ?? [];
      const [corps, units] = [within(slot, "corps"), within(slot, "units")];
      const row = (/** @type {DeploymentCard} */ card) => {
        const out = discarded.includes(card.id);
        const discard = (/** @type {boolean} */ on) => {
          slot.value.discard = on ? [...discarded, card.id] : discarded.filter((id) => id !== card.id);
          // A discarded card takes no choice.
          for (const choices of [corps.value, units.value]) delete choices?.[card.id];
        };
        const choice = (/** @type {typeof corps} */ among, /** @type {string} */ noun) => {
          if (out || !allows(among.schema.propertyNames, card.id)) return nothing;
          const own = within(among, card.id);
          const choices = choicesOf(valuesOf(among.schema)) ?? [];
          return picker(
            `The ${noun} for “${card.title}”`,
            orNone("Let the server choose", choices),
            own.value,
            own.set,
          );
        };
        const chosen = { corps: corps.value?.[card.id], unit: units.value?.[card.id] };
        return html`<li class=${out ? "discarded" : ""} aria-label=${card.title}>
<div class="line"><span>${titled(card)}</span>${out || discarded.length < state.discards ? tick("Discard", out, discard) : nothing}</div>
<p>${told(card, chosen, view.seat, names)}</p>${choice(corps, "corps")}${choice(units, "unit")}</li>`;
      };
      const points = d3.sum(hand, (card) => (discarded.includes(card.id) ? 0 : card.points));
      return html`<p class="tally" role="status"><b>${signed(points)} victory points.</b> ${discarded.length} of ${state.discards} discarded.</p>
<ul class="rows hand">${hand.map(row)}</ul>`;
    },
  }),
};

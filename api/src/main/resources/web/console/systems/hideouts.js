import { html, nothing } from "lit-html";
import { rows } from "../markup.js";
import { capital, counted, listed } from "../words.js";

/** @import { HideoutsView, SideView, Zone } from "muster-api" */
/** @import { Field, Forms } from "./registry.js" */

export const tells = ["HideoutsNamed"];

export const lots = /^hideout$/;

const STATES = { unknown: "not searched", clear: "no hideout", hideout: "a hideout", removed: "cleared" };

/** @param {HideoutsView} state @param {Field} field */
export function now(state, { view, game }) {
  const known = state.buildings.filter((building) => building.state === "hideout").map((building) => building.name);
  if (view.stage === "setup") {
    if (game?.action("roll-hideouts")) return "Roll for the number of hideouts.";
    if (!game?.action("name-hideouts")) return undefined;
    return known.length > 0
      ? `Your hideouts are ${listed(known)}.`
      : `Name ${counted(state.hideouts ?? 0, "building")} as hideouts.`;
  }
  if (state.standing === 0 || state.usedUp) return "No more troops come out of hiding.";
  const hidden = state.standing - known.length;
  return html`<b>${counted(state.standing, "hideout stands", "hideouts stand")}</b>${known.length > 0 ? `: ${listed([...known, ...(hidden > 0 ? [`${hidden} not yet found`] : [])])}` : ""}.`;
}

/** @param {HideoutsView} state @param {SideView} side @param {Zone} zone */
export const atWing = (state, side, zone) =>
  state.buildings
    .filter((building) => side.id === state.insurgent && building.zone === zone && building.state === "hideout")
    .map((building) => html`<p class="order">⌂ ${capital(building.name)}</p>`);

/** @param {HideoutsView} state */
export const panel = (state) =>
  html`${state.reserve ? html`<p>${counted(state.reserve.length, "troop")} in hiding.</p>` : nothing}
${rows(state.buildings.map((building) => html`<b>${capital(building.name)}</b> <small>${building.zone}</small> <span class="badge">${STATES[building.state]}</span>`))}`;

/** @type {Forms<HideoutsView>} */
export const forms = {
  "name-hideouts": (state) => ({
    start() {
      const buildings = state.buildings
        .filter((building) => building.state === "hideout")
        .map((building) => building.id);
      return buildings.length > 0 ? { buildings } : {};
    },
  }),
};

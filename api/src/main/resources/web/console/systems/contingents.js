import { html, nothing } from "lit-html";
import { rows } from "../markup.js";
import { counted } from "../words.js";
import { measured, realmCard } from "./parts.js";

/** @import { Realm } from "./registry.js" */
/** @import { ContingentsView, Promised } from "muster-api" */

/** @param {Promised} sent @param {Realm} realm */
const told = ({ country, place, side, units }, { names }) =>
  `${names.seat(country)} sends ${counted(units.length, "unit")} to help ${names.seat(side)} at ${names.of(place)}.`;

/** @param {ContingentsView} state @param {Realm} realm */
export function card({ asked, sent, settings }, realm) {
  const { names } = realm;
  if (asked.length + sent.length === 0) return nothing;
  return realmCard(realm, "contingents", "Contingents", [
    rows([
      ...asked.map(
        ({ country, place, side }) =>
          `${names.seat(country)} is asked to help ${names.seat(side)} at ${names.of(place)}.`,
      ),
      ...sent.map((one) => told(one, realm)),
    ]),
    html`<p class="hint">A contingent has up to ${measured(settings.size ?? 3, settings.measure)}, and arrives on a roll of ${settings.arrivesOn} from turn 2.</p>`,
  ]);
}

/** @param {ContingentsView} state @param {Realm} realm */
export const onMap = ({ sent }, realm) => ({
  marks: sent.map((one) => ({
    at: one.place,
    text: `+${one.units.length}`,
    label: told(one, realm),
    country: one.country,
  })),
  key: { text: "+3", meaning: "Contingent on its way" },
});

import { html } from "lit-html";
import { rowsOr } from "../markup.js";
import { counted, listed } from "../words.js";
import { realmCard } from "./parts.js";

/** @import { SiegeView, SiegesView } from "muster-api" */
/** @import { Realm } from "./registry.js" */

/** @param {SiegeView} siege @param {Realm} realm */
function told({ place, besieger, inside, needs }, { names }) {
  const within = inside.length > 0 ? `, with ${listed(inside.map((army) => names.of(army)))} inside` : "";
  const chance = Math.max(0, Math.min(6, 7 - needs));
  return `${names.seat(besieger)} besieges ${names.of(place)}${within}. It falls at the round's end on a roll of ${needs}: ${chance} in 6.`;
}

/** @param {SiegesView} state @param {Realm} realm */
export function card({ sieges, settings }, realm) {
  const cost = settings.attrition ? ` Each failed roll costs it ${counted(settings.attrition, "element")}.` : "";
  return realmCard(realm, "sieges", "Sieges", [
    rowsOr(
      sieges.map((siege) => told(siege, realm)),
      "No siege that you know of.",
    ),
    html`<p class="hint">An army that enters a hostile city with walls besieges it, for as long as it holds there.${cost}</p>`,
  ]);
}

/** @param {SiegesView} state @param {Realm} realm */
export const onMap = ({ sieges }, realm) => ({
  marks: sieges.map((siege) => ({
    at: siege.place,
    text: `siege ${siege.needs}+`,
    label: told(siege, realm),
    country: siege.besieger,
  })),
  key: { text: "5+", meaning: "Siege, and the roll that it needs" },
});

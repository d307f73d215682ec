import { initialsOf } from "../campaign/atlas.js";
import { rowsOr } from "../markup.js";
import { listed } from "../words.js";
import { atCapitals, realmCard } from "./parts.js";

/** @import { Realm } from "./registry.js" */
/** @import { TributariesView } from "muster-api" */

/** @param {string} country @param {string} overlord @param {Realm} realm */
const told = (country, overlord, { names }) => `${names.seat(country)} is a tributary of ${names.seat(overlord)}.`;

/** @param {TributariesView} state @param {Realm} realm */
export function card({ overlords, submissions, mayAttack }, realm) {
  const { seat } = realm.names;
  const leave = (/** @type {string} */ country) => {
    const targets = [...new Set(mayAttack.filter((one) => one.tributary === country).map((one) => seat(one.on)))];
    const own = [country, overlords[country]].includes(realm.view.seat);
    return targets.length > 0
      ? ` This year it may attack ${listed(targets)}.`
      : own
        ? " It has no leave to attack anyone this year."
        : "";
  };
  return realmCard(
    realm,
    "tributaries",
    "Tributaries",
    rowsOr(
      [
        ...Object.entries(overlords).map(([country, overlord]) => told(country, overlord, realm) + leave(country)),
        ...Object.entries(submissions).map(([country, to]) => `${seat(country)} offers to submit to ${seat(to)}.`),
      ],
      "Every country is free. One that loses its capital becomes the taker's tributary.",
    ),
  );
}

/** @param {TributariesView} state @param {Realm} realm */
export const onMap = ({ overlords }, realm) => ({
  marks: atCapitals(realm, ({ id }) => {
    const country = overlords[id];
    return (
      Boolean(country) && { text: `↑${initialsOf(realm.view).get(country)}`, label: told(id, country, realm), country }
    );
  }),
  key: { text: "↑", meaning: "Tributary of" },
});

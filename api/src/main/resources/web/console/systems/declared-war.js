import { initialsOf } from "../campaign/atlas.js";
import { rowsOr } from "../markup.js";
import { listed } from "../words.js";
import { atCapitals, realmCard } from "./parts.js";

/** @import { DeclaredWarView, Tie } from "muster-api" */
/** @import { Realm } from "./registry.js" */

/** @type {Record<Tie["kind"], (from: string, to: string) => string>} */
const TOLD = {
  war: (from, to) => `${from} is at war with ${to}.`,
  planned: (from, to) => `${from} has declared war on ${to}, in secret until the move.`,
  notice: (from, to) => `${from} is at war with ${to} from the next round.`,
  "peace-offered": (from, to) => `${from} offers peace to ${to}.`,
  "peace-agreed": (from, to) => `${from} and ${to} are at peace from the next round.`,
  passage: (from, to) => `${from} lets the armies of ${to} through.`,
};

/** @param {DeclaredWarView} state @param {Realm} realm */
export const card = ({ ties }, realm) =>
  realmCard(
    realm,
    "declared-war",
    "War and peace",
    rowsOr(
      ties.map(({ kind, from, to }) => TOLD[kind](realm.names.seat(from), realm.names.seat(to))),
      "All countries are at peace.",
    ),
  );

/** Each capital names its enemies, and the roads between enemies are red. @param {DeclaredWarView} state @param {Realm} realm */
export function onMap({ ties }, { view, names }) {
  const enemies = (/** @type {string | null | undefined} */ country) =>
    ties
      .filter(({ kind, from, to }) => kind === "war" && (from === country || to === country))
      .map(({ from, to }) => (from === country ? to : from));
  const owners = new Map(view.places.map((place) => [place.id, place.owner]));
  return {
    marks: atCapitals({ view, names }, ({ id, name }) => {
      const text = `v ${enemies(id)
        .map((enemy) => initialsOf(view).get(enemy))
        .join(" ")}`;
      return (
        enemies(id).length > 0 && { text, label: `${name} is at war with ${listed(enemies(id).map(names.seat))}.` }
      );
    }),
    fronts: view.roads.filter(([from, to]) => enemies(owners.get(from)).includes(owners.get(to) ?? "")),
    key: { text: "v", meaning: "At war with", fronts: "Road between enemies" },
  };
}

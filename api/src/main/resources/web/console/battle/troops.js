import { d3 } from "../map/d3.js";
import { counted, spoken } from "../words.js";

/** @import { UnitSetup } from "muster-api" */

/** "4 Pk, 2 Cv", with the general apart. @param {{element?: unknown, general?: unknown}[]} elements */
export const elementsTold = (elements) =>
  d3
    .groups(elements, (one) => `${one.element ?? "plain"}${one.general ? " (general)" : ""}`)
    .map(([type, like]) => `${like.length} ${type}`)
    .join(", ");

/** In army points. @param {{traits?: UnitSetup["traits"]}[]} units */
export const worth = (units) => d3.sum(units, (unit) => Number(unit.traits?.points ?? 0));

/** The centre goes without saying. @param {UnitSetup} unit */
export const zoneTold = ({ zone }) => (zone && zone !== "centre" ? `, ${spoken(zone).toLowerCase()}` : "");

/** @param {UnitSetup[]} units */
export function unitsTold(units) {
  const priced = units.length > 0 && units.every((unit) => typeof unit.traits?.points === "number");
  if (units.every((unit) => unit.traits?.element))
    return `${counted(units.length, "element")}${priced ? `, ${counted(worth(units), "point")}` : ""}: ${elementsTold(units.map((unit) => unit.traits ?? {}))}.`;
  const told = units.map(
    (unit) => `${unit.name ?? spoken(unit.id)} (${unit.arm}, ${unit.strength ?? 1}${zoneTold(unit)})`,
  );
  return `${counted(units.length, "unit")}: ${told.join(", ")}.`;
}

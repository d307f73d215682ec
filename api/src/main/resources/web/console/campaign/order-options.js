import { choicesOf, variantsOf } from "../forms/schema.js";
import { schemaOf } from "../game/actions.js";
import { shortestPaths } from "../map/paths.js";

/** @import { Action, ViewOfCampaign } from "muster-api" */
/** @import { Names } from "../names.js" */
/** @import { Choice } from "../forms/schema.js" */
/** @typedef {{type: string, army?: string, fleet?: string, route?: string[], to?: string, sack?: boolean}} Written An order of any type. */
/** @typedef {{force: string, to?: string, title: string, order: Written}} Option */

/**
 * Every order that the action's schema allows, so that the console needs no rules of movement.
 * @param {Action} action
 * @param {ViewOfCampaign} view
 * @param {Names} names
 * @returns {Option[]}
 */
export function optionsIn(action, view, names) {
  return (variantsOf(schemaOf(action).properties?.orders.items) ?? []).flatMap(({ properties = {} }) => {
    const values = (/** @type {string} */ name) => choicesOf(properties[name])?.map((choice) => choice.value) ?? [];
    const type = String(properties.type.const);
    /** @type {Choice<string[]>[] | undefined} */
    const routes = choicesOf(properties.route);
    /** @type {Option[]} */
    const options = [];
    for (const army of values("army")) {
      if (type === "assault") options.push({ force: army, title: "Assault where it stands", order: { type, army } });
      for (const route of routes?.map(({ value }) => value) ?? (type === "march" ? shortestRoutes(view, army) : [])) {
        const via = route.slice(0, -1).map((place) => names.of(place));
        const title = `March to ${names.of(route[route.length - 1])}${via.length > 0 ? `, by ${via.join(", ")}` : ""}`;
        options.push({ force: army, to: route.at(-1), title, order: { type, army, route } });
      }
    }
    for (const [fleet, to] of values("fleet").flatMap((fleet) => values("to").map((to) => [fleet, to]))) {
      options.push({ force: fleet, to, title: `Sail to ${names.of(to)}`, order: { type, fleet, to } });
      for (const army of values("army")) {
        const order = { type, fleet, to, army };
        options.push({ force: army, to, title: `Sail to ${names.of(to)} with the ${names.of(fleet)}`, order });
        options.push({ force: fleet, to, title: `Sail to ${names.of(to)} with the ${names.of(army)}`, order });
      }
    }
    return options;
  });
}

/**
 * On a map too dense for the schema to list an army's routes.
 * @param {ViewOfCampaign} view
 * @param {string} army
 */
function shortestRoutes(view, army) {
  const from = view.armies.find((one) => one.id === army)?.at ?? "";
  const next = (/** @type {string} */ place) => view.roads.filter((ends) => ends.includes(place)).flat();
  return [...shortestPaths(from, view.rules.marchRoads ?? 2, next).values()];
}

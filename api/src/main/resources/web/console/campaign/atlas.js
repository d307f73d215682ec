import { html, svg } from "lit-html";
import { elementsTold } from "../battle/troops.js";
import { chairAt, held } from "../keyring.js";
import { d3 } from "../map/d3.js";
import { Ground } from "../map/ground.js";
import { drawMap } from "../map/map.js";
import { battleSymbol, citySymbol, counterSymbol, keyItem } from "../map/symbols.js";
import { Viewport } from "../map/viewport.js";
import { pictureUrl } from "../pictures.js";
import { href } from "../routes.js";
import { mapMarkings } from "../systems/registry.js";
import { initials, listed, roundName } from "../words.js";

/** @import { Move, Piece, Spot } from "../map/map.js" */
/** @import { ArmyView, FleetView, Order, PlaceView, ViewOfCampaign } from "muster-api" */
/** @import { Marking } from "../systems/registry.js" */
/** @import { Names } from "../names.js" */
/**
 * What a player is doing on the map.
 * @typedef {{unsent?: Order[], chosen?: string, reachable?: string[], onPlace: (id: string) => void, onForces: (forces: (ArmyView | FleetView)[]) => void}} Hands
 */

/** @param {ViewOfCampaign} view */
export const season = (view) => `${roundName(view, view.round)},  ${view.yearLabel}`;

/** @param {ViewOfCampaign} view @param {string | null} country */
export const colourOf = (view, country) => view.countries.findIndex((one) => one.id === country && !one.neutral);

/** As on its cities and counters. @param {ViewOfCampaign} view @param {string} country */
export const initialOf = ({ countries }, country) =>
  initials(countries.map((one) => one.name))[countries.findIndex((one) => one.id === country)];

/** @param {ViewOfCampaign} view @param {PlaceView} place */
const isCapital = (view, { id, owner }) => view.countries.some((one) => one.capital === id && one.id === owner);

/** @param {ViewOfCampaign} view @param {PlaceView} place @param {Names} names */
export function describePlace(view, place, names) {
  if (!place.owner) return place.name;
  const kind = isCapital(view, place) ? "capital" : "city";
  return `${place.name}, ${place.sacked ? "sacked " : ""}${kind}${place.port ? " and port" : ""} of ${names.seat(place.owner)}`;
}

/** @param {ArmyView | FleetView} force */
export const describeForce = (force) => ("strength" in force ? `${force.name} (${force.strength})` : force.name);

/** @param {ArmyView | FleetView} force */
export const elementsOf = (force) => ("elements" in force && force.elements ? elementsTold(force.elements) : "");

/** It is public, so the token of whoever holds the device will do for any seat's view. @param {ViewOfCampaign} view */
function mapPictureUrl({ id, mapPicture }) {
  const token = mapPicture && held(id)?.tokens[chairAt(id)?.seat ?? ""];
  return token ? pictureUrl(`v1/campaigns/${id}`, token, mapPicture.picture) : undefined;
}

/** A campaign's view as a map. */
export class Atlas {
  #viewport = new Viewport(28);
  /** @type {Ground | undefined} */
  #ground;
  #chart = "";

  /** @param {ViewOfCampaign} view @param {Names} names @param {Hands} [hands] */
  render(view, names, hands, title = season(view)) {
    const chart = JSON.stringify([
      view.places.map(({ id, lat, lon, x, y }) => [id, lat, lon, x, y]),
      view.roads,
      view.seaLanes,
      view.mapPicture,
    ]);
    if (chart !== this.#chart || !this.#ground) this.#ground = new Ground(view);
    this.#chart = chart;
    const ground = this.#ground;
    const marks = initials(view.countries.map((country) => country.name));
    const markOf = (/** @type {string | null} */ id) => marks[view.countries.findIndex((country) => country.id === id)];
    const home = ground.points.get(view.countries.find((country) => country.id === view.seat)?.capital ?? "");
    const closeUp = home && hands ? { centre: home, scale: 48 / ground.spacing } : undefined;
    const markings = mapMarkings({ view, names });
    const scene = () => ({
      pictureUrl: mapPictureUrl(view),
      title,
      spots: view.places.map((place) => spot(view, place, names, markOf(place.owner), hands)),
      roads: view.roads,
      seaLanes: view.seaLanes,
      pieces: [
        ...forces(view, names, markOf, hands),
        ...battles(view, names, hands),
        ...systemMarks(view, markings, hands),
      ],
      fronts: markings.flatMap((marking) => marking.fronts ?? []),
      moves: moves(view, hands),
      onSpot: hands?.onPlace,
    });
    return html`<figure class="atlas">
      <figcaption>${view.name}</figcaption>
      ${this.#viewport.render({ label: "The campaign map", bounds: ground.bounds, closeUp, snug: true }, () => drawMap(this.#viewport, ground, scene()))}
      <ul class="key" aria-label="Key">
        ${view.countries.map((country, index) => keyItem(citySymbol({ mark: marks[index] }), `${country.name}${country.team ? ` (${country.team})` : ""}`, colourOf(view, country.id)))}
      </ul>
      <ul class="key" aria-label="Symbols">
        ${keyItem(citySymbol({ capital: true }), "Capital")} ${keyItem(citySymbol({ port: true }), "Port")}
        ${keyItem(citySymbol({ sacked: true }), "Sacked")} ${keyItem(counterSymbol("army", "12"), "Army's strength")}
        ${keyItem(counterSymbol("fleet", " "), "Fleet")} ${keyItem(battleSymbol(false), "Battle")}
        ${keyItem(svg`<path class="roads" d="M-15 0H15"></path>`, "Road")} ${keyItem(
          svg`<path class="lanes"
          d="M-15 0H15"></path>`,
          "Sea lane",
        )}
        ${markings.map((marking) => marking.key)}
        ${view.fog ? keyItem(svg`<g class="remembered">${counterSymbol("army", "?")}</g>`, "Last seen there") : ""}
      </ul>
    </figure>`;
  }
}

/**
 * @param {ViewOfCampaign} view
 * @param {PlaceView} place
 * @param {Names} names
 * @param {string | undefined} mark
 * @param {Hands} [hands]
 * @returns {Spot}
 */
function spot(view, place, names, mark, hands) {
  const reachable = hands?.reachable?.includes(place.id);
  return {
    ...place,
    label: describePlace(view, place, names) + (reachable ? ", in reach" : ""),
    colour: colourOf(view, place.owner),
    mark,
    capital: isCapital(view, place),
    state: reachable ? "reachable" : undefined,
  };
}

/**
 * A country's armies in one place make one counter, and so do its fleets.
 * @param {ViewOfCampaign} view
 * @param {Names} names
 * @param {(country: string) => string} markOf
 * @param {Hands} [hands]
 * @returns {Piece[]}
 */
function forces(view, names, markOf, hands) {
  /** @param {"army" | "fleet"} kind @param {(ArmyView | FleetView)[]} all @returns {Piece[]} */
  const stacks = (kind, all, remembered = false) =>
    d3
      .groups(all, (force) => JSON.stringify([kind, remembered, force.country, force.at]))
      .map(([key, stack]) => {
        const { country, at } = stack[0];
        const known = stack.every((force) => "strength" in force);
        const elements = known ? d3.sum(stack, (force) => ("strength" in force ? force.strength : 0)) : "?";
        const count = kind === "army" ? elements : stack.length > 1 ? stack.length : "";
        return {
          key,
          kind,
          at,
          text: `${markOf(country)} ${count}`.trim(),
          label: `${listed(stack.map(describeForce))} of ${names.seat(country)}, ${remembered ? "last seen " : ""}at ${names.of(at)}`,
          colour: colourOf(view, country),
          several: stack.length > 1,
          state: remembered ? "remembered" : stack.some((force) => force.id === hands?.chosen) ? "chosen" : undefined,
          onTap: hands && (() => (remembered ? hands.onPlace(at) : hands.onForces(stack))),
        };
      });
  const gone = (/** @type {{inSight: boolean}} */ seen) => !seen.inSight;
  return [
    ...stacks("army", view.armies),
    ...stacks("fleet", view.fleets),
    ...stacks("army", view.lastSeen?.armies.filter(gone) ?? [], true),
    ...stacks("fleet", view.lastSeen?.fleets.filter(gone) ?? [], true),
  ];
}

/** @param {ViewOfCampaign} view @param {Names} names @param {Hands} [hands] @returns {Piece[]} */
const battles = (view, names, hands) =>
  view.battles.map((battle) => ({
    key: battle.id,
    kind: "battle",
    at: battle.place,
    text: "",
    label: `${names.of(battle.id)}: ${names.seat(battle.attacker)} against ${names.seat(battle.defender)}`,
    colour: -1,
    state: battle.settled ? "settled" : undefined,
    onTap: hands && (() => location.assign(href("battles", battle.id))),
  }));

/** @param {ViewOfCampaign} view @param {Marking[]} markings @param {Hands} [hands] @returns {Piece[]} */
const systemMarks = (view, markings, hands) =>
  markings
    .flatMap((marking) => marking.marks ?? [])
    .map(({ at, text, label, country }) => ({
      key: `${at} ${label}`,
      kind: "mark",
      at,
      text,
      label,
      colour: colourOf(view, country),
      onTap: hands && (() => hands.onPlace(at)),
    }));

/**
 * Orders are arrows until they are carried out.
 * @param {ViewOfCampaign} view
 * @param {Hands} [hands]
 * @returns {Move[]}
 */
function moves(view, hands) {
  if (view.stage !== "orders") return [];
  const places = new Map([...view.armies, ...view.fleets].map((force) => [force.id, force.at]));
  const books = { ...view.drafts, ...view.orders, ...(hands?.unsent && { [view.seat]: hands.unsent }) };
  return Object.entries(books).flatMap(([country, orders]) =>
    orders.flatMap((order) => {
      const from = places.get(order.type === "sail" ? order.fleet : order.army);
      if (!from || order.type === "assault") return [];
      const route = [from, ...(order.type === "sail" ? [order.to] : order.route)];
      return [
        {
          route,
          colour: colourOf(view, country),
          voyage: order.type === "sail",
          unsent: orders !== view.orders[country],
        },
      ];
    }),
  );
}

import { html, nothing } from "lit-html";
import { choiceBox, faultLines, faultsAt, picker } from "../forms/controls.js";
import { fieldsOf, removeButton, smallButton, within } from "../forms/fields.js";
import { asChoices, nameOf, standIn } from "../forms/ids.js";
import { GRID, Ground, onEarth } from "../map/ground.js";
import { drawMap } from "../map/map.js";
import { Viewport } from "../map/viewport.js";
import { say } from "../screen.js";
import { initials } from "../words.js";
import { folded } from "./sections.js";

/** @import { Slot } from "../forms/controls.js" */
/** @import { Bounds, Point } from "../map/viewport.js" */
/** @import { CampaignSetup, PlaceSetup } from "muster-api" */
/** @typedef {"roads" | "seaLanes"} Ways */

const TOOLS = [
  { value: "place", title: "Add places", hint: "Tap the map to add a place, or a place to change it." },
  { value: "roads", title: "Roads", hint: "Tap one place and then another, to join them." },
  { value: "seaLanes", title: "Sea lanes", hint: "Tap one city and then another. Both become ports." },
  { value: "move", title: "Move", hint: "Tap a place, and then where it should be." },
];

/** Where an empty map starts: Europe and the Mediterranean, or a blank sheet. @type {Record<string, Bounds>} */
const BLANK = {
  true: [
    [-200, -1150],
    [650, -550],
  ],
  false: [
    [0, 0],
    [16 * GRID, 10 * GRID],
  ],
};

/** Places, roads and sea lanes, put on a diagram or on the world. */
export class MapEditor {
  #tool = "place";
  /** @type {string | undefined} */
  #chosen;
  #viewport = new Viewport(34);
  /** @type {{key: string, ground: Ground} | undefined} */
  #drawn;
  /** @type {Bounds | undefined} */
  #opening;

  /** @type {CampaignSetup} */
  setup = { countries: [], places: [] };
  earth = false;
  /** The places that can't be removed. @type {string[]} */
  fixed = [];

  /** @param {CampaignSetup} setup */
  open(setup) {
    const another = !setup.places.some((place) => this.#place(place.id));
    this.setup = setup;
    if (setup.places.length > 0) this.earth = setup.places.some(onEarth);
    // Places that came with no coordinates are pinned where they first settle, or they would drift with every edit.
    for (const [id, point] of this.#ground().points) {
      const place = this.#place(id);
      if (place && !onEarth(place) && place.x === undefined) this.#put(place, point);
    }
    if (!another) return;
    this.#opening = setup.places.length > 1 ? this.#ground().bounds : undefined;
    if (this.#opening) setTimeout(() => this.#viewport.fit());
  }

  #ground() {
    const key = JSON.stringify([this.earth, this.setup.places.map(({ id, lat, lon, x, y }) => [id, lat, lon, x, y])]);
    if (this.#drawn?.key !== key)
      this.#drawn = { key, ground: new Ground(this.setup, { earth: this.earth, land: this.#drawn?.ground }) };
    return this.#drawn.ground;
  }

  /** @param {string | undefined} id */
  #place(id) {
    return this.setup.places.find((place) => place.id === id);
  }

  /** @param {PlaceSetup} place @param {Point} point */
  #put(place, point) {
    const rounded = (/** @type {number[]} */ parts) => parts.map((part) => Math.round(part * 100) / 100);
    const [lon, lat] = this.earth ? rounded(this.#ground().projection.invert?.(point) ?? []) : [];
    const [x, y] = this.earth ? [] : rounded(point.map((part) => part / GRID));
    Object.assign(place, { lat, lon, x, y });
  }

  /**
   * A new place takes the last one's owner, since a country's cities are mostly put down together.
   * @param {Point} point
   */
  #add(point) {
    const { places, countries } = this.setup;
    const place = {
      id: standIn(),
      name: `Place ${places.length + 1}`,
      owner: places.length > 0 ? places.at(-1)?.owner : countries[0]?.id,
    };
    this.#put(place, point);
    places.push(place);
    this.#chosen = place.id;
  }

  /** @param {PlaceSetup} place */
  #remove(place) {
    const { setup } = this;
    setup.places = setup.places.filter((other) => other !== place);
    setup.roads = setup.roads?.filter((ends) => !ends.includes(place.id));
    setup.seaLanes = setup.seaLanes?.filter((ends) => !ends.includes(place.id));
    for (const country of setup.countries.filter((one) => one.capital === place.id)) country.capital = undefined;
  }

  /** @param {Ways} ways @param {string} from @param {string} to */
  #join(ways, from, to) {
    if (this.#joined(ways, from, to)) return say("They are joined already. The list under the map can part them.");
    this.setup[ways] = [...(this.setup[ways] ?? []), [from, to]];
    for (const place of ways === "seaLanes" ? [from, to].map((id) => this.#place(id)) : []) {
      if (place?.owner) place.port = true;
    }
  }

  /** @param {Ways} ways @param {string} from @param {string} to */
  #joined(ways, from, to) {
    return this.setup[ways]?.some((ends) => ends.includes(from) && ends.includes(to));
  }

  /** @param {string} id */
  #onSpot(id) {
    const [tool, from] = [this.#tool, this.#chosen];
    const joining = (tool === "roads" || tool === "seaLanes") && from !== undefined;
    if (joining && from !== id) this.#join(tool, from, id);
    this.#chosen = joining ? undefined : id;
  }

  /** @param {MouseEvent} event */
  #onTap(event) {
    if (event.defaultPrevented) return;
    const place = this.#place(this.#chosen);
    if (this.#tool === "place") this.#add(this.#viewport.at(event));
    else if (this.#tool === "move" && place) this.#put(place, this.#viewport.at(event));
    else this.#chosen = undefined;
  }

  #canvas() {
    const { countries, places, roads = [], seaLanes = [] } = this.setup;
    const marks = initials(countries.map(nameOf));
    const spots = places.map((place) => {
      const colour = countries.findIndex((country) => country.id === place.owner);
      const state = place.id === this.#chosen ? "reachable" : undefined;
      const capital = countries[colour]?.capital === place.id;
      return {
        id: place.id,
        name: nameOf(place),
        label: nameOf(place),
        colour,
        mark: marks[colour],
        port: place.port,
        capital,
        state,
      };
    });
    const real = (/** @type {string[]} */ ends) => ends.length === 2 && ends.every((end) => this.#place(end));
    const onSpot = (/** @type {string} */ id) => this.#onSpot(id);
    const scene = { spots, roads: roads.filter(real), seaLanes: seaLanes.filter(real), pieces: [], moves: [], onSpot };
    const frame = {
      label: "The map being drawn",
      bounds: this.#opening ?? BLANK[`${this.earth}`],
      onTap: (/** @type {MouseEvent} */ event) => this.#onTap(event),
    };
    return this.#viewport.render(frame, () => drawMap(this.#viewport, this.#ground(), scene));
  }

  /** @param {Slot} slot @param {PlaceSetup} place */
  #details(slot, place) {
    const others = this.setup.places.filter((other) => other !== place);
    const join = (/** @type {Ways} */ ways, /** @type {string} */ label) =>
      picker(
        label,
        [
          { value: undefined, title: "Choose…" },
          ...asChoices(others.filter((other) => !this.#joined(ways, place.id, other.id))),
        ],
        undefined,
        (to) => to && this.#join(ways, place.id, to),
      );
    return html`<section class="card" aria-label="The chosen place"><h3>${nameOf(place)}</h3>
      ${faultLines(slot.form, slot.path, false)} ${faultLines(slot.form, [...slot.path, "id"])}
      ${fieldsOf(slot, ["name", "owner", "port"])}<div
        class="beside">${fieldsOf(slot, this.earth ? ["lat", "lon"] : ["x", "y"])}</div>
      ${join("roads", "Road to")} ${join("seaLanes", "Sea lane to")}
      ${folded("Traits", [within(slot, "traits")], fieldsOf(slot, ["traits"]))}
${this.fixed.includes(place.id) ? nothing : removeButton("Remove this place", () => this.#remove(place), "Remove this place")}</section>`;
  }

  /** @param {Slot} root @param {Ways} ways @param {string} title */
  #list(root, ways, title) {
    const slot = within(root, ways);
    const row = (/** @type {string[]} */ ends, /** @type {number} */ index) => {
      const name = ends.map((end) => nameOf(this.#place(end) ?? { id: end })).join(" – ");
      const remove = () => slot.set(slot.value.filter((/** @type {unknown} */ other) => other !== ends));
      return html`<li><div class="line">${name}
        ${removeButton("✕", remove, `Remove ${name}`)}</div>${faultLines(slot.form, [ways, `${index}`])}</li>`;
    };
    return folded(`${title}: ${slot.value?.length ?? 0}`, [slot], html`<ul class="rows">${slot.value?.map(row)}</ul>`);
  }

  /** A country's first city is its capital until another is chosen. */
  #crown() {
    for (const country of this.setup.countries.filter((one) => !one.neutral && one.id?.startsWith("~"))) {
      const cities = this.setup.places.filter((place) => place.owner === country.id);
      if (!cities.some((city) => city.id === country.capital)) country.capital = cities[0]?.id;
    }
  }

  /** @param {Slot} root */
  render(root) {
    this.#crown();
    const places = within(root, "places");
    const index = this.setup.places.findIndex((place) => place.id === this.#chosen);
    const own = (/** @type {string} */ label, /** @type {unknown} */ value, /** @type {(value: any) => void} */ set) =>
      within(root, label, { label, value, set, required: true });
    const takeUp = (/** @type {string} */ tool) => {
      this.#tool = tool;
      this.#chosen = undefined;
    };
    const lay = (/** @type {boolean} */ earth) => {
      this.earth = earth;
      this.#opening = undefined;
      setTimeout(() => this.#viewport.fit());
    };
    const choose = (/** @type {string} */ id) => {
      this.#chosen = id;
    };
    const middle = () =>
      this.#add(
        this.#viewport.transform.invert([
          this.#viewport.width / 2 + 24 * (this.setup.places.length % 7),
          this.#viewport.height / 2,
        ]),
      );
    const faulty = this.setup.places.filter(
      (_, at) => at !== index && faultsAt(root.form, ["places", `${at}`]).length > 0,
    );
    return html`<h2>The map</h2>
      <div class="theatre">
        <div class="stage"><div class="fields">
          ${
            this.setup.places.length === 0
              ? choiceBox(own("Ground", this.earth, lay), [
                  { value: false, title: "A diagram" },
                  { value: true, title: "The world" },
                ])
              : nothing
          }
          ${choiceBox(own("Tool", this.#tool, takeUp), TOOLS)}</div>
          <p class="hint">${TOOLS.find((tool) => tool.value === this.#tool)?.hint}</p>
          ${this.#canvas()}</div>
        <div class="beside-stage">
          ${faultLines(root.form, ["places"], false)}
          ${faulty.map((place) => html`<div>${faultLines(root.form, ["places", `${this.setup.places.indexOf(place)}`])}${smallButton(`Change ${nameOf(place)}`, () => choose(place.id))}</div>`)}
          ${index >= 0 ? this.#details(within(places, index), this.setup.places[index]) : nothing}
          <div class="card">
            ${picker("Place", [{ value: undefined, title: "Choose…" }, ...asChoices(this.setup.places)], this.#chosen, choose)}
            ${smallButton("+ Add a place", middle)}
            ${this.#list(root, "roads", "Roads")} ${this.#list(root, "seaLanes", "Sea lanes")}</div>
        </div>
      </div>`;
  }
}

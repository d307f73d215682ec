import { html } from "lit-html";
import { faultLines } from "../forms/controls.js";
import { field, fieldsOf, smallButton, within } from "../forms/fields.js";
import { initials, livery } from "../words.js";
import { asChoices, nameOf, standIn } from "./ids.js";
import { MapEditor } from "./map-editor.js";
import { folded, systemsCard } from "./sections.js";

/** @import { Slot } from "../forms/controls.js" */
/** @import { System } from "./editor.js" */
/** @import { CampaignSetup, CountrySetup } from "muster-api" */

/** Countries, a map and house rules. */
export class CampaignEditor {
  /** @param {Partial<CampaignSetup>} given */
  constructor(given = {}) {
    const countries = given.countries ?? ["Red", "Blue"].map((name) => ({ id: standIn(), name }));
    /** @type {CampaignSetup} */
    this.setup = { ...given, countries, places: given.places ?? [] };
    this.map = new MapEditor(this.setup);
  }

  /** Army lists are sent as they were typed. */
  async settled() {
    return true;
  }

  /** @param {string[]} path */
  suggest(path) {
    const { countries, places } = this.setup;
    const last = path.at(-1);
    if (last === "owner") return asChoices(countries);
    if (last === "capital") return asChoices(places.filter((place) => place.owner === countries[Number(path[1])].id));
    if (path[0] !== "start") return undefined;
    if (last === "#") return asChoices(path[1] === "sacked" ? places.filter((place) => place.owner) : countries);
    return last === "at" || path[1] === "fleets" ? asChoices(places) : undefined;
  }

  /** @param {CountrySetup} country */
  #remove(country) {
    this.setup.countries = this.setup.countries.filter((other) => other !== country);
    for (const place of this.setup.places.filter((one) => one.owner === country.id))
      Object.assign(place, { owner: undefined, port: undefined });
  }

  /** @param {Slot} countries @param {CountrySetup} country @param {number} index */
  #country(countries, country, index) {
    const slot = within(countries, index);
    const army = within(slot, "army", {
      label: "Army list",
      schema: { type: "string", description: "Such as 2x3Cv, 6x4Bd, 4x2Ps. With none, 12 plain elements." },
    });
    return html`<section class="card ${livery(index)}" aria-label="Country ${index + 1}">
      <div class="line"><h3><span class="shield">${initials(this.setup.countries.map(nameOf))[index]}</span>
        ${nameOf(country)}</h3>
        ${smallButton("Remove", () => this.#remove(country), `Remove ${nameOf(country)}`)}</div>
      ${faultLines(slot.form, slot.path, false)} ${faultLines(slot.form, [...slot.path, "id"])}
      <div class="fields">${fieldsOf(slot, ["name", "capital"])} ${field(army)}
        ${fieldsOf(slot, ["command", "bot", "neutral"])}</div></section>`;
  }

  /** @param {Slot} root @param {System[]} systems */
  render(root, systems) {
    const countries = within(root, "countries");
    const add = () => this.setup.countries.push({ id: standIn(), name: `Country ${this.setup.countries.length + 1}` });
    const part = (/** @type {string} */ title, /** @type {string} */ name) => {
      const slot = within(root, name);
      return folded(
        title,
        [slot],
        html`${faultLines(slot.form, slot.path, false)}<div class="fields">${fieldsOf(slot)}</div>`,
      );
    };
    return html`<section class="card"><h2>The campaign</h2>
        <div class="fields">${fieldsOf(root, ["name", "firstYear", "years", "umpire", "battleDice", "fog"])}</div>
        ${part("Deadlines", "deadlines")} ${part("House rules", "rules")}
          ${part("A campaign already under way", "start")}</section>
      <h2>Countries</h2>${faultLines(countries.form, countries.path, false)}
      <div class="cards">${this.setup.countries.map((country, index) => this.#country(countries, country, index))}</div>
      <p><button @click=${add}>+ Add a country</button></p>
      ${this.map.render(root)} ${systemsCard(within(root, "battleRules"), systems)}`;
  }
}

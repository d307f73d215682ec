import { html } from "lit-html";
import { faultLines, tickBox } from "../forms/controls.js";
import { deadlineFields } from "../forms/deadlines.js";
import { fieldsOf, removeButton, within } from "../forms/fields.js";
import { asChoices, nameOf, standIn } from "../forms/ids.js";
import { RosterBox } from "../forms/roster.js";
import { initials, livery } from "../words.js";
import { hostKey } from "./host.js";
import { MapEditor } from "./map-editor.js";
import { folded, systemsCard } from "./sections.js";

/** @import { Slot } from "../forms/controls.js" */
/** @import { System } from "./editor.js" */
/** @import { CampaignSetup, CountrySetup } from "muster-api" */

/** Countries, a map and house rules. */
export class CampaignEditor {
  /** @type {CampaignSetup} */
  setup = { countries: [], places: [] };
  map = new MapEditor();
  /** By country. @type {Map<string, RosterBox>} */
  #armies = new Map();

  /** @param {Partial<CampaignSetup>} given */
  open(given = {}) {
    const countries = given.countries ?? ["Red", "Blue"].map((name) => ({ id: standIn(), name }));
    // A file may give the fog in either place, and there is one box for it.
    const { fog = given.fog, ...rules } = given.rules ?? {};
    this.setup = {
      ...given,
      countries,
      places: given.places ?? [],
      fog: fog || given.fog || undefined,
      rules: given.rules && rules,
    };
    this.map.open(this.setup);
    return this.setup;
  }

  /** Army lists are sent as they were typed. */
  async settled() {}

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
    const box = this.#armies.get(country.id) ?? new RosterBox(hostKey() ?? "");
    this.#armies.set(country.id, box);
    return html`<section class="card ${livery(index)}" aria-label="Country ${index + 1}">
      <div class="line"><h3><span class="shield">${initials(this.setup.countries.map(nameOf))[index]}</span>
        ${nameOf(country)}</h3>
        ${removeButton("Remove", () => this.#remove(country), `Remove ${nameOf(country)}`)}</div>
      ${faultLines(slot.form, slot.path, false)} ${faultLines(slot.form, [...slot.path, "id"])}
      <div class="fields">${fieldsOf(slot, ["name", "capital"])} ${box.render(army, this.setup.rules?.armySize ?? 12)}
        ${fieldsOf(slot, ["command", "bot", "neutral"])}</div></section>`;
  }

  /** @param {Slot} root @param {System[]} systems */
  render(root, systems) {
    const countries = within(root, "countries");
    const add = () => this.setup.countries.push({ id: standIn(), name: `Country ${this.setup.countries.length + 1}` });
    const part = (
      /** @type {string} */ title,
      /** @type {string} */ name,
      /** @type {(slot: Slot) => unknown} */ fields = fieldsOf,
    ) => {
      const slot = within(root, name);
      return folded(
        title,
        [slot],
        html`${faultLines(slot.form, slot.path, false)}<div class="fields">${fields(slot)}</div>`,
      );
    };
    return html`<section class="card"><h2>The campaign</h2>
        <div class="fields">${fieldsOf(root, ["name", "firstYear", "years", "umpire", "battleDice"])}${tickBox(within(root, "fog"))}</div>
${part("Deadlines", "deadlines", deadlineFields)} ${part("House rules", "rules", (slot) =>
      fieldsOf(
        slot,
        Object.keys(slot.schema.properties ?? {}).filter((name) => name !== "fog"),
      ),
    )}
          ${part("A campaign already under way", "start")}</section>
      <h2>Countries</h2>${faultLines(countries.form, countries.path, false)}
      <div class="cards">${this.setup.countries.map((country, index) => this.#country(countries, country, index))}</div>
      <p><button @click=${add}>+ Add a country</button></p>
      ${this.map.render(root)} ${systemsCard(
        within(root, "battleRules"),
        systems.filter((system) => system.inCampaigns || this.setup.battleRules?.[/** @type {never} */ (system.id)]),
      )}`;
  }
}

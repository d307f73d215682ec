import { html, nothing } from "lit-html";
import { zoneTold } from "../battle/troops.js";
import { faultLines } from "../forms/controls.js";
import { fieldsOf, folded, foldedFields, removeButton, rootSlot, smallButton, within } from "../forms/fields.js";
import { asChoices, nameOf, standIn } from "../forms/ids.js";
import { RosterBox, rosterImport, usualMappings, waits } from "../forms/roster.js";
import { counted } from "../words.js";
import { systemsCard } from "./sections.js";
import { redAndBlue } from "./setup-draft.js";

/** @import { Slot } from "../forms/controls.js" */
/** @import { BattleSetup, Fault, SideSetup, UnitSetup } from "muster-api" */
/** @import { Pasted } from "../forms/roster.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @import { SetupDraft } from "./setup-draft.js" */

/** The rule systems' settings that name sides or units, which their schemas leave as any text. */
const BY_SIDE = ["sides", "schedules", "commands", "commanders", "decks", "roles"];
const SIDES = ["side", "sides", "attacker", "defender", "besieger", "insurgent"];
const UNITS = ["unit", "units", "reserve", "reserves", "offBoardArtillery", "firstDivision", "secondDivision"];

/** Two sides with their rosters, and any rule systems. */
export class BattleEditor {
  /** @type {SetupDraft<BattleSetup>} */
  draft = { setup: { sides: [] } };
  #boxes;

  /** @param {string} token For reading rosters. */
  constructor(token) {
    this.#boxes = [0, 1].map(() => new RosterBox(token, true));
  }

  get setup() {
    return this.draft.setup;
  }

  /** @param {SetupDraft<Partial<BattleSetup>>} draft */
  open(draft) {
    const setup = { ...draft.setup, sides: draft.setup.sides ?? redAndBlue() };
    this.draft = Object.assign(draft, { setup, mappings: draft.mappings ?? usualMappings() });
  }

  /** A side with no units gets the roster that waits in its box. Listed units are never replaced unasked. */
  async whole() {
    const { setup, rosters, mappings } = structuredClone(this.draft);
    /** @type {Fault[]} */
    const faults = [];
    for (const [index, side] of setup.sides.entries()) {
      const pasted = rosters?.[index];
      if (!waits(pasted)) continue;
      const fault = (/** @type {string} */ detail) =>
        faults.push({
          pointer: `/sides/${index}/roster`,
          detail: `The new roster for ${nameOf(side)} ${detail}`,
        });
      const { roster, refusal } = await this.#boxes[index].read(pasted, mappings);
      if (refusal) fault(`can't be read. ${refusal.faults[0]?.detail ?? refusal.message}`);
      else if (side.units?.length)
        fault("hasn't been used. Replace the side's units with it, add it to them, or clear it.");
      else side.units = roster?.units;
    }
    return { setup, faults };
  }

  /** @param {Slot<UnitSetup[] | undefined>} units @param {number} index */
  #roster(units, index) {
    const { draft } = this;
    const listed = units.value ?? [];
    const whole = rootSlot({}, draft);
    const keep = (/** @type {Pasted | undefined} */ pasted) => {
      const rosters = { ...this.draft.rosters, [index]: pasted };
      this.draft.rosters = Object.values(rosters).some(Boolean) ? rosters : undefined;
    };
    const add = (/** @type {UnitSetup[]} */ more) => {
      const taken = new Set(listed.map(({ id }) => id));
      units.set([
        ...listed,
        ...more.map((unit) => (taken.has(unit.id) ? { ...unit, id: standIn(), name: nameOf(unit) } : unit)),
      ]);
    };
    const some = counted(listed.length, "unit");
    return rosterImport(
      this.#boxes[index],
      { ...rootSlot({}, draft.rosters?.[index]), path: ["roster"], set: keep },
      within(whole, "mappings"),
      listed.length > 0 ? { [`Replace the ${some}`]: units.set, "Add to them": add } : { "Use these units": units.set },
      listed.length > 0
        ? html`<p class="cue">This side has ${some} already. Choose what to do with the new ones.</p>`
        : undefined,
    );
  }

  /** @param {string[]} path */
  #suggest(path) {
    if (path[0] !== "rules") return undefined;
    const { sides } = this.setup;
    const [last = "", before = ""] = path.filter((step) => !/^\d+$/.test(step)).reverse();
    if (last === "#" ? BY_SIDE.includes(before) : SIDES.includes(last)) return asChoices(sides);
    if (last === "#" && before === "sends")
      return asChoices(this.setup.rules?.dispatches?.commanders[path[3]]?.brigades ?? []);
    if (!UNITS.includes(last)) return undefined;
    const owner = sides.find((side) => path.includes(side.id));
    return asChoices((owner ? [owner] : sides).flatMap((side) => side.units ?? []));
  }

  /** @param {Slot<SideSetup>} side @param {number} index */
  #side(side, index) {
    const units = within(side, "units");
    const roster = units.value ?? [];
    const row = (/** @type {UnitSetup} */ unit, /** @type {number} */ at) => {
      const slot = within(units, at);
      const remove = () => units.set(roster.filter((other) => other !== unit));
      return folded(
        `${nameOf(unit)}, ${unit.arm}${unit.strength ? `, ${unit.strength}` : ""}${zoneTold(unit)}`,
        [slot],
        html`${faultLines(slot.form, slot.path, false)}<div
          class="fields">${fieldsOf(slot, ["name", "arm", "size", "strength", "zone", "traits"])}</div>
          ${faultLines(slot.form, [...slot.path, "id"])} ${removeButton("Remove", remove, `Remove ${nameOf(unit)}`)}`,
      );
    };
    const add = () => units.set([...roster, { id: standIn(), name: `Unit ${roster.length + 1}`, arm: "infantry" }]);
    return html`<section class="card" aria-label="Side ${index + 1}" data-at="/sides/${index}"><h2>${nameOf(side.value)}</h2>
      ${faultLines(side.form, side.path, false)}
        ${faultLines(side.form, [...side.path, "id"])}
      <div class="fields">${fieldsOf(side, ["name", "command", "bot"])}</div>
      ${index < this.#boxes.length ? this.#roster(units, index) : nothing} ${faultLines(units.form, units.path, roster.length === 0)}
      ${roster.map(row)} ${smallButton("+ Add a unit", add)}</section>`;
  }

  /** @param {Catalogue} catalogue @param {Fault[]} faults */
  render({ schema, systems }, faults) {
    const root = rootSlot(schema, this.setup, { faults, settings: true, suggest: (path) => this.#suggest(path) });
    const sides = within(root, "sides");
    return html`<section class="card"><h2>The battle</h2><div
      class="fields">${fieldsOf(root, ["name", "dice", "umpire", "lastTurn"])}</div>
        ${foldedFields("Name the turns", root, ["calendar"])}</section>
      <div class="cards wide">${this.setup.sides.map((_, index) => this.#side(within(sides, index), index))}</div>
      ${systemsCard(within(root, "rules"), systems)}`;
  }
}

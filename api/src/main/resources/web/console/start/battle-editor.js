import { html, nothing } from "lit-html";
import { faultLines, faultsAt } from "../forms/controls.js";
import { fieldsOf, smallButton, within } from "../forms/fields.js";
import { RosterBox } from "../forms/roster.js";
import { hostKey } from "./host.js";
import { asChoices, nameOf, standIn } from "./ids.js";
import { folded, systemsCard } from "./sections.js";

/** @import { Slot } from "../forms/controls.js" */
/** @import { System } from "./editor.js" */
/** @import { BattleSetup } from "muster-api" */

/** The rule systems' settings that name sides or units, which their schemas leave as any text. */
const BY_SIDE = ["sides", "schedules", "commands", "commanders", "decks", "roles"];
const SIDES = ["side", "sides", "attacker", "defender", "besieger", "insurgent"];
const UNITS = ["unit", "units", "reserve", "reserves", "offBoardArtillery", "firstDivision", "secondDivision"];

/** Two sides with their rosters, and any rule systems. */
export class BattleEditor {
  /** @param {Partial<BattleSetup>} given */
  constructor(given = {}) {
    const sides = given.sides ?? ["Red", "Blue"].map((name) => ({ id: standIn(), name }));
    /** @type {BattleSetup} */
    this.setup = { ...given, sides };
    this.rosters = sides.map((side) => new RosterBox(hostKey() ?? "", (units) => Object.assign(side, { units })));
  }

  async settled() {
    return (await Promise.all(this.rosters.map((roster) => roster.settled()))).every(Boolean);
  }

  /** @param {string[]} path */
  suggest(path) {
    if (path[0] !== "rules") return undefined;
    const { sides } = this.setup;
    const [last = "", before = ""] = path.filter((step) => !/^\d+$/.test(step)).reverse();
    if (last === "#" ? BY_SIDE.includes(before) : SIDES.includes(last)) return asChoices(sides);
    if (!UNITS.includes(last)) return undefined;
    const owner = sides.find((side) => path.includes(side.id));
    return asChoices((owner ? [owner] : sides).flatMap((side) => side.units ?? []));
  }

  /** @param {Slot} side @param {number} index */
  #side(side, index) {
    const units = within(side, "units");
    /** @type {any[]} */
    const roster = units.value ?? [];
    const row = (/** @type {any} */ unit, /** @type {number} */ at) => {
      const slot = within(units, at);
      const remove = () => units.set(roster.filter((other) => other !== unit));
      return folded(
        `${nameOf(unit)}, ${unit.arm}${unit.strength ? `, ${unit.strength}` : ""}`,
        [slot],
        html`${faultLines(slot.form, slot.path, false)}<div
          class="fields">${fieldsOf(slot, ["name", "arm", "size", "strength", "zone", "traits"])}</div>
          ${faultLines(slot.form, [...slot.path, "id"])} ${smallButton("Remove", remove, `Remove ${nameOf(unit)}`)}`,
      );
    };
    const add = () => {
      let number = roster.length + 1;
      while (roster.some((unit) => unit.id === `unit-${number}`)) number++;
      units.set([...roster, { id: `unit-${number}`, name: `Unit ${number}`, arm: "infantry" }]);
    };
    return html`<section class="card" aria-label="Side ${index + 1}"><h2>${nameOf(side.value)}</h2>
      ${faultLines(side.form, side.path, false)}
        ${faultsAt(side.form, [...side.path, "id"]).length > 0 ? faultLines(side.form, [...side.path, "id"]) : nothing}
      <div class="fields">${fieldsOf(side, ["name", "command", "bot"])}</div>
      ${this.rosters[index].render()} ${faultLines(units.form, units.path, false)}
      ${roster.map(row)} ${smallButton("+ Add a unit", add)}</section>`;
  }

  /** @param {Slot} root @param {System[]} systems */
  render(root, systems) {
    const sides = within(root, "sides");
    return html`<section class="card"><h2>The battle</h2><div
      class="fields">${fieldsOf(root, ["name", "dice", "umpire", "lastTurn"])}</div>
        ${folded("Name the turns", [within(root, "calendar")], fieldsOf(root, ["calendar"]))}</section>
      <div class="cards wide">${this.setup.sides.map((_, index) => this.#side(within(sides, index), index))}</div>
      ${systemsCard(within(root, "rules"), systems)}`;
  }
}

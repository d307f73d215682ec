import { html } from "lit-html";
import { faultLines } from "../forms/controls.js";
import { fieldsOf, folded, foldedFields, removeButton, rootSlot, smallButton, within } from "../forms/fields.js";
import { asChoices, nameOf, standIn } from "../forms/ids.js";
import { RosterImport } from "../forms/roster.js";
import { isEmpty } from "../game/facts.js";
import { systemsCard } from "./sections.js";

/** @import { Slot } from "../forms/controls.js" */
/** @import { BattleSetup, Fault, SideSetup, UnitSetup } from "muster-api" */
/** @import { Catalogue } from "./catalogue.js" */
/** @import { Draft } from "../drafts.js" */
/** @import { SetupDraft } from "./editor.js" */

/** The rule systems' settings that name sides or units, which their schemas leave as any text. */
const BY_SIDE = ["sides", "schedules", "commands", "commanders", "decks", "roles"];
const SIDES = ["side", "sides", "attacker", "defender", "besieger", "insurgent"];
const UNITS = ["unit", "units", "reserve", "reserves", "offBoardArtillery", "firstDivision", "secondDivision"];

/** Two sides with their rosters, and any rule systems. */
export class BattleEditor {
  /** @type {BattleSetup} */
  setup = { sides: [] };

  /** @param {string} token For reading rosters. @param {Draft<SetupDraft>} kept */
  constructor(token, kept) {
    this.rosters = [0, 1].map(
      (index) =>
        new RosterImport(
          token,
          () => kept.value?.rosters?.[index],
          (pasted) => {
            const rosters = { ...kept.value?.rosters, [index]: pasted };
            Object.assign(kept.value ?? {}, { rosters: isEmpty(rosters) ? undefined : rosters });
          },
          (units) => Object.assign(this.setup.sides[index], { units }),
        ),
    );
  }

  /** @param {Partial<BattleSetup>} given */
  open(given = {}) {
    this.setup = { ...given, sides: given.sides ?? ["Red", "Blue"].map((name) => ({ id: standIn(), name })) };
    return this.setup;
  }

  async useRosters() {
    for (const roster of this.rosters)
      await roster
        .settled()
        .catch((failure) => Promise.reject(new Error(`A pasted roster can't be read. ${failure.message}`)));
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
        `${nameOf(unit)}, ${unit.arm}${unit.strength ? `, ${unit.strength}` : ""}`,
        [slot],
        html`${faultLines(slot.form, slot.path, false)}<div
          class="fields">${fieldsOf(slot, ["name", "arm", "size", "strength", "zone", "traits"])}</div>
          ${faultLines(slot.form, [...slot.path, "id"])} ${removeButton("Remove", remove, `Remove ${nameOf(unit)}`)}`,
      );
    };
    const add = () => units.set([...roster, { id: standIn(), name: `Unit ${roster.length + 1}`, arm: "infantry" }]);
    return html`<section class="card" aria-label="Side ${index + 1}"><h2>${nameOf(side.value)}</h2>
      ${faultLines(side.form, side.path, false)}
        ${faultLines(side.form, [...side.path, "id"])}
      <div class="fields">${fieldsOf(side, ["name", "command", "bot"])}</div>
      ${this.rosters[index]?.render()} ${faultLines(units.form, units.path, false)}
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

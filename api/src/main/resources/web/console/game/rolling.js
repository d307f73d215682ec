import { html, nothing } from "lit-html";
import { Problem } from "../api.js";
import { choiceBox, textBox } from "../forms/controls.js";
import { field, smallButton, within } from "../forms/fields.js";
import { choicesOf } from "../forms/schema.js";

/** @import { OwnForm } from "../forms/controls.js" */
/** @import { Roll } from "muster-api" */

const USUAL = ["d6", "2d6", "d3", "d10", "d100", "D66"];

/** Dice and their purpose, or one of the campaign's tables. @type {OwnForm<Roll>} */
export const rolling = {
  async settled(command) {
    const errors = (command.table ? [] : /** @type {const} */ (["throw", "purpose"]))
      .filter((name) => !command[name])
      .map((name) => ({ pointer: `/${name}`, detail: "Fill this in." }));
    if (errors.length > 0) throw new Problem(400, { detail: "Something is still to be filled in.", errors });
  },
  fields(slot) {
    const table = within(slot, "table", { label: "Roll on" });
    const dice = within(slot, "throw", { label: "Dice" });
    const readers = within(slot, "visibleTo", { label: "In secret, for these eyes" });
    const tables = choicesOf(table.schema);
    const choose = (/** @type {string | undefined} */ id) => {
      table.set(id);
      dice.set(undefined);
    };
    const about = { title: table.label, description: "A table only tells its row, and changes nothing." };
    return [
      tables?.length ? choiceBox({ ...table, schema: about, set: choose }, tables, "No table") : nothing,
      table.value
        ? nothing
        : html`${textBox(dice)}<div class="buttons">${USUAL.map((sum) => smallButton(sum, () => dice.set(sum)))}</div>`,
      textBox(within(slot, "purpose", { label: "What for", schema: { type: "string" } })),
      field({ ...readers, schema: { ...readers.schema, description: "With none ticked, everyone sees the dice." } }),
    ];
  },
};

import { html, nothing } from "lit-html";
import { faultLines, tick } from "../forms/controls.js";
import { fieldsOf, folded, within } from "../forms/fields.js";
import { blank } from "../forms/schema.js";
import { listed, prose } from "../words.js";

/** @import { Slot } from "../forms/controls.js" */
/** @import { System } from "./catalogue.js" */

/**
 * A tick for each rule system, and the settings of those that are ticked.
 * @param {Slot} slot
 * @param {System[]} systems
 */
export function systemsCard(slot, systems, title = "Rule systems") {
  const row = (/** @type {System} */ system) => {
    const own = within(slot, system.id);
    const traits = Object.keys(system.traits ?? {});
    const needed = (own.schema.required ?? []).length > 0;
    return html`<li>${tick(system.name, own.value !== undefined, (on) => own.set(on ? blank(own.schema) : undefined))}
      <p class="hint">${prose(system.summary)}${own.value && traits.length > 0 ? ` It reads the units' ${listed(traits)}.` : ""}</p>
      ${faultLines(own.form, own.path, false)}
      ${own.value ? folded(`Settings of ${system.name.toLowerCase()}`, [own], html`<div class="fields">${fieldsOf(own)}</div>`, needed) : nothing}</li>`;
  };
  if (systems.length === 0) return nothing;
  return html`<section class="card"><h2>${title}</h2>${faultLines(slot.form, slot.path, false)}<ul
    class="rows">${systems.map(row)}</ul></section>`;
}

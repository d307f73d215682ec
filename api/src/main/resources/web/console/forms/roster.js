import { html, nothing } from "lit-html";
import { call, Problem } from "../api.js";
import { Reading } from "../game/game.js";
import { d3 } from "../map/d3.js";
import { attempt, say } from "../screen.js";
import { counted, spoken } from "../words.js";
import { control, faultLines, fileButton, typed } from "./controls.js";
import { rootSlot } from "./fields.js";

/** @import { Roster, UnitSetup } from "muster-api" */
/** @import { Slot } from "./controls.js" */
/** @import { Draft } from "../drafts.js" */

/** "4 Pk, 2 Cv", with the general apart. @param {{element?: unknown, general?: unknown}[]} elements */
export const elementsTold = (elements) =>
  d3
    .groups(elements, (one) => `${one.element ?? "plain"}${one.general ? " (general)" : ""}`)
    .map(([type, like]) => `${like.length} ${type}`)
    .join(", ");

/** @param {UnitSetup[]} units */
export function unitsTold(units) {
  if (units.every((unit) => unit.traits?.element))
    return `${counted(units.length, "element")}: ${elementsTold(units.map((unit) => unit.traits ?? {}))}.`;
  const told = units.map((unit) => `${unit.name ?? spoken(unit.id)} (${unit.arm}, ${unit.strength ?? 1})`);
  return `${counted(units.length, "unit")}: ${told.join(", ")}.`;
}

/** A box for an army list or a roster, which says how the server reads it as it is typed. */
export class RosterBox {
  /** @type {Reading<Roster>} */
  #reading = new Reading();

  /** @param {string} token */
  constructor(token) {
    this.token = token;
  }

  /** @param {string | File} body @returns {Promise<Roster>} */
  read = (body) => call("v1/rosters", this.token, { body, headers: { "Content-Type": "text/plain" } });

  /** @param {string} text @param {number} [size] The number of elements that an army must have. */
  #told(text, size) {
    // The pause keeps a typist within the rate limit.
    const roster = this.#reading.of(text, () =>
      new Promise((resolve) => setTimeout(resolve, 300)).then(() => this.read(text)),
    );
    const { refusal, stale } = this.#reading;
    if (stale) return html`<p class="hint">Reading it…</p>`;
    if (!roster) {
      const faults =
        refusal instanceof Problem && refusal.faults.length > 0
          ? refusal.faults.map((fault) => fault.detail)
          : [refusal?.message];
      return faults.map((fault) => html`<p class="fault">${fault}</p>`);
    }
    return html`<p class="reading">Read as ${unitsTold(roster.units)}</p>
${size && roster.units.length !== size ? html`<p class="fault">An army must have ${counted(size, "element")}.</p>` : nothing}
${roster.notes.map((note) => html`<p class="hint">${note}</p>`)}`;
  }

  /** @param {Slot} slot It holds the text. @param {number} [size] */
  render(slot, size) {
    const text = slot.value?.trim();
    return html`<div class="field">
<label><span>${slot.label}</span>
<textarea rows="3" .value=${typed(slot.value)} @input=${(/** @type {Event} */ event) => slot.set(control(event).value || undefined)}></textarea></label>
<div role="status" aria-busy=${Boolean(text) && this.#reading.stale}>${text ? this.#told(slot.value, size) : faultLines(slot.form, slot.path)}</div>
<p class="hint">${slot.schema.description}</p></div>`;
  }
}

/** A box whose roster takes the place of a side's units. */
export class RosterImport {
  #box;

  /** @param {string} token @param {() => Draft} pasted @param {(units: UnitSetup[]) => void} use */
  constructor(token, pasted, use) {
    this.#box = new RosterBox(token);
    this.pasted = pasted;
    this.use = use;
  }

  /** Uses what has been pasted, if anything. */
  async settled() {
    const pasted = this.pasted();
    if (!pasted.value?.trim()) return;
    this.use((await this.#box.read(pasted.value)).units);
    pasted.value = undefined;
  }

  /** @param {File} file */
  async #open(file) {
    const { units, notes } = await this.#box.read(file);
    this.use(units);
    say([`Read ${counted(units.length, "unit")}.`, ...notes].join(" "), notes.length > 0);
  }

  render() {
    const pasted = this.pasted();
    const description =
      "Paste a DBA list, or a spreadsheet's rows with the columns name and arm. It replaces the units.";
    const slot = {
      ...rootSlot({ faults: [] }, { description }, pasted.value),
      label: "Army list or roster",
      set: (/** @type {unknown} */ value) => Object.assign(pasted, { value }),
    };
    return html`${this.#box.render(slot)}<div class="buttons">
${pasted.value ? html`<button type="button" @click=${() => attempt(() => this.settled())}>Use these units</button>` : nothing}
${fileButton("Read a file", ".csv,.tsv,.txt", (file) => attempt(() => this.#open(file)))}</div>`;
  }
}

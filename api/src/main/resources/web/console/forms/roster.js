import { html, nothing } from "lit-html";
import { call, Problem, passing } from "../api.js";
import { d3 } from "../map/d3.js";
import { Reading } from "../reading.js";
import { attempt, redraw } from "../screen.js";
import { capital, counted, spoken } from "../words.js";
import { columnPickers, columnsParameter } from "./columns.js";
import { control, faultLines, fileButton, picker, typed } from "./controls.js";
import { rootSlot } from "./fields.js";

/** @import { Roster, UnitSetup } from "muster-api" */
/** @import { Chosen } from "./columns.js" */
/** @import { Slot } from "./controls.js" */
/** @import { Draft } from "../drafts.js" */

/** "4 Pk, 2 Cv", with the general apart. @param {{element?: unknown, general?: unknown}[]} elements */
export const elementsTold = (elements) =>
  d3
    .groups(elements, (one) => `${one.element ?? "plain"}${one.general ? " (general)" : ""}`)
    .map(([type, like]) => `${like.length} ${type}`)
    .join(", ");

/** @param {UnitSetup[]} units */
const pointsTold = (units) =>
  units.length > 0 && units.every((unit) => typeof unit.traits?.points === "number")
    ? `, ${counted(
        units.reduce((sum, unit) => sum + Number(unit.traits?.points), 0),
        "point",
      )}`
    : "";

/** @param {UnitSetup[]} units */
export function unitsTold(units) {
  if (units.every((unit) => unit.traits?.element))
    return `${counted(units.length, "element")}${pointsTold(units)}: ${elementsTold(units.map((unit) => unit.traits ?? {}))}.`;
  const told = units.map((unit) => `${unit.name ?? spoken(unit.id)} (${unit.arm}, ${unit.strength ?? 1})`);
  return `${counted(units.length, "unit")}: ${told.join(", ")}.`;
}

const USES = {
  name: "Name",
  arm: "Arm",
  strength: "Strength",
  quantity: "Number of units",
  points: "Points",
  id: "Id",
  size: "Size",
  zone: "Zone",
  trait: "A trait",
  ignored: "Left out",
};
const ARMS = ["infantry", "cavalry", "artillery", "skirmishers", "leader"];

const firstLine = (text = "") => text.split("\n", 1)[0];

/** @param {Error | undefined} refusal */
const refusalLines = (refusal) =>
  (refusal instanceof Problem && refusal.faults.length > 0
    ? refusal.faults.map((fault) => fault.detail)
    : [refusal?.message]
  ).map((fault) => html`<p class="fault">${fault}</p>`);

/** A box for an army list or a roster, which says how the server reads it as it is typed. */
export class RosterBox {
  /** @type {Reading<{roster?: Roster, refusal?: Error}>} */
  #reading = new Reading();
  /** How the user wants a table taken. @type {{chosen: Chosen, sheet?: string, arm?: string}} */
  #wishes = { chosen: {} };

  /** @param {string} token @param {boolean} tables Whether it takes rosters as well as army lists. */
  constructor(token, tables = false) {
    this.token = token;
    this.tables = tables;
  }

  forgetWishes() {
    this.#wishes = { chosen: {} };
  }

  /** @param {string | File} body @returns {Promise<Roster>} */
  read(body, as = this.tables ? undefined : "army-list") {
    const { chosen, sheet, arm } = this.#wishes;
    const query = { as, columns: columnsParameter(chosen), sheet, arm };
    return call("v1/rosters", this.token, { body, query, headers: { "Content-Type": "text/plain" } });
  }

  /** A table that is refused still shows its columns, since taking them otherwise may be the cure. @param {string | File} body */
  async #outcome(body) {
    // The pause keeps a typist within the rate limit.
    await new Promise((resolve) => setTimeout(resolve, 300));
    try {
      return { roster: await this.read(body) };
    } catch (/** @type {any} */ refusal) {
      if (passing(refusal) || !this.tables) throw refusal;
      return { refusal, roster: await this.read(body, "columns").catch(() => undefined) };
    }
  }

  /** @param {string | File} body @param {number} [size] The number of elements that an army must have. */
  told(body, size) {
    const key = [body instanceof File ? [body.name, body.size, body.lastModified] : body, this.#wishes];
    const { roster, refusal = this.#reading.refusal } = this.#reading.of(key, () => this.#outcome(body)) ?? {};
    const { stale } = this.#reading;
    const result = () =>
      refusal || !roster
        ? refusalLines(refusal)
        : html`<p class="reading">Read as ${unitsTold(roster.units)}</p>
${size && roster.units.length !== size ? html`<p class="fault">An army must have ${counted(size, "element")}.</p>` : nothing}
${roster.notes.map((note) => html`<p class="hint">${note}</p>`)}`;
    return html`<div role="status" aria-busy=${stale}>${stale ? html`<p class="hint">Reading it…</p>` : result()}</div>
${roster ? this.#pickers(roster) : nothing}`;
  }

  /** @param {Roster} roster */
  #pickers({ columns, sheets, sheet }) {
    const wishes = this.#wishes;
    const sheetChoices = sheets.map((name) => ({ value: name, title: name }));
    const armChoices = [
      { value: undefined, title: "Choose…" },
      ...ARMS.map((arm) => ({ value: arm, title: capital(arm) })),
    ];
    const armless = columns.length > 0 && (wishes.arm || columns.every((column) => column.use !== "arm"));
    const turnTo = (/** @type {string} */ name) => Object.assign(wishes, { sheet: name, chosen: {}, arm: undefined });
    return html`${sheets.length > 1 ? picker("Sheet", sheetChoices, wishes.sheet ?? sheet, turnTo) : nothing}
${columns.length > 0 ? columnPickers(columns, USES, wishes.chosen, (chosen) => Object.assign(wishes, { chosen })) : nothing}
${armless ? picker("Arm of every unit", armChoices, wishes.arm, (arm) => Object.assign(wishes, { arm })) : nothing}`;
  }

  /** @param {Slot} slot It holds the text. @param {number} [size] */
  render(slot, size) {
    const write = (/** @type {Event} */ event) => {
      const text = control(event).value;
      // What was chosen for one table means nothing under other headings.
      if (firstLine(text) !== firstLine(slot.value)) this.forgetWishes();
      slot.set(text || undefined);
    };
    return html`<div class="field">
<label><span>${slot.label}</span>
<textarea rows="3" .value=${typed(slot.value)} @input=${write}></textarea></label>
${slot.value?.trim() ? this.told(slot.value, size) : faultLines(slot.form, slot.path)}
<p class="hint">${slot.schema.description}</p></div>`;
  }
}

/** A box whose roster takes the place of a side's units. */
export class RosterImport {
  #box;
  /** It waits here until its reading has been seen. @type {File | undefined} */
  #file;

  /** @param {string} token @param {() => Draft} pasted @param {(units: UnitSetup[]) => void} use */
  constructor(token, pasted, use) {
    this.#box = new RosterBox(token, true);
    this.pasted = pasted;
    this.use = use;
  }

  /** Uses what has been pasted or opened, if anything. */
  async settled() {
    const pasted = this.pasted();
    const body = this.#file ?? (pasted.value?.trim() && pasted.value);
    if (!body) return;
    this.use((await this.#box.read(body)).units);
    this.#open(undefined);
  }

  /** @param {File | undefined} file */
  #open(file) {
    this.#file = file;
    this.pasted().value = undefined;
    this.#box.forgetWishes();
    redraw();
  }

  render() {
    const pasted = this.pasted();
    const description = "Paste an army list, or a spreadsheet's rows with their headings. It replaces the units.";
    const slot = {
      ...rootSlot({ faults: [] }, { description }, pasted.value),
      label: "Army list or roster",
      set: (/** @type {unknown} */ value) => Object.assign(pasted, { value }),
    };
    const file = this.#file;
    return html`${file ? html`<div class="field"><b>${file.name}</b>${this.#box.told(file)}</div>` : this.#box.render(slot)}
<div class="buttons">
${file || pasted.value ? html`<button type="button" @click=${() => attempt(() => this.settled())}>Use these units</button>` : nothing}
${file ? html`<button type="button" @click=${() => this.#open(undefined)}>Close the file</button>` : nothing}
${fileButton("Read a file", ".xlsx,.csv,.tsv,.txt,.md", (opened) => this.#open(opened))}</div>`;
  }
}

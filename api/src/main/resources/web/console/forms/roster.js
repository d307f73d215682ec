import { html, nothing } from "lit-html";
import { call, passing, problemOf } from "../api.js";
import { unitsTold } from "../battle/troops.js";
import { Reading } from "../reading.js";
import { attempt, redraw } from "../screen.js";
import { capital, counted } from "../words.js";
import { columnPickers, columnsParameter } from "./columns.js";
import { faultLines, fileButton, picker, typed, written } from "./controls.js";
import { rootSlot } from "./fields.js";
import { orNone, titled } from "./schema.js";

/** @import { Roster, UnitSetup } from "muster-api" */
/** @import { Chosen } from "./columns.js" */
/** @import { Slot } from "./controls.js" */
/** @import { Problem } from "../api.js" */
/** A roster that waits in its box, and how the user wants its table taken. @typedef {{text?: string, chosen?: Chosen, sheet?: string, arm?: string}} Pasted */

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

/** @param {Problem | undefined} refusal */
const refusalLines = (refusal) =>
  (refusal?.faults.length ? refusal.faults.map((fault) => fault.detail) : [refusal?.message]).map(
    (fault) => html`<p class="fault">${fault}</p>`,
  );

/** @param {Roster} roster @param {Slot<Pasted>} pasted */
function pickers({ columns, sheets, sheet }, { value: wishes, set }) {
  const armless = columns.length > 0 && (wishes.arm || columns.every((column) => column.use !== "arm"));
  return html`${sheets.length > 1 ? picker("Sheet", titled(sheets), wishes.sheet ?? sheet, (sheet) => set({ text: wishes.text, sheet })) : nothing}
${columns.length > 0 ? columnPickers(columns, USES, wishes.chosen ?? {}, (chosen) => set({ ...wishes, chosen })) : nothing}
${armless ? picker("Arm of every unit", orNone("Choose…", titled(ARMS, capital)), wishes.arm, (arm) => set({ ...wishes, arm })) : nothing}`;
}

/** A box for an army list or a roster, which says how the server reads it as it is typed. */
export class RosterBox {
  /** @type {Reading<{roster?: Roster, refusal?: Problem}>} */
  #reading = new Reading();

  /** @param {string} token @param {boolean} tables Whether it takes rosters as well as army lists. */
  constructor(token, tables = false) {
    this.token = token;
    this.tables = tables;
  }

  /** @param {string | File} body @param {Pasted} wishes */
  read(body, { chosen = {}, sheet, arm }, as = this.tables ? undefined : "army-list") {
    const query = { as, columns: columnsParameter(chosen), sheet, arm };
    return call("v1/rosters", this.token, { body, query, headers: { "Content-Type": "text/plain" } });
  }

  /** A table that is refused still shows its columns, since taking them otherwise may be the cure. @param {string | File} body @param {Pasted} wishes */
  async #outcome(body, wishes) {
    // The pause keeps a typist within the rate limit.
    await new Promise((resolve) => setTimeout(resolve, 300));
    try {
      return { roster: await this.read(body, wishes) };
    } catch (failure) {
      if (passing(failure) || !this.tables) throw failure;
      return { refusal: problemOf(failure), roster: await this.read(body, wishes, "columns").catch(() => undefined) };
    }
  }

  /** @param {string | File} body @param {Slot<Pasted>} pasted @param {number} [size] The number of elements that an army must have. */
  told(body, pasted, size) {
    const key = [body instanceof File && [body.name, body.size, body.lastModified], pasted.value];
    const { roster, refusal = this.#reading.refusal } =
      this.#reading.of(key, () => this.#outcome(body, pasted.value)) ?? {};
    const { stale } = this.#reading;
    const result = () =>
      refusal || !roster
        ? refusalLines(refusal)
        : html`<p class="reading">Read as ${unitsTold(roster.units)}</p>
${size && roster.units.length !== size ? html`<p class="fault">An army must have ${counted(size, "element")}.</p>` : nothing}
${roster.notes.map((note) => html`<p class="hint">${note}</p>`)}`;
    return html`<div role="status" aria-busy=${stale}>${stale ? html`<p class="hint">Reading it…</p>` : result()}</div>
${roster ? pickers(roster, pasted) : nothing}`;
  }

  /** @param {Slot<Pasted>} slot @param {number} [size] */
  render(slot, size) {
    const { text } = slot.value;
    // What was chosen for one table means nothing under other headings.
    const kept = (/** @type {string} */ next) => firstLine(next) === firstLine(text) && slot.value;
    const write = written((next) => slot.set(next ? { ...kept(next), text: next } : undefined));
    return html`<div class="field">
<label><span>${slot.label}</span>
<textarea rows="3" .value=${typed(text)} @input=${write}></textarea></label>
${text?.trim() ? this.told(text, slot, size) : faultLines(slot.form, slot.path)}
<p class="hint">${slot.schema.description}</p></div>`;
  }
}

/** A box whose roster takes the place of a side's units. What waits in it is part of its owner's draft. */
export class RosterImport {
  #box;
  /** It waits here until its reading has been seen. @type {File | undefined} */
  #file;

  /** @param {string} token @param {() => Pasted | undefined} pasted @param {(pasted: Pasted | undefined) => void} keep @param {(units: UnitSetup[]) => void} use */
  constructor(token, pasted, keep, use) {
    this.#box = new RosterBox(token, true);
    this.pasted = pasted;
    this.keep = keep;
    this.use = use;
  }

  /** Uses what has been pasted or opened, if anything. */
  async settled() {
    const pasted = this.pasted() ?? {};
    const body = this.#file ?? (pasted.text?.trim() && pasted.text);
    if (!body) return;
    this.use((await this.#box.read(body, pasted)).units);
    this.#open(undefined);
  }

  /** @param {File | undefined} file */
  #open(file) {
    this.#file = file;
    this.keep(undefined);
    redraw();
  }

  render() {
    const description = "Paste an army list, or a spreadsheet's rows with their headings. It replaces the units.";
    const slot = { ...rootSlot({ description }, this.pasted() ?? {}), label: "Army list or roster", set: this.keep };
    const file = this.#file;
    return html`${file ? html`<div class="field"><b>${file.name}</b>${this.#box.told(file, slot)}</div>` : this.#box.render(slot)}
<div class="buttons">
${file || slot.value.text ? html`<button type="button" @click=${() => attempt(() => this.settled())}>Use these units</button>` : nothing}
${file ? html`<button type="button" @click=${() => this.#open(undefined)}>Close the file</button>` : nothing}
${fileButton("Read a file", ".xlsx,.csv,.tsv,.txt,.md", (opened) => this.#open(opened))}</div>`;
  }
}

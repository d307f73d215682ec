import { html, nothing } from "lit-html";
import { call, passing, problemOf } from "../api.js";
import { unitsTold } from "../battle/troops.js";
import { recall, remember } from "../keyring.js";
import { Reading } from "../reading.js";
import { attempt } from "../screen.js";
import { capital, counted } from "../words.js";
import { columnPickers, columnsParameter } from "./columns.js";
import { faultLines, fileButton, picker, typed, written } from "./controls.js";
import { blobOf, keptFile } from "./kept-file.js";
import { orNone, titled } from "./schema.js";

/** @import { Roster } from "muster-api" */
/** @import { Chosen } from "./columns.js" */
/** @import { Slot } from "./controls.js" */
/** @import { KeptFile } from "./kept-file.js" */
/** @import { Problem } from "../api.js" */
/** A roster that waits in its box, as text or a file, and how the user wants it taken. @typedef {{text?: string, file?: KeptFile, sheet?: string, arm?: string}} Pasted */
/** The uses that the user has given to columns, by their table's headings. They hold for any table with those. @typedef {Record<string, Chosen>} Mappings */
/** @typedef {{roster?: Roster, refusal?: Problem, headings?: string}} Outcome */

/** `size` is the number of elements that an army must have. @typedef {{mappings?: Slot<Mappings | undefined>, size?: number}} Wishes */

const MOST_MEGABYTES = 2;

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

/** A club pastes from one spreadsheet again and again, so a new draft starts with those last chosen on this device. @returns {Mappings} */
export const usualMappings = () => recall("columns") ?? {};

const firstLine = (text = "") => text.split("\n", 1)[0];

/** @param {Problem | undefined} refusal */
const refusalLines = (refusal) =>
  (refusal?.faults.length ? refusal.faults.map((fault) => fault.detail) : [refusal?.message]).map(
    (fault) => html`<p class="fault">${fault}</p>`,
  );

/** @param {Outcome} outcome @param {Slot<Pasted | undefined>} pasted @param {Slot<Mappings | undefined>} mappings */
function pickers({ roster, headings = "" }, { value: wishes = {}, set }, mappings) {
  if (!roster) return nothing;
  const { columns, sheets, sheet } = roster;
  const known = mappings.value ?? usualMappings();
  const armless = columns.length > 0 && (wishes.arm || columns.every((column) => column.use !== "arm"));
  const choose = (/** @type {Chosen} */ chosen) => {
    mappings.set({ ...known, [headings]: chosen });
    remember("columns", { ...usualMappings(), [headings]: chosen });
  };
  return html`${sheets.length > 1 ? picker("Sheet", titled(sheets), wishes.sheet ?? sheet, (sheet) => set({ ...wishes, sheet, arm: undefined })) : nothing}
${columns.length > 0 ? columnPickers(columns, USES, known[headings] ?? {}, choose) : nothing}
${armless ? picker("Arm of every unit", orNone("Choose…", titled(ARMS, capital)), wishes.arm, (arm) => set({ ...wishes, arm })) : nothing}`;
}

/** @param {Pasted | undefined} pasted @returns {pasted is Pasted} */
export const waits = (pasted) => Boolean(pasted?.file || pasted?.text?.trim());

/** A box for an army list or a roster, which says how the server reads it as it is typed. All that it holds is its owner's. */
export class RosterBox {
  /** @type {Reading<Outcome>} */
  #reading = new Reading();
  /** @type {{key: string, outcome: Outcome} | undefined} */
  #last;

  /** @param {string} token @param {boolean} tables Whether it takes rosters as well as army lists. */
  constructor(token, tables = false) {
    this.token = token;
    this.tables = tables;
  }

  /** A table that is refused still shows its columns, since taking them otherwise may be the cure. @param {Pasted} pasted @param {Chosen} chosen @returns {Promise<Outcome>} */
  async #take({ text, file, sheet, arm }, chosen) {
    const body = file ? blobOf(file) : text;
    const ask = (/** @type {string | undefined} */ as) => {
      const query = { as, columns: columnsParameter(chosen), sheet, arm };
      return call("v1/rosters", this.token, { body, query, headers: { "Content-Type": "text/plain" } });
    };
    try {
      return { roster: await ask(this.tables ? undefined : "army-list") };
    } catch (failure) {
      if (passing(failure)) throw failure;
      const roster = this.tables
        ? await ask("columns").catch((next) => (passing(next) ? Promise.reject(next) : undefined))
        : undefined;
      return { refusal: problemOf(failure), roster };
    }
  }

  /** The screen and the game that is made both get their units here. @param {Pasted} pasted @param {Mappings} mappings */
  async read(pasted, mappings = usualMappings()) {
    const key = JSON.stringify([pasted, mappings]);
    if (this.#last?.key === key) return this.#last.outcome;
    const plain = await this.#take(pasted, {});
    const headings = JSON.stringify(plain.roster?.columns.map((column) => column.heading.toLowerCase()) ?? []);
    const chosen = mappings[headings];
    const outcome = { ...(chosen ? await this.#take(pasted, chosen) : plain), headings };
    this.#last = { key, outcome };
    return outcome;
  }

  /** Those of the reading that is on show, if it is sound and up to date. */
  get units() {
    const { value, stale } = this.#reading;
    return stale || value?.refusal ? undefined : value?.roster?.units;
  }

  /** @param {Pasted} pasted @param {Slot<Pasted | undefined>} slot @param {Wishes} wishes */
  #told(pasted, slot, { mappings, size }) {
    const outcome =
      this.#reading.of([pasted, mappings?.value], async () => {
        // The pause keeps a typist within the rate limit.
        await new Promise((resolve) => setTimeout(resolve, 300));
        return this.read(pasted, mappings?.value);
      }) ?? {};
    const { roster, refusal } = outcome;
    const { stale } = this.#reading;
    const result = () =>
      refusal || !roster
        ? refusalLines(refusal)
        : html`<p class="reading">Read as ${unitsTold(roster.units)}</p>
${size && roster.units.length !== size ? html`<p class="fault">An army must have ${counted(size, "element")}.</p>` : nothing}
${roster.notes.map((note) => html`<p class="hint">${note}</p>`)}`;
    return html`<div role="status" aria-busy=${stale}>${stale ? html`<p class="hint">Reading it…</p>` : result()}</div>
${mappings ? pickers(outcome, slot, mappings) : nothing}`;
  }

  /** @param {Slot<Pasted | undefined>} slot @param {Wishes} wishes */
  render(slot, wishes) {
    const { value: pasted } = slot;
    const { text, file } = pasted ?? {};
    // An arm that was chosen for one table means nothing under other headings.
    const kept = (/** @type {string} */ next) => firstLine(next) === firstLine(text) && pasted;
    const write = written((next) => slot.set(next ? { ...kept(next), text: next } : undefined));
    return html`<div class="field">
${file ? html`<b>${file.name}</b>` : html`<label><span>${slot.label}</span><textarea rows="3" .value=${typed(text)} @input=${write}></textarea></label>`}
${waits(pasted) ? this.#told(pasted, slot, wishes) : faultLines(slot.form, slot.path)}
${file ? nothing : html`<p class="hint">${slot.schema.description}</p>`}</div>`;
  }
}

/**
 * A box for a side's roster, which may also be opened from a file.
 * @param {RosterBox} box
 * @param {Slot<Pasted | undefined>} pasted
 * @param {Slot<Mappings | undefined>} mappings
 * @param {Record<string, (units: Roster["units"]) => void>} uses What can be done with its units, by the button's label.
 * @param {unknown} [advice] Shown while a roster waits.
 */
export function rosterImport(box, pasted, mappings, uses, advice) {
  const description = "Paste an army list, or a spreadsheet's rows with their headings.";
  const slot = { ...pasted, label: "Army list or roster", schema: { description } };
  const drawn = box.render(slot, { mappings });
  const { units } = box;
  const useButton = (/** @type {[string, (typeof uses)[string]]} */ [label, use]) => {
    const press = () => {
      use(structuredClone(units ?? []));
      pasted.set(undefined);
    };
    return html`<button type="button" ?disabled=${!units} @click=${press}>${label}</button>`;
  };
  const open = (/** @type {File} */ file) =>
    attempt(async () => pasted.set({ file: await keptFile(file, MOST_MEGABYTES) }));
  return html`${drawn}${waits(pasted.value) ? advice : nothing}<div class="buttons">${
    waits(pasted.value)
      ? html`${Object.entries(uses).map(useButton)}<button type="button" @click=${() => pasted.set(undefined)}>${pasted.value.file ? "Close the file" : "Clear the box"}</button>`
      : fileButton("Read a file", ".xlsx,.csv,.tsv,.txt,.md", open)
  }</div>`;
}

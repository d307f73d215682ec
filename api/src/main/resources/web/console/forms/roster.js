import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { redraw } from "../screen.js";
import { counted } from "../words.js";
import { control, fileButton } from "./controls.js";

/** @import { Roster, UnitSetup } from "muster-api" */

/** A box for pasting an army list or a roster, which the server reads. */
export class RosterBox {
  #text = "";
  /** @type {string[]} */
  #notes = [];
  /** @type {string[]} */
  #faults = [];

  /** @param {string} token @param {(units: UnitSetup[]) => void} use */
  constructor(token, use) {
    this.token = token;
    this.use = use;
  }

  /** Whether all that was pasted has been read. */
  async settled() {
    if (this.#text.trim()) await this.#read(this.#text);
    return !this.#text.trim();
  }

  /** @param {string | File} body */
  async #read(body) {
    try {
      /** @type {Roster} */
      const roster = await call("v1/rosters", this.token, { body, headers: { "Content-Type": "text/plain" } });
      this.use(roster.units);
      this.#notes = [`Read ${counted(roster.units.length, "unit")}.`, ...roster.notes];
      this.#faults = [];
      this.#text = "";
    } catch (/** @type {any} */ problem) {
      this.#notes = [];
      this.#faults = problem.faults?.length
        ? problem.faults.map((/** @type {any} */ fault) => fault.detail)
        : [problem.message];
    }
    redraw();
  }

  render() {
    const keep = (/** @type {Event} */ event) => {
      this.#text = control(event).value;
    };
    return html`<div class="field">
      <label><span>Army list or roster</span>
        <textarea rows="3" placeholder="2x3Cv, 6x4Bd, 4x2Ps" aria-invalid=${this.#faults.length > 0 ? "true" : nothing}
          .value=${this.#text} @input=${keep}></textarea></label>
      <div role="status">
        ${this.#faults.map((fault) => html`<p class="fault">${fault}</p>`)}
        ${this.#notes.map((note) => html`<p class="hint">${note}</p>`)}
      </div>
      <p class="hint">Paste a DBA list, or a spreadsheet's rows with the columns id and arm. It replaces the units.</p>
      <div class="buttons">
        <button type="button" @click=${() => this.#read(this.#text)}>Read it</button>
        ${fileButton("Read a file", ".csv,.tsv,.txt", (file) => this.#read(file))}
      </div>
    </div>`;
  }
}

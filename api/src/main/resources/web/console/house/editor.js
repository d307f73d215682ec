import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { reference } from "../api.js";
import { Debounced } from "../debounced.js";
import { faultLines, faultsAt, plainFault } from "../forms/controls.js";
import { moveUp, removeButton, rootSlot, smallButton, within } from "../forms/fields.js";
import { Reading } from "../reading.js";
import { attempt, closeSheet, openSheet, say } from "../screen.js";
import { counted, spoken } from "../words.js";
import { KINDS, kinds, partsOf, partsOfKind, putPart, removePart, SYSTEM, textOf, titleOf } from "./book.js";
import { PART_FORMS } from "./part-forms.js";
import { recipeList } from "./recipe-list.js";
import { Scopes } from "./scope.js";
import { showTrial } from "./trial-sheet.js";
import { FIGURES, partInWords } from "./wording.js";

/** @import { CampaignSetup, HouseReference } from "muster-api" */
/** @import { Slot } from "../forms/controls.js" */
/** @import { Book, Kind, Part } from "./book.js" */
/** @import { Screen } from "../start/setup-draft.js" */
/** @import { Outcome, Trying } from "./trials.js" */

/** @type {Record<Kind, string>} */
const PURPOSES = {
  counters: "A number to keep, such as gold.",
  rules: "Something that happens by itself.",
  actions: "Something that a player may do.",
  tables: "Results to roll for, or cards to draw.",
  formulas: "Your own garrison, march or score.",
  reports: "Such as that a camp was taken.",
};

const showFault = () => document.querySelector("#house-rules .fault")?.scrollIntoView({ block: "center" });

/** The card in which an umpire writes a campaign's house rules. One part is open at a time. */
export class HouseEditor {
  /** @type {Reading<HouseReference>} */
  #reference = new Reading();
  /** @type {Reading<Outcome>} */
  #check = new Reading();
  #text = new Debounced();
  #playing = false;
  #screen;

  /** @param {Trying} trying @param {() => Screen} screen The part of the draft that says which part is open. */
  constructor(trying, screen) {
    this.trying = trying;
    this.#screen = screen;
  }

  get #open() {
    return this.#screen().part;
  }

  set #open(part) {
    this.#screen().part = part;
  }

  /** The rules are checked once the changes pause. @param {CampaignSetup} setup */
  changed(setup) {
    if (partsOf(setup.systems?.[SYSTEM]).length > 0) this.#text.set(JSON.stringify(setup));
  }

  /** @param {CampaignSetup} setup @param {Book} book */
  async #try(setup, book) {
    if (this.#playing) return;
    this.#playing = true;
    try {
      const { trial, ...outcome } = await this.trying(setup, false);
      if (trial) showTrial({ ...outcome, trial }, book, () => attempt(() => this.#try(setup, book)));
      else {
        say(`Put the ${outcome.faults.length === 1 ? "fault" : "faults"} right first.`);
        showFault();
      }
    } finally {
      this.#playing = false;
    }
  }

  /** @param {Kind} kind @param {string | number} key */
  #show(kind, key, fresh = false) {
    this.#open = { kind, key, fresh };
    setTimeout(() => document.querySelector("#house-rules .part.open")?.scrollIntoView());
  }

  /** @param {Slot<Book>} book @param {Kind} kind @param {HouseReference} known */
  #add(book, kind, known) {
    const parts = partsOfKind(book.value, kind);
    const add = (/** @type {Part["value"]} */ value, id = "") => {
      putPart(book.value, /** @type {Part} */ ({ kind, id, value }));
      book.set(book.value);
      this.#show(kind, id || parts.length, true);
    };
    if (kind !== "formulas") return add(kind === "tables" ? { rows: [{}] } : {});
    const free = Object.keys({ ...FIGURES, ...known.figures }).filter(
      (figure) => figure in known.figures && !parts.some(({ id }) => id === figure),
    );
    const row = (/** @type {string} */ figure) =>
      html`<li>${smallButton(spoken(figure), () => [add("value", figure), closeSheet()])}<p class="hint">${FIGURES[figure]}</p></li>`;
    openSheet("Which figure?", () => html`<ul class="rows">${free.map(row)}</ul>`);
  }

  /** @param {Slot<Book>} book @param {Part} part @param {number} index @param {Scopes} scopes */
  #part(book, part, index, scopes) {
    const { kind } = part;
    const list = within(book, kind);
    const key = kind === "formulas" ? part.id : index;
    const slot = within(list, key);
    const title = titleOf(part);
    const name = `${KINDS[kind].noun} ${title}`;
    if (this.#open?.kind !== kind || this.#open.key !== key) {
      const nameOf = (/** @type {string} */ id) => id;
      return html`<li class="part"><div class="line"><b>${title}</b>${smallButton("Change", () => this.#show(kind, key), `Change the ${name}`)}</div>
        <p class="hint">${textOf(part) ?? partInWords(part, { book: book.value, nameOf })[0].text.replace(/:$/, "…")}</p>
        ${faultsAt(slot.form, slot.path).map(({ detail }) => html`<p class="fault">${plainFault(detail).replace("Fill this in", "Something is still to be filled in")}</p>`)}</li>`;
    }
    const close = () => {
      this.#open = undefined;
    };
    const remove = () => {
      removePart(book.value, part);
      book.set(book.value);
      close();
    };
    const earlier = () => {
      moveUp(within(book, "rules"), index);
      this.#show(kind, index - 1);
    };
    return html`<li class="part open"><section aria-label="The ${KINDS[kind].noun} being changed">
      <div class="line"><b>${title}</b>${smallButton("Done", close)}</div>
      ${kind === "formulas" ? nothing : faultLines(slot.form, slot.path, false)}
      ${keyed(key, PART_FORMS[kind](/** @type {Slot<never>} */ (slot), scopes, this.#open.fresh))}
      <div class="buttons">${smallButton("Done", close)}${kind === "rules" && index > 0 ? smallButton("Run it earlier", earlier) : nothing}
        ${removeButton("Remove", remove, `Remove the ${name}`)}</div></section></li>`;
  }

  /** @param {Outcome | undefined} outcome @param {CampaignSetup} setup @param {Book} book */
  #verdict(outcome, setup, book) {
    if (partsOf(book).length === 0) return html`<p>None yet. Tick a recipe, or add a part of your own.</p>`;
    const checking = this.#text.pending || this.#check.stale;
    const faults = outcome?.faults.length ?? 0;
    const found = faults > 0 ? `${counted(faults, "fault")} to put right.` : "No faults.";
    const told = this.#playing
      ? "Bots are playing a year…"
      : checking
        ? "Checking…"
        : (this.#check.refusal?.message ?? `${found}${outcome?.sample ? " Checked on a sample map." : ""}`);
    return html`<p role="status" aria-busy=${checking || this.#playing}>${told}</p>
      ${faults > 0 && !checking ? smallButton("Show me", showFault) : smallButton("Try it", () => attempt(() => this.#try(setup, book)))}`;
  }

  /** @param {Slot<Book | undefined>} system Its settings' place in the set-up. @param {CampaignSetup} setup @param {string} summary */
  render(system, setup, summary) {
    const known = this.#reference.of("", () => reference("v1/house-rules"));
    if (!known) return html`<p class="card" role="status" aria-busy="true">Reading the recipes…</p>`;
    const value = system.value ?? {};
    const paused = partsOf(value).length > 0 && this.#text.paused;
    // The faults of a moment ago stand until the next are in.
    const outcome = paused ? this.#check.of(paused, () => this.trying(JSON.parse(paused), true)) : undefined;
    // The system is in use for as long as it has a part.
    const changed = () => system.set(partsOf(value).length > 0 ? value : undefined);
    const book = { ...rootSlot(system.schema, value, { faults: outcome?.faults ?? [] }), set: changed };
    // A recipe that goes moves other parts up their lists.
    const byRecipe = () => {
      this.#open = undefined;
      changed();
    };
    const scopes = new Scopes(known, value, setup);
    const section = (/** @type {Kind} */ kind) => html`<div class="line"><h3>${KINDS[kind].title}</h3>
      ${smallButton("+ Add", () => this.#add(book, kind, known), `Add ${kind === "actions" ? "an" : "a"} ${KINDS[kind].noun}`)}</div>
      ${faultLines(book.form, [kind], false)}
      ${partsOfKind(value, kind).length === 0 ? html`<p class="hint">${PURPOSES[kind]}</p>` : nothing}
      <ul class="rows">${partsOfKind(value, kind).map((part, index) => this.#part(book, part, index, scopes))}</ul>`;
    return html`<section id="house-rules" class="card" data-at="/systems/${SYSTEM}"><h2>House rules</h2><p class="hint">${summary}</p>
      <div class="line verdict">${this.#verdict(outcome, setup, value)}</div>
      ${faultLines(book.form, [], false)}
      <details><summary><b>Recipes</b> to tick and alter</summary>${recipeList({ book: value, schema: system.schema, recipes: known.recipes, changed: byRecipe })}</details>
      ${kinds.map(section)}</section>`;
  }
}

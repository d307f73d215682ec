import { html } from "lit-html";
import { same } from "../json.js";
import { recall, remember } from "../keyring.js";
import { leaveBox } from "../screen.js";
import { inTab } from "../storage.js";
import { workOf } from "./setup-draft.js";

/** @import { Draft } from "../drafts.js" */
/** @import { SetupDraft } from "./setup-draft.js" */
/** A draft's work and its screen, each as JSON. @typedef {[string, string]} Step */

const MOST_STEPS = 100;
/** How many characters of the nearest steps outlive a reload, in each direction. */
const MOST_STORED = 400_000;

/** The box in which the latest event was a keystroke. A paste is a step by itself. @type {EventTarget | null} */
let typingIn = null;
for (const type of ["input", "click", "change"])
  addEventListener(
    type,
    (event) => {
      typingIn = event instanceof InputEvent && !/Paste|Drop|Cut/.test(event.inputType) ? event.target : null;
    },
    { capture: true },
  );

/** @param {Step[]} steps */
function nearest(steps) {
  let size = 0;
  const tooFar = steps.findLastIndex((step) => {
    size += step[0].length + step[1].length;
    return size > MOST_STORED;
  });
  return steps.slice(tooFar + 1);
}

/** The states that an editor's draft has been in. Each tab has its own. All that is typed into one box in a row is one step. */
export class Undo {
  /** @type {Step[]} */
  #past = [];
  /** @type {Step[]} */
  #undone = [];
  /** @type {Step | undefined} */
  #present;
  /** @type {EventTarget | null} */
  #typedIn = null;
  #draft;

  /** @param {Draft<Partial<SetupDraft>>} draft @param {number} [base] The entry that a running game's edits began from. */
  constructor(draft, base) {
    this.#draft = draft;
    this.base = base;
    /** @type {{base?: number, past: Step[], undone: Step[]} | undefined} */
    const stored = recall(`undo.${draft.key}`, inTab);
    if (stored && stored.base === base) [this.#past, this.#undone] = [stored.past, stored.undone];
  }

  /** @returns {Step} */
  get #now() {
    const { value = {} } = this.#draft;
    return [JSON.stringify(workOf(value)), JSON.stringify(value.screen ?? {})];
  }

  /** Called after each change. Taking up a tool or choosing a place is no step. */
  note() {
    const [was, now] = [this.#present, this.#now];
    this.#present = now;
    if (!was || was[0] === now[0]) return;
    if (!typingIn || typingIn !== this.#typedIn) this.#add(was);
    this.#typedIn = typingIn;
  }

  /** For a draft that is about to be replaced while its editor is closed. */
  keep() {
    this.#add(this.#now);
  }

  forget() {
    remember(`undo.${this.#draft.key}`, undefined, inTab);
  }

  /** @param {Step} step */
  #add(step) {
    if (!same(step, this.#past.at(-1))) this.#past = [...this.#past.slice(-MOST_STEPS), step];
    this.#undone = [];
    this.#store();
  }

  #store() {
    const steps = { base: this.base, past: nearest(this.#past), undone: nearest(this.#undone) };
    remember(`undo.${this.#draft.key}`, steps, inTab);
  }

  /** @param {Step[]} from @param {Step[]} to */
  #step(from, to) {
    const [work, screen] = from.pop()?.map((text) => JSON.parse(text)) ?? [];
    if (!work) return;
    to.push(this.#now);
    this.#draft.value = { ...this.#draft.value, ...workOf(work), screen };
    this.#present = undefined;
    this.#typedIn = null;
    this.#store();
    leaveBox();
  }

  /** An editor's buttons. @param {unknown} main @param {unknown} [above] */
  dock(main, above) {
    return html`<div class="dock">${above}<button ?disabled=${this.#past.length === 0} @click=${() => this.#step(this.#past, this.#undone)}>Undo</button>
<button ?disabled=${this.#undone.length === 0} @click=${() => this.#step(this.#undone, this.#past)}>Redo</button>${main}</div>`;
  }
}

import { html, nothing } from "lit-html";
import { plainFault } from "../forms/controls.js";
import { removeButton, smallButton } from "../forms/fields.js";
import { withIds } from "../forms/ids.js";
import { throwFor } from "../game/throws.js";
import { button } from "../markup.js";
import { currentRoute, href } from "../routes.js";
import { attempt } from "../screen.js";
import { readable } from "../words.js";
import { choices, loneResultEdit, resultEdit } from "./choosing.js";
import { EditEditor } from "./editors.js";
import { loneResult, withEdit } from "./edits.js";
import { readBattle } from "./past.js";
import { editTold, toldLines } from "./telling.js";

/** @import { DisputeView, Fault } from "muster-api" */
/** @import { Problem } from "../api.js" */
/** @import { Draft } from "../drafts.js" */
/** @import { Game, View } from "../game/game.js" */
/** @import { Choosing } from "./choosing.js" */
/** @import { Edit } from "./edits.js" */
/** @import { Outlook } from "./outlook.js" */
/**
 * A rerun in the making. One edit is `open`, or else another is being chosen, starting `from` an entry. `untouched` is
 * the latest edit as it was started, and `seeking` says that an entry is being sought in the replay.
 * A dispute names its `battle` if it was raised in one of the campaign's.
 * @typedef {{edits: Edit[], open?: number, from?: number, untouched?: string, seeking?: boolean, dispute?: DisputeView & {battle?: string}, newBattles?: "dice", reason?: string, mend?: boolean, uphold?: boolean}} Plan
 */

/** The first step of Put it right and of What if?, where the edits are gathered. It sends nothing. */
export class Workbench {
  /** What was last found wrong, and with which edits. @type {{faults: Fault[], edits?: string}} */
  #found = { faults: [] };
  #starting = false;

  /** @param {Game} game @param {"put-right" | "what-if"} tab @param {Choosing["reaches"]} reaches */
  constructor(game, tab, reaches) {
    this.game = game;
    this.tab = tab;
    this.reaches = reaches;
    /** @type {Draft<Plan>} */
    this.draft = game.draft(tab);
    this.editor = new EditEditor(game, tab === "put-right");
  }

  /** @returns {Plan} */
  get plan() {
    return this.draft.value ?? { edits: [] };
  }

  /** @param {Partial<Plan>} parts */
  change(parts) {
    this.draft.value = { ...this.plan, ...parts };
  }

  /** They go as soon as an edit is changed, by a box or a button. */
  get #faults() {
    return this.#found.edits === JSON.stringify(this.plan.edits) ? this.#found.faults : [];
  }

  set #faults(faults) {
    this.#found = { faults, edits: JSON.stringify(this.plan.edits) };
  }

  get previewing() {
    return currentRoute().query.has("preview") && this.plan.edits.length > 0;
  }

  /** @param {string} reason */
  rerun(reason) {
    const { edits, newBattles } = this.plan;
    return { type: "rerun", reason, edits: withIds(edits), newBattles };
  }

  /** Takes in the entry, battle, result or dispute that the address starts from. The edits that were gathered stay. @param {View} view */
  arrive(view) {
    const { game, plan } = this;
    const { query } = currentRoute();
    if (!["entry", "battle", "dispute", "start", "result"].some((name) => query.has(name))) return;
    history.replaceState(history.state, "", href(game.games, game.id, this.tab));
    const [battle, raised] = [query.get("battle"), Number(query.get("dispute"))];
    const edits = plan.edits.filter((edit) => JSON.stringify(edit) !== plan.untouched);
    const dispute = battle ? undefined : view.disputes.find(({ id }) => id === raised);
    const entry = Math.trunc(Number(query.get("entry")));
    const from = dispute?.entry ?? (entry >= 1 && entry <= view.head ? entry : undefined);
    const kept = edits.length > 0 || (plan.seeking && query.has("entry")) ? plan : {};
    const fresh = { edits, from, open: undefined, untouched: undefined, seeking: undefined };
    this.draft.value = { ...kept, ...(dispute && { dispute, uphold: undefined }), ...fresh };
    scrollTo(0, 0);
    const result = query.has("result") && loneResult(view);
    if (result) this.#add(() => loneResultEdit(game, result));
    if (!battle || game.games !== "campaigns") return;
    this.#add(async () => {
      const disputed = raised
        ? (await readBattle(game, battle)).view.disputes.find(({ id }) => id === raised)
        : undefined;
      if (disputed) this.change({ dispute: { ...disputed, battle }, uphold: undefined });
      return resultEdit(game, battle);
    });
  }

  /** @param {() => Promise<Edit>} start */
  async #add(start) {
    if (this.#starting) return;
    this.#starting = true;
    await attempt(async () => {
      try {
        const edit = await start();
        const { edits, index } = withEdit(this.plan.edits, edit);
        const untouched = edit.type === "drop" ? undefined : JSON.stringify(edit);
        this.#go({ edits, open: index, untouched, mend: undefined });
      } finally {
        this.#starting = false;
      }
    });
  }

  /** @param {Partial<Plan>} parts */
  #go(parts) {
    this.#faults = [];
    this.change(parts);
    scrollTo(0, 0);
  }

  /** Goes on to the preview, unless something is still to be filled in. */
  preview() {
    const { game, plan, editor } = this;
    const open = plan.edits.findIndex((edit) => editor.unfilled(edit).length > 0);
    this.#go(open < 0 ? { untouched: undefined } : { open });
    if (open < 0) location.hash = href(game.games, game.id, this.tab, { preview: true });
    else {
      this.#faults = editor.unfilled(plan.edits[open]);
      setTimeout(() => document.querySelector("main .fault")?.scrollIntoView({ block: "center" }));
    }
  }

  /** Goes back to the edits, and to the first that the server has refused. @param {Fault[]} faults */
  back(faults = []) {
    const { game, plan } = this;
    const [, , open = plan.open] = faults[0]?.pointer.split("/") ?? [];
    this.#go({ open: open === undefined ? undefined : Number(open) });
    this.#faults = faults
      .filter(({ pointer }) => pointer.split("/")[2] === open)
      .map((fault) => ({ ...fault, pointer: fault.pointer.replace(/^\/edits\/\d+(\/command)?/, "") }));
    location.hash = href(game.games, game.id, this.tab);
  }

  /** @param {Edit} edit @param {number} index */
  #card(edit, index) {
    const { game, plan } = this;
    const told = editTold(game, edit);
    const editing = index === plan.open && edit.type !== "drop";
    const title = told?.title ?? "this change";
    const remove = () =>
      this.#go({
        edits: plan.edits.toSpliced(index, 1),
        open: undefined,
        mend: undefined,
        ...(plan.edits.length === 1 && { reason: undefined, newBattles: undefined }),
      });
    const tools = html`<div class="buttons">
      ${editing || edit.type === "drop" ? nothing : smallButton("Change", () => this.#go({ open: index }), `Change: ${title}`)}
      ${removeButton(editing ? "✕" : "Remove", remove, `Remove: ${title}`)}</div>`;
    if (!editing) return html`<section class="card">${toldLines(told)}${tools}</section>`;
    const whole = this.#faults.filter(({ pointer }) => pointer === "");
    return html`<form class="card" novalidate @submit=${() => this.preview()}>
      <div class="line"><h2>${told?.title}</h2>${tools}</div>
      ${whole.map(({ detail }) => html`<p class="fault" role="alert">${plainFault(detail)}</p>`)}
      ${this.editor.render(edit, this.#faults)}</form>`;
  }

  /** @param {View} view */
  render(view) {
    const { game, plan, reaches } = this;
    const { edits, open, dispute } = plan;
    const choosing = {
      reaches,
      add: this.#add.bind(this),
      look: (/** @type {number} */ from) => this.#go({ from }),
      seek: () => this.change({ seeking: true }),
    };
    const next =
      open === undefined
        ? choices(game, view, plan, choosing)
        : html`<div class="buttons">${button("+ Add another change", () => this.#go({ open: undefined, untouched: undefined }), "small")}</div>`;
    return html`${dispute ? html`<p class="complaint"><b>${game.names.seat(dispute.seat)}:</b> <q>${dispute.text}</q></p>` : nothing}
      ${edits.map((edit, index) => this.#card(edit, index))}
      ${this.#starting ? html`<p class="card" role="status" aria-busy="true">Reading the log…</p>` : next}`;
  }

  /** @param {string} label The button that leads to the preview. @param {unknown} [beside] */
  dock(label, beside) {
    const { edits, open } = this.plan;
    const onward = button(edits.length > 0 && label, () => this.preview(), "large primary");
    return (
      this.editor.prompt(edits[open ?? -1]) ??
      (edits.length > 0 || beside ? html`<div class="dock">${beside}${onward}</div>` : nothing)
    );
  }

  /** Why the edits were refused, and the way on. @param {Problem} refusal */
  refusalCard({ faults, told, message }) {
    const editOf = (/** @type {Fault | undefined} */ fault) => this.plan.edits[Number(fault?.pointer.split("/")[2])];
    const dicing = told.code === "dice-needed" ? editOf(faults[0]) : undefined;
    const roll = async () => {
      const faces = await throwFor(this.game, { needed: told, edit: dicing });
      if (faces && (dicing?.type === "replace" || dicing?.type === "insert"))
        dicing.dice = [...(dicing.dice ?? []), ...faces];
    };
    const lines = faults.map((fault) => {
      const edit = editOf(fault);
      return html`${edit ? html`<p><b>${editTold(this.game, edit)?.title}</b></p>` : nothing}<p class="fault">${plainFault(fault.detail)}</p>`;
    });
    return html`<section class="card" role="alert">${lines.length > 0 ? lines : html`<p class="fault">${readable(message)}</p>`}
      <div class="buttons">${dicing ? button("Throw the dice", () => attempt(roll), "primary") : button("Change it", () => this.back(faults), "primary")}</div></section>`;
  }

  /** Where a battle that nobody has fought comes up, play stops there or the dice settle it. @param {Outlook | undefined} outlook */
  stopCard(outlook) {
    const { newBattles } = this.plan;
    if (outlook?.outcome === "whole" && !newBattles) return nothing;
    const stoppedBy = outlook?.stoppedBy;
    const choice = (/** @type {string} */ label, /** @type {"dice" | undefined} */ value) =>
      html`<label class="tick"><input type="radio" name="new-battles" .checked=${newBattles === value}
        @input=${() => this.change({ newBattles: value })}><span>${label}</span></label>`;
    const choosing = html`<fieldset class="field"><legend>${outlook ? "At" : "If there is"} a battle that nobody has fought</legend>
      <div class="chips">${choice("Stop there", undefined)}${choice("Let the dice settle it", "dice")}</div></fieldset>`;
    return html`<section class="card offer" aria-label="Where it stops">
      ${stoppedBy ? html`<p><b>It stops early.</b> ${readable(stoppedBy)}</p>` : nothing}
      ${outlook?.battles.new.length !== 0 || newBattles ? choosing : nothing}</section>`;
  }
}

import { html, nothing } from "lit-html";
import { call, Problem } from "../api.js";
import { plainFault, WORDS } from "../forms/controls.js";
import { commandFields, rootSlot } from "../forms/fields.js";
import { withIds } from "../forms/ids.js";
import { unfilled } from "../forms/schema.js";
import { openSheet, redraw } from "../screen.js";
import { counted, prose, readable, sentenceOf, spoken } from "../words.js";
import { labelOf, schemaOf, settledBy } from "./actions.js";
import { changeList, patched } from "./changes.js";
import { ownForm } from "./own-forms.js";
import { send, sendButton } from "./sending.js";

/** @import { Game } from "./game.js" */
/** @import { Form, OwnForm } from "../forms/controls.js" */
/** @import { Action, CampaignPreview } from "muster-api" */
/** @import { Draft } from "../drafts.js" */

const PREVIEWED = ["rewind", "amend", "correct-result"];

/**
 * The units that a result names aren't listed in its schema.
 * @param {Game} game
 * @returns {Form["suggest"]}
 */
const unitsBySide = (game) => (path) => {
  const sides = game.view && "sides" in game.view ? game.view.sides : [];
  const side = path[0] === "destroyed" ? sides.find((one) => one.id === path[1]) : undefined;
  return side?.units.map((unit) => ({ value: unit.id, title: unit.name }));
};

/** @param {any} command */
const hasWords = (command) => WORDS.some((name) => command[name] || command.command?.[name]);

/**
 * Opens an action's form on the present values, or on what was left in it. It is still open after a reload.
 * @param {Game} game
 * @param {Action} action
 * @param {object} given
 */
export function openForm(game, action, given) {
  const kept = game.draft(`form.${action.label}.${JSON.stringify(given)}`);
  /** @type {Map<string, OwnForm | undefined>} */
  const owns = new Map();
  /** @param {string} type */
  const own = (type) => {
    if (!owns.has(type)) owns.set(type, ownForm(game, action, type, kept));
    return owns.get(type);
  };
  /** @type {Form} */
  const form = { faults: [], suggest: unitsBySide(game), own };
  const schema = schemaOf(action);
  const previewed = PREVIEWED.includes(action.type);
  const fresh = { ...settledBy(action), ...own(action.type)?.start?.(), ...structuredClone(given) };
  const untouched = JSON.stringify(fresh);
  let command = kept.value ?? fresh;
  let refusal = "";

  // Closing a form gives it up, unless it holds writing or the long work of setting up.
  const onClose = () => {
    game.draft("open-form").value = undefined;
    const worthKeeping =
      kept.text !== untouched && (hasWords(command) || (game.view?.stage === "setup" && action.group === "play"));
    if (!worthKeeping) kept.value = undefined;
  };

  const show = () => {
    openSheet(labelOf(action), body, onClose);
    kept.value = command;
    game.draft("open-form").value = { label: action.label, given };
  };

  const submit = async () => {
    if (game.outbox.sending) return;
    try {
      await own(action.type)?.settled?.();
      const errors = unfilled(schema, command);
      if (errors.length > 0) throw new Problem(400, { detail: "Something is still to be filled in.", errors });
      if (previewed) await preview(game, action, command, kept, show);
      else await send(game, withIds(command), { from: kept });
    } catch (/** @type {any} */ failure) {
      form.faults = failure.faults ?? [];
      refusal = form.faults.length > 0 ? "" : readable(failure.message);
      // The dice may have taken the form's place.
      show();
      setTimeout(() => document.querySelector("dialog .fault")?.scrollIntoView({ block: "center" }));
    }
    redraw();
  };

  // A fault is gone once its field is touched.
  const touched = () => {
    refusal = "";
    form.faults = form.faults.filter(
      (fault) => fault.detail === unfilled(schema, command).find((one) => one.pointer === fault.pointer)?.detail,
    );
  };

  const body = () => {
    command = kept.load().value ?? command;
    return html`<form novalidate @submit=${submit} @input=${touched}>
<p class="hint">${own(action.type)?.about ?? prose(schema.description)}</p>
${commandFields(rootSlot(form, schema, command))}
<div class="send">
${refusal || form.faults.length > 0 ? html`<p class="fault" role="alert">${refusal || summaryOf(form)}</p>` : nothing}
${game.outbox.delayed ? html`<p role="status">No answer yet. Trying again, and it won't count twice.</p>` : nothing}
<button class="primary" aria-disabled=${game.outbox.sending}>${previewed ? "Preview" : labelOf(action)}</button>
</div>
</form>`;
  };
  show();
}

/** A fault may lie in a field that the form doesn't show, so the first is told here too. @param {Form} form */
function summaryOf({ faults: [first, ...more] }) {
  const field = first.pointer.split("/").findLast((step) => /^[a-zA-Z]+$/.test(step));
  return `${field ? `${spoken(field)}: ` : ""}${plainFault(first.detail)}${more.length > 0 ? ` And ${more.length} more.` : ""}`;
}

/** Opens again the form that was open when the page was left. @param {Game} game */
export function reopenForm(game) {
  const open = game.draft("open-form");
  const action = game.view?.actions.find((one) => one.label === open.value?.label);
  if (action && game.draft(`form.${action.label}.${JSON.stringify(open.value.given)}`).value)
    openForm(game, action, open.value.given);
  else open.value = undefined;
}

/** @param {Game} game @param {Action} action @param {any} command @param {Draft} from @param {() => void} back */
export async function preview(game, action, command, from, back) {
  const { view: before, version } = await game.look();
  const headers = { "If-Match": version };
  /** @type {CampaignPreview} */
  const outcome = await call(`${game.path}/commands`, game.token, { body: command, query: { dryRun: true }, headers });
  const { voids, battles, corrections } = outcome;
  const lines = [
    ...outcome.events.filter((event) => event.weight !== 0 || outcome.events.length < 8).map(sentenceOf),
    ...(voids.length > 0
      ? [`It voids ${counted(voids.length, "entry", "entries")}, from ${voids[0]} to ${voids.at(-1)}.`]
      : []),
    ...battles.map((battle) => `${battle.name} is ${spoken(battle.effect).toLowerCase()}.`),
    ...corrections.map((correction) => `It undoes the correction in entry ${correction.entry}. ${correction.summary}`),
  ];
  openSheet(
    `Preview: ${action.label.toLowerCase()}`,
    () => html`<p class="hint">Nothing has been changed yet.</p>
<ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>
${outcome.warnings.map((warning) => html`<p class="fault">${warning}</p>`)}
<h3>What would change at once</h3>
${changeList(before, patched(before, outcome.patch))}
<div class="send buttons">
<button @click=${back}>Back</button>
${sendButton(game, action.label, command, "primary", { previewedAt: version, from })}
</div>`,
  );
}

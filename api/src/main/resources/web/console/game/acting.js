import { html, nothing } from "lit-html";
import { call, Problem } from "../api.js";
import { fieldsOf, rootSlot } from "../forms/fields.js";
import { RosterBox } from "../forms/roster.js";
import { openFields } from "../forms/schema.js";
import { attempt, closeSheet, openSheet, redraw, say } from "../screen.js";
import { counted, listed, prose, spoken } from "../words.js";
import { changeList, patched } from "./changes.js";
import { askForDice } from "./dice.js";
import { readable } from "./entries.js";

/** @import { Form } from "../forms/controls.js" */
/** @import { Schema } from "../forms/schema.js" */
/** @import { Game } from "./game.js" */
/** @import { Action } from "muster-api" */

const PREVIEWED = ["rewind", "amend", "correct-result"];

/** @param {Action} action */
export const schemaOf = (action) => /** @type {Schema} */ (action.schema);

/** The server words some labels around a command's type. @param {Action} action */
export const labelOf = (action) =>
  ["agree", "object-to"].includes(action.type)
    ? action.label.replace(/[a-z-]+$/, (type) => spoken(type).toLowerCase())
    : action.label;

/** @param {Action} action */
const odds = ({ chance }) => (chance === undefined ? "" : ` (${Math.round(100 * chance)}% chance)`);

/**
 * Sends a command, asking for real dice as the server needs them. Says whether it was sent.
 * @param {Game} game
 * @param {any} command
 * @param {string} [previewedAt]
 * @returns {Promise<boolean>}
 */
export async function send(game, command, previewedAt) {
  try {
    const entry = await game.outbox.send(command, previewedAt);
    // The phone may have changed hands meanwhile.
    if (game.closed.aborted) return true;
    closeSheet();
    const [first, ...more] = entry.events;
    say(`${readable(first?.summary ?? "Done.")}${more.length > 0 ? " …" : ""}`);
    return true;
  } catch (failure) {
    if (game.closed.aborted) return false;
    if (!(failure instanceof Problem) || failure.told.code !== "dice-needed") throw failure;
    const faces = await askForDice(failure.told);
    return faces ? send(game, { ...command, dice: [...(command.dice ?? []), ...faces] }) : false;
  }
}

/**
 * An example's invented words, readers and results must not be sent by a slip of the thumb.
 * @param {Action} action
 * @returns {any}
 */
function startingPoint(action) {
  const command = JSON.parse(JSON.stringify(action.example), (key, value) =>
    ["text", "reason", "upheld"].includes(key) || (key === "to" && action.type === "send-letter") ? undefined : value,
  );
  if (["report-result", "correct-result"].includes(action.type)) return { type: action.type, battle: command.battle };
  return command;
}

/**
 * Does an action: at once if it is play with nothing to choose, and otherwise through its form.
 * @param {Game} game
 * @param {Action} action
 * @param {object} [given]
 */
export function act(game, action, given) {
  const command = { ...startingPoint(action), ...given };
  const plain = openFields(schemaOf(action), command).length === 0;
  if (plain && action.group === "play") attempt(() => send(game, command));
  else openForm(game, action, command);
}

/** @param {Game} game @param {Action} action */
export const actionButton = (game, action, style = "") =>
  html`<button class=${style} aria-disabled=${game.outbox.sending} data-action=${action.type}
    @click=${() => game.outbox.sending || act(game, action)}>${labelOf(action)}${odds(action)}</button>`;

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

/** @param {Game} game @param {Action} action @param {any} command */
function openForm(game, action, command) {
  /** @type {Form} */
  const form = { faults: [], suggest: unitsBySide(game) };
  const schema = schemaOf(action);
  const previewed = PREVIEWED.includes(action.type);
  const roster =
    action.type === "enlist" ? new RosterBox(game.token, (units) => Object.assign(command, { units })) : undefined;
  let refusal = "";
  const submit = async () => {
    if (game.outbox.sending || (roster && !(await roster.settled()))) return;
    try {
      await (previewed ? preview(game, action, command) : send(game, command));
    } catch (/** @type {any} */ failure) {
      form.faults = failure.faults ?? [];
      refusal = failure.message;
      // The dice may have taken the form's place.
      openSheet(labelOf(action), body);
    }
    redraw();
  };
  const body = () => html`<form @submit=${submit}>
    <p class="hint">${prose(schema.description)}</p>
    ${
      roster
        ? html`${roster.render()}<p>${listed(command.units.map((/** @type {any} */ unit) => unit.name ?? spoken(unit.id)))}</p>`
        : fieldsOf(rootSlot(form, schema, command))
    }
    <div class="send">
      ${refusal ? html`<p class="fault" role="alert">${refusal}</p>` : nothing}
      ${
        game.outbox.delayed
          ? html`<p role="status">No answer yet. Trying again, and it won't count
        twice.</p>`
          : nothing
      }
      <button class="primary" aria-disabled=${game.outbox.sending}>${previewed ? "Preview" : labelOf(action)}</button>
    </div>
  </form>`;
  openSheet(labelOf(action), body);
}

/** @param {Game} game @param {Action} action @param {any} command */
async function preview(game, action, command) {
  const { view: before, version } = await game.look();
  const headers = { "If-Match": version };
  const outcome = await call(`${game.path}/commands`, game.token, { body: command, query: { dryRun: true }, headers });
  const { voids, battles } = outcome;
  openSheet(
    `Preview: ${action.label.toLowerCase()}`,
    () => html`<p class="hint">Nothing has been changed yet.</p>
      <ul>
        ${outcome.sentences.map((/** @type {string} */ sentence) => html`<li>${sentence}</li>`)}
        ${
          voids.length > 0
            ? html`<li>It voids ${counted(voids.length, "entry", "entries")}, from ${voids[0]} to
          ${voids.at(-1)}.</li>`
            : nothing
        }
        ${battles.map(
          (/** @type {any} */ battle) => html`<li>${game.names.of(battle.id)} is
          ${spoken(battle.effect).toLowerCase()}.</li>`,
        )}
      </ul>
      <h3>What would change</h3>
      ${changeList(before, patched(before, outcome.patch))}
      <div class="send buttons">
        <button @click=${() => openForm(game, action, command)}>Back</button>
        <button class="primary" @click=${() => attempt(() => send(game, command, version))}>${action.label}</button>
      </div>`,
  );
}

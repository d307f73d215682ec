import { html } from "lit-html";
import { Problem } from "../api.js";
import { blank, isFixed, openFields } from "../forms/schema.js";
import { attempt, closeSheet, openSheet, say } from "../screen.js";
import { commandsBefore, isDeliberate } from "../systems/index.js";
import { sentenceOf, spoken } from "../words.js";
import { askForDice } from "./dice.js";
import { told } from "./entries.js";
import { openForm } from "./form.js";

/** @import { Action } from "muster-api" */
/** @import { Schema } from "../forms/schema.js" */
/** @import { Game } from "./game.js" */
/** @import { Sending } from "./outbox.js" */

/** @param {Action} action */
export const schemaOf = (action) => /** @type {Schema} */ (action.schema);

/** The server words some labels around a command's type. @param {Action} action */
export const labelOf = (action) =>
  ["agree", "object-to"].includes(action.type)
    ? action.label.replace(/[a-z-]+$/, (type) => spoken(type).toLowerCase())
    : action.label;

/** @param {number} chance */
export const percent = (chance) =>
  chance > 0 && chance < 0.005
    ? "under 1%"
    : chance < 1 && chance > 0.995
      ? "over 99%"
      : `${Math.round(100 * chance)}%`;

/** The chance of a test is shown only where the test is all that decides. @param {Action} action */
const odds = ({ chance, outcomes }) => (chance === undefined || outcomes ? "" : ` (${percent(chance)} chance)`);

/**
 * Sends a command, asking for real dice as the server needs them. Says whether it was sent.
 * @param {Game} game
 * @param {any} command
 * @param {Sending} [sending]
 * @returns {Promise<boolean>}
 */
export async function send(game, command, sending) {
  try {
    for (const first of game.view ? commandsBefore({ view: game.view, names: game.names, game }, command) : []) {
      await game.outbox.send(first.command, { from: first.from });
    }
    // The table itself shows what play has done.
    const quiet = game.games === "battles" && game.action(command.type)?.group === "play";
    const primary = game.action(command.type)?.primary;
    const shown = command.type === "roll" || isDeliberate(command.type);
    const entry = await game.outbox.send(command, { ...sending, aside: shown });
    // The phone may have changed hands meanwhile.
    if (game.closed.aborted) return true;
    closeSheet();
    if (shown) {
      const done = html`<div class="send"><button class="primary" @click=${closeSheet}>Done</button></div>`;
      openSheet("What happened", () => [told(game, entry), done]);
      return true;
    }
    const [first] = entry.events;
    say(quiet ? "" : first && first.summary.length < 100 ? sentenceOf(first) : "Done.");
    if (quiet && (primary || game.news.some((item) => item.entry === entry.n && item.weight > 2))) scrollTo(0, 0);
    return true;
  } catch (failure) {
    if (game.closed.aborted) return false;
    if (!(failure instanceof Problem) || failure.told.code !== "dice-needed") throw failure;
    const faces = await askForDice(failure.told);
    return faces
      ? send(game, { ...command, dice: [...(command.dice ?? []), ...faces] }, { from: sending?.from })
      : false;
  }
}

/**
 * A button that sends a command as it stands.
 * @param {Game} game
 * @param {unknown} label
 * @param {object} command
 * @param {Sending} sending
 */
export const sendButton = (game, label, command, style = "", sending = {}) =>
  html`<button type="button" class=${style} aria-disabled=${game.outbox.sending}
@click=${() => game.outbox.sending || attempt(() => send(game, command, sending))}>${label}</button>`;

/**
 * What an action itself settles. The rest of its example is only an example, and is never shown.
 * @param {Action} action
 * @returns {any}
 */
export function settledBy(action) {
  const schema = schemaOf(action);
  const fixed = Object.entries(action.example).filter(([name]) => isFixed(schema.properties?.[name] ?? {}));
  return { ...blank(schema), ...Object.fromEntries(fixed) };
}

/**
 * Does an action: at once if it is play with nothing to choose, and otherwise through its form.
 * @param {Game} game
 * @param {Action} action
 * @param {object} given
 */
export function act(game, action, given = {}) {
  const command = { ...settledBy(action), ...given };
  const open = openFields(schemaOf(action), command).filter(
    ([name, field]) => !(name in given) && !(isFixed(field) && name in command),
  );
  if (open.length === 0 && action.group === "play" && !isDeliberate(action.type)) attempt(() => send(game, command));
  else openForm(game, action, given);
}

/** @param {Game} game @param {Action} action @param {unknown} label */
export const actionButton = (game, action, style = "", label = labelOf(action) + odds(action)) =>
  html`<button class=${style} aria-disabled=${game.outbox.sending} data-action=${action.type}
@click=${() => game.outbox.sending || act(game, action)}>${label}</button>`;

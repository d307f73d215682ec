import { html } from "lit-html";
import { isFixed, openFields } from "../forms/schema.js";
import { attempt } from "../screen.js";
import { isDeliberate } from "../systems/registry.js";
import { percent } from "../words.js";
import { labelOf, schemaOf, settledBy } from "./actions.js";
import { openForm } from "./form.js";
import { send } from "./sending.js";

/** @import { Action } from "muster-api" */
/** @import { Game } from "./game.js" */

/** The chance of a test is shown only where the test is all that decides. @param {Action} action */
const odds = ({ chance, outcomes }) => (chance === undefined || outcomes ? "" : ` (${percent(chance)} chance)`);

/**
 * Does an action: at once if it is play with nothing to choose, and otherwise through its form.
 * @param {Game} game
 * @param {Action} action
 * @param {object} given
 */
export function act(game, action, given = {}) {
  const command = { ...settledBy(action), ...given };
  const schema = schemaOf(action);
  const open = openFields({ schema, value: command }).filter(
    (name) => !(name in given) && !(isFixed(schema.properties?.[name] ?? {}) && name in command),
  );
  if (open.length === 0 && action.group === "play" && !isDeliberate(action.type)) attempt(() => send(game, command));
  else openForm(game, action, given);
}

/** @param {Game} game @param {Action} action @param {unknown} label */
export const actionButton = (game, action, style = "", label = labelOf(action) + odds(action)) =>
  html`<button class=${style} aria-disabled=${game.outbox.sending} data-action=${action.type}
@click=${() => game.outbox.sending || act(game, action)}>${label}</button>`;

/** A button for each action on offer that is wanted. @param {Game | undefined} game @param {(action: Action) => unknown} wanted */
export const actionButtons = (game, wanted, style = "") =>
  game?.view?.actions.filter(wanted).map((action) => actionButton(game, action, style)) ?? [];

import { html, nothing } from "lit-html";
import { button } from "../markup.js";
import { Reading } from "../reading.js";
import { href } from "../routes.js";
import { hasOpened, lastOpened } from "./opened.js";

/** @import { Game, View } from "./game.js" */
/** @import { DisputeView, RulingsPage } from "muster-api" */

/** @param {Game} game @param {DisputeView} dispute */
export const complaint = (game, dispute) =>
  html`<p><b>${game.names.seat(dispute.seat)}</b> disputes
      <a href=${href(game.games, game.id, "replay", { at: dispute.entry })}>entry ${dispute.entry}</a>:
        <q>${dispute.text}</q></p>
    ${secretly(dispute.secretText, "Secret")}`;

/** @param {string | undefined} text @param {string} badge */
const secretly = (text, badge) => (text ? html`<p><span class="badge">${badge}</span> <q>${text}</q></p>` : nothing);

/** The pages of older rulings that the player has asked for. @type {WeakMap<Game, Reading<RulingsPage>[]>} */
const older = new WeakMap();

/** The rulings, newest first, and a button for any older ones. @param {Game} game @param {View} view */
export function rulingRows(game, view) {
  const readings = older.get(game) ?? [];
  const rulings = view.rulings.toReversed();
  let next = view.rulingsBefore;
  for (const reading of readings) {
    const before = next;
    if (before === undefined) break;
    const page = reading.of([before, lastOpened(view)], () => game.read("/rulings", { before }));
    rulings.push(...(page?.rulings.toReversed() ?? []));
    next = page?.rulingsBefore;
  }
  const more = () => older.set(game, [...readings, new Reading()]);
  const rows = rulings.map(
    (ruling) => html`<li>${complaint(game, ruling.dispute)}
<p><span class="badge">${ruling.upheld ? "Upheld" : "Dismissed"}</span> <q>${ruling.text}</q>
</p>${secretly(ruling.secretText, hasOpened(view, ruling.entry) ? "Now open to all" : "Secret for now")}</li>`,
  );
  return next === undefined ? rows : [...rows, html`<li>${button("Older rulings", more)}</li>`];
}

import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { eventsOf } from "../game/log.js";
import { href, rootOf } from "../routes.js";
import { contingentsTold, factsReported, resultTold } from "./reports.js";

/** @import { Game } from "../game/game.js" */
/** @import { Live } from "../systems/registry.js" */
/** @typedef {{winner: string | null, losses: Record<string, number>, annulled?: boolean, reason?: string, entry: number}} Corrected */

/** A correction from before version 3 of the rules is only in the campaign's log. @param {Game} game @param {number} year @returns {Promise<Corrected | undefined>} */
async function readCorrection({ id, token, as }, year) {
  const { rows } = await call(`v1/campaigns/${rootOf(id)}/battles`, token, { query: { as, year } });
  const row = rows.find((one) => one.id === id);
  if (!row?.correctedBy || !row.result) return undefined;
  const query = { as, after: row.correctedBy - 1, limit: 1 };
  const { entries } = await call(`v1/campaigns/${rootOf(id)}/log`, token, { query });
  return { ...row.result, reason: eventsOf(entries, "Amended")[0]?.reason, entry: entries[0].n };
}

/** What the campaign counts in place of a battle's result, if that was corrected. @param {Live} live */
export function correctionTold({ view, names, game }) {
  const { origin, result, head, correction } = view;
  if (!origin || !result) return undefined;
  /** @type {Corrected | undefined} */
  const found =
    correction ??
    (game.guestAt ? undefined : game.reading("correction", head, () => readCorrection(game, origin.year)).value);
  if (!found) return undefined;
  const now = found.annulled
    ? "Annulled: it counts for nothing."
    : `Corrected: ${resultTold(found, names)} ${correction ? [...contingentsTold(correction.contingents, view), factsReported(view)].join(" ") : ""}`;
  const link = href("campaigns", rootOf(game.id), "replay", { at: found.entry });
  return html`${now} ${found.reason ? html`<q>${found.reason}</q>` : nothing}<br>
<small>It was first settled so: ${resultTold(result, names)} ${factsReported({ ...view, correction: undefined })}
${game.guestAt ? nothing : html`<a href=${link}>See the correction</a>`}</small>`;
}

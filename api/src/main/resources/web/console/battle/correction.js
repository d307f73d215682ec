import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { Reading } from "../reading.js";
import { href, rootOf } from "../routes.js";
import { factsReported, resultTold } from "./reports.js";

/** @import { BattleRow } from "muster-api" */
/** @import { Entry, Game } from "../game/game.js" */
/** @import { Query } from "../routes.js" */
/** @import { Field } from "../systems/registry.js" */
/** @typedef {{winner: string | null, losses: Record<string, number>, annulled?: boolean, reason?: string, entry: number}} Corrected */

/** What the campaign counts in place of a battle's result. One from before version 3 of the rules is only in the campaign's log. */
export class Correction {
  /** @type {Reading<Corrected | undefined>} */
  #found = new Reading();

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {number} year */
  async #read(year) {
    const { id, token, as } = this.game;
    const read = (/** @type {string} */ route, /** @type {Query} */ query) =>
      call(`v1/campaigns/${rootOf(id)}/${route}`, token, { query: { as, ...query } });
    /** @type {BattleRow | undefined} */
    const row = (await read("battles", { year })).rows.find((/** @type {BattleRow} */ one) => one.id === id);
    if (!row?.correctedBy || !row.result) return undefined;
    /** @type {Entry} */
    const entry = (await read("log", { after: row.correctedBy - 1, limit: 1 })).entries[0];
    const [reason] = entry.events.flatMap((event) => (event.type === "Amended" ? event.reason : []));
    return { ...row.result, reason, entry: entry.n };
  }

  /** Nothing, unless the result was corrected. @param {Field} field */
  render({ view, names }) {
    const { origin, result, head, correction } = view;
    if (!origin || !result) return undefined;
    /** @type {Corrected | undefined} */
    const found = correction ?? (this.game.guestAt ? undefined : this.#found.of(head, () => this.#read(origin.year)));
    if (!found) return undefined;
    const now = found.annulled
      ? "Annulled: it counts for nothing."
      : `Corrected: ${resultTold(found, names)} ${correction ? factsReported(view) : ""}`;
    const link = href("campaigns", rootOf(this.game.id), "replay", { at: found.entry });
    return html`${now} ${found.reason ? html`<q>${found.reason}</q>` : nothing}<br>
<small>It was first settled so: ${resultTold(result, names)} ${factsReported({ ...view, correction: undefined })}
${this.game.guestAt ? nothing : html`<a href=${link}>See the correction</a>`}</small>`;
  }
}

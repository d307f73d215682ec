import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { Reading } from "../game/game.js";
import { href, rootOf } from "../routes.js";
import { factsReported } from "./reports.js";
import { resultTold } from "./status.js";

/** @import { BattleRow } from "muster-api" */
/** @import { Entry, Game } from "../game/game.js" */
/** @import { Query } from "../routes.js" */
/** @import { Field } from "../systems/index.js" */

/** A correction is its campaign's entry, and the battle's own log stays as it was. */
export class Correction {
  /** @type {Reading<{row: BattleRow, entry: Entry} | undefined>} */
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
    return row?.correctedBy
      ? { row, entry: (await read("log", { after: row.correctedBy - 1, limit: 1 })).entries[0] }
      : undefined;
  }

  /** Nothing, unless the result was corrected. @param {Field} field */
  render({ view, names }) {
    const { origin, result, head } = view;
    const found =
      origin && result && !this.game.guestAt ? this.#found.of(head, () => this.#read(origin.year)) : undefined;
    if (!found?.row.result || !result) return undefined;
    const [reason] = found.entry.events.flatMap((event) => (event.type === "Amended" ? event.reason : []));
    return html`Corrected: ${resultTold(found.row.result, names)} ${reason ? html`<q>${reason}</q>` : nothing}<br>
<small>It was first settled so: ${resultTold(result, names)} ${factsReported(view)}
<a href=${href("campaigns", rootOf(this.game.id), "replay", { at: found.entry.n })}>See the correction</a></small>`;
  }
}

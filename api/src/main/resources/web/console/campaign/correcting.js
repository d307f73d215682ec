import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { factsReported } from "../battle/reports.js";
import { choiceBox } from "../forms/controls.js";
import { fieldsOf, within } from "../forms/fields.js";
import { act } from "../game/acting.js";
import { Reading } from "../game/game.js";
import { withGame } from "../game/visits.js";
import { rootOf } from "../routes.js";
import { say } from "../screen.js";

/** @import { BattleRow, ViewOfBattle } from "muster-api" */
/** @import { Game } from "../game/game.js" */
/** @import { OwnForm } from "../forms/controls.js" */

/** @param {BattleRow} row */
const presentResult = (row) => ({
  battle: row.id,
  winner: row.result?.winner ?? null,
  losses: { ...row.result?.losses },
});

/** The form for a battle of any year, with its two sides and its present result. @param {Game} game @returns {OwnForm} */
export function correcting(game) {
  /** @type {Reading<{rows: BattleRow[]}>} */
  const battles = new Reading();
  /** @type {Reading<ViewOfBattle>} */
  const chosen = new Reading();
  return {
    fields(slot) {
      const rows = battles.of("all", () => game.read("/battles"))?.rows.filter((row) => row.settled && !row.annulled);
      if (!rows) return html`<p role="status" aria-busy="true">Reading the battles…</p>`;
      const row = rows.find((one) => one.id === slot.value.battle);
      if (row && slot.value.winner === undefined) Object.assign(slot.value, presentResult(row));
      const pick = (/** @type {string} */ id) => Object.assign(slot.value, { battle: id, winner: undefined });
      const battle = choiceBox(
        within(slot, "battle", { schema: { title: "Battle" }, set: pick }),
        rows.toReversed().map((one) => ({ value: one.id, title: one.name })),
      );
      if (!row) return battle;
      const sides = [row.attacker, row.defender].map((side) => ({ const: side, title: game.names.seat(side) }));
      const properties = {
        ...slot.schema.properties,
        winner: { oneOf: [...sides, { const: null }] },
        losses: {
          type: "object",
          propertyNames: { oneOf: sides },
          additionalProperties: { type: "integer", minimum: 0 },
        },
      };
      const view = chosen.of(row.id, () => call(`v1/battles/${row.id}`, game.token));
      const facts = view?.id === row.id && factsReported(view);
      return [
        battle,
        facts
          ? html`<p>${facts}</p><p class="hint">A correction leaves these facts, and what the house rules made of them. Amend that afterwards.</p>`
          : nothing,
        fieldsOf({ ...slot, schema: { ...slot.schema, properties } }, ["winner", "losses", "reason"]),
      ];
    },
  };
}

/** Whether this seat corrects results, or with no umpire proposes it. @param {Game} game */
export const mayCorrect = (game) =>
  game.seat === "umpire" || (game.view?.umpire === "none" && game.names.isSeat(game.seat));

/** Opens the correction of a battle, from its own page or its campaign's. @param {Game} from @param {string} battle */
export const correctButton = (from, battle) =>
  mayCorrect(from)
    ? html`<button class="small" @click=${() =>
        withGame(from, "campaigns", rootOf(battle), (campaign) => {
          const [own, proposed] = [campaign.action("correct-result"), campaign.action("propose")];
          if (own) act(campaign, own, { battle });
          else if (proposed) act(campaign, proposed, { command: { type: "correct-result", battle } });
          else say("No result can be corrected now.", true);
        })}>Correct the result</button>`
    : nothing;

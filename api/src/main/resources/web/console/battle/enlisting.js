import { html } from "lit-html";
import { faultLines } from "../forms/controls.js";
import { rootSlot, within } from "../forms/fields.js";
import { RosterBox, rosterImport, waits } from "../forms/roster.js";
import { unitsTold } from "./troops.js";

/** @import { Action, Enlist } from "muster-api" */
/** @import { Draft } from "../drafts.js" */
/** @import { OwnForm } from "../forms/controls.js" */
/** @import { FormDraft } from "../game/form.js" */
/** @import { Game } from "../game/game.js" */

/** The form in which a side gives its roster. @param {Game} game @param {Action} action @param {Draft<FormDraft>} kept @returns {OwnForm<Enlist>} */
export function enlisting(game, action, kept) {
  const box = new RosterBox(game.token, true);
  const use = (/** @type {Enlist["units"]} */ units) => Object.assign(kept.value?.command ?? {}, { units });
  return {
    // This action's example is the present roster.
    start: () => structuredClone(action.example),
    async settled(command) {
      const { roster: pasted, mappings } = kept.value ?? {};
      if (!waits(pasted)) return;
      const { roster, refusal } = await box.read(pasted, mappings);
      if (refusal) throw refusal;
      command.units = roster?.units;
      Object.assign(kept.value ?? {}, { roster: undefined });
    },
    fields(slot) {
      const whole = rootSlot({}, kept.value);
      const present = waits(kept.value?.roster) ? "It replaces the present roster, which has" : "The roster has";
      return html`${rosterImport(box, within(whole, "roster"), within(whole, "mappings"), { "Use these units": use })}
        ${faultLines(slot.form, ["units"])}<p>${present} ${unitsTold(slot.value.units ?? [])}</p>`;
    },
  };
}

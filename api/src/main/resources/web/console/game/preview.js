import { html } from "lit-html";
import { call } from "../api.js";
import { patched } from "../json.js";
import { thrownAway } from "../rerun/edits.js";
import { openSheet } from "../screen.js";
import { counted, sentenceOf, spoken } from "../words.js";
import { changeList } from "./changes.js";
import { sendButton } from "./sending.js";

/** @import { Game } from "./game.js" */
/** @import { Action, CampaignPreview } from "muster-api" */
/** @import { Command } from "./actions.js" */
/** @import { Draft } from "../drafts.js" */

/** @param {Game} game @param {Action} action @param {Command} command @param {Draft<unknown>} from @param {() => void} back */
export async function preview(game, action, command, from, back) {
  const { view: before, version } = await game.look();
  const headers = { "If-Match": version };
  const sent = { body: command, query: { dryRun: true }, headers };
  const outcome = /** @type {CampaignPreview} */ (await call(`${game.path}/commands`, game.token, sent));
  const { voids, battles, corrections } = outcome;
  const lost = battles.filter(({ effect, atTheTable }) => atTheTable && effect !== "reopened");
  const lines = [
    ...outcome.events.filter((event) => event.weight !== 0 || outcome.events.length < 8).map(sentenceOf),
    ...(voids.length > 0
      ? [`It voids ${counted(voids.length, "entry", "entries")}, from ${voids[0]} to ${voids.at(-1)}.`]
      : []),
    ...battles.map((battle) => `${battle.name} is ${spoken(battle.effect).toLowerCase()}.`),
    ...(voids.length > 0 && game.games === "campaigns" ? [thrownAway(lost)] : []),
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

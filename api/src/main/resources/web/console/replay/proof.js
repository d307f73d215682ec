import { html, nothing } from "lit-html";
import { call, request } from "../api.js";
import { download, openSheet, say } from "../screen.js";
import { counted } from "../words.js";

/** @import { Game } from "../game/game.js" */
/** @import { Verdict } from "muster-api" */

/** @param {Game} game */
export async function exportGame(game) {
  say("Writing the archive…");
  const reply = await request(`${game.path}/export`, game.token);
  download(await reply.blob(), `${game.view?.name.replace(/[^\p{L}\p{N}]+/gu, "-")}.jsonl`);
  say(game.seesAll ? "The archive is saved." : "The part that has opened is saved.");
}

/** @param {Game} game */
export async function audit(game) {
  say("Checking…");
  /** @type {Verdict} */
  const verdict = await call(`${game.path}/audit`, game.token);
  const title = {
    sound: "The record is sound",
    broken: "The record is broken",
    undecided: "The record can't be judged in full",
  };
  openSheet(
    title[verdict.verdict],
    () => html`${verdict.fault ? html`<p class="fault">${verdict.fault}</p>` : nothing}
      <p>Checked: ${counted(verdict.entries, "entry", "entries")} in ${counted(verdict.games, "game")}, and
        ${counted(verdict.rollsChecked, "roll")} against revealed seeds.</p>
      <h3>What no program can check</h3><ul>${verdict.unchecked.map((note) => html`<li>${note}</li>`)}</ul>
      <p class="hint">This is the server's word. For your own proof, export the game and run muster verify on the
        file.</p>`,
  );
}

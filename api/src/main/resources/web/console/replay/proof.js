import { html, nothing } from "lit-html";
import { call, request } from "../api.js";
import { download } from "../saving.js";
import { attempt, closeSheet, confirmed, openSheet, say } from "../screen.js";
import { counted, fileName } from "../words.js";

/** @import { Game } from "../game/game.js" */

/** @param {Game} game */
async function save(game) {
  closeSheet();
  say("Writing the archive…");
  const reply = await request(`${game.path}/export`, game.token);
  download(await reply.blob(), `${fileName(game.view?.name ?? "")}.jsonl`);
  say("The archive is saved.");
}

/** Only a full umpire's archive holds what is still secret, and nobody must take another for a backup. @param {Game} game */
export function exportGame(game) {
  const { openedThrough = 0, head = 0, umpire } = game.view ?? {};
  const whole = umpire === "full" ? "The umpire's export holds it all" : "The host's backups hold it all";
  if (game.seesAll || openedThrough >= head) attempt(() => save(game));
  else if (openedThrough === 0) {
    openSheet(
      "There is nothing to export yet",
      () => html`<p>Your archive would hold none of the game, since all of it is still secret. ${whole}.</p>`,
    );
  } else {
    confirmed(
      "Export part of the game",
      `Your archive will hold entries 1 to ${openedThrough} of ${head}, since the rest is still secret. ${whole}.`,
      () => save(game),
    )();
  }
}

/** @param {Game} game */
export async function audit(game) {
  say("Checking…");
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

import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { held, keepToken, recall, remember } from "../keyring.js";
import { addButton } from "../member/adding.js";
import { me } from "../member/session.js";
import { rootOf } from "../routes.js";
import { copy } from "../saving.js";
import { attempt, attemptOnce, closeSheet, openSheet, say } from "../screen.js";
import { inTab } from "../storage.js";
import { linkShown, saveLink } from "./seat-links.js";
import { newToken, tokenState } from "./seats.js";
import { offerCard } from "./todo.js";

/** @import { Game, View } from "./game.js" */

/**
 * Gives the seat a link that only its player has. The old one works until the new one is first used, and that waits
 * until he has kept it somewhere: a browser may forget all that it stores.
 * @param {Game} game
 */
export async function claim(game) {
  const { view } = game;
  if (!view) return;
  const { token, link } = await newToken(game.path, game.seat, game.token);
  const shown = await linkShown(link, game.token);
  const name = `${game.names.seat(game.seat)}, ${held(game.id)?.name}`;
  let kept = false;
  const keeping = (/** @type {() => unknown} */ keep) => () =>
    attempt(async () => {
      await keep();
      kept = true;
    });
  const finish = async () => {
    keepToken(game.games, view, game.seat, token);
    remember(`offer.${rootOf(game.id)}`, undefined, inTab);
    closeSheet();
    await call(game.path, token);
    say("The seat is yours. The old link no longer works.");
  };
  openSheet(
    "Keep your new link",
    () => html`<p>A browser can forget your seat, and this link is then your only way back. Save it, or copy it into a note
that only you can read.</p>
<div class="buttons">
<button @click=${keeping(() => saveLink(link, name))}>Save as a file</button>
<button @click=${keeping(() => copy(link))}>Copy the link</button>
${"share" in navigator ? html`<button @click=${keeping(() => navigator.share({ title: name, url: link }))}>Send it to yourself</button>` : nothing}
</div>
<details><summary>Show the link</summary>${shown}</details>
<div class="line asks"><p>Rather not keep a link?</p>${addButton(game.id, game.holder, "small")}</div>
<div class="send"><button class="primary" ?disabled=${!kept} @click=${() => attemptOnce(finish)}>I have kept it</button></div>`,
  );
}

/** Offers the claim when a link has just been opened, and whenever one was begun and not finished. @param {Game} game @param {View} view */
export function claimOffer(game, view) {
  if (game.seat === "spectator" || !game.main || game.byMember) return nothing;
  const claimed = view.seats.some((seat) => seat.id === game.seat && seat.claimed);
  const unfinished =
    claimed && game.reading("token", "", () => tokenState(game.path, game.seat, game.token)).value === "half-claimed";
  const offered = `offer.${rootOf(game.id)}`;
  if (!unfinished && (claimed || recall(offered, inTab) !== game.seat)) return nothing;
  const text = unfinished
    ? "Your claim wasn't finished, so the old link still works."
    : "The game's maker has seen this link.";
  const take = me.member
    ? addButton(game.id, game.holder, "small primary")
    : html`<button class="small primary" @click=${() => attemptOnce(() => claim(game))}>Claim this seat</button>`;
  const buttons = html`${take}
${unfinished ? nothing : html`<button class="small" @click=${() => remember(offered, undefined, inTab)}>Not now</button>`}`;
  return offerCard("Claim this seat", [[text, buttons]]);
}

import { html, nothing } from "lit-html";
import { drawCurtain, forgetSeat, held, memberSeats, seatName, sit } from "../keyring.js";
import { button, narrowPage } from "../markup.js";
import { me } from "../member/session.js";
import { signInLine } from "../member/signing-in.js";
import { href, rootOf, routeOf } from "../routes.js";
import { closeSheet, openSheet, say, submitted } from "../screen.js";
import { getBackIn, keepLink } from "./seats.js";

/** @import { Game } from "./game.js" */

/** The other seats that this device holds. @param {Game} game */
export const otherSeats = (game) => Object.keys(held(game.id)?.tokens ?? {}).filter((seat) => seat !== game.holder);

/** @param {Game} game @param {string} seat */
export function handOver(game, seat) {
  if (game.outbox.sending) return say("Your last command is still on its way. Hand over once it has gone.", true);
  drawCurtain(game.id, seat);
  closeSheet();
  say("");
  location.replace(href(game.games, game.id));
}

/**
 * All that is shown while the phone changes hands. The last player's view is gone from the page.
 * @param {string} id
 * @param {string} seat
 * @param {string} name
 */
export const curtain = (id, seat, name) =>
  html`<main class="curtain">
    <h1>Pass the phone to ${name}</h1>
    <p>Everything is hidden until they take it.</p>
    <button class="primary large" @click=${() => sit(id, { seat })}>Show the view of ${name}</button>
  </main>`;

/** For a member with several seats in one game. Nothing of any is read until he has picked. @param {string} id */
export const pickSeat = (id) =>
  narrowPage(
    held(id)?.name ?? "",
    html`<h2>Which seat?</h2><p>You have more than one in this game. The ⇄ button at its top changes to another.</p>
      <div class="stack">${memberSeats(id).map((seat) => button(`Open as ${seatName(id, seat)}`, () => sit(id, { seat }), "large"))}</div>`,
  );

/** @param {Game} game @param {string} seat */
function changeTo(game, seat) {
  if (game.outbox.sending) return say("Your last command is still on its way. Change seats once it has gone.", true);
  closeSheet();
  say("");
  sit(game.id, { seat });
  location.replace(href(game.games, game.id));
}

/** @param {Game} game */
export function chooseSeat(game) {
  const add = submitted(async (form) => {
    const route = routeOf(String(form.get("link")).trim());
    if (rootOf(route.id) !== rootOf(game.id)) throw new Error("That isn't a link to a seat in this game.");
    handOver(game, await keepLink(route));
  });
  const handTo = (/** @type {string} */ seat) =>
    button(`Hand over to ${seatName(game.id, seat)}`, () => handOver(game, seat), "large");
  const own = game.byMember ? memberSeats(game.id).filter((seat) => seat !== game.holder) : [];
  const changing = own.map((seat) =>
    button(`Change to ${seatName(game.id, seat)}`, () => changeTo(game, seat), "large primary"),
  );
  const sharing = () => html`<p>A curtain hides your secrets before the next player looks.</p>
      ${otherSeats(game).length > 0 ? html`<div class="stack">${otherSeats(game).map(handTo)}</div>` : nothing}
      <form @submit=${add}>
        <label class="field"><span>Another seat's link</span><input name="link" required autocomplete="off"></label>
        <p class="hint">Or scan that seat's QR code with this device.</p>
        <div class="send"><button>Add the seat and hand over</button></div>
      </form>`;
  if (own.length === 0) return openSheet("Share this device", sharing);
  openSheet(
    "Your seats",
    () => html`<p>You are here as ${seatName(game.id, game.holder)}, and see only what that seat may.</p>
      <div class="stack">${changing}</div><details class="last"><summary>Share this device with another player</summary>${sharing()}</details>`,
  );
}

/** A seat that can't be shown must not shut the device out of its others. @param {Game} game */
export function shutOut(game) {
  const dead = game.refusal?.status === 401 && !game.byMember;
  const name = seatName(game.id, game.holder);
  return html`<main class="narrow"><h1>${dead ? `The link for ${name} ${game.main ? "has been replaced" : "no longer works"}` : "This game can't be shown"}</h1>
<p role="status">${dead ? (game.main ? "The seat was claimed on another device, or a member has taken it, or the umpire reassigned it." : "The key was ended.") : game.refusal?.message}</p>
<div class="buttons">
${otherSeats(game).map((seat) => html`<button class="primary" @click=${() => drawCurtain(game.id, seat)}>Go to the seat of ${seatName(game.id, seat)}</button>`)}
${dead ? html`<button @click=${() => forgetSeat(game.id, game.holder)}>Forget this seat</button>` : nothing}
${game.guestAt && !dead ? html`<a class="button primary" href=${href("battles", game.guestAt)}>Go to your battle</a>` : nothing}
<a class="button" href="#/">Muster's front page</a></div>
${dead && !me.member ? signInLine("Did you become a member on another device?") : nothing}${dead ? getBackIn() : nothing}</main>`;
}

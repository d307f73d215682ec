import { html, nothing } from "lit-html";
import { backOff, call, passing } from "../api.js";
import { held, keepToken, remember, sit } from "../keyring.js";
import { href, rootOf } from "../routes.js";
import { attemptOnce, closeSheet, copy, openSheet, say, show } from "../screen.js";

/** @import { Route } from "../routes.js" */
/** @import { Game } from "./game.js" */

/**
 * Keeps a link's token, once the server has said whose it is: an old link must not displace a claimed seat's.
 * @param {Route} link
 * @returns {Promise<string>}
 */
export async function keepLink({ games, id, query }) {
  const token = query.get("token") ?? "";
  const rootGames = id === rootOf(id) && games === "battles" ? "battles" : "campaigns";
  if (!/^[\w-]+$/.test(token)) throw new Error("That isn't a whole link to a seat.");
  const view = await call(`v1/${rootGames}/${rootOf(id)}`, token);
  keepToken(rootGames, id, view.name, view.seat, token);
  return view.seat;
}

/** Opens a seat's link, and takes its token out of the address. @param {Route} link */
export async function takeSeat(link) {
  for (let failures = 0; ; failures++) {
    try {
      const seat = await keepLink(link);
      sit(link.id, { seat });
      remember(`offer.${rootOf(link.id)}`, seat, sessionStorage);
      break;
    } catch (/** @type {any} */ failure) {
      if (!passing(failure)) {
        const seat = link.query.get("seat") ?? "";
        if (held(link.id)?.tokens[seat]) sit(link.id, { seat });
        else say(failure.message, true);
        break;
      }
      show(
        () => html`<main class="narrow"><h1>Muster</h1><p role="status">${failure.message} Trying again…</p></main>`,
      );
      await backOff(failures);
    }
  }
  link.query.delete("token");
  link.query.delete("seat");
  history.replaceState(null, "", href(link.games, link.id, link.tab, Object.fromEntries(link.query)));
}

/** @param {string[]} rows Each a row of modules, with 1 for black. @param {string} label */
function qrCode(rows, label) {
  const squares = rows.flatMap((row, y) => [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg class="qr" viewBox="-4 -4 ${rows.length + 8} ${rows.length + 8}" role="img" aria-label=${label}>
    <path d=${squares.join("")}></path></svg>`;
}

/**
 * @param {string} title
 * @param {string} link
 * @param {string} token Any token, for drawing the code.
 * @param {string} advice
 */
export async function showLink(title, link, token, advice) {
  // The link matters more than its picture.
  const code = await call("v1/qr-codes", token, { body: { text: link } }).catch(() => undefined);
  const local = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(link);
  openSheet(
    title,
    () => html`<p>${advice}</p>
      ${code ? qrCode(code.rows, "The link as a QR code") : nothing}
      ${
        local
          ? html`<p class="hint">This link works only on this computer. For phones, start Muster with
        --lan.</p>`
          : nothing
      }
      <label class="field"><span>The link</span><input readonly .value=${link}></label>
      <div class="send buttons"><button @click=${closeSheet}>Done</button>
        <button class="primary" @click=${() => copy(link)}>Copy the link</button></div>`,
  );
}

/**
 * @param {string} path A game's.
 * @param {string} seat
 * @param {string} token
 * @returns {Promise<{token: string, link: string}>}
 */
export const newToken = (path, seat, token) =>
  call(`${path}/seats/${encodeURIComponent(seat)}/token`, token, { method: "POST" });

/** @param {Game} game */
export async function claim(game) {
  const { token, link } = await newToken(game.path, game.seat, game.token);
  keepToken(game.games, game.id, game.view?.name ?? "", game.seat, token);
  game.token = token;
  await game.refresh();
  await showLink(
    "The seat is yours",
    link,
    token,
    "The old link no longer works. Keep this one: it opens your seat on any other device.",
  );
}

/** @param {Game} game */
export function offerClaim(game) {
  const later = () => remember(`offer.${rootOf(game.id)}`, undefined, sessionStorage);
  return html`<section class="card offer" aria-label="Claim this seat">
    <p>Whoever made this game has seen your link. Claim the seat of
      <b>${game.names.seat(game.seat)}</b> to shut everyone else out.</p>
    <div class="buttons"><button class="primary"
      @click=${() => attemptOnce(() => claim(game).then(later))}>Claim this seat</button>
      <button @click=${later}>Not now</button></div>
  </section>`;
}

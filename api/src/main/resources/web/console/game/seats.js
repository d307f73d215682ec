import { html, nothing } from "lit-html";
import { backOff, call, passing } from "../api.js";
import { fileButton } from "../forms/controls.js";
import { held, keepToken, remember, sitByLink } from "../keyring.js";
import { href, rootOf } from "../routes.js";
import { attempt, closeSheet, copy, download, openSheet, say, show } from "../screen.js";
import { fileName } from "../words.js";

/** @import { Route } from "../routes.js" */

/**
 * Keeps a link's token, once the server has said whose it is: an old link must not displace a claimed seat's.
 * @param {Route} link
 * @returns {Promise<string>}
 */
export async function keepLink({ query }) {
  const token = query.get("token") ?? "";

  if (!/^[\w-]+$/.test(token)) throw new Error("That isn't a whole link to a seat.");
  const { kind, game, seat, person } = await call("v1/me", token);
  if (!game) throw new Error("That isn't a link to a seat.");
  return keepToken(
    game === rootOf(game) ? `${kind}s` : "campaigns",
    await call(`v1/${kind}s/${game}`, token),
    seat,
    token,
    person,
  );
}

/** Opens a seat's link, and takes its token out of the address. @param {Route} link */
export async function takeSeat(link) {
  for (let failures = 0; ; failures++) {
    try {
      const seat = await keepLink(link);
      sitByLink(link.id, seat);
      remember(`offer.${rootOf(link.id)}`, seat, sessionStorage);
      break;
    } catch (/** @type {any} */ failure) {
      if (!passing(failure)) {
        const seat = link.query.get("seat") ?? "";
        if (held(link.id)?.tokens[seat]) sitByLink(link.id, seat);
        else say(failure.status === 401 ? "That link has been replaced by a newer one." : failure.message, true);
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
 * A page that holds only the link, and opens in any browser.
 * @param {string} link
 * @param {string} name
 */
export function saveLink(link, name) {
  const anchor = Object.assign(document.createElement("a"), { href: link, textContent: `Open your seat: ${name}` });
  const head = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  download(new Blob([head, anchor.outerHTML], { type: "text/html" }), `Muster-${fileName(name)}.html`);
}

/**
 * A link as a QR code and as text.
 * @param {string} link
 * @param {string} token Any token, for drawing the code.
 */
export async function linkShown(link, token) {
  // The link matters more than its picture.
  const code = await call("v1/qr-codes", token, { body: { text: link } }).catch(() => undefined);
  const local = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(link);
  return html`${code ? qrCode(code.rows, "The link as a QR code") : nothing}
${local ? html`<p class="hint">This link works only on this computer. For phones, start Muster with --lan.</p>` : nothing}
<label class="field"><span>The link</span><input readonly .value=${link}></label>`;
}

/**
 * @param {string} title
 * @param {string} link
 * @param {string} token Any token, for drawing the code.
 * @param {string} advice
 */
export async function showLink(title, link, token, advice) {
  const shown = await linkShown(link, token);
  openSheet(
    title,
    () => html`<p>${advice}</p>${shown}
<div class="send buttons"><button @click=${closeSheet}>Done</button>
<button @click=${() => saveLink(link, title)}>Save as a file</button>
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

/**
 * Whether a token works, and whether a claim has made one to follow it.
 * @param {string} path A game's.
 * @param {string} seat
 * @param {string} token
 * @returns {Promise<"live" | "half-claimed" | "dead">}
 */
export const tokenState = (path, seat, token) =>
  call(`${path}/seats/${encodeURIComponent(seat)}/token`, token).then(
    (state) => (state.claimUnfinished ? "half-claimed" : "live"),
    (failure) => (failure.status === 401 ? "dead" : Promise.reject(failure)),
  );

/** For a browser that has forgotten its seats: a pasted link, or the file that a claim saved. */
export function getBackIn() {
  const open = async (/** @type {string} */ text) => {
    const [address] = text.replaceAll("&amp;", "&").match(/#\/(campaigns|battles)\/[^\s"]*token=[\w-]+/) ?? [];
    if (!address) throw new Error("That holds no link to a seat.");
    location.hash = address;
  };
  const pasted = (/** @type {SubmitEvent} */ event) =>
    attempt(() => open(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("link"))));
  return html`<form class="card" @submit=${pasted}><h2>Get back into your seat</h2>
<label class="field"><span>The link that you kept</span><input name="link" required autocomplete="off"></label>
<div class="buttons"><button>Open the link</button>
${fileButton("Open the file that you saved", ".html,.txt", (file) => attempt(async () => open(await file.text())))}</div></form>`;
}

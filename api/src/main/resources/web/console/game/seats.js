import { html } from "lit-html";
import { backOff, call, problemOf } from "../api.js";
import { fileButton } from "../forms/controls.js";
import { held, keepToken, memberSeats, remember, seatOf, sitByLink } from "../keyring.js";
import { gamesOfKind, href, rootOf } from "../routes.js";
import { attempt, say, show, submitted } from "../screen.js";
import { inTab } from "../storage.js";

/** @import { GamePath, Route } from "../routes.js" */

/**
 * Keeps a link's token, once the server has said whose it is: an old link must not displace a claimed seat's.
 * @param {Route} link
 * @returns {Promise<string>}
 */
export async function keepLink({ query }) {
  const token = query.get("token") ?? "";
  if (!/^[\w-]+$/.test(token)) throw new Error("That isn't a whole link to a seat.");
  const { kind, game, seat, person } = await call("v1/me", token);
  if (!game || !seat) throw new Error("That isn't a link to a seat.");
  const games = gamesOfKind(kind);
  return keepToken(
    game === rootOf(game) ? games : "campaigns",
    await call(`v1/${games}/${game}`, token),
    seat,
    token,
    person,
  );
}

/** Opens a seat's link, and takes its token out of the address. A member's link names only the seat. @param {Route} link */
export async function takeSeat(link) {
  const own = memberSeats(link.id).find((holder) => seatOf(holder) === link.query.get("seat"));
  if (own && !link.query.has("token")) sitByLink(link.id, own);
  for (let failures = 0; link.query.has("token"); failures++) {
    try {
      const seat = await keepLink(link);
      sitByLink(link.id, seat);
      remember(`offer.${rootOf(link.id)}`, seat, inTab);
      break;
    } catch (thrown) {
      const failure = problemOf(thrown);
      if (!failure.passing) {
        const seat = own ?? link.query.get("seat") ?? "";
        if (held(link.id)?.tokens[seat]) sitByLink(link.id, seat);
        else say(failure.status === 401 ? "That link has been replaced by a newer one." : failure.message, true);
        break;
      }
      const waiting = html`<main class="narrow"><h1>Muster</h1><p role="status">${failure.message} Trying again…</p></main>`;
      show({ render: () => waiting });
      await backOff(failures);
    }
  }
  link.query.delete("token");
  link.query.delete("seat");
  history.replaceState(null, "", href(link.games, link.id, link.tab, Object.fromEntries(link.query)));
}

/** @param {GamePath} path @param {string} seat */
export const seatPath = (path, seat) => /** @type {const} */ (`${path}/seats/${encodeURIComponent(seat)}`);

/** @param {GamePath} path @param {string} seat @param {string} token */
export const newToken = (path, seat, token) => call(`${seatPath(path, seat)}/token`, token, { method: "POST" });

/**
 * Whether a token works, and whether a claim has made one to follow it.
 * @param {GamePath} path
 * @param {string} seat
 * @param {string} token
 * @returns {Promise<"live" | "half-claimed" | "dead">}
 */
export const tokenState = (path, seat, token) =>
  call(`${seatPath(path, seat)}/token`, token).then(
    (state) => (state.claimUnfinished ? "half-claimed" : "live"),
    (failure) => (failure.status === 401 ? "dead" : Promise.reject(failure)),
  );

/** For a browser that has forgotten its seats: a pasted link, or the file that a claim saved. */
export function getBackIn() {
  const open = async (/** @type {string} */ text) => {
    const [address] =
      text.replaceAll("&amp;", "&").match(/#\/(campaigns\/|battles\/|join|sign-in)[^\s"]*token=[\w-]+/) ?? [];
    if (!address) throw new Error("That holds no link to a seat.");
    location.hash = address;
  };
  const pasted = submitted((form) => open(String(form.get("link"))));
  return html`<form class="card" @submit=${pasted}><h2>Get back into your seat</h2>
<label class="field"><span>The link that you kept</span><input name="link" required autocomplete="off"></label>
<div class="buttons"><button>Open the link</button>
${fileButton("Open the file that you saved", ".html,.txt", (file) => attempt(async () => open(await file.text())))}</div></form>`;
}

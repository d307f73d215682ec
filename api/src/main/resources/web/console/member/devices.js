import { html } from "lit-html";
import { call } from "../api.js";
import { COOKIE } from "../cookie.js";
import { showLink } from "../game/seat-links.js";
import { heldGames, linkSeats } from "../keyring.js";
import { badge, button } from "../markup.js";
import { Reading } from "../reading.js";
import { attemptOnce, confirmed } from "../screen.js";
import { hostKey } from "../start/founded.js";
import { ago, listed, moment } from "../words.js";
import { readMe } from "./session.js";

/** @import { DeviceList } from "muster-api" */

/** @type {Record<string, string>} */
const WAYS = {
  joining: "You joined on it",
  link: "Signed in from another device",
  mail: "Signed in by mail",
  host: "Signed in by the host's link",
};

/** Ends this device's token, and goes to the front page with nothing of the member left. @param {string} path */
export async function leaveBy(path) {
  await call(path, COOKIE, { method: "DELETE" });
  history.replaceState(history.state, "", "#/");
  await readMe();
}

/** @param {boolean} others Whether he has another device. @param {boolean} mailed Whether he has a confirmed address. */
function signOutWarning(others, mailed) {
  const ways = [others && "from another device", mailed && "by mail"].filter(Boolean).join(" or ");
  const back = ways
    ? `You can sign in again ${ways}.`
    : "You have no other device and no confirmed address, so only the server's host could let you back in.";
  const links = Object.keys(heldGames()).some((id) => linkSeats(id).length > 0);
  const kept = [links && "the seats that it holds by their links", hostKey() && "the host key"].filter(
    (one) => typeof one === "string",
  );
  return `Your games and your unsent work are removed from this browser. ${back}${kept.length > 0 ? ` This browser will still have ${listed(kept)}.` : ""}`;
}

/** A member's devices, and the way to add one. */
export class Devices {
  /** @type {Reading<DeviceList>} */
  #list = new Reading();

  get #all() {
    return this.#list.of("", () => call("v1/me/devices", COOKIE))?.devices ?? [];
  }

  expire() {
    this.#list.expire();
  }

  async #addAnother() {
    const { link } = await call("v1/me/sign-ins", COOKIE, { method: "POST" });
    const advice =
      "Scan this with your other device, or open the link there. It works once, for 15 minutes. Whoever uses it plays as you.";
    await showLink("Sign in another device", link, COOKIE, advice, { file: false, onClose: () => this.expire() });
  }

  /** @param {boolean} mailed Whether he has a confirmed address. */
  card(mailed) {
    const row = (
      /** @type {DeviceList["devices"][number]} */ { device, name = "A device", via, created, lastUsed, current },
    ) => {
      const path = `v1/me/devices/${device}`;
      const end = current
        ? confirmed("Sign out", signOutWarning(this.#all.length > 1, mailed), () => leaveBy(path))
        : confirmed(`Sign out ${name}`, "It can then read and send nothing more.", () =>
            call(path, COOKIE, { method: "DELETE" }).finally(() => this.expire()),
          );
      return html`<li class="line"><span>${name} ${badge(current && "this one")}<br>
        <small>${WAYS[via]}, ${moment(created)}.${lastUsed && !current ? ` Last used ${ago(lastUsed)}.` : ""}</small></span>
        <button class="small" aria-label=${current ? "Sign out this device" : `Sign out ${name}`} @click=${end}>Sign out</button></li>`;
    };
    const rows = this.#all.toSorted((one, other) => Number(other.current) - Number(one.current)).map(row);
    return html`<section class="card people" aria-label="Devices" aria-busy=${this.#list.stale}><h2>Devices</h2><ul class="rows">${rows}</ul>
      <div class="buttons">${button("Sign in another device", () => attemptOnce(() => this.#addAnother()), "primary")}</div></section>`;
  }
}

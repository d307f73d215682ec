import { html } from "lit-html";
import { backOff, call, newKey, passing } from "../api.js";
import { COOKIE } from "../cookie.js";
import { showLink } from "../game/seat-links.js";
import { recall, remember } from "../keyring.js";
import { attempt, say } from "../screen.js";
import { inTab } from "../storage.js";
import { deviceName } from "./device-name.js";
import { me, readMe } from "./session.js";

/** @typedef {{path: "v1/members" | "v1/me/devices", token: string, key: string, body: object}} Joining */

/** @param {string} [name] */
export const nameField = (name = "") =>
  html`<label class="field"><span>Your name</span><input name="name" required maxlength="100" autocomplete="nickname" value=${name}></label>`;

/** @param {FormData} form */
export function nameIn(form) {
  const name = String(form.get("name")).trim();
  if (!name) throw new Error("Type your name first.");
  return name;
}

export function requireCookies() {
  if (!navigator.cookieEnabled)
    throw new Error("This browser blocks cookies, and a member's device needs one. Allow them for this site first.");
}

/**
 * Learns of the member whom the server has just signed in. If the browser has dropped his cookie, he gets a link for another.
 * @param {string} token The device's, which is never stored.
 */
export async function welcome(token) {
  const before = me.readings;
  for (let failures = 0; ; failures++) {
    await readMe();
    if (me.readings > before) break;
    await backOff(failures);
  }
  if (me.member) return;
  const { link } = await call("v1/me/sign-ins", token, { method: "POST" });
  await showLink(
    "Sign in elsewhere",
    link,
    token,
    "Open this link in another browser within 15 minutes, or you will lose your seat.",
  );
  throw new Error("This browser didn't keep the cookie that signs you in.");
}

/** The old link dies at once, so this goes on trying under one key, through a reload too, until it has an answer. @param {Joining} joining */
export async function enrol(joining) {
  const sent = { body: joining.body, headers: { "Idempotency-Key": joining.key } };
  remember("joining", joining, inTab);
  for (let failures = 0; ; failures++) {
    try {
      const made = await call(joining.path, joining.token, { ...sent, signal: AbortSignal.timeout(20_000) });
      remember("joining", undefined, inTab);
      return made;
    } catch (failure) {
      if (!passing(failure)) {
        remember("joining", undefined, inTab);
        throw failure;
      }
      say("No connection. Trying again…");
      await backOff(failures);
    }
  }
}

export async function resumeJoining() {
  /** @type {Joining | undefined} */
  const joining = recall("joining", inTab);
  if (joining) await attempt(async () => welcome((await enrol(joining)).token));
}

/**
 * Gives a seat to whoever is signed in, or else to a new member with the name in the form.
 * @param {string} token A seat's, a key or an invitation.
 * @param {FormData} form
 * @param {string} [seat] The one that he picks from an invitation.
 * @param {() => void} [taken] Called once the server has agreed, and before his games are read again.
 */
export async function takeAsMember(token, form, seat, taken) {
  if (me.member) {
    // Even a reply that is lost may have given him the seat.
    await call("v1/me/seats", COOKIE, { body: { token, seat } }).then(taken).finally(readMe);
    return;
  }
  requireCookies();
  const device = await enrol({
    path: "v1/members",
    token,
    key: newKey(),
    body: { name: nameIn(form), seat, device: deviceName(navigator.userAgent) },
  });
  taken?.();
  await welcome(device.token);
}

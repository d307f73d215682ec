import { html, nothing } from "lit-html";
import { call, reference } from "../api.js";
import { recall, remember } from "../keyring.js";
import { Reading } from "../reading.js";
import { attemptOnce, openSheet, submitted } from "../screen.js";

/** A sign-in link opens in a tab of its own, which goes on to the page that wanted it within this long. */
const RETURN_WITHIN = 3_600_000;

/** @type {Reading<boolean>} */
const mail = new Reading();

/** Whether the host has given a mail server. It is undefined until that is known. */
export const mailOffered = () => mail.of("", async () => (await reference("v1")).emailOffered);

/** Where to go after signing in. It is told once. */
export function takeReturn() {
  /** @type {{address: string, at: number} | undefined} */
  const wanted = recall("return");
  remember("return", undefined);
  return wanted && Date.now() - wanted.at < RETURN_WITHIN ? wanted.address : "#/";
}

/** Tells a member how to sign this device in, and may have him come back to the present page afterwards. */
export function offerSignIn(returning = true) {
  if (returning) remember("return", { address: location.hash || "#/", at: Date.now() });
  let sentTo = "";
  const send = submitted(async (form) => {
    const address = String(form.get("address")).trim();
    await call("v1/sign-ins", undefined, { body: { address } });
    sentTo = address;
  }, attemptOnce);
  const paste = submitted(async (form) => {
    const [address] = String(form.get("link")).match(/#\/sign-in\?token=[\w-]+/) ?? [];
    if (!address) throw new Error("That isn't a sign-in link.");
    location.hash = address;
  });
  const byMail = () => html`<form novalidate @submit=${send}><h3>By e-mail</h3>
    <label class="field"><span>Your e-mail address</span>
      <input name="address" inputmode="email" autocapitalize="none" spellcheck="false" autocomplete="email"></label>
    <button class="primary">Mail me a link</button>
    <p role="status">${sentTo && `If ${sentTo} is a member's confirmed address, a link is on its way. Open it in this browser within 15 minutes. If none comes, look among your spam, or ask again in an hour.`}</p></form>`;
  openSheet(
    "Sign in",
    () => html`${mailOffered() ? byMail() : nothing}
      <h3>From your other device</h3>
      <p>There, tap your name on Muster's front page, and then <b>Sign in another device</b>. Scan its code with this one, or paste its link here.</p>
      <form class="item" @submit=${paste}><label class="field"><span>A sign-in link</span><input name="link" required autocomplete="off"></label>
        <button class="beside-field">Open</button></form>
      <p class="hint last">If you have lost every device, the server's host can make you a link.</p>`,
  );
}

/** @param {string} question */
export const signInLine = (question) =>
  html`<div class="line asks"><p>${question}</p><button type="button" @click=${() => offerSignIn()}>Sign in</button></div>`;

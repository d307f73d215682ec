import { html, nothing } from "lit-html";
import { call, newKey } from "../api.js";
import { recall, remember } from "../keyring.js";
import { button, narrowPage } from "../markup.js";
import { Reading } from "../reading.js";
import { currentRoute } from "../routes.js";
import { attemptOnce, say } from "../screen.js";
import { pageTitle } from "../start/host.js";
import { inTab } from "../storage.js";
import { deviceName } from "./device-name.js";
import { enrol, requireCookies, welcome } from "./joining.js";
import { me } from "./session.js";
import { offerSignIn, takeReturn } from "./signing-in.js";

/** @import { Page } from "../routes.js" */
/** @import { SignInOffer } from "muster-api" */

/** Says whose a sign-in link is. Nothing changes until its button is pressed, since a mail's scanner opens links too. @returns {Page} */
export function signInPage() {
  const given = currentRoute().query.get("token");
  if (given !== null) {
    remember("sign-in", given, inTab);
    history.replaceState(history.state, "", "#/sign-in");
  }
  /** @type {string} */
  const token = recall("sign-in", inTab) ?? "";
  const whole = /^[\w-]+$/.test(token);
  /** @type {Reading<SignInOffer>} */
  const offer = new Reading();
  let done = false;

  const signIn = async () => {
    requireCookies();
    const body = { name: deviceName(navigator.userAgent) };
    const made = await enrol({ path: "v1/me/devices", token, key: newKey(), body }).finally(() => offer.expire());
    remember("sign-in", undefined, inTab);
    done = true;
    // Taking another member's place reloads the page, at whatever address it then has.
    history.replaceState(history.state, "", takeReturn());
    await welcome(made.token).finally(() => dispatchEvent(new Event("readdress")));
    say(`You are signed in as ${made.member.name}.`);
  };

  /** @param {string} name */
  const asking = (name) => html`<section class="card"><h2>This link signs you in as ${name}</h2>
    <p>This browser will then open all the games of ${name}, until you sign it out. If that isn't you, close this page.</p>
    ${me.member ? html`<p class="fault">It is signed in as ${me.member.name} already.${me.member.name === name ? "" : " That will end, and any unsent work will be removed."}</p>` : nothing}
    <div class="buttons">${button(`Sign in as ${name}`, () => attemptOnce(signIn), "primary large")}</div></section>`;

  const dead = () => html`<section class="card"><h2>This sign-in link no longer works</h2>
    <p>A link works only once, and only for a short time.${me.member ? ` This device is signed in as ${me.member.name}.` : ""}</p>
    <div class="buttons">${me.member ? html`<a class="button primary" href="#/">Your games</a>` : button("Get another", () => offerSignIn(false), "primary")}</div></section>`;

  const body = () => {
    const whose = whole && !done ? offer.of("", () => call("v1/sign-in", token)) : undefined;
    if (!whole || offer.refusal) return dead();
    return whose ? asking(whose.name) : html`<p role="status">${done ? "Signing in…" : "Checking the link…"}</p>`;
  };
  pageTitle("Sign in");
  return { render: () => narrowPage("Sign in", body()), close: () => remember("sign-in", undefined, inTab) };
}

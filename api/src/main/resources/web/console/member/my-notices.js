import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { COOKIE } from "../cookie.js";
import { Notices } from "../game/notices.js";
import { offerCard } from "../game/todo.js";
import { button, hint } from "../markup.js";
import { attemptOnce, openSheet, say, submitted } from "../screen.js";
import { me } from "./session.js";

/** @param {AbortSignal} closed */
export const myNotices = (closed) =>
  new Notices({ path: "v1/me", token: COOKIE, closed, wanted: () => me.member !== undefined });

/** A confirmed address is a member's way back in when he has lost his device. @param {Notices} notices */
export const hasAddress = ({ status }) =>
  status?.emailOffered === true && status.email !== undefined && status.email.state !== "unconfirmed";

/** @param {Notices} notices */
export function addressNudge(notices) {
  const { status } = notices;
  if (!status?.emailOffered || hasAddress(notices)) return nothing;
  const text = status.email
    ? "Confirm your address by the link in our mail. It is your way back in if you lose this device."
    : "Give an e-mail address. It is your way back in if you lose this device.";
  return offerCard("Your way back in", [
    [text, button(status.email ? "Change it" : "Give one", () => notices.edit("email"), "small")],
  ]);
}

/** @param {Notices} notices */
function editDiscord(notices) {
  const set = notices.status?.discord;
  const save = submitted(async (form) => {
    await notices.change(call("v1/me/discord", COOKIE, { method: "PUT", body: { id: String(form.get("id")).trim() } }));
    say("Saved.");
  }, attemptOnce);
  const remove = () => attemptOnce(() => notices.change(call("v1/me/discord", COOKIE, { method: "DELETE" })));
  openSheet(
    "Your Discord id",
    () => html`<form novalidate @submit=${save}><p>Where an umpire sends a game's news to Discord, you are mentioned when you are awaited.</p>
      <label class="field"><span>User id</span><input name="id" inputmode="numeric" autocomplete="off" value=${set ?? ""}></label>
      ${hint("It is a long number, and not your name. In Discord, turn on Developer Mode under Settings › Advanced. Then open your own profile, and choose Copy User ID.")}
      <div class="send buttons">${set ? html`<button type="button" @click=${remove}>Remove</button>` : nothing}<button class="primary">Save</button></div></form>`,
  );
}

/** @param {Notices} notices */
export function myNoticesCard(notices) {
  const set = notices.status?.discord;
  const verb = set ? "Change" : "Set";
  return notices.card(
    "They are the same for all your games.",
    html`<li class="line"><span>Discord id <small>${set ?? "not given"}</small></span>
      <span class="buttons"><button class="small" aria-label="${verb} your Discord id" @click=${() => editDiscord(notices)}>${verb}</button></span></li>`,
  );
}

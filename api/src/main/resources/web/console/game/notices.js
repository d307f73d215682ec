import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { button } from "../markup.js";
import { Reading } from "../reading.js";
import { attemptOnce, closeSheet, openSheet, say, submitted } from "../screen.js";
import { moment } from "../words.js";
import { offerCard } from "./todo.js";

/** @import { GamePath } from "../routes.js" */
/** @import { NoticeStatus, Subscription } from "muster-api" */
/** @typedef {"email" | "webhook"} Channel */
/** Nothing is read until it is `wanted`. @typedef {{path: "v1/me" | `${GamePath}/seats/${string}`, token: string, closed: AbortSignal, wanted: () => boolean}} Owner */

/** A delivery makes no entry, so no stream tells of it. This is how often to ask, where their card is shown and elsewhere. */
const ASK_EVERY = { shown: 4000, elsewhere: 300_000 };

const TITLES = { email: "E-mail", webhook: "Webhook" };

/** A webhook's URL is a password of sorts, and others may see this screen. @param {Channel} channel @param {string} address */
export const shownAddress = (channel, address) => (channel === "email" ? address : address.split("/")[2]);

/** @param {Subscription} subscription */
export function condition({ state, failure, lastDelivered, waiting }) {
  if (failure) {
    const next = failure.nextAttempt ? `The next try is at ${moment(failure.nextAttempt)}.` : "";
    return html`<p class="fault">Failing since ${moment(failure.since)}. ${failure.reason}
      ${state === "rejected" ? "Nothing more is sent until you set it again." : next}</p>`;
  }
  if (state === "unconfirmed")
    return html`<p class="hint">Not confirmed yet. Open the link in the mail that this address was sent.</p>`;
  if (state === "stopped") return html`<p class="hint">Stopped by the link in a mail.</p>`;
  return html`<p class="hint">On. ${lastDelivered ? `The last went at ${moment(lastDelivered)}.` : "Nothing has been sent yet."}
    ${waiting > 0 ? `${waiting} still to go.` : nothing}</p>`;
}

/** A program needs the secret, and Discord doesn't. @param {{format: string, secret: string}} webhook */
export function webhookSaved({ format, secret }) {
  if (format !== "json") return say("Saved.");
  openSheet(
    "Keep its secret",
    () => html`<p>It signs each notice, and is shown only now.</p>
      <label class="field"><span>Signing secret</span><input readonly .value=${secret}></label>`,
  );
}

/** Where a guest's seat or a member is told of games, and whether that works. */
export class Notices {
  /** @type {Reading<NoticeStatus>} */
  #status = new Reading(() => this.update());
  #askedAt = Date.now();
  #interval = ASK_EVERY.elsewhere;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Owner} owner */
  constructor(owner) {
    this.owner = owner;
    this.path = owner.path;
    this.token = owner.token;
    // An address is confirmed in another tab, or in a mail app.
    const back = () => {
      if (document.hidden || this.status?.email?.state !== "unconfirmed") return;
      this.#askAgain();
      this.update();
    };
    document.addEventListener("visibilitychange", back, { signal: owner.closed });
  }

  get status() {
    return this.#status.value;
  }

  #askAgain() {
    this.#askedAt = Date.now();
    this.#status.expire();
  }

  /** Reads the status if it is due, and goes on doing so while there is an address. @param {keyof ASK_EVERY} [where] */
  update(where) {
    if (where) this.#interval = ASK_EVERY[where];
    clearTimeout(this.#timer);
    if (this.owner.closed.aborted || !this.owner.wanted()) return;
    if (this.#status.value?.email || this.#status.value?.webhook) {
      if (Date.now() - this.#askedAt >= this.#interval) this.#askAgain();
      this.#timer = setTimeout(() => this.update(), this.#askedAt + this.#interval - Date.now());
    }
    this.#status.of("", () => call(`${this.path}/notices`, this.token));
  }

  /** For the top of the other tabs. */
  warning() {
    const failing = /** @type {Channel[]} */ (["email", "webhook"]).filter(
      (channel) => this.#status.value?.[channel]?.failure,
    );
    return offerCard(
      "Failing notices",
      failing.map((channel) => [
        `Your notices by ${TITLES[channel].toLowerCase()} are failing.`,
        html`<button class="small" @click=${() => this.edit(channel)}>See why</button>`,
      ]),
    );
  }

  /** @param {string} advice @param {unknown} [more] A further row. */
  card(advice, more) {
    const status = this.#status.value;
    if (!status) return nothing;
    const row = (/** @type {Channel} */ channel) => {
      const set = status[channel];
      const title = TITLES[channel];
      if (channel === "email" && !status.emailOffered && !set) {
        return html`<li>${title} <small>isn't set up on this server. Ask its host.</small></li>`;
      }
      const verb = set ? "Change" : "Set";
      return html`<li><div class="line"><span>${title} <small>${set ? shownAddress(channel, set.address) : "off"}</small></span>
        <span class="buttons"><button class="small" aria-label="${verb} your ${title.toLowerCase()}" @click=${() => this.edit(channel)}>${verb}</button></span></div>
        ${set ? condition(set) : nothing}</li>`;
    };
    return html`<section class="card"><h2>Notices</h2>
      <p class="hint">Be told when you are awaited, and of proposals, letters, a bot in your place and the game's end.
        ${advice}</p>
      <ul class="rows">${row("email")}${row("webhook")}${more}</ul>
      ${status.email || status.webhook ? html`<div class="buttons">${button("Send a test notice", () => attemptOnce(() => this.#test()))}</div>` : nothing}</section>`;
  }

  async #test() {
    await this.change(call(`${this.path}/notices/test`, this.token, { method: "POST" }));
    say("A test notice is on its way.");
  }

  /** @template T @param {Promise<T>} request */
  async change(request) {
    const reply = await request;
    this.#askAgain();
    this.update();
    closeSheet();
    return reply;
  }

  /** @param {Channel} channel */
  edit(channel) {
    const set = this.#status.value?.[channel];
    const save = submitted(
      (form) => (channel === "email" ? this.#saveEmail(form) : this.#saveWebhook(form)),
      attemptOnce,
    );
    const remove = async () => {
      await this.change(call(`${this.path}/${channel}`, this.token, { method: "DELETE" }));
      say("It is removed.");
    };
    openSheet(
      `Notices by ${TITLES[channel].toLowerCase()}`,
      () => html`<form novalidate @submit=${save}>${set ? condition(set) : nothing}
        ${channel === "email" ? emailFields(set) : webhookFields(set)}
        <div class="send buttons">${set ? html`<button type="button" @click=${() => attemptOnce(remove)}>Remove</button>` : nothing}
          <button class="primary">${set?.failure ? "Save and try again" : "Save"}</button></div></form>`,
    );
  }

  /** @param {FormData} form */
  async #saveEmail(form) {
    const body = { address: form.get("address") };
    const { state } = await this.change(call(`${this.path}/email`, this.token, { method: "PUT", body }));
    say(state === "active" ? "Saved." : "Now open the mail, and confirm.");
  }

  /** @param {FormData} form */
  async #saveWebhook(form) {
    const body = {
      url: form.get("url"),
      format: form.get("format"),
      letters: form.has("letters"),
      secrets: form.has("secrets"),
    };
    webhookSaved(await this.change(call(`${this.path}/webhook`, this.token, { method: "PUT", body })));
  }
}

/** Not `type="email"`, where a browser may rewrite the domain: straße as strasse. @param {Subscription | undefined} set */
const emailFields = (set) =>
  html`<label class="field"><span>Address</span>
      <input name="address" inputmode="email" autocapitalize="none" spellcheck="false" autocomplete="email" value=${set?.address ?? ""}></label>
    <p class="hint">It gets one mail that asks you to confirm, and nothing more until you do.
      ${set?.state === "unconfirmed" ? "If that hasn't come after an hour, save again for another." : "Other players never see it."}</p>`;

/** A club often shares a Discord channel, so a new webhook tells of letters and secrets only if its player says so. @param {Subscription | undefined} set */
const webhookFields = (set) =>
  html`<label class="field"><span>URL</span>
      <input name="url" type="url" autocomplete="off" value=${set?.address ?? ""}></label>
    <p class="hint">Discord has one for each channel, under Integrations in its settings.</p>
    <label class="field"><span>It leads to</span><select name="format">
      <option value="discord">A Discord channel</option>
      <option value="json" ?selected=${set?.format === "json"}>A program that reads JSON</option></select></label>
    <div class="field"><label class="tick"><input name="letters" type="checkbox" ?checked=${set?.letters}> Say when a letter has come</label></div>
    <p class="hint">If other players read the channel, they could then work out who writes to you.</p>
    <div class="field"><label class="tick"><input name="secrets" type="checkbox" ?checked=${set?.secrets}> Say when a hidden battle, a secret question or an offer awaits you</label></div>
    <p class="hint">Under fog of war, other readers of the channel would learn that you are fighting.</p>`;

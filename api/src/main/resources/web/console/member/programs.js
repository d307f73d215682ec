import { html } from "lit-html";
import { call } from "../api.js";
import { COOKIE } from "../cookie.js";
import { button, hint } from "../markup.js";
import { Reading } from "../reading.js";
import { copy } from "../saving.js";
import { attemptOnce, closeSheet, confirmed, openSheet, submitted } from "../screen.js";
import { ago, moment } from "../words.js";

/** @import { ProgramTokenList } from "muster-api" */

/** Each scope has all that those before it have. @type {Record<string, string>} */
const SCOPES = {
  todo: "See which games await you, and by when",
  read: "Read all that you can, secrets too",
  play: "Read, and play for you",
};

const DAY = 86_400_000;

/** @param {string} token */
const showToken = (token) =>
  openSheet(
    "The program's token",
    () => html`<p>It is shown only now.</p><label class="field"><span>Token</span><input readonly .value=${token}></label>
      <div class="send buttons">${button("Done", closeSheet)}${button("Copy the token", () => copy(token), "primary")}</div>`,
  );

/** @param {() => void} made */
function addToken(made) {
  const issue = submitted(async (form) => {
    const days = Number(form.get("days"));
    const name = String(form.get("name")).trim();
    if (!name) throw new Error("Say which program it is for.");
    const body = { name, scopes: [form.get("scope")], expires: days ? new Date(Date.now() + days * DAY) : undefined };
    showToken((await call("v1/me/tokens", COOKIE, { body }).finally(made)).token);
  }, attemptOnce);
  const choice = (/** @type {[string, string]} */ [scope, words]) =>
    html`<label class="tick"><input type="radio" name="scope" value=${scope} ?checked=${scope === "todo"}><span>${words}</span></label>`;
  openSheet(
    "A token for a program",
    () => html`<form novalidate @submit=${issue}>
      <label class="field"><span>Which program</span><input name="name" maxlength="100" autocomplete="off" placeholder="The club's bot"></label>
      <fieldset class="field choices"><legend>It may</legend>${Object.entries(SCOPES).map(choice)}</fieldset>
      <label class="field"><span>It lasts</span><select name="days"><option value="">Until you end it</option>
        <option value="1">A day</option><option value="30">30 days</option><option value="365">A year</option></select></label>
      <div class="send"><button class="primary">Make the token</button></div></form>`,
  );
}

/** Gives what draws the card of a member's tokens for programs. */
export function programsCard() {
  /** @type {Reading<ProgramTokenList>} */
  const list = new Reading();
  const changed = () => list.expire();
  const row = (/** @type {ProgramTokenList["tokens"][number]} */ { id, name, scopes, expires, lastUsed }) => {
    const end = confirmed(`End the token for ${name}`, "It stops working at once.", () =>
      call(`v1/me/tokens/${id}`, COOKIE, { method: "DELETE" }).finally(changed),
    );
    const widest = Object.keys(SCOPES).findLast((scope) => scopes.some((given) => given === scope)) ?? "todo";
    return html`<li class="line"><span>${name}<br><small>${SCOPES[widest]}. ${lastUsed ? `Last used ${ago(lastUsed)}.` : "Never used."}
      ${expires ? `Ends ${moment(expires)}.` : ""}</small></span>
      <button class="small" aria-label="End the token for ${name}" @click=${end}>End</button></li>`;
  };
  return () => html`<section class="card people"><h2>Programs</h2>${hint("A token lets a program, such as a club's bot, into all your games.")}
    <ul class="rows">${list.of("", () => call("v1/me/tokens", COOKIE))?.tokens.map(row)}</ul>
    <div class="buttons">${button("Add a token", () => addToken(changed))}</div></section>`;
}

import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { condition, shownAddress, webhookSaved } from "../game/notices.js";
import { button, hint } from "../markup.js";
import { attemptOnce, closeSheet, openSheet, redraw, say, submitted } from "../screen.js";
import { publishingRow } from "./row.js";

/** @import { Game } from "../game/game.js" */
/** @import { Subscription } from "muster-api" */

/** A delivery makes no entry, so no stream tells of it. The card asks this often while it is drawn. */
const ASK_EVERY = 4000;

let asking = false;

/** @param {Subscription | undefined} set */
const fields = (set) => html`<label class="field"><span>The feed goes to</span><select name="format">
    <option value="discord">A Discord channel</option>
    <option value="json" ?selected=${set?.format === "json"}>A program that reads JSON</option></select></label>
  <label class="field"><span>Its webhook's URL</span><input name="url" type="url" autocomplete="off" value=${set?.address ?? ""}></label>
  ${hint("In Discord, open the channel's settings, then Integrations, and copy a webhook's URL. Everyone who reads that channel will see what happens from now on.")}`;

/** Where the game's feed is posted, and whether that works. @param {Game} game @param {string} token Of one who may set it. */
export function webhookRow(game, token) {
  const path = /** @type {const} */ (`${game.path}/feed/webhook`);
  const status = game.reading("feed webhook", "", () => call(path, token));
  if (!status.value) return nothing;
  const set = status.value.webhook;
  if (set && !asking) {
    asking = true;
    setTimeout(() => {
      asking = false;
      status.expire();
      redraw();
    }, ASK_EVERY);
  }

  const changed = () => {
    status.expire();
    closeSheet();
  };
  const save = submitted(async (form) => {
    const body = { url: form.get("url"), format: form.get("format") };
    const saved = await call(path, token, { method: "PUT", body });
    changed();
    webhookSaved(saved);
  }, attemptOnce);
  const stop = async () => {
    await call(path, token, { method: "DELETE" });
    changed();
    say("The feed is no longer sent.");
  };
  const edit = () =>
    openSheet(
      "Send the feed",
      () => html`<form novalidate @submit=${save}>${set ? condition(set) : nothing}${fields(set)}
        <div class="send buttons">${set ? html`<button type="button" @click=${() => attemptOnce(stop)}>Stop sending</button>` : nothing}
          <button class="primary">${set?.failure ? "Save and try again" : "Save"}</button></div></form>`,
    );

  return set
    ? publishingRow(
        "The feed",
        `to ${shownAddress("webhook", set.address)}`,
        button("Change where it goes", edit, "small"),
        condition(set),
      )
    : publishingRow(
        "The feed",
        "not sent",
        button("Send the feed", edit, "small"),
        hint("Results, reports and who is awaited, posted to a Discord channel or a webhook."),
      );
}

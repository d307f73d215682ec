import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { showLink } from "../game/seat-links.js";
import { button, hint } from "../markup.js";
import { attemptOnce, confirmed } from "../screen.js";
import { publishingRow } from "./row.js";
import { spectatorsKeys } from "./spectators-keys.js";
import { asListed, listedReading } from "./watching.js";

/** @import { Game } from "../game/game.js" */

const TITLE = html`<a href="#/club">The club's page</a>`;
const LISTED = "Anyone who can reach this server can watch this campaign.";

/** @param {Game} game @param {string} link */
function linkButton(game, link) {
  const advice = "It opens the campaign for anyone, for as long as that is listed.";
  const show = () => showLink("The campaign in the club", link, game.token, advice, { file: false });
  return button("Get its link", () => attemptOnce(show), "small");
}

/** A player should know who can watch him, and with no umpire no entry tells him. @param {Game} game */
function playersRow(game) {
  const campaign = asListed(game);
  return campaign ? publishingRow(TITLE, "listed", linkButton(game, campaign.link), hint(LISTED)) : nothing;
}

/** Whether the club's page shows this campaign. @param {Game} game @param {string | undefined} token Of one who may list it. */
export function listingRow(game, token) {
  if (game.games !== "campaigns") return nothing;
  if (!token) return playersRow(game);
  const path = /** @type {const} */ (`v1/campaigns/${game.id}/listing`);
  const keys = spectatorsKeys(game);
  const listing = game.reading("listing", [game.view?.head, keys?.value], () => call(path, token));
  if (!listing.value) return listing.refusal ? playersRow(game) : nothing;

  const change = (/** @type {"PUT" | "DELETE"} */ method) => async () => {
    await call(path, token, { method });
    listing.expire();
    listedReading(game).expire();
    keys?.expire();
  };
  const { link, keyEnded } = listing.value;
  if (link) {
    const unlist = confirmed(
      "Unlist the campaign",
      "Whoever watches it from the club's page is shut out at once, and it no longer counts in the members' records.",
      change("DELETE"),
    );
    const buttons = [linkButton(game, link), button("Unlist", unlist, "small")];
    return publishingRow(TITLE, "listed", buttons, hint(LISTED));
  }
  const list = confirmed(
    "List in the club",
    "Anyone who can reach this server will see this campaign, with no link or password. They see what a spectator does: the map, the gazette, the log, battle reports with their photographs, and the players' names and records. They learn each year's secrets when it ends, but never read letters.",
    change("PUT"),
  );
  const why = keyEnded
    ? "It left the page when its key was ended, or the spectator's seat was reassigned."
    : "Only people with a link can see this campaign.";
  return publishingRow(TITLE, "not listed", button("List in the club", list, "small"), hint(why));
}

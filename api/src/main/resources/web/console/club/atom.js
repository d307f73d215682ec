import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { tokenState } from "../game/seats.js";
import { recall, remember } from "../keyring.js";
import { button, hint } from "../markup.js";
import { copy } from "../saving.js";
import { attemptOnce, closeSheet, confirmed, openSheet } from "../screen.js";
import { publishingRow } from "./row.js";
import { keysPath, spectatorsKeys } from "./spectators-keys.js";
import { asListed } from "./watching.js";

/** @import { Game } from "../game/game.js" */
/** @import { IssuedKey } from "muster-api" */

/** The server tells a key only once, so the device keeps the one that it made. @param {Game} game */
const stored = (game) => `atom.${game.id}`;

/** @param {Game} game @returns {Promise<IssuedKey | undefined>} */
async function workingKey(game) {
  /** @type {IssuedKey | undefined} */
  const key = recall(stored(game));
  return key && (await tokenState(game.path, "spectator", key.token)) !== "dead" ? key : undefined;
}

/** @param {Game} game @param {IssuedKey | undefined} key */
function keep(game, key) {
  remember(stored(game), key);
  spectatorsKeys(game)?.expire();
}

/**
 * @param {Game} game
 * @param {{link: string, token: string}} key Its link starts with the server's public address, which this page's may not.
 * @param {unknown} more A further button.
 */
function showAtomLink(game, key, more) {
  const link = `${key.link.split("#")[0]}${game.path}/feed.atom?token=${key.token}`;
  openSheet(
    "The Atom link",
    () => html`<p>Give it to a feed reader, or to the club's website. Whoever has it can also watch the game as a spectator, and can change nothing.</p>
      <label class="field"><span>The link</span><input readonly .value=${link}></label>
      <div class="send buttons">${button("Done", closeSheet)}${more}
        ${button("Copy the link", () => copy(link), "primary")}</div>`,
  );
}

/** @param {Game} game */
async function showOwnLink(game) {
  const body = { name: "the Atom feed", readOnly: true };
  const key = (await workingKey(game)) ?? (await call(keysPath(game), game.token, { body }));
  keep(game, key);
  const end = confirmed("End the Atom link", "Every feed reader that has it stops getting this game.", async () => {
    await call(`${keysPath(game)}/${key.key}`, game.token, { method: "DELETE" });
    keep(game, undefined);
  });
  showAtomLink(game, key, button("End it", end));
}

/** Whoever may make a spectator's key gets one of his own, and anyone else the club's. @param {Game} game */
function linkGiver(game) {
  if (game.main && ["umpire", "spectator"].includes(game.seat)) return () => attemptOnce(() => showOwnLink(game));
  const campaign = asListed(game);
  return campaign && (() => showAtomLink(game, campaign, nothing));
}

/** @param {Game} game */
export function atomRow(game) {
  const show = linkGiver(game);
  const about = hint("The game's public news, for a feed reader.");
  return show ? publishingRow("Atom", "", button("Get an Atom link", show, "small"), about) : nothing;
}

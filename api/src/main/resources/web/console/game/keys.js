import { html, nothing } from "lit-html";
import { call, problemOf } from "../api.js";

import { fieldsOf, rootSlot } from "../forms/fields.js";
import { unfilled } from "../forms/schema.js";
import { recall, remember } from "../keyring.js";
import { button } from "../markup.js";
import { rootOf } from "../routes.js";
import { attemptOnce, confirmed, openSheet } from "../screen.js";
import { showLink } from "./seat-links.js";
import { newToken, seatPath, tokenState } from "./seats.js";
import { offerCard } from "./todo.js";

/** @import { Game, View } from "./game.js" */
/** @import { Form } from "../forms/controls.js" */
/** @import { IssuedKey, SeatKey } from "muster-api" */
/** @import { GamePath } from "../routes.js" */

/** @param {GamePath} path */
const rootAt = (path) => rootOf(path.split("/")[2]);

/** The server lists no key to the spectator, so this device keeps those that it made. @param {GamePath} path @returns {SeatKey[]} */
const madeHere = (path) => recall(`keys.${rootAt(path)}`) ?? [];

/** @param {GamePath} path @param {SeatKey[]} keys */
const keepMade = (path, keys) => remember(`keys.${rootAt(path)}`, keys);

/** @param {GamePath} path @param {string} seat @param {string} token @param {object} body */
async function issueKey(path, seat, token, body) {
  const issued = await call(`${seatPath(path, seat)}/keys`, token, { body });
  if (seat === "spectator") keepMade(path, [...madeHere(path), /** @type {SeatKey} */ ({ ...body, key: issued.key })]);
  return issued;
}

/** @param {Game} game @param {string} seat @param {string} id */
async function endKey(game, seat, id) {
  await call(`${seatPath(game.path, seat)}/keys/${id}`, game.token, { method: "DELETE" }).catch((failure) => {
    if (problemOf(failure).told.code !== "no-such-key") throw failure;
  });
  const rest = madeHere(game.path).filter(({ key }) => key !== id);
  keepMade(game.path, rest);
}

/**
 * Shows a link that only reads what is public. The device keeps the one that it made, for as long as that works.
 * @param {GamePath} path
 * @param {string} token The umpire's, or the spectator's.
 */
export async function showPublicLink(path, token) {
  const stored = `public.${rootAt(path)}`;
  /** @type {IssuedKey | undefined} */
  let key = recall(stored);
  if (!key || (await tokenState(path, "spectator", key.token)) === "dead") {
    key = await issueKey(path, "spectator", token, { name: "the public", readOnly: true });
    remember(stored, key);
  }
  await showLink("A link to publish", key.link, token, "It shows what is public, and can change nothing.");
}

/** @param {Game} game @param {View} view @param {() => void} then */
function addKey(game, view, then) {
  const own =
    "battles" in view
      ? view.battles.filter(({ settled, attacker, defender }) => !settled && [attacker, defender].includes(game.seat))
      : [];
  const battles = "origin" in view ? [view.id] : own.map((battle) => battle.id);
  const schema = {
    required: ["name"],
    properties: {
      name: { type: "string", description: "The log shows it beside all that this key sends." },
      readOnly: { type: "boolean", description: "It sees your secrets, and can change nothing." },
      ...(battles.length > 0 && {
        battle: {
          title: "Battle",
          oneOf: battles.map((id) => ({ const: id, title: id === view.id ? view.name : game.names.of(id) })),
          description: "For a guest general, who then sees nothing else.",
        },
      }),
    },
  };
  const key = { name: undefined, battle: "origin" in view ? view.id : undefined };
  /** @type {Form} */
  const form = { faults: [] };
  const issue = async () => {
    form.faults = unfilled(schema, key);
    if (form.faults.length > 0) return;
    const { link } = await issueKey(game.path, game.seat, game.token, key);
    then();
    await showLink(`The key for ${key.name}`, link, game.token, "It is shown only now. You can end it at the Desk.");
  };
  openSheet(
    "A key for a friend or a guest",
    () => html`<form novalidate @submit=${() => attemptOnce(issue)}>${fieldsOf(rootSlot(schema, key, form))}
<div class="send"><button class="primary">Make the key</button></div></form>`,
  );
}

/** @param {Game} game @param {string} seat */
const keysTo = (game, seat) =>
  game.reading(`keys ${seat}`, "", () => call(`${seatPath(game.path, seat)}/keys`, game.token));

/** The further keys to this device's seat, and for the umpire those to the spectator's too. @param {Game} game @param {View} view */
export function keysCard(game, view) {
  if (!game.main || view.seat !== game.seat) return nothing;
  const own = game.seat === "spectator" ? undefined : keysTo(game, game.seat);
  const spectators = game.seat === "umpire" ? keysTo(game, "spectator") : undefined;
  const changed = () => {
    own?.expire();
    spectators?.expire();
  };
  const rows = (/** @type {string} */ seat, /** @type {SeatKey[]} */ keys = []) => {
    const end = (/** @type {SeatKey} */ key) =>
      confirmed(`End the key for ${key.name}`, "Its link stops working at once.", () =>
        endKey(game, seat, key.key).then(changed),
      );
    const row = (/** @type {SeatKey} */ key) => html`<li class="line"><span>${key.name}
<small>${[key.battle && "for one battle", key.readOnly && "reads only", key.byUmpire && "made by the umpire"].filter(Boolean).join(", ")}</small></span>
<button class="small" aria-label="End the key for ${key.name}" @click=${end(key)}>End</button></li>`;
    return html`<ul class="rows">${keys.map(row)}</ul>`;
  };
  const publish = () => showPublicLink(game.path, game.token).then(changed);
  return html`<section class="card"><h2>Keys to your seat</h2>${rows(game.seat, own ? own.value?.keys : madeHere(game.path))}
<div class="buttons"><button @click=${() => addKey(game, view, changed)}>Add a key</button>
${["umpire", "spectator"].includes(game.seat) ? html`<button @click=${() => attemptOnce(publish)}>A link to publish</button>` : nothing}</div>
${spectators?.value?.keys.length ? html`<h3>Keys to the spectator's seat</h3>${rows("spectator", spectators.value.keys)}` : nothing}</section>`;
}

/** The new countries whose players have no link yet. @param {Game} game @param {View} view */
export function vacantSeats(game, view) {
  const vacant = view.seats.filter((seat) => seat.vacant && game.seat === "umpire" && game.main);
  const handOut = (/** @type {string} */ seat) => () =>
    attemptOnce(() => reissue(game, seat, "The link", "Give it to the new player. It is shown only now."));

  return offerCard(
    "New seats",
    vacant.map(({ id }) => [
      `${game.names.seat(id)} has no player yet.`,
      button("Get the link", handOut(id), "small primary"),
    ]),
  );
}

/** Gives a seat a new link, and shows it. @param {Game} game @param {string} seat @param {string} title @param {string} advice */
export async function reissue(game, seat, title, advice) {
  const { link } = await newToken(game.path, seat, game.token);
  await showLink(`${title} for ${game.names.seat(seat)}`, link, game.token, advice);
}

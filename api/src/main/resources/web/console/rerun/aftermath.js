import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { entryOf, eventsOf } from "../game/log.js";
import { markOnDevice } from "../game/read-mark.js";
import { recall, remember } from "../keyring.js";
import { button } from "../markup.js";
import { rootOf } from "../routes.js";
import { update } from "../screen.js";
import { readable } from "../words.js";
import { firstOf } from "./outlook.js";
import { readEntry } from "./past.js";

/** @import { Entry, Game } from "../game/game.js" */

/** The news that this card tells, and no other. */
export const TOLD_APART = ["RerunFinished", "RerunChanged"];

/** What this seat's marks in one game are stored under, as `Game.key` is for its own. @param {Game} game @param {string} id */
const keyIn = (game, id) => id + game.key.slice(game.id.length);

/** @param {Game} game @param {string} id @param {number} n */
const isUntold = (game, id, n) =>
  [recall(`told.${keyIn(game, id)}`), id === game.id ? game.mark.through : markOnDevice(keyIn(game, id))].every(
    (mark) => n > entryOf(mark ?? 0),
  );

/** The entries that finished the reruns of which the player has yet to take note, oldest first. @param {Game} game */
export const untoldReruns = (game) =>
  game.news
    .flatMap(({ type, entry }) => (type === "RerunFinished" && isUntold(game, game.id, entry) ? entry : []))
    .sort((one, other) => one - other);

/** The campaign's last rerun, if one has just changed this battle of it. @param {Game} game */
function campaignsRerun(game) {
  const root = rootOf(game.id);
  const last = game.entries.findLast(({ rerun }) => rerun);
  const own = eventsOf(game.entries, "RerunFinished").some(({ rerun }) => rerun === last?.rerun);
  if (root === game.id || game.guestAt || !last || own || !isUntold(game, game.id, last.n)) return undefined;
  const query = { type: "RerunFinished", after: last.rerun, limit: 1, as: game.as };
  return game.reading("campaign's rerun", last.n, async () => {
    const [finish] = (await call(`v1/campaigns/${root}/log`, game.token, { query })).entries;
    const { read } = await call(`v1/campaigns/${root}/news`, game.token, { query: { after: finish?.n, limit: 1 } });
    return finish && (game.as || finish.n > read) ? finish : undefined;
  }).value;
}

/** @param {Game} game @param {string} id @param {Entry | undefined} entry A rerun's last. */
function card(game, id, entry) {
  const [finished] = eventsOf(entry && [entry], "RerunFinished");
  if (!entry || !finished || !isUntold(game, id, entry.n)) return nothing;
  const { differences = [], lapsed = [] } =
    eventsOf([entry], "RerunChanged").find(({ seat }) => seat === game.view?.seat) ?? {};
  const done = () => {
    remember(`told.${keyIn(game, id)}`, entry.n);
    update();
  };
  return html`<section class="card offer aftermath" role="status" aria-label="The past was put right">
    <div class="line"><h2>The past was put right</h2>${button("Got it", done, "small")}</div>
    <p><q>${finished.reason}</q></p>
    ${finished.outcome === "stopped" ? html`<p><b>Play has gone back, and goes on from here.</b> ${id === rootOf(id) && game.games === "battles" ? "" : "Each country's later orders come back as its draft."}</p>` : nothing}
    ${differences.length + lapsed.length === 0 ? html`<p>Nothing that you can see has changed.</p>` : firstOf(differences.map(readable), 3)}
    ${lapsed.length > 0 ? html`<h3>What no longer fitted</h3>${firstOf(lapsed.map(readable), 2)}` : nothing}
  </section>`;
}

/** Tells the player of each rerun, on any tab, until he has taken note of it. @param {Game} game */
export function aftermath(game) {
  const [first] = untoldReruns(game);
  if (first === undefined) return card(game, rootOf(game.id), campaignsRerun(game));
  return card(game, game.id, game.reading("rerun", first, () => readEntry(game, first)).value);
}

import { html } from "lit-html";
import { call, Problem, problemOf, reference } from "../api.js";
import { fileButton } from "../forms/controls.js";
import { getBackIn } from "../game/seats.js";
import { heldGames, remember, seatName } from "../keyring.js";
import { listCard } from "../markup.js";
import { gamesOfKind, href } from "../routes.js";
import { attempt, attemptOnce, confirmed, openSheet, say, submitted } from "../screen.js";
import { listed, prose, spoken } from "../words.js";
import { draftTold, edit } from "./editor.js";
import { found, hostKey, pageTitle } from "./host.js";
import { hostedList } from "./hosted.js";
import { unlessWarned, warningsOf } from "./setup-check.js";
import { gamesOf, readSetup } from "./setup-file.js";

/** @import { Games, Page } from "../routes.js" */
/** @import { Scenario } from "muster-api" */
/** @import { Setup } from "./setup-file.js" */

/** @type {Games[]} */
const KINDS = ["campaigns", "battles"];

function ownGames() {
  const games = Object.entries(heldGames()).reverse();
  if (games.length === 0) return html`<p>If you were sent a link to a seat, open it: that is all a player needs.</p>`;
  return html`<section class="card"><h2>Your games</h2><ul class="rows">${games.map(
    ([id, game]) =>
      html`<li><a href=${game.guests?.[game.chair.seat] ? href("battles", game.guests[game.chair.seat]) : href(game.games, id)}>${game.name}</a>
        <small>${listed(Object.keys(game.tokens).map((seat) => seatName(id, seat)))}</small></li>`,
  )}</ul></section>`;
}

/** @param {ReturnType<typeof draftTold>[]} drafts */
const draftsCard = (drafts) =>
  listCard(
    "Not yet created",
    drafts.flatMap((told) =>
      told
        ? html`<li class="line"><span><b>${told.name}</b><br><small>${told.about}</small></span><span class="buttons"><a class="button" href=${told.address} aria-label="Go on with ${told.name}">Go on</a></span></li>`
        : [],
    ),
  );

/** The server reads the file itself, so that its faults are told in one way. @param {File} file */
async function startFrom(file) {
  const setup = await readSetup(file);
  const games = await gamesOf(setup);
  try {
    await unlessWarned(await warningsOf(games, file), () => found(games, file));
  } catch (failure) {
    const { status, faults } = problemOf(failure);
    if (status === 422 && !setup.scenario) return edit(games, setup, true);
    if (faults.length === 0) throw failure;
    const where = (/** @type {string} */ pointer) =>
      pointer
        .slice(1)
        .split("/")
        .map((step) => (/^\d+$/.test(step) ? Number(step) + 1 : step))
        .join(" › ");
    const rows = faults.map((fault) => html`<li><b>${where(fault.pointer)}</b> ${fault.detail}</li>`);
    openSheet(`${file.name} has faults`, () => html`<ul>${rows}</ul>`);
  }
}

/** The front page: the seats that this device holds, and the host's games. @returns {Page} */
export function homePage() {
  const lists = KINDS.map(hostedList);
  /** @type {Scenario[]} */
  let scenarios = [];
  /** @type {ReturnType<typeof draftTold>[]} */
  let drafts = [];

  const enter = async (/** @type {string} */ key) => {
    try {
      if (!/^[ -~]+$/.test(key)) throw new Problem(401, {});
      await Promise.all(lists.map((list) => list.read(key)));
    } catch (failure) {
      if (![401, 403].includes(problemOf(failure).status)) throw failure;
      remember("host", undefined);
      throw new Error("That isn't this server's host key.");
    }
    remember("host", key);
    say("");
    scenarios = (await reference("v1/scenarios")).scenarios;
  };

  const leave = confirmed(
    "Forget the host key",
    "This device will also forget the links of the games made on it.",
    async () => {
      remember("host", undefined);
      remember("founded", undefined);
      location.reload();
    },
  );

  const entered = submitted((form) => enter(String(form.get("key")).trim()));
  const keyForm = () => html`<form class="card" @submit=${entered}><h2>Host a game</h2>
    <label class="field"><span>Host key</span><input name="key" type="password" required autocomplete="current-password"></label>
    <p class="hint">It is in the file host-key in the data folder. The server says where when it starts.</p>
    <button class="primary">Enter</button></form>`;

  /** @param {Scenario} scenario */
  const bundled = ({ id, kind, name, description, systems }) => {
    const games = gamesOfKind(kind);
    return html`<li class="card"><h3>${name}</h3>
      <p><small>${[spoken(kind), ...systems.map(spoken)].join(" · ")}</small></p><p
        class="blurb">${prose(description)}</p>
      <div class="buttons"><button aria-label="Start ${name}"
        @click=${() => attemptOnce(() => found(games, { scenario: id }))}>Start</button>
        <button aria-label="Edit ${name}"
          @click=${() => attempt(async () => edit(games, /** @type {Setup} */ (await call(`v1/scenarios/${id}`))))}>Edit first</button></div>
          </li>`;
  };

  const hosting = () => html`<div class="cards wide">${lists.map((list) => list.render())}</div>
    <h2>A new game</h2>
    <div class="buttons">
      <a class="button primary" href="#/new/campaign">Make a campaign</a><a class="button primary"
        href="#/new/battle">Make a battle</a>
      ${fileButton("Start from a set-up file", ".json", (file) => attemptOnce(() => startFrom(file)))}
      ${fileButton("Import an archive", ".jsonl,.ndjson", (file) => {
        say("Checking the archive…");
        attemptOnce(() => found("imports", file));
      })}
    </div>
    <h2>Scenarios</h2><ul class="cards">${scenarios.map(bundled)}</ul>
    <p><button class="small" @click=${leave}>Forget the host key</button></p>`;

  const known = hostKey();
  if (known) attempt(() => enter(known));
  pageTitle();
  return {
    update() {
      drafts = KINDS.map(draftTold);
    },
    render: () => html`<header class="top"><h1>Muster</h1><a href="docs">The API</a></header>
      <main class=${hostKey() ? "" : "narrow"}>
        <p>The books, the secrets and the dice of wargame campaigns and their battles.</p>
        ${hostKey() && draftsCard(drafts)} ${ownGames()} ${hostKey() ? [hosting(), getBackIn()] : [getBackIn(), keyForm()]}</main>`,
  };
}

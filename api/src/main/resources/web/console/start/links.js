import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { Invitations } from "../game/invitations.js";
import { showPublicLink } from "../game/keys.js";
import { showLink } from "../game/seat-links.js";
import { seatTakers } from "../game/seat-takers.js";
import { tokenState } from "../game/seats.js";
import { drawCurtain, held, keepToken, memberSeats } from "../keyring.js";
import { Names } from "../names.js";
import { href } from "../routes.js";
import { copy } from "../saving.js";
import { attempt, attemptOnce, closeSheet } from "../screen.js";
import { foundedGames } from "./founded.js";
import { managerToken, pageTitle } from "./host.js";

/** @import { Games, Page } from "../routes.js" */
/** @import { View } from "../game/game.js" */

/** @type {Record<string, string>} */
const ROLES = {
  umpire: "Rules on disputes, and can put things right.",
  spectator: "Sees only what is public, and may write notes.",
};

/**
 * A new game's links, to hand out for as long as they work.
 * @param {Games} games
 * @param {string} id
 * @returns {Page}
 */
export function linksPage(games, id) {
  const { tokens = {}, links = {}, warnings = [] } = foundedGames()[id] ?? {};
  const path = /** @type {const} */ (`v1/${games}/${id}`);
  /** @type {View | undefined} */
  let view;
  /** @type {Record<string, string> | undefined} */
  let states;

  /** @type {Map<string, string> | undefined} */
  let takers;

  const check = async () => {
    const seats = Object.keys(tokens);
    const found = await Promise.all(seats.map((seat) => tokenState(path, seat, tokens[seat])));
    // Only names are wanted, so it takes the seat that knows least.
    const live = seats.filter((_, index) => found[index] !== "dead");
    const reader = live.includes("spectator") ? "spectator" : live[0];
    const token = reader ? tokens[reader] : held(id)?.tokens[memberSeats(id)[0]];
    view = token ? await call(path, token) : undefined;
    takers = token && view ? await seatTakers(path, token, view) : undefined;
    states = Object.fromEntries(seats.map((seat, index) => [seat, found[index]]));
  };
  const recheck = () => document.hidden || attempt(check);
  const manager = managerToken();
  const invitations = manager ? new Invitations(games, id, manager, recheck) : undefined;
  recheck();
  document.addEventListener("visibilitychange", recheck);
  pageTitle("Seat links");

  const render = () => {
    const names = view ? new Names(view) : new Names();
    const sides = view && "sides" in view ? view.sides.filter((side) => !side.bot && states?.[side.id] !== "dead") : [];
    const share = () => {
      for (const side of sides) if (view) keepToken(games, view, side.id, tokens[side.id]);
      drawCurtain(id, sides[0].id);
      location.hash = href(games, id);
    };
    const row = (/** @type {[string, string]} */ [seat, link]) => {
      const name = names.seat(seat);
      const advice = ROLES[seat] ?? "Whoever scans it can play this seat, so show it only to its player.";
      const claimed = view?.seats.some((one) => one.id === seat && one.claimed);
      // The page may have been open since before a reassignment, so a link is checked again as it is handed out.
      const handOut = (/** @type {() => unknown} */ deed) => () =>
        attempt(async () => {
          await deed();
          await check();
          if (states?.[seat] !== "dead") return;
          closeSheet();
          throw new Error(`The link of ${name} has been replaced, and no longer works.`);
        });
      const about = takers?.has(seat) ? `Taken by ${takers.get(seat)}.` : ROLES[seat];
      return html`<li class="line"><span><b>${name}</b><br><small>${states?.[seat] === "half-claimed" ? "A claim was begun and not finished." : about}</small></span>${
        states?.[seat] === "dead"
          ? html`<span class="badge">${claimed ? "Claimed" : "Replaced"}</span>`
          : html`<span class="buttons"><button aria-label="Copy the link of ${name}" @click=${handOut(() => copy(link))}>Copy</button>
<button aria-label="QR code of ${name}" @click=${handOut(() => showLink(name, link, tokens[seat], advice))}>QR code</button>
<a class="button" aria-label="Open ${name}" href=${link.slice(link.indexOf("#"))}>Open</a></span>`
      }</li>`;
    };
    return html`<header class="top"><a class="home" href="#/">Muster</a><h1>${view?.name ?? "Seat links"}</h1></header>
<main class="narrow" aria-busy=${!states}>${warnings.map((warning) => html`<p class="fault">${warning}</p>`)}
${memberSeats(id).includes("umpire") ? html`<div class="line asks"><p>You are its umpire.</p><a class="button" href=${href(games, id, "", { seat: "umpire" })}>Open the game</a></div>` : nothing}
${states && invitations?.card(view)}${
  Object.keys(tokens).length > 0
    ? html`<h2>${invitations ? "Or a" : "A"} link for each seat</h2><p>Give each player the link to their own seat. A link is the key to that seat's secrets.</p>
${states ? html`<ul class="card rows">${Object.entries(links).map(row)}</ul>` : nothing}
${Object.values(states ?? {}).includes("dead") ? html`<p class="hint">A link that was claimed or replaced no longer works. The umpire can give any seat a new one.</p>` : nothing}
${states?.spectator === "live" ? html`<p><button @click=${() => attemptOnce(() => showPublicLink(path, tokens.spectator))}>A link to publish</button></p>` : nothing}
${sides.length === 2 ? html`<button class="primary large" @click=${share}>Play both sides on this device</button>` : nothing}`
    : html`<p>This game was made on another device, so the links to its seats aren't here. Its umpire can give any seat a new one.</p>`
}</main>`;
  };
  return { render, close: () => document.removeEventListener("visibilitychange", recheck) };
}

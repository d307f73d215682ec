import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { showLink } from "../game/seats.js";
import { keepToken, sit } from "../keyring.js";
import { href } from "../routes.js";
import { attempt, copy } from "../screen.js";
import { Names } from "../words.js";
import { foundedGames, pageTitle } from "./host.js";

/** @import { View } from "../game/game.js" */
/** @import { Games, Page } from "../routes.js" */

/** @type {Record<string, string>} */
const ROLES = {
  umpire: "Rules on disputes, and can put things right.",
  spectator: "Sees only what is public. Give it to anyone.",
};

/**
 * A new game's links, to hand out.
 * @param {Games} games
 * @param {string} id
 * @returns {Page}
 */
export function linksPage(games, id) {
  const { tokens = {}, links = {} } = foundedGames()[id] ?? {};
  /** @type {View | undefined} */
  let view;
  if (tokens.spectator) {
    attempt(async () => {
      view = await call(`v1/${games}/${id}`, tokens.spectator);
    });
  }
  pageTitle("Seat links");
  const render = () => {
    const names = view ? new Names(view) : new Names();
    const claimed = (/** @type {string} */ seat) => view?.seats.some((one) => one.id === seat && one.claimed);
    const sides = view && "sides" in view ? view.sides.filter((side) => !side.bot && !claimed(side.id)) : [];
    const share = () => {
      for (const side of sides) keepToken(games, id, view?.name ?? "", side.id, tokens[side.id]);
      sit(id, { seat: sides[0].id, curtain: sides[0].name });
      location.hash = href(games, id);
    };
    const row = (/** @type {[string, string]} */ [seat, link]) => {
      const name = names.seat(seat);
      const advice = ROLES[seat] ?? "Whoever scans it can play this seat, so show it only to its player.";
      return html`<li class="line"><span><b>${name}</b><br><small>${ROLES[seat]}</small></span>${
        claimed(seat)
          ? html`<span class="badge">Claimed</span>`
          : html`<span class="buttons"><button aria-label="Copy the link of ${name}"
            @click=${() => copy(link)}>Copy</button>
              <button aria-label="QR code of ${name}"
                @click=${() => showLink(name, link, tokens[seat], advice)}>QR code</button>
              <a class="button" aria-label="Open ${name}" href=${link.slice(link.indexOf("#"))}>Open</a></span>`
      }</li>`;
    };
    return html`<header class="top"><a class="home" href="#/">Muster</a><h1>${view?.name ?? "Seat links"}</h1></header>
      <main class="narrow">${
        tokens.spectator
          ? html`<p>Give each player the link to their own seat. A link is the key to that seat's secrets.</p>
              <ul class="card rows">${view ? Object.entries(links).map(row) : nothing}</ul>
              ${
                sides.length === 2
                  ? html`<button class="primary large"
                @click=${share}>Play both sides on this device</button>`
                  : nothing
              }`
          : html`<p>This game was made on another device, so its links aren't here. Its umpire can give any seat a new
            one.</p>`
      }</main>`;
  };
  return { render };
}

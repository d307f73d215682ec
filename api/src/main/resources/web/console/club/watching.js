import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { otherSeats } from "../game/curtain.js";
import { CLUBS_KEY, chairAt, drawCurtain, held, seatName } from "../keyring.js";
import { button, narrowPage } from "../markup.js";
import { Reading } from "../reading.js";
import { currentRoute, href, rootOf } from "../routes.js";
import { pageTitle } from "../start/host.js";

/** @import { Game } from "../game/game.js" */
/** @import { Games, Page, Route } from "../routes.js" */
/** @import { Club, ClubCampaign } from "muster-api" */

/** It has that campaign only if it is listed. @param {string} id */
const clubWith = (id) => call("v1/club", undefined, { query: { campaign: rootOf(id) } });

/** @param {Game} game */
export const listedReading = (game) => game.reading("listed", game.view?.head, () => clubWith(game.id));

/** The campaign as the club's page has it, if it does. @param {Game} game */
export const asListed = (game) => (game.games === "campaigns" ? listedReading(game).value?.campaigns[0] : undefined);

/** Goes to that page with the club's key. @param {Route} route @param {ClubCampaign} campaign */
const watch = ({ games, id, tab, query }, { token }) =>
  location.replace(href(games, id, tab, { ...Object.fromEntries(query), seat: "spectator", token }));

/** Whether the device can open the campaign by itself. A guest general's key opens only his battle. @param {string} id */
function hasSeat(id) {
  const known = held(id);
  return Object.keys(known?.tokens ?? {}).some((holder) => holder !== CLUBS_KEY && !known?.guests?.[holder]);
}

/** @param {unknown} body */
const clubNotice = (body) =>
  narrowPage("The club", html`${body}<p><a class="button" href="#/club">The club's campaigns</a></p>`);

const notListed = () =>
  html`<p role="status">That campaign isn't listed in the club. Its umpire may have taken it off.</p>`;

/** @param {ClubCampaign} campaign @param {string} battle @param {() => void} onWatch */
const guestsChoice = ({ name }, battle, onWatch) =>
  html`<p>You are a guest general in one battle of ${name}. You can watch the rest as a spectator, and go back to your key with ⇄ at the top.</p>
    <div class="buttons"><a class="button" href=${href("battles", battle)}>Go to your battle</a>
      ${button("Watch as a spectator", onWatch, "primary")}</div>`;

/**
 * Opens a listed campaign with the club's key. A device that has a seat there uses that, so its seat stays as it is.
 * @param {Route} link
 * @returns {Page}
 */
export function watchPage(link) {
  const route = { ...link, games: "campaigns" };
  const { id, tab, query } = route;
  const battle = held(id)?.guests?.[chairAt(id)?.seat ?? ""];
  let left = false;
  /** @type {Reading<Club>} */
  const club = new Reading(() => {
    const campaign = club.value?.campaigns[0];
    if (campaign && !battle && !left) watch(route, campaign);
  });
  const seated = hasSeat(id);
  if (seated) location.replace(href("campaigns", id, tab, Object.fromEntries(query)));

  const body = () => {
    const campaigns = seated ? undefined : club.of("", () => clubWith(id))?.campaigns;
    if (campaigns?.length === 0) return notListed();
    if (campaigns && battle) return guestsChoice(campaigns[0], battle, () => watch(route, campaigns[0]));
    return html`<p role="status">${club.refusal?.message ?? "Opening the campaign…"}</p>`;
  };
  pageTitle("The club");
  return {
    render: () => clubNotice(body()),
    close() {
      left = true;
    },
  };
}

/** @param {ClubCampaign} campaign */
const offer = (campaign) => html`<section class="card offer"><h2>${campaign.name}</h2>
  <p>This campaign is listed in the club, so anyone may watch it.</p>
  ${button("Watch as a spectator", () => watch(currentRoute(), campaign), "primary")}</section>`;

/**
 * Gives what offers the club's key to a device with no seat, since a link from the feed or the address bar has no token.
 * It asks first, because a player who is signed out follows the same links.
 * @param {Games} games
 * @param {string} id
 */
export function watchOffer(games, id) {
  /** @type {Reading<Club>} */
  const club = new Reading();
  const inCampaign = games === "campaigns" || id !== rootOf(id);
  return () => (inCampaign && club.of("", () => clubWith(id))?.campaigns.map(offer)) || nothing;
}

/** For a device whose club's key has ended. The campaign may have been listed again since. @param {Game} game */
export function unlisted(game) {
  const campaigns = game.reading("club", "", () => clubWith(game.id)).value?.campaigns;
  const goTo = (/** @type {string} */ seat) =>
    button(`Go to the seat of ${seatName(game.id, seat)}`, () => drawCurtain(game.id, seat), "primary");
  return clubNotice(html`${campaigns?.length === 0 ? notListed() : campaigns?.map(offer)}
    <div class="buttons">${otherSeats(game).map(goTo)}</div>`);
}

import { html, nothing } from "lit-html";
import { call, problemOf } from "../api.js";
import { hint, listCard, narrowPage } from "../markup.js";
import { currentRoute, href } from "../routes.js";
import { attemptOnce, redraw } from "../screen.js";
import { pageTitle } from "../start/host.js";
import { capital } from "../words.js";
import { recordsCard } from "./records.js";
import { watchPage } from "./watching.js";

/** @import { Page } from "../routes.js" */
/** @import { Club, ClubCampaign } from "muster-api" */

/** @param {ClubCampaign} campaign */
function standing({ ended, when, wonBy }) {
  if (!ended) return capital(when);
  return wonBy ? `Won by ${wonBy}` : "Ended with no winner";
}

/** @param {ClubCampaign} campaign */
const campaignRow = (campaign) => html`<li class="line">
  <span><b>${campaign.name}</b><br><small>${standing(campaign)}</small></span>
  <span class="buttons">
    <a class="button small" href=${href("club", campaign.id)} aria-label="The map of ${campaign.name}">Map</a>
    <a class="button small" href=${href("club", campaign.id, "gazette")} aria-label="The gazette of ${campaign.name}">Gazette</a>
  </span></li>`;

const nothingListed = () => html`<section class="card"><h2>No campaign is listed yet</h2>
  <p>This page shows the club's campaigns to anyone, each with its map and gazette. It also counts the battles and campaigns that each member has won in them.</p>
  ${hint("To put a campaign here, its umpire opens its Desk and taps List in the club.")}</section>`;

/** @param {Club} club */
function contents({ campaigns, members }) {
  if (campaigns.length === 0) return nothingListed();
  const rows = (/** @type {boolean} */ ended) =>
    campaigns.filter((campaign) => campaign.ended === ended).map(campaignRow);
  return [listCard("Running", rows(false)), listCard("Finished", rows(true)), recordsCard(members)];
}

/** The listed campaigns and the members' records. An address that names a campaign opens that one. @returns {Page} */
export function clubPage() {
  if (currentRoute().id) return watchPage(currentRoute());
  /** @type {Club | undefined} */
  let club;
  let failure = "";

  const readMore = async () => {
    const page = await call("v1/club", undefined, { query: { after: club?.next } });
    club = {
      campaigns: [...(club?.campaigns ?? []), ...page.campaigns],
      members: [...(club?.members ?? []), ...page.members],
      next: page.next,
    };
  };
  const open = async () => {
    failure = "";
    await readMore().catch((thrown) => {
      failure = problemOf(thrown).message;
    });
    redraw();
  };
  const waiting = () =>
    html`<p role="status">${failure || "Opening the club…"}</p>${failure ? html`<button @click=${open}>Try again</button>` : nothing}`;

  pageTitle("The club");
  open();
  return {
    render: () =>
      narrowPage(
        "The club",
        html`<div class="club">${club ? contents(club) : waiting()}
        ${club?.next ? html`<button @click=${() => attemptOnce(readMore)}>Show more</button>` : nothing}</div>`,
      ),
  };
}

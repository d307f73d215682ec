import { html, nothing } from "lit-html";
import { href } from "../routes.js";
import { ledger } from "./ledger.js";
import { leadOf } from "./score.js";

/** @import { Contender, ViewOfCampaign } from "muster-api" */

/** For the first screen. Once the campaign is over, its status has the score. @param {ViewOfCampaign} view */
export function scoreLine(view) {
  const lead = view.result ? "" : leadOf(view);
  return lead
    ? html`<p class="score">${lead} <a href=${href("campaigns", view.id, "books")}>Standings</a></p>`
    : nothing;
}

/** Where there are teams, they are what wins. @param {ViewOfCampaign} view */
export function teamsTable(view) {
  const { standings } = view;
  if (!standings.some(({ team }) => team)) return nothing;
  const stale = (/** @type {Contender} */ { countries }) =>
    view.countries.some(({ id, asOf }) => asOf && countries.includes(id));
  return ledger("Teams", standings, {
    Team: (one) => html`${one.name} ${one.out ? html`<small>out</small>` : nothing}`,
    Rank: (one) => one.rank,
    Score: (one) => `${one.score}${stale(one) ? "*" : ""}`,
  });
}

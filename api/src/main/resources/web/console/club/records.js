import { html } from "lit-html";
import { badge, hint } from "../markup.js";
import { me } from "../member/session.js";

/** @import { MemberRecord } from "muster-api" */

/** @param {MemberRecord} member */
const row = ({ id, name, played, won, drawn, lost, campaignsWon }) =>
  html`<tr><th scope="row">${name} ${badge(id === me.member?.id && "you")}</th>${[played, won, drawn, lost, campaignsWon].map((count) => html`<td>${count}</td>`)}</tr>`;

/** @param {MemberRecord[]} members */
const table = (members) => html`<table class="records" aria-label="The members' records">
  <thead><tr>${["Member", "Battles", "Won", "Drawn", "Lost", "Campaigns won"].map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
  <tbody>${members.map(row)}</tbody></table>
  ${hint("A battle counts for whoever fought it. One that fog of war hides counts once its year has ended.")}`;

/** @param {MemberRecord[]} members */
export const recordsCard = (members) => html`<section class="card"><h2>Members</h2>
  ${members.length > 0 ? table(members) : hint("No member has played in these campaigns yet. A player who has only a seat's link has no record.")}</section>`;

import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { showLink } from "../game/seat-links.js";
import { badge, button, narrowPage } from "../markup.js";
import { me, readMe } from "../member/session.js";
import { attempt, attemptOnce, confirmed } from "../screen.js";
import { listed, moment } from "../words.js";
import { hostKey } from "./founded.js";
import { pageTitle } from "./host.js";

/** @import { Page } from "../routes.js" */
/** @import { MemberList } from "muster-api" */
/** @typedef {MemberList["members"][number]} Row */

/** @param {Row} member */
async function setOrganiser(member) {
  const body = { organiser: !member.organiser };
  member.organiser = (await call(`v1/members/${member.id}`, hostKey(), { method: "PATCH", body })).organiser;
  if (member.id === me.member?.id) await readMe();
}

/** @param {Row} member */
const signInLink = ({ id, name }) =>
  confirmed(
    `Make a sign-in link for ${name}`,
    `You could read the secrets of ${name} with it, so the log of each of their games will say that you made it.`,
    async () => {
      const { link } = await call(`v1/members/${id}/sign-ins`, hostKey(), { method: "POST" });
      await showLink(
        `The sign-in link for ${name}`,
        link,
        hostKey() ?? "",
        `Give it only to ${name}. It works once, for a day.`,
        { file: false },
      );
    },
  );

/** @param {Row} member */
function row(member) {
  const { name, organiser, games, created } = member;
  const change = organiser ? "End as organiser" : "Make an organiser";
  return html`<li><b>${name}</b> ${badge(organiser && "organiser")}<br>
    <small>Joined ${moment(created)}. ${games.length > 0 ? `Plays in ${listed(games)}.` : "Has no games."}</small>
    <div class="buttons"><button class="small" aria-label="${change}: ${name}" @click=${() => attemptOnce(() => setOrganiser(member))}>${change}</button>
      <button class="small" aria-label="Sign-in link: ${name}" @click=${signInLink(member)}>Sign-in link</button></div></li>`;
}

/** The host's list of members. @returns {Page} */
export function membersPage() {
  /** @type {MemberList | undefined} */
  let shown;
  const readMore = async () => {
    const page = await call("v1/members", hostKey(), { query: { after: shown?.next } });
    shown = { ...page, members: [...(shown?.members ?? []), ...page.members] };
  };
  const body = () => {
    if (!hostKey()) return html`<p>Only the host sees the members. <a href="#/">Enter the host key</a> first.</p>`;
    if (!shown) return html`<p role="status">Reading the list…</p>`;
    if (shown.members.length === 0)
      return html`<p>There are none yet. Players become members when they take seats by an invitation, or at a game's Desk.</p>`;
    return html`<p class="asks">An organiser may create and import games with no host key. A sign-in link is for a member who has lost every device.</p>
      <ul class="card rows">${shown.members.map(row)}</ul>
      ${shown.next ? button("Show more", () => attemptOnce(readMore)) : nothing}`;
  };
  if (hostKey()) attempt(readMore);
  pageTitle("Members");
  return { render: () => narrowPage("Members", body()) };
}

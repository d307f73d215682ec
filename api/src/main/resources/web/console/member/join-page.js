import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { call, problemOf } from "../api.js";
import { held, seatName, seatOf } from "../keyring.js";
import { hint, narrowPage } from "../markup.js";
import { Reading } from "../reading.js";
import { currentRoute, gamesOfKind, href } from "../routes.js";
import { attemptOnce, say, submitted } from "../screen.js";
import { pageTitle } from "../start/host.js";
import { listed } from "../words.js";
import { nameField, takeAsMember } from "./joining.js";
import { me } from "./session.js";
import { signInLine } from "./signing-in.js";

/** @import { Page } from "../routes.js" */
/** @import { Invitation } from "muster-api" */

const STAYS =
  "The other players see it. There is no password: this browser stays signed in. If this page is inside a chat app, open it in your usual browser first.";

/** @param {string} [reason] What the server said, if it wasn't that the link has ended. */
const dead = (reason) => html`<section class="card"><h2>This invitation no longer works</h2>
  <p>${reason ?? "It has expired, or the umpire has withdrawn it, or only a part of the link was copied."} Ask whoever posted it for a new one.</p>
  <p>If you took a seat by it, you still have that seat. It is among <a href="#/">your games</a>.</p></section>
  ${me.member ? nothing : signInLine("Took your seat on another device?")}`;

/** Where an invitation leads. Its token stays in the address, so that a chat's own browser can pass the page to another. @returns {Page} */
export function joinPage() {
  const token = currentRoute().query.get("token") ?? "";
  const whole = /^[\w-]+$/.test(token);
  /** @type {Reading<Invitation>} */
  const reading = new Reading();
  /** The seat that he is taking. @type {string | undefined} */
  let taking;

  /** @param {Invitation} invitation @param {FormData} form */
  async function take({ kind, id, seats }, form) {
    const picked = seats.find(({ seat }) => seat === form.get("seat"));
    if (!picked) throw new Error("Pick a seat first.");
    taking = picked.seat;
    try {
      await takeAsMember(token, form, picked.seat);
    } catch (failure) {
      taking = undefined;
      reading.expire();
      if (problemOf(failure).told.code !== "seat-taken") throw failure;
      throw new Error(`Someone else has just taken ${picked.name}.${seats.length > 1 ? " Pick another seat." : ""}`);
    }
    location.replace(href(gamesOfKind(kind), id, "", { seat: picked.seat }));
    say(`${picked.name} is yours.`);
  }

  /** @param {Invitation} invitation */
  const form = (
    invitation,
  ) => html`<form novalidate @submit=${submitted((data) => take(invitation, data), attemptOnce)}>
    ${me.member ? html`<p>You join as <b>${me.member.name}</b>. <a href="#/me">Not you?</a></p>` : [nameField(), hint(STAYS)]}
    <fieldset class="field choices"><legend>Pick a free seat</legend>${repeat(
      invitation.seats,
      ({ seat }) => seat,
      ({ seat, name }) =>
        html`<label class="tick"><input type="radio" name="seat" value=${seat}><span>${name}</span></label>`,
    )}</fieldset>
    <div class="send"><button class="primary">Take the seat</button></div></form>`;

  /** @param {Invitation} invitation */
  function offered(invitation) {
    const { kind, id, name, seats } = invitation;
    const own = Object.keys(held(id)?.tokens ?? {}).filter(
      (holder) => seatOf(holder) !== "spectator" && holder !== taking,
    );
    const heading = html`<p class="hint">You are invited to a ${kind}</p><h2>${name}</h2>`;
    if (own.length > 0) {
      return html`<section class="card">${heading}<p>You have a seat here already: <b>${listed(own.map((holder) => seatName(id, holder)))}</b>.</p>
        <div class="buttons"><a class="button primary large" href=${href(gamesOfKind(kind), id)}>Go to your seat</a></div>
        ${seats.length > 0 ? html`<details><summary>Take another seat too</summary>${form(invitation)}</details>` : nothing}</section>`;
    }
    return html`${me.member ? nothing : signInLine("Already a member here, on another device? Sign in first, so that your games stay together.")}
      <section class="card">${heading}${seats.length > 0 ? form(invitation) : html`<p>Every seat has been taken. If one was meant for you, ask the umpire for its link.</p>`}</section>`;
  }

  const body = () => {
    const invitation = whole ? reading.of("", () => call("v1/invitation", token)) : undefined;
    const { refusal } = reading;
    if (!whole || refusal) return dead(refusal && ![401, 403].includes(refusal.status) ? refusal.message : undefined);
    return invitation ? offered(invitation) : html`<p role="status">Opening the invitation…</p>`;
  };
  pageTitle("Join a game");
  return { render: () => narrowPage("Join a game", body()) };
}

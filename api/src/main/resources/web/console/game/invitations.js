import { html, nothing } from "lit-html";
import { call, problemOf } from "../api.js";
import { tick } from "../forms/controls.js";
import { recall, remember } from "../keyring.js";
import { button, hint } from "../markup.js";
import { Names } from "../names.js";
import { Reading } from "../reading.js";
import { routeOf } from "../routes.js";
import { attemptOnce, confirmed } from "../screen.js";
import { listed, moment } from "../words.js";
import { showLink } from "./seat-links.js";

/** @import { Invitation, InvitationList, OpenInvitation } from "muster-api" */
/** @import { Games } from "../routes.js" */
/** @import { View } from "./game.js" */

const ADVICE = "Post it in the club's chat. Whoever opens it types a name and picks a free seat.";

/** The one link by which players take a game's free seats. The server tells a link only once, so the device keeps the last that it made. */
export class Invitations {
  /** @type {Reading<InvitationList>} */
  #list = new Reading();
  /** What this device's own link offers. @type {Reading<Invitation>} */
  #offer = new Reading();
  /** The seats that the next link won't offer. @type {Set<string>} */
  #withheld = new Set();

  /**
   * @param {Games} games
   * @param {string} id
   * @param {string} token The umpire's, or that of the game's creator.
   * @param {() => void} [shown] Called once the link has been shown, since seats may have been taken meanwhile.
   */
  constructor(games, id, token, shown) {
    this.shown = shown;
    this.path = /** @type {const} */ (`v1/${games}/${id}/invitations`);
    this.stored = `invitation.${id}`;
    this.token = token;
  }

  /** @param {string} link */
  #show(link) {
    return showLink("The invitation", link, this.token, ADVICE, { file: false, onClose: this.shown });
  }

  /** A view can't tell which seats have sent a command, so this asks as a player would. @param {string} link @param {View | undefined} view */
  #stillFree(link, view) {
    const token = routeOf(link).query.get("token") ?? "";
    const free = this.#offer.of([link, view?.head], () => call("v1/invitation", token))?.seats;
    if (!free) return "";
    return free.length > 0
      ? `Still free: ${listed(free.map(({ name }) => name))}.`
      : "No seat is free: each has been claimed, or has sent a command.";
  }

  /** @param {string[]} players */
  async #make(players) {
    const seats = this.#withheld.size > 0 ? players.filter((seat) => !this.#withheld.has(seat)) : undefined;
    if (seats?.length === 0) throw new Error("Tick at least one seat.");
    const { id, link } = await call(this.path, this.token, { body: { seats } }).finally(() => this.#list.expire());
    remember(this.stored, { id, link });
    await this.#show(link);
  }

  /** @param {string} id */
  async #withdraw(id) {
    await call(`${this.path}/${id}`, this.token, { method: "DELETE" }).catch((failure) => {
      if (problemOf(failure).told.code !== "no-such-token") throw failure;
    });
    this.#list.expire();
  }

  /** It isn't drawn for a token that may not invite. @param {View | undefined} view */
  card(view) {
    const open = this.#list.of("", () => call(this.path, this.token))?.invitations;
    if (!open) return this.#list.refusal ? nothing : html`<div aria-busy="true"></div>`;
    const names = view ? new Names(view) : new Names();
    const players =
      view?.seats.filter(({ id, claimed }) => !claimed && !["umpire", "spectator"].includes(id)).map(({ id }) => id) ??
      [];
    /** @type {{id: string, link: string} | undefined} */
    const own = recall(this.stored);
    const row = (/** @type {OpenInvitation} */ { id, seats, expires }) => html`<li class="line">
      <span>${seats ? `For ${listed(seats.map(names.seat))}` : "For any free seat"}<br>
        <small>Until ${moment(expires)}. ${own?.id === id ? this.#stillFree(own.link, view) : "Its link isn't on this device."}</small></span>
      <span class="buttons">${own?.id === id ? button("Show the link", () => attemptOnce(() => this.#show(own.link)), "primary") : nothing}
        ${button(
          "Withdraw",
          confirmed(
            "Withdraw the invitation",
            "Its link stops working at once. Those who have taken seats keep them.",
            () => this.#withdraw(id),
          ),
        )}</span></li>`;
    const offer = (/** @type {string} */ seat) =>
      tick(`Offer ${names.seat(seat)}`, !this.#withheld.has(seat), (ticked) =>
        this.#withheld[ticked ? "delete" : "add"](seat),
      );
    const making = html`<div class="buttons">${button(open.length > 0 ? "Make another invitation" : "Make the invitation", () => attemptOnce(() => this.#make(players)), "primary")}</div>
      ${players.length > 1 ? html`<details><summary>Offer only some seats</summary><div class="choices">${players.map(offer)}</div></details>` : nothing}`;
    const full = view && players.length === 0;
    if (full && open.length === 0) return nothing;
    return html`<section class="card" aria-label="Invitation"><h2>One link for all the players</h2>${hint(!full && ADVICE)}
      <ul class="rows">${open.map(row)}</ul>${full || open.some(({ id }) => id === own?.id) ? nothing : making}</section>`;
  }
}

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { problemOf } from "../api.js";
import { picker, tick } from "../forms/controls.js";
import { smallButton } from "../forms/fields.js";
import { orNone } from "../forms/schema.js";
import { actionButton, actionButtons } from "../game/acting.js";
import { send } from "../game/sending.js";
import { same } from "../json.js";
import { button } from "../markup.js";
import { attempt } from "../screen.js";
import { isDeliberate } from "../systems/registry.js";
import { counted } from "../words.js";
import { describeForce, elementsOf } from "./atlas.js";
import { optionsIn } from "./order-options.js";

/** @import { Game } from "../game/game.js" */
/** @import { Fault, ViewOfCampaign } from "muster-api" */
/** @import { Option, Written } from "./order-options.js" */
/** @import { Draft } from "../drafts.js" */

/** @param {Written} order */
const forcesOf = (order) => [order.army, order.fleet].filter((force) => force !== undefined);

/** A country's orders for one round, as they are being written. */
export class OrderSheet {
  /** @type {Option[]} */
  #options = [];
  /** @type {ViewOfCampaign | undefined} */
  #view;
  /** The force that awaits a place. @type {string | undefined} */
  chosen;
  /** @type {Fault[]} */
  #faults = [];

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** @type {Draft<{year?: number, round?: string, orders: Written[]}>} */
    this.draft = game.draft("orders");
  }

  /** Undefined until the player changes what the server holds. @returns {Written[] | undefined} */
  get unsent() {
    const { year, round, orders } = this.draft.value ?? {};
    const current = year === this.#view?.year && round === this.#view?.round && this.game.action("submit-orders");
    return current ? orders?.filter((order) => this.#optionFor(order)) : undefined;
  }

  /** @param {ViewOfCampaign} view */
  follow(view) {
    if (view === this.#view) return;
    const action = this.game.action("submit-orders");
    if (!action || view.year !== this.#view?.year || view.round !== this.#view?.round) {
      this.chosen = undefined;
      this.#faults = [];
    }
    this.#view = view;
    this.#options = action ? optionsIn(action, view, this.game.names) : [];
  }

  /** @returns {Written[]} */
  get orders() {
    const view = this.#view;
    return this.unsent ?? view?.drafts[view.seat] ?? view?.orders[view.seat] ?? [];
  }

  /** @param {string | undefined} force */
  #optionsOf(force) {
    return this.#options.filter((option) => option.force === force);
  }

  /** @param {Written} order @param {Option[]} among */
  #optionFor(order, among = this.#options) {
    const gist = (/** @type {Written} */ { type, army, fleet, route, to }) => [type, army, fleet, route, to];
    return among.find((option) => same(gist(option.order), gist(order)));
  }

  /** @param {string} force */
  #placeOf(force) {
    return [...(this.#view?.armies ?? []), ...(this.#view?.fleets ?? [])].find((one) => one.id === force)?.at;
  }

  get reachable() {
    return this.#optionsOf(this.chosen).flatMap((option) => option.to ?? this.#placeOf(option.force) ?? []);
  }

  /** Picks up one of a stack. Another tap takes the next, and one more puts them down. @param {string[]} stack */
  pick(stack) {
    const movable = stack.filter((force) => this.#optionsOf(force).length > 0);
    const idle = movable.find((force) => !this.orders.some((order) => forcesOf(order).includes(force)));
    const held = movable.indexOf(this.chosen ?? "");
    this.chosen = held >= 0 ? movable[held + 1] : (idle ?? movable[0]);
    return movable.length > 0;
  }

  /** Sends the chosen force to a place by the shortest way, and says whether it can go there. @param {string} place */
  sendTo(place) {
    const force = this.chosen;
    if (!force) return false;
    const ways = this.#optionsOf(force).filter((option) => (option.to ?? this.#placeOf(force)) === place);
    const length = (/** @type {Option} */ { order }) => order.route?.length ?? 8 + forcesOf(order).length;
    const [best] = ways.sort((one, other) => length(one) - length(other));
    if (best || place === this.#placeOf(force)) this.#give(force, best?.order);
    return Boolean(best) || this.chosen === undefined;
  }

  /** @param {string} force @param {Written | undefined} order */
  #give(force, order) {
    const taken = order ? forcesOf(order) : [force];
    const others = this.orders.filter((held) => !forcesOf(held).some((one) => taken.includes(one)));
    this.#rewrite(order ? [...others, order] : others);
  }

  /** @param {Written[]} orders */
  #rewrite(orders) {
    this.draft.value = { year: this.#view?.year, round: this.#view?.round, orders };
    this.chosen = undefined;
    this.#faults = [];
  }

  /** @param {string} type @param {ViewOfCampaign} view */
  #send(type, { year, round }) {
    if (this.game.outbox.sending) return;
    attempt(async () => {
      try {
        await send(this.game, { type, orders: this.orders, year, round }, { from: this.draft });
      } catch (failure) {
        this.#faults = problemOf(failure).faults;
        throw failure;
      }
    });
  }

  /** @param {ViewOfCampaign} view @param {ViewOfCampaign["armies" | "fleets"][number]} force */
  #row(view, force) {
    const { orders } = this;
    const index = orders.findIndex((order) => forcesOf(order).includes(force.id));
    const order = orders[index];
    const options = this.#optionsOf(force.id);
    const choices = orNone(
      "Hold",
      options.map((option) => ({ value: option.order, title: option.title })),
    );
    const option = order && this.#optionFor(order, options);
    const target = view.places.find((place) => place.id === (option?.to ?? force.at));
    const crossed = [target, ...view.places.filter((place) => order?.route?.includes(place.id))];
    const sackable =
      order?.army === force.id &&
      crossed.some((place) =>
        view.countries.some((country) => country.id === place?.owner && country.stance === "hostile"),
      );
    const sack = (/** @type {boolean} */ on) =>
      this.#rewrite(orders.map((one) => (one === order ? { ...one, sack: on } : one)));
    const sooner = () =>
      this.#rewrite([...orders.slice(0, index - 1), order, orders[index - 1], ...orders.slice(index + 1)]);
    const label = `${order ? `${index + 1}. ` : ""}${describeForce(force)} at ${this.game.names.of(force.at)}`;
    return html`<li>${picker(label, choices, option?.order, (given) => this.#give(force.id, given))}
      <p class="hint">${elementsOf(force)}</p>
<div class="line">
${sackable ? tick("Sack the city", order.sack ?? false, sack) : nothing}
        ${index > 0 ? smallButton("↑ Sooner", sooner, `Move the ${force.name} sooner`) : nothing}
      </div>
      ${this.#faults.filter((fault) => fault.pointer.split("/")[2] === `${index}`).map(({ detail }) => html`<p class="fault">${detail}</p>`)}
    </li>`;
  }

  /** @param {ViewOfCampaign} view */
  #state(view) {
    if (this.unsent) return "Not sent yet";
    return view.drafts[view.seat] ? "Draft saved" : view.orders[view.seat] ? "Sent" : "Not sent yet";
  }

  /** @param {ViewOfCampaign} view */
  dock(view) {
    const { game, orders } = this;
    if (!game.action("submit-orders")) return nothing;
    const state = this.#state(view);
    // In a league nobody marches, and empty orders only say that the player is done.
    if (![...view.armies, ...view.fleets].some((force) => force.country === view.seat)) {
      return html`<div class="dock">${view.actions
        .filter((action) => action.system && action.primary && !isDeliberate(action.type))
        .slice(0, 2)
        .map((action) => actionButton(game, action, "large primary"))}
        ${view.orders[view.seat] ? html`<p role="status">You have ended your round.</p>` : html`<button class="large" aria-disabled=${game.outbox.sending} @click=${() => this.#send("submit-orders", view)}>End my round</button>`}</div>`;
    }
    return html`<div class="dock"><p role="status">${orders.length > 0 ? counted(orders.length, "order") : "All hold"}: <b>${state.toLowerCase()}</b></p>
<button class="large ${state === "Sent" ? "" : "primary"}" aria-disabled=${game.outbox.sending}
@click=${() => this.#send("submit-orders", view)}>${view.orders[view.seat] ? "Replace orders" : "Send orders"}</button></div>`;
  }

  /** @param {ViewOfCampaign} view */
  render(view) {
    const { game } = this;
    if (!game.action("submit-orders")) return nothing;
    const own = [...view.armies, ...view.fleets].filter((force) => force.country === view.seat);
    if (own.length === 0) return nothing;
    return html`<section class="card orders"><h2>Your orders <span class="badge">${this.#state(view)}</span></h2>
      <p class="hint">Tap a force on the map and then a place, or choose here. They move in the numbered order.</p>
      <div class="buttons">
        ${button(game.action("save-draft") && "Save a draft", () => this.#send("save-draft", view))}
        ${actionButtons(game, (action) => action.system && action.primary)}
      </div>
      <ul class="rows">${repeat(
        own,
        (force) => force.id,
        (force) => this.#row(view, force),
      )}</ul>
    </section>`;
  }
}

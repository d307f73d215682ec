import { html, nothing } from "lit-html";
import { call } from "../api.js";
import { textBox } from "../forms/controls.js";
import { rootSlot, within } from "../forms/fields.js";
import { withIds } from "../forms/ids.js";
import { same } from "../forms/schema.js";
import { act } from "../game/acting.js";
import { preview } from "../game/form.js";
import { vacantSeats } from "../game/keys.js";
import { send } from "../game/sending.js";
import { onCampaign } from "../house/trials.js";
import { Reading } from "../reading.js";
import { href } from "../routes.js";
import { attempt, closeSheet, confirmed, openSheet, say } from "../screen.js";
import { CampaignEditor } from "../start/campaign-editor.js";
import { catalogueOf } from "../start/catalogue.js";
import { Undo } from "../start/undo.js";
import { editsBetween } from "./edits.js";

/** @import { Game } from "../game/game.js" */
/** @import { CampaignPendingChange, CampaignSetup, ViewOfCampaign } from "muster-api" */
/** @import { Route } from "../routes.js" */
/** @import { Catalogue } from "../start/catalogue.js" */

const MOST_CHANGES = 200;

/** The umpire edits, and with none the players propose it. @param {Game} game */
export const mayEdit = (game) =>
  Boolean(game.action("amend") ?? (game.view?.umpire === "none" && game.action("propose")));

/** What waits for the next round or year. @param {Game} game @param {ViewOfCampaign} view */
export function pendingCard(game, view) {
  const amend = game.action("amend");
  const row = (
    /** @type {CampaignPendingChange} */ { id, due, what },
  ) => html`<li class="line"><span><b>From the next ${due}:</b> ${what}</span>
${amend ? html`<button class="small" @click=${() => act(game, amend, { change: { type: "cancel-change", change: id } })}>Withdraw</button>` : nothing}</li>`;
  return view.pendingChanges.length === 0
    ? nothing
    : html`<section class="card"><h2>Changes to come</h2><ul class="rows">${view.pendingChanges.map(row)}</ul></section>`;
}

/**
 * A system's settings are sent whole, so an edit that began from those in force would undo one that still waits.
 * @param {CampaignSetup} setup
 * @param {ViewOfCampaign} view
 */
function systemsToCome(setup, view) {
  const waiting = view.pendingChanges.map(({ change }) => change.type === "set-rules" && change.systems);
  const systems = Object.entries(Object.assign({}, setup.systems, ...waiting)).filter(([, settings]) => settings);
  return { systems: Object.fromEntries(systems) };
}

/** A running campaign, in the editor that made it. */
export class RunningEditor {
  /** @type {Reading<[CampaignSetup, Catalogue]>} */
  #present = new Reading();
  #editor;
  #steps = new Undo();

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.#editor = new CampaignEditor(game.token, onCampaign(game.path, game.token), game.path);
  }

  get #draft() {
    return this.game.draft("edits");
  }

  /**
   * The set-up is for a new campaign, so it leaves out a country with no city, or gives it one. The editor shows it as it is.
   * @param {CampaignSetup} fresh
   * @param {ViewOfCampaign} view
   */
  #start(fresh, view) {
    const owners = new Map(view.places.map(({ id, owner }) => [id, owner ?? undefined]));
    const landed = new Set(owners.values());
    const setup = {
      ...fresh,
      countries: fresh.countries.filter(({ id }) => landed.has(id)),
      places: fresh.places.map((place) => ({ ...place, owner: owners.get(place.id) })),
    };
    const landless = view.countries
      .filter(({ id }) => !setup.countries.some((country) => country.id === id))
      .map(({ id, name }) => ({ id, name }));
    const countries = [...setup.countries, ...landless];
    const opened = this.#editor.open(structuredClone({ ...setup, countries, ...systemsToCome(setup, view) }));
    this.#draft.value = { head: view.head, was: structuredClone(opened), setup: opened, given: setup.places };
    this.#steps = new Undo();
  }

  /** @param {ViewOfCampaign} view @param {Catalogue} catalogue */
  async #review(view, { schema }) {
    const { game } = this;
    const draft = this.#draft;
    const out = view.countries.filter((country) => country.out).map((country) => country.id);
    const { was, given = was.places } = draft.value;
    const changes = editsBetween(
      // The editor pins the places that have no coordinates. On a picture they must stay where it shows them.
      draft.value.setup.mapPicture ? { ...was, places: given } : was,
      withIds(draft.value.setup),
      out,
      schema.properties?.rules.properties ?? {},
    );
    if (changes.length === 0) return say("You have changed nothing yet.");
    if (changes.length > MOST_CHANGES)
      throw new Error(
        `These edits make ${changes.length} changes, and ${MOST_CHANGES} can be made at once. Undo some, and make them afterwards.`,
      );
    const amend = game.action("amend");
    const ask = () => {
      const slot = () =>
        within(
          rootSlot(
            { faults: [] },
            { properties: { reason: { type: "string", description: "Every player reads it." } }, required: ["reason"] },
            draft.value,
          ),
          "reason",
        );
      const submit = async () => {
        const command = { type: "amend", reason: draft.value.reason, change: { type: "edit-campaign", changes } };
        if (amend) await preview(game, { ...amend, label: "Make the changes" }, command, draft, ask);
        else await send(game, { type: "propose", command }, { from: draft });
      };
      openSheet(
        `Why ${changes.length === 1 ? "this change" : `these ${changes.length} changes`}?`,
        () =>
          html`<form @submit=${() => attempt(submit)}>${textBox(slot())}<div class="send"><button class="primary">${amend ? "Preview" : "Propose them"}</button></div></form>`,
      );
    };
    ask();
  }

  /** A link may name the card to start at, which is drawn once it has been read. @param {Route} route */
  #scrollTo({ query }) {
    const part = query.get("part");
    if (!part) return;
    setTimeout(() => {
      const card = document.getElementById(part);
      card?.scrollIntoView();
      if (card) history.replaceState(null, "", href(this.game.games, this.game.id, "edit"));
    });
  }

  /** @param {ViewOfCampaign} view @param {Route} route */
  render(view, route) {
    const { game } = this;
    if (!mayEdit(game)) return html`<p class="card">Only the umpire edits the campaign.</p>`;
    const present = this.#present.of(view.head, () =>
      Promise.all([call(`${game.path}/setup`, game.token), catalogueOf("campaigns")]),
    );
    const kept = this.#draft.value;
    const untouched = !kept || (kept.head !== view.head && same(kept.was, kept.setup));
    if (!present || (untouched && this.#present.stale))
      return html`<p role="status" aria-busy="true">Opening the editor…</p>`;
    const [setup, catalogue] = present;
    if (untouched) this.#start(setup, view);
    else if (kept.setup !== this.#editor.setup) kept.setup = this.#editor.open(kept.setup);
    this.#editor.running = {
      was: this.#draft.value.was,
      out: view.countries.filter((country) => country.out).map((country) => country.id),
    };
    const form = { faults: [], settings: true, suggest: (/** @type {string[]} */ path) => this.#editor.suggest(path) };
    this.#scrollTo(route);
    const discard = confirmed("Discard your edits", "The campaign stays as it is.", async () => {
      this.#draft.value = undefined;
      closeSheet();
    });
    return html`<div class="line"><p>Nothing changes until you have seen what will, and when.</p><button class="small" @click=${discard}>Discard</button></div>
${vacantSeats(game, view)} ${pendingCard(game, view)}
${this.#editor.render(rootSlot(form, catalogue.schema, this.#editor.setup), catalogue)}`;
  }

  /** @param {ViewOfCampaign} view */
  dock(view) {
    const catalogue = this.#present.value?.[1];
    const kept = this.#draft.value;
    if (!catalogue || !kept) return nothing;
    return this.#steps.dock(
      this.#editor.setup,
      (setup) => Object.assign(kept, { setup: this.#editor.open(setup) }),
      html`<button class="primary large" @click=${() => attempt(() => this.#review(view, catalogue))}>See what will change</button>`,
    );
  }
}

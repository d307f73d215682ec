import { html, nothing } from "lit-html";
import { Atlas } from "../campaign/atlas.js";
import { resultFields } from "../campaign/correcting.js";
import { asIfOrdering } from "../campaign/order-options.js";
import { OrderWriter, ownForces } from "../campaign/order-writer.js";
import { picker } from "../forms/controls.js";
import { commandFields, fieldsOf, rootSlot, smallButton } from "../forms/fields.js";
import { asChoices } from "../forms/ids.js";
import { orNone, titled, unfilled } from "../forms/schema.js";
import { labelOf, schemaOf, settledBy } from "../game/actions.js";
import { isLot } from "../game/dice.js";
import { formOf } from "../game/own-forms.js";
import { asRecord } from "../json.js";
import { hint } from "../markup.js";
import { actionFor, correctsResult, entryOf, isDeadline, swapped } from "./edits.js";
import { battleOf, describedActions, momentOf } from "./past.js";

/** @import { Action, CorrectResult, Fault, ViewOfCampaign } from "muster-api" */
/** @import { Written } from "../campaign/order-options.js" */
/** @import { Form, Slot } from "../forms/controls.js" */
/** @import { Choice } from "../forms/schema.js" */
/** @import { Command } from "../game/actions.js" */
/** @import { Entry, Game, View } from "../game/game.js" */
/** @import { Edit, Insertion, Replacement, ResultEdit } from "./edits.js" */
/** @import { Moment } from "./past.js" */

/** @param {{winner?: unknown, losses?: Record<string, number>}} result @param {string[]} sides */
const swapButton = (result, sides) =>
  html`<div class="buttons">${smallButton("Swap the winner and losses", () => Object.assign(result, swapped(result, sides)))}</div>`;

/** Real dice stay as they were entered, unless others are given. @param {Replacement | Insertion} edit @param {Entry} entry */
function diceField(edit, { rolls }) {
  const thrown = edit.type === "insert" ? [] : rolls.filter((roll) => !isLot(roll)).map(({ face }) => face);
  const give = () => Object.assign(edit, { dice: thrown.length > 0 ? thrown : [1] });
  if (!edit.dice)
    return html`<div class="buttons">${smallButton(thrown.length > 0 ? "Change the dice" : "Give the dice that were thrown", give)}</div>`;
  const dice = {
    type: "array",
    items: { type: "integer", minimum: 1 },
    description: "In the order in which they were asked for.",
  };
  return fieldsOf(rootSlot({ properties: { dice } }, edit), ["dice"]);
}

/** Choices for the ids that a schema leaves as any text. @param {View} view @param {string} seat @returns {Form["suggest"]} */
function suggestions(view, seat) {
  /** @type {(all: {id: string, name: string, country: string}[]) => Choice[]} */
  const own = (all) => asChoices(all.filter(({ country }) => seat === "umpire" || country === seat));
  return (path) => {
    const name = path.findLast((step) => !/^(\d+|#)$/.test(step)) ?? "";
    /** @type {Record<string, Choice[] | undefined>} */
    let known;
    if ("sides" in view) {
      const sides = asChoices(view.sides);
      const owner = view.sides.find(({ id }) => id === (path.includes("destroyed") ? name : seat));
      const units = owner && asChoices(owner.units);
      known = { side: sides, winner: [...sides, { value: null, title: "" }], losses: sides, destroyed: sides };
      known = { ...known, unit: units, units, ...(owner?.id === name && { [name]: units }) };
    } else {
      const [places, countries] = [asChoices(view.places), asChoices(view.countries)];
      known = {
        army: own(view.armies),
        fleet: own(view.fleets),
        place: places,
        country: countries,
        opponent: countries,
      };
    }
    return Object.hasOwn(known, name) && known[name]?.length ? known[name] : undefined;
  };
}

/** The controls for one edit at a time. They change it in place, and send nothing. */
export class EditEditor {
  #atlas = new Atlas();
  /** @type {WeakMap<Edit, OrderWriter>} */
  #writers = new WeakMap();
  /** @type {WeakMap<ViewOfCampaign, ViewOfCampaign>} */
  #guesses = new WeakMap();

  /** @param {Game} game @param {boolean} mayAnnul */
  constructor(game, mayAnnul) {
    this.game = game;
    this.mayAnnul = mayAnnul;
  }

  /** @param {Replacement | Insertion} edit */
  #momentOf(edit) {
    return momentOf(this.game, entryOf(edit), edit.type === "insert" ? edit.seat : undefined).value;
  }

  /** The seat's actions at the time, or failing those the commands' schemas. @param {Replacement | Insertion} edit @param {Moment} moment */
  #offered(edit, { actions, seat, entry }) {
    const wanted = edit.type === "replace" ? entry.command?.type : edit.command?.type;
    if (actions.length > 0 && (!wanted || actions.some(({ type }) => type === wanted))) return actions;
    const described = describedActions(this.game, seat);
    return described && [...actions, ...described.filter(({ type }) => actions.length === 0 || type === wanted)];
  }

  /** What is still to be filled in. @param {Edit} edit @returns {Fault[]} */
  unfilled(edit) {
    if (edit.type === "result" || edit.type === "drop") return [];
    if (!edit.command) return [{ pointer: "", detail: "Choose a command." }];
    const moment = this.#momentOf(edit);
    const action = moment && actionFor(this.#offered(edit, moment) ?? [], edit.command);
    return action ? unfilled(schemaOf(action), edit.command) : [];
  }

  /** The dock while a force is in hand. @param {Edit | undefined} edit */
  prompt(edit) {
    return edit && this.#writers.get(edit)?.prompt();
  }

  /** @param {Edit} edit @param {Fault[]} faults With pointers from its command, if it has one. */
  render(edit, faults) {
    if (edit.type === "drop") return nothing;
    const form = edit.type === "result" ? this.#result(edit, faults) : this.#command(edit, faults);
    return form ?? html`<p role="status" aria-busy="true">Reading the log…</p>`;
  }

  /** @param {ResultEdit} edit @param {Fault[]} faults */
  #result(edit, faults) {
    const { value, refusal } = battleOf(this.game, edit.battle);
    if (!value) return refusal && html`<p class="fault">${refusal.message}</p>`;
    const { row, view } = value;
    const slot = /** @type {Slot<Partial<CorrectResult>>} */ (
      rootSlot({ required: ["winner"] }, asRecord(edit), { faults })
    );
    const [annul, result] = resultFields(slot, row, view, this.game.names, false);
    return [
      edit.annulled ? nothing : swapButton(edit, [row.attacker, row.defender]),
      result,
      this.mayAnnul ? annul : nothing,
    ];
  }

  /** @param {Replacement | Insertion} edit @param {Fault[]} faults */
  #command(edit, faults) {
    const moment = this.#momentOf(edit);
    const offered = moment && this.#offered(edit, moment);
    if (!moment || !offered) return undefined;
    const { game } = this;
    const { view, names, seat, entry } = moment;
    const action = actionFor(offered, edit.command);
    /** @type {(chosen: Action) => Form["own"]} */
    const own = (chosen) => (type) =>
      moment.actions.includes(chosen) ? formOf({ view, names, game }, chosen, type) : undefined;
    const choose = (/** @type {number | undefined} */ index) => {
      const chosen = offered[index ?? -1];
      edit.command = chosen && { ...settledBy(chosen), ...own(chosen)?.(chosen.type)?.start?.() };
    };
    const seats = titled([...view.seats.map(({ id }) => id).filter(names.isSeat), "umpire"], names.seat);
    const labels = offered.map((one, value) => ({ value, title: labelOf(one) }));
    const pickers = html`<div class="beside">
      ${edit.type === "insert" ? picker("From", seats, seat, (from) => Object.assign(edit, { seat: from, command: undefined })) : nothing}
      ${picker("Command", orNone("Choose…", labels), action && offered.indexOf(action), choose)}</div>`;
    const { command } = edit;
    if (!action || !command)
      return [pickers, hint(edit.type === "replace" && !entry.command && "You may not see what was sent.")];
    if (command.type === "submit-orders" && "armies" in view)
      return [isDeadline(entry) ? nothing : pickers, this.#orders(edit, command, view, moment, faults)];
    const slot = rootSlot(schemaOf(action), command, { faults, suggest: suggestions(view, seat), own: own(action) });
    const swap =
      command.type === "report-result" &&
      "sides" in view &&
      swapButton(
        command,
        view.sides.map(({ id }) => id),
      );
    if (correctsResult(edit, game.view)) return [swap, commandFields(slot)];
    return [
      pickers,
      swap || nothing,
      commandFields(slot),
      "dice" in view && view.dice === "table" ? diceField(edit, entry) : nothing,
    ];
  }

  /** @param {Replacement | Insertion} edit @param {Command} command @param {ViewOfCampaign} view @param {Moment} moment @param {Fault[]} faults */
  #orders(edit, command, view, { names, seat }, faults) {
    const own = view.seat === seat && view.actions.some(({ type }) => type === "submit-orders");
    const ordering = own ? view : (this.#guesses.get(view) ?? asIfOrdering(view, seat));
    if (!own) this.#guesses.set(view, ordering);
    if (!own && view.fog && ownForces(ordering).length === 0)
      return html`<p>The fog hides the forces of ${names.seat(seat)} from you, so these orders can only say that all hold. Its player can propose others.</p>`;
    const writer = this.#writers.get(edit) ?? new OrderWriter({ value: undefined });
    this.#writers.set(edit, writer);
    writer.draft = {
      get value() {
        return { year: view.year, round: view.round, orders: /** @type {Written[]} */ (command.orders ?? []) };
      },
      set value({ orders }) {
        command.orders = orders;
      },
    };
    writer.follow(ordering);
    writer.faults = faults;
    return html`<p class="hint">This is the map as ${own ? `${names.seat(seat)} saw it` : "it stood"} then. Tap a force and then a place, or choose below.</p>
      <div class="stage">${this.#atlas.render(ordering, names, writer.hands())}</div><div class="orders">${writer.list(ordering)}</div>`;
  }
}

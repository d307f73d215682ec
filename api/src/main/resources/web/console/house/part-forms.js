import { html, nothing } from "lit-html";
import { choiceBox, control, faultLines, remarks, textBox, tickBox, typed, written } from "../forms/controls.js";
import { field, removeButton, smallButton, within } from "../forms/fields.js";
import { choicesFrom, choicesOf, valuesOf } from "../forms/schema.js";
import { capital } from "../words.js";
import { effectList, itemButtons } from "./effect-form.js";
import { formulaBox, sentenceBox } from "./formula-box.js";
import { FIGURES, momentTold } from "./wording.js";

/** @import { Slot } from "../forms/controls.js" */
/** @import { Kind } from "./book.js" */
/** @import { Scopes } from "./scope.js" */
/** @import { ChoiceKind, HouseCounter, HouseDeed, HouseRule, HouseTable, ReportField } from "muster-api" */
/** With `fresh`, nothing can refer to the part yet. @template [T=never] @typedef {(slot: Slot<Partial<T>>, scopes: Scopes, fresh: boolean) => unknown} PartForm */

/**
 * A field in an umpire's words, where the schema has a programmer's.
 * @template T
 * @template {string} Name
 * @param {Slot<T>} slot
 * @param {Name} name
 * @param {string} label
 * @param {string} [description]
 */
function worded(slot, name, label, description) {
  const part = within(slot, name, { label });
  return { ...part, schema: { ...part.schema, description } };
}

/** "War chest" becomes `warChest`. @param {string} [name] */
function idFrom(name = "") {
  const words =
    name
      .normalize("NFKD")
      .replace(/['’\p{M}]/gu, "")
      .toLowerCase()
      .match(/[a-z][a-z0-9]*/g) ?? [];
  return (
    words
      .map((word, index) => (index > 0 ? capital(word) : word))
      .join("")
      .slice(0, 40) || undefined
  );
}

/**
 * A new part's id follows its name, until the umpire gives it another.
 * @param {Slot} slot
 * @param {Slot<string | undefined>} name
 * @param {boolean} fresh
 * @param {string} label
 */
function naming(slot, name, fresh, label = "Short name") {
  const id = worded(slot, "id", label);
  const set = (/** @type {string | undefined} */ text) => {
    if (fresh && id.value === idFrom(name.value)) id.set(idFrom(text));
    name.set(text);
  };
  return html`<div class="beside">${textBox({ ...name, set })}${textBox(id)}</div>`;
}

/** @param {Slot<{secret?: unknown}>} slot */
const secrecy = (slot) =>
  choiceBox(
    { ...worded(slot, "secret", "Who sees its rolls and texts"), value: slot.value.secret || undefined },
    [
      { value: true, title: "The country concerned" },
      { value: "umpire", title: "The umpire alone" },
    ],
    "Everyone",
  );

/** @param {Slot} slot */
const playersText = (slot) =>
  textBox(worded(slot, "text", "What the players read", "With none, the rule book puts its effects in words."));

/** @param {Slot<string[] | undefined>} slot */
function labelLines(slot) {
  const read = written((text) => slot.set(text.trim() ? text.trimEnd().split("\n") : undefined));
  return html`<div class="field"><label><span>${slot.label}</span>
    <textarea class="grows" rows="2" .value=${typed(slot.value?.join("\n"))} @input=${read}></textarea></label>${remarks(slot)}</div>`;
}

/** @type {PartForm<HouseCounter>} */
const counter = (slot, _scopes, fresh) => [
  naming(slot, worded(slot, "name", "Name"), fresh, "Name in formulas"),
  field(worded(slot, "on", "Kept for each")),
  html`<div class="beside">${Object.entries({ start: "Starts at", min: "Least", max: "Most" }).map(([name, label]) => field(worded(slot, name, label)))}</div>`,
  choiceBox(
    worded(slot, "reset", "It starts again"),
    choicesFrom({ never: "Never", round: "Each round", year: "Each year" }),
  ),
  slot.value.on === "army" || slot.value.split
    ? choiceBox(
        worded(slot, "split", "When an army splits", "Share a store, such as supply. Copy a state, such as morale."),
        choicesFrom({ shared: "It is shared between the two", copied: "It is copied to both" }),
        slot.value.labels ? "As usual: copied" : "As usual: shared",
      )
    : "",
  labelLines(
    worded(
      slot,
      "labels",
      "Names for its values, one to a line",
      `Such as fair, rain and mud. The first line names ${slot.value.min ?? 0}.`,
    ),
  ),
  field(within(slot, "secret")),
];

/** @param {Slot} slot @param {(value: string) => string} titleOf */
const retitled = (slot, titleOf) =>
  (choicesOf(slot.schema) ?? []).map(({ value }) => ({ value, title: titleOf(value) }));

/** @type {PartForm<HouseRule>} */
function rule(slot, scopes) {
  const site = { scopes, scope: scopes.ofRule(slot.value) };
  const [when, each] = [worded(slot, "when", "When"), worded(slot, "each", "For whom")];
  return [
    textBox(worded(slot, "id", "Short name")),
    choiceBox(when, retitled(when, momentTold)),
    choiceBox(
      each,
      retitled(each, (sort) => `For each ${sort}`),
      "Just once",
    ),
    formulaBox(worded(slot, "if", "Only if", "Leave it empty for always."), site),
    effectList(worded(slot, "do", "Do this"), site),
    playersText(slot),
    field(worded(slot, "times", "The most times that it ever runs")),
    secrecy(slot),
  ];
}

/** What the player chooses, by the names that the formulas use. @param {Slot<Partial<HouseDeed>>} action @param {Scopes} scopes */
function choices(action, scopes) {
  const slot = within(action, "choose");
  const schema = valuesOf(slot.schema);
  const pairs = Object.entries(slot.value ?? {});
  const taken = (/** @type {string} */ name) => pairs.some(([other]) => other === name);
  const rows = pairs.map(([name, { kind }], index) => {
    const choice = within(slot, name, { schema });
    const rename = (/** @type {Event} */ event) => {
      const box = control(event);
      const clash = box.value !== name && taken(box.value);
      box.setCustomValidity(clash ? "Another choice has this name." : "");
      if (clash) box.reportValidity();
      else slot.set(Object.fromEntries(pairs.with(index, [box.value, pairs[index][1]])));
    };
    const site = { scopes, scope: scopes.ofAction(action.value, name) };
    return html`<div class="effect" role="group" aria-label="Choice ${index + 1}">
      <div class="line"><b>${kind === "army" ? "An" : "A"} ${kind}</b>${removeButton("✕", () => choice.set(undefined), `Remove the choice ${name}`)}</div>
      <label class="field"><span>Call it</span><input autocapitalize="off" .value=${typed(name)} @input=${rename}></label>
      ${faultLines(choice.form, choice.path, false)}${faultLines(choice.form, [...choice.path, "kind"])}
      ${kind === "number" ? html`<div class="beside">${field(worded(choice, "min", "Least", "1, if left out."))}${field(worded(choice, "max", "Most", "100, if left out."))}</div>` : nothing}
      ${formulaBox(worded(choice, "if", "It may be chosen if", "Leave it empty for any."), site)}</div>`;
  });
  const add = (/** @type {ChoiceKind} */ kind) => {
    // The one who acts is already called `country`.
    const stem = kind === "country" && action.value.by !== "umpire" ? "target" : kind;
    let name = String(stem);
    for (let count = 2; taken(name); count++) name = stem + count;
    slot.set({ ...slot.value, [name]: { kind } });
  };
  return html`<fieldset class="field"><legend>What is chosen</legend>${faultLines(slot.form, slot.path, false)}${rows}
    <div class="buttons">${choicesOf(schema.properties?.kind)?.map(({ value, title }) => smallButton(`+ ${title}`, () => add(/** @type {ChoiceKind} */ (value))))}</div></fieldset>`;
}

/** @type {PartForm<HouseDeed>} */
function action(slot, scopes, fresh) {
  const site = { scopes, scope: scopes.ofAction(slot.value) };
  return [
    naming(slot, worded(slot, "label", "On its button"), fresh),
    field(worded(slot, "by", "Taken by", "One that a rule asks for is offered only when it is asked.")),
    choices(slot, scopes),
    formulaBox(worded(slot, "if", "Only if", "Leave it empty for always."), site),
    effectList(worded(slot, "do", "Do this"), site),
    playersText(slot),
    html`<div class="beside">${field(worded(slot, "perRound", "Most in a round"))}${field(worded(slot, "perYear", "Most in a year"))}</div>`,
    tickBox(worded(slot, "bots", "Bots take it whenever they can", "It then needs a limit. Try it plays only these.")),
    secrecy(slot),
  ];
}

/** @type {PartForm<HouseTable>} */
function table(slot, scopes, fresh) {
  const site = { scopes, scope: scopes.ofTable(slot.value) };
  const rows = within(slot, "rows");
  const all = rows.value ?? [];
  const { deck } = slot.value;
  const noun = deck ? "card" : "row";
  // What a deck has no use for stays in view until it is emptied.
  const unlessDeck = (/** @type {Slot} */ part) => (deck && part.value === undefined ? nothing : field(part));
  const row = (/** @type {unknown} */ _, /** @type {number} */ index) => {
    const one = within(rows, index);
    const last = index === all.length - 1 ? "The last row takes the rest." : undefined;
    return html`<div class="effect" role="group" aria-label="${capital(noun)} ${index + 1}">
      <div class="line"><b>${capital(noun)} ${index + 1}</b>${itemButtons(rows, index, `${noun} ${index + 1}`)}</div>
      ${unlessDeck(worded(one, "upTo", "On a roll up to", last))}${sentenceBox(worded(one, "text", "Text"), site)}
      ${effectList(worded(one, "do", "Do this"), site)}</div>`;
  };
  return [
    naming(slot, worded(slot, "name", "Name"), fresh),
    tickBox(worded(slot, "deck", "It is a deck of cards", "No card comes again until all are gone.")),
    unlessDeck(worded(slot, "dice", "Dice", "Such as d6, 2d6+1, d100, or D66 for tens and units.")),
    faultLines(rows.form, rows.path, false),
    all.map(row),
    smallButton(`+ Add a ${noun}`, () => rows.set([...all, {}])),
    secrecy(slot),
  ];
}

/** @type {PartForm<ReportField>} */
const report = (slot, _scopes, fresh) => [
  naming(slot, worded(slot, "name", "What is reported"), fresh, "Name in formulas"),
  field(worded(slot, "max", "Most", "With 1, it is a yes or a no. A rule reads it from the side when a battle ends.")),
];

/** An emptied formula stays, as a fault, so that its box doesn't go while it is retyped. @type {PartForm<string>} */
function formula(slot, scopes) {
  const figure = slot.path.at(-1) ?? "";
  const description = `${FIGURES[figure] ? `${FIGURES[figure]}. ` : ""}“value” is what it would have been.`;
  return formulaBox(
    { ...slot, label: "Formula", schema: { description }, set: (text) => slot.set(String(text ?? "")) },
    { scopes, scope: scopes.reference.figures[figure] ?? {} },
  );
}

/** @type {Record<Kind, PartForm>} */
export const PART_FORMS = {
  counters: counter,
  rules: rule,
  actions: action,
  tables: table,
  formulas: formula,
  reports: report,
};

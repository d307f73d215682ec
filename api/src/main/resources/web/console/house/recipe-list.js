import { html, nothing } from "lit-html";
import { control, tick, typed } from "../forms/controls.js";
import { closeSheet, openSheet } from "../screen.js";
import { capital, listed } from "../words.js";
import { partIn, partsOf, partTold, putPart, removePart } from "./book.js";
import { composed, isTicked, numberIn, sameParts, without } from "./recipes.js";
import { formulaTold } from "./wording.js";

/** @import { Recipe, RecipeNumber } from "muster-api" */
/** @import { Schema } from "../forms/schema.js" */
/** @import { Book, Part } from "./book.js" */
/** `changed` is called once the book has been changed. @typedef {{book: Book, schema: Schema, recipes: Recipe[], changed: () => void}} Editing */

/** @param {string} title @param {unknown} content @param {Record<string, () => void>} answers The last is the likeliest. */
function choose(title, content, answers) {
  const buttons = Object.entries(answers).map(
    ([label, answer], index, all) =>
      html`<button class=${index === all.length - 1 ? "primary" : ""} @click=${() => [answer(), closeSheet()]}>${label}</button>`,
  );
  openSheet(title, () => html`${content}<div class="send stack">${buttons}</div>`);
}

/** Each of a recipe's parts, with the book's own of that id. @param {Book} book @param {Recipe} recipe */
const paired = (book, recipe) =>
  partsOf(structuredClone(recipe.rules)).map((part) => ({ part, own: partIn(book, part.kind, part.id) }));

/** Nothing that is there is replaced unasked. @param {Editing} editing @param {Recipe} recipe */
function take({ book, schema, changed }, recipe) {
  const pairs = paired(book, recipe);
  const clashes = pairs.flatMap(({ part, own }) =>
    own && !sameParts(part, own, schema) && !(part.kind === "formulas" && without(`${own.value}`, part.value))
      ? [{ part, own }]
      : [],
  );
  const formulas = clashes.flatMap(({ part, own }) => (part.kind === "formulas" ? { part, own } : []));
  const add = (/** @type {(own: string, recipes: string) => string} */ settle) => () => {
    for (const { part, own } of pairs) if (!own) putPart(book, part);
    for (const { part, own } of formulas) putPart(book, { ...part, value: settle(`${own.value}`, part.value) });
    changed();
  };
  const keep = add((own) => own);
  if (clashes.length === 0) return keep();
  const rows = clashes.map(({ part, own }) =>
    part.kind === "formulas"
      ? html`<li>You already have ${partTold(own)}: <q>${formulaTold(own.value)}</q>. The recipe's is <q>${formulaTold(part.value)}</q>.</li>`
      : html`<li>You already have ${partTold(own)}. It stays as it is, and the recipe uses it in place of its own.</li>`,
  );
  choose(
    recipe.name,
    html`<ul>${rows}</ul>`,
    formulas.length === 0
      ? { "Add the rest": keep }
      : {
          "Keep only my formula": keep,
          "Use only the recipe's": add((_, recipes) => recipes),
          "Use mine, and then the recipe's": add(composed),
        },
  );
}

/** What the umpire has altered goes only once he has been told. @param {Editing} editing @param {Recipe} recipe */
function drop({ book, schema, recipes, changed }, recipe) {
  const others = recipes.filter((other) => other !== recipe && isTicked(book, other));
  const shared = (/** @type {Part} */ { kind, id }) =>
    kind !== "formulas" && others.some((other) => partIn(other.rules, kind, id));
  const pairs = paired(book, recipe).flatMap(({ part, own }) => (own && !shared(part) ? [{ part, own }] : []));
  const rest = (/** @type {(typeof pairs)[0]} */ { part, own }) =>
    part.kind === "formulas" ? without(`${own.value}`, part.value) : "value";
  const remove = () => {
    for (const pair of pairs) {
      const left = rest(pair);
      if (left === "value") removePart(book, pair.own);
      else if (left) putPart(book, { kind: "formulas", id: pair.own.id, value: left });
    }
    changed();
  };
  const altered = pairs.filter(({ part, own }) => !sameParts(part, own, schema));
  if (altered.length === 0) return remove();
  const fate = (/** @type {(typeof pairs)[0]} */ pair) => {
    const left = rest(pair);
    if (left === "value") return "has your changes, and goes with them.";
    return left ? `becomes “${formulaTold(left)}”.` : "is your own, and stays.";
  };
  choose(
    `Take out ${recipe.name.toLowerCase()}?`,
    html`<ul>${altered.map((pair) => html`<li>${capital(partTold(pair.own))} ${fate(pair)}</li>`)}</ul>`,
    { "Keep it": () => {}, "Take it out": remove },
  );
}

/** One box changes a number in every formula and text. @param {Editing} editing @param {Recipe} recipe @param {RecipeNumber} number */
function numberBox({ book, changed }, recipe, number) {
  const held = numberIn(book, recipe, number);
  if (!held) return html`<p class="hint">${number.name}: you have rewritten this, so change it in the parts below.</p>`;
  const read = (/** @type {Event} */ event) => {
    const box = control(event);
    if (box.validity.valid) numberIn(book, recipe, number)?.set(box.valueAsNumber);
    changed();
  };
  // A box that is left with no whole number shows the one that stands.
  const restore = (/** @type {Event} */ event) => Object.assign(control(event), { value: held.value });
  return html`<label class="line number"><span>${number.name}</span><input type="number" inputmode="numeric" min="0"
    max="1000000" required .value=${typed(held.value)} @input=${read} @blur=${restore}></label>`;
}

/** A tick for each recipe, and the numbers of those that are ticked. @param {Editing} editing */
export function recipeList(editing) {
  const row = (/** @type {Recipe} */ recipe) => {
    const on = isTicked(editing.book, recipe);
    const pairs = paired(editing.book, recipe);
    const missing = pairs.filter(({ own }) => !own).map(({ part }) => partTold(part));
    const partly = !on && missing.length < pairs.length / 2;
    return html`<li>${tick(recipe.name, on, (wanted) => (wanted ? take : drop)(editing, recipe))}
      ${on ? nothing : html`<p class="hint">${recipe.summary}${partly ? ` You have all of it but ${listed(missing)}.` : ""}</p>`}
      ${on ? recipe.numbers.map((number) => numberBox(editing, recipe, number)) : nothing}</li>`;
  };
  return html`<ul class="rows">${editing.recipes.map(row)}</ul>`;
}

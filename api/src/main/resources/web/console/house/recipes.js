import { asRecord, same } from "../json.js";
import { canonical, partIn, partsOf } from "./book.js";

/** @import { Recipe, RecipeNumber } from "muster-api" */
/** @import { Schema } from "../forms/schema.js" */
/** @import { Book, Kind, Part } from "./book.js" */

/** @param {string} text */
const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

const VALUE = /(?<![\w.])value\b/g;

/** A recipe is known by its parts' ids, so a set-up needs no note of which were ticked. @param {Book} book @param {Recipe} recipe */
export const isTicked = (book, recipe) => partsOf(recipe.rules).every(({ kind, id }) => partIn(book, kind, id));

/** Whether two parts say the same. @param {Part} one @param {Part} other @param {Schema} schema A book's. */
export function sameParts(one, other, schema) {
  const own = schema.properties?.[one.kind].items;
  return same(canonical(one.value, own), canonical(other.value, own));
}

/** One formula and then another, which takes the first's result as its `value`. @param {string} first @param {string} second */
export const composed = (first, second) => second.replace(VALUE, () => `(${first})`);

/**
 * What is left of a formula without a recipe's, whatever its numbers now are: `value` if that was all of it, and
 * nothing if the two can't be told apart.
 * @param {string} formula
 * @param {string} recipes
 */
export function without(formula, recipes) {
  const [head, ...rest] = recipes.split(VALUE).map((piece) => escaped(piece).replace(/\d+/g, "\\d+"));
  const pattern = head + rest.map((piece, index) => (index === 0 ? "(value|\\(.*\\))" : "\\1") + piece).join("");
  const found = new RegExp(`^${pattern}$`, "s").exec(formula);
  return found ? (found[1] ?? "value").replace(/^\((.*)\)$/s, "$1") : undefined;
}

/**
 * One place where a recipe's number stands in a book, unless the umpire has rewritten that.
 * @param {Book} book
 * @param {Recipe} recipe
 * @param {string} pointer
 * @param {string} words
 */
function standing(book, recipe, pointer, words) {
  const [kind, ...path] = pointer.split("/").slice(1);
  const last = path.pop() ?? "";
  let [original, holder] = [recipe.rules, book].map((rules) => asRecord(asRecord(rules)[kind]));
  for (const [depth, step] of path.entries()) {
    original = asRecord(original[step]);
    holder = asRecord(
      depth === 0 ? partIn(book, /** @type {Kind} */ (kind), String(original.id))?.value : holder[step],
    );
    // Another effect may have been put in its place.
    if (holder.type !== original.type || holder.counter !== original.counter) return undefined;
  }
  const numeric = typeof original[last] === "number";
  const written = holder[last];
  const pattern = new RegExp(escaped(words).replace("#", "(?<![\\d.])(\\d+)").replace("\\(s\\)", "s?"));
  const found = typeof written === typeof original[last] && pattern.exec(String(written));
  // A sign is part of a number, and 0 has none.
  if (numeric ? written !== 0 && (!found || found[0] !== String(written)) : !found) return undefined;
  const set = (/** @type {number} */ number) => {
    const filled = words.replace("#", String(number)).replace("(s)", number === 1 ? "" : "s");
    holder[last] = numeric ? Number(filled) || 0 : String(written).replace(pattern, () => filled);
  };
  return { value: found ? Number(found[1]) : 0, set };
}

/**
 * A recipe's number as a book has it. There is none if the umpire has made its places disagree.
 * @param {Book} book
 * @param {Recipe} recipe
 * @param {RecipeNumber} number
 * @returns {{value: number, set: (value: number) => void} | undefined}
 */
export function numberIn(book, recipe, { at }) {
  const places = Object.entries(at).flatMap(([pointer, words]) => standing(book, recipe, pointer, words) ?? []);
  if (places.length < Object.keys(at).length || places.some(({ value }) => value !== places[0].value)) return undefined;
  return {
    value: places[0].value,
    set(value) {
      for (const place of places) place.set(value);
    },
  };
}

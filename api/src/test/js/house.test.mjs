import assert from "node:assert/strict";
import { test } from "node:test";
import { partsOf, putPart, removePart, titleOf } from "../../main/resources/web/console/house/book.js";
import { composed, isTicked, numberIn, sameParts, without } from "../../main/resources/web/console/house/recipes.js";
import { formulaTold, partInWords } from "../../main/resources/web/console/house/wording.js";

const tax = {
  id: "tax",
  when: "year-end",
  each: "country",
  text: "Each pays 2 coins.",
  do: [{ type: "add", counter: "gold", amount: -2 }],
};
const recipe = { rules: { counters: [{ id: "gold", on: "country" }], rules: [tax] } };
const rate = { at: { "/rules/0/do/0/amount": "-#", "/rules/0/text": "pays # coin(s)" } };
const ticked = () => structuredClone(recipe.rules);

test("parts are added to a book and taken out, whatever their kind", () => {
  const book = ticked();
  putPart(book, { kind: "formulas", id: "marchRoads", value: "3" });
  assert.deepEqual(partsOf(book).map(titleOf), ["Gold", "Tax", "March roads"]);
  assert.equal(isTicked(book, recipe), true);
  for (const part of partsOf(book).slice(1)) removePart(book, part);
  assert.deepEqual(partsOf(book).map(titleOf), ["Gold"]);
  assert.equal(isTicked(book, recipe), false);
});

test("one number changes a recipe's effect and its text, wherever the rule now stands", () => {
  const book = ticked();
  book.rules.unshift({ id: "other" });
  assert.equal(numberIn(book, recipe, rate).value, 2);
  numberIn(book, recipe, rate).set(1);
  assert.deepEqual([book.rules[1].do[0].amount, book.rules[1].text], [-1, "Each pays 1 coin."]);
});

test("a number has no box once its places disagree, or its effect is gone", () => {
  for (const change of [{ text: "Each pays 5 coins." }, { do: [{ type: "halt" }] }, { do: undefined }])
    assert.equal(numberIn({ rules: [{ ...tax, ...change }] }, recipe, rate), undefined);
});

test("a recipe's formula is put over the umpire's, and taken off with other numbers", () => {
  assert.equal(composed("value * 2", "value + 1"), "(value * 2) + 1");
  assert.equal(without("(value * 2) + 4", "value + 1"), "value * 2");
  assert.equal(without("value - 1", "value + 1"), undefined);
});

test("parts are the same in any order of fields, and with defaults filled in", () => {
  const schema = { properties: { counters: { items: { properties: { start: { default: 0 } } } } } };
  const part = (value) => ({ kind: "counters", value });
  assert.equal(sameParts(part({ id: "gold", on: "army" }), part({ start: 0, on: "army", id: "gold" }), schema), true);
  assert.equal(sameParts(part({ id: "gold" }), part({ id: "gold", start: 1 }), schema), false);
});

test("a formula is put in words, unless it goes through a list", () => {
  assert.equal(
    formulaTold("!place.sacked && country.gold >= 3"),
    "the place isn't sacked and the country's gold is at least 3",
  );
  assert.equal(formulaTold("armies.size() > 2"), "armies.size() > 2");
});

test("a rule and a table say what they do", () => {
  const context = { book: ticked(), nameOf: String };
  assert.deepEqual(partInWords({ kind: "rules", value: tax }, context), [
    { text: "At the end of each year, for each country:", under: [{ text: "Take 2 from Gold." }] },
  ]);
  const rows = [{ upTo: 2, text: "Rain." }, { upTo: 3 }, { text: "Sun." }];
  const [{ under }] = partInWords({ kind: "tables", value: { dice: "d6", rows } }, context);
  assert.deepEqual(
    under.map(({ text }) => text),
    ["Up to 2: Rain.", "3: Nothing happens.", "4 or more: Sun."],
  );
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { Names } from "../../main/resources/web/console/names.js";
import { href, routeOf } from "../../main/resources/web/console/routes.js";
import { initials, percent, readable, sentenceOf, yearName } from "../../main/resources/web/console/words.js";

test("years run from BC to AD with no year 0", () => {
  assert.deepEqual(
    [1, 2, 3].map((year) => yearName({ firstYear: -2, calendar: {} }, year)),
    ["2 BC", "1 BC", "AD 1"],
  );
  assert.equal(yearName({ firstYear: 1, calendar: {} }, 3), "year 3");
  assert.equal(yearName({ firstYear: 1, calendar: { yearName: "Week" } }, 3), "Week 3");
});

test("a chance is never rounded to a certainty", () => {
  assert.deepEqual([0, 0.001, 0.5, 0.999, 1].map(percent), ["0%", "under 1%", "50%", "over 99%", "100%"]);
});

test("initials tell alike names apart", () => {
  assert.deepEqual(initials(["Kingdom of Mercia", "Macedon", "The Gauls", "M"]), ["M", "Ma", "G", "4"]);
});

test("the server's lengths are put in words, but not inside a player's letter", () => {
  assert.equal(readable("Put off by P1DT6H."), "Put off by 1 day and 6 hours.");
  assert.equal(sentenceOf({ type: "LetterSent", summary: "Give me P1D." }), "Give me P1D.");
});

test("two sides' units may share an id, and an unknown id is spoken", () => {
  const side = (id, name) => ({ id, name: id.toUpperCase(), units: [{ id: "guard", name }] });
  const names = new Names({ sides: [side("fr", "Old Guard"), side("gb", "Coldstream")] });
  assert.deepEqual([names.of("guard", "fr"), names.of("guard", "gb")], ["Old Guard", "Coldstream"]);
  assert.equal(names.of("light-horse"), "Light horse");
  assert.equal(names.who("fr", { seat: "fr" }), "FR (you)");
});

test("a counter never takes the name of a place with its id", () => {
  const systems = { "house-rules": { counters: [{ id: "york", name: "York's favour" }] } };
  const names = new Names({
    countries: [],
    places: [{ id: "york", name: "York" }],
    battles: [{ id: "b", place: "york" }],
    systems,
  });
  assert.equal(names.of("b"), "The battle of York");
});

test("an address leaves out what is unsaid, and is read back from a whole link", () => {
  const address = href("battles", "ab-1-2", "replay", { at: 0, as: undefined, beside: "" });
  assert.equal(address, "#/battles/ab-1-2/replay?at=0");
  const { games, id, tab, query } = routeOf(`http://club.example/${address}`);
  assert.deepEqual([games, id, tab, query.get("at")], ["battles", "ab-1-2", "replay", "0"]);
  assert.equal(routeOf("#/battles/..%2Fx").id, "2Fx");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { editsBetween, rulesProposed } from "../../main/resources/web/console/campaign/edits.js";
import { withIds } from "../../main/resources/web/console/forms/ids.js";
import { linedUp } from "../../main/resources/web/console/start/map-picture.js";
import {
  chooseCapitals,
  join,
  mergeMap,
  removeCountry,
  removePlace,
} from "../../main/resources/web/console/start/setup-edits.js";

const italy = () => ({
  countries: [
    { id: "rome", name: "Rome", capital: "roma" },
    { id: "gauls", name: "Gauls", capital: "milan" },
  ],
  places: [
    { id: "roma", owner: "rome" },
    { id: "capua", owner: "rome" },
    { id: "milan", owner: "gauls" },
    { id: "pass" },
  ],
  roads: [
    ["roma", "capua"],
    ["roma", "pass"],
    ["pass", "milan"],
  ],
});

/** The changes that this edit makes to a running campaign. */
function edits(edit, out = []) {
  const is = italy();
  edit(is);
  return editsBetween(italy(), is, out, { garrison: { default: 2 } });
}

test("stand-ins become ids made from names, wherever they are used", () => {
  const places = ["Saint-Étienne", "Saint Etienne", "Umpire"].map((name, at) => ({ id: `~${at}`, name }));
  const made = withIds({ places, roads: [["~0", "~1"]], start: { "~2": 1 } });
  assert.deepEqual(made.roads, [["saint-etienne", "saint-etienne-2"]]);
  assert.deepEqual(made.start, { "umpire-2": 1 });
  assert.equal(places[0].id, "~0");
});

test("a new country's first city is its capital, until another is chosen", () => {
  const country = { id: "~1" };
  const setup = { countries: [country], places: ["a", "b"].map((id) => ({ id, owner: "~1" })) };
  chooseCapitals(setup);
  assert.equal(country.capital, "a");
  country.capital = "b";
  chooseCapitals(setup);
  assert.equal(country.capital, "b");
  setup.places[1].owner = undefined;
  assert.equal(chooseCapitals(setup), "b was the capital of Unnamed. a is now.");
  assert.equal(country.capital, "a");
  assert.match(removePlace(setup, setup.places[0]), /It has no other city/);
  assert.equal(chooseCapitals(setup), "");
});

test("a neutral, or a country from a file, is given no capital", () => {
  const countries = [{ id: "~1", neutral: true }, { id: "rome" }];
  chooseCapitals({ countries, places: countries.map(({ id }) => ({ id: `of ${id}`, owner: id })) });
  assert.deepEqual(countries, [{ id: "~1", neutral: true }, { id: "rome" }]);
});

test("a place takes its roads with it, and a country leaves its cities ownerless", () => {
  const setup = italy();
  assert.equal(removePlace(setup, setup.places[0]), "roma was the capital of Rome. capua is now.");
  assert.deepEqual(setup.roads, [["pass", "milan"]]);
  assert.equal(setup.countries[0].capital, "capua");
  assert.equal(removeCountry(setup, setup.countries[1]), "Gauls had 1 city, which now has no owner.");
  assert.deepEqual(
    setup.places.map((place) => place.owner),
    ["rome", undefined, undefined],
  );
});

test("two places are joined once, and a sea lane makes only cities ports", () => {
  const setup = italy();
  assert.equal(join(setup, "roads", ["capua", "roma"]), false);
  assert.equal(join(setup, "seaLanes", ["capua", "pass"]), true);
  assert.deepEqual(
    setup.places.filter((place) => place.port),
    [{ id: "capua", owner: "rome", port: true }],
  );
});

test("a file's countries replace only the untouched ones, and its roads aren't doubled", () => {
  const setup = {
    countries: [
      { id: "~1", name: "Red" },
      { id: "~2", name: "Blue", army: "12x4Bd" },
    ],
    places: [],
    roads: [["capua", "roma"]],
  };
  mergeMap(setup, { ...italy(), seaLanes: [] });
  assert.deepEqual(
    setup.countries.map((country) => country.name),
    ["Blue", "Rome", "Gauls"],
  );
  assert.equal(setup.roads.length, 3);
});

test("a road turned round, or a rule set to its usual value, is no edit", () => {
  assert.deepEqual(
    edits((is) => is.roads[0].reverse()),
    [],
  );
  assert.deepEqual(
    edits((is) => Object.assign(is, { rules: { garrison: 2 } })),
    [],
  );
  assert.deepEqual(
    edits((is) => Object.assign(is, { rules: { garrison: 3 } })),
    [{ type: "set-rules", rules: { garrison: 3 } }],
  );
});

test("a new country's port is added first, then given to it, and then made a port", () => {
  const changes = edits((is) => {
    is.countries.push({ id: "syracuse" });
    is.places.push({ id: "siracusa", owner: "syracuse", port: true });
    is.seaLanes = [["siracusa", "capua"]];
  });
  assert.deepEqual(
    changes.map((change) => change.type),
    ["add-place", "add-country", "set-place", "add-sea-lane"],
  );
  assert.equal(changes[0].place.owner, undefined);
  assert.deepEqual(changes[1].cities, ["siracusa"]);
});

test("a city changes hands, or brings back a country that is out, but always has an owner", () => {
  const give = (owner) => (is) => Object.assign(is.places[1], { owner });
  assert.deepEqual(edits(give("gauls")), [{ type: "set-owner", place: "capua", owner: "gauls" }]);
  assert.deepEqual(
    edits(give("gauls"), ["gauls"]).map(({ type, cities }) => [type, cities]),
    [["revive-country", ["capua"]]],
  );
  assert.throws(() => edits(give(undefined)), /capua is a city, and must keep an owner/);
});

test("a proposal's changes to the rules are found alone or among other edits", () => {
  const change = { type: "set-rules", fog: true };
  assert.deepEqual(rulesProposed({ type: "amend", change }), [change]);
  assert.deepEqual(
    rulesProposed({ type: "amend", change: { type: "edit-campaign", changes: [{ type: "rename" }, change] } }),
    [change],
  );
  assert.deepEqual(rulesProposed({ type: "pause" }), []);
});

test("a picture slides under one place, stretches to a second, and is never turned over", () => {
  const picture = [
    [0, 0],
    [100, 100],
  ];
  assert.deepEqual(linedUp(picture, [10, 10], [15, 30]).flat(), [5, 20, 105, 120]);
  assert.deepEqual(linedUp(picture, [50, 50], [100, 150], [0, 0]).flat(), [0, 0, 200, 300]);
  assert.throws(() => linedUp(picture, [50, 50], [-50, -50], [0, 0]), /turned over/);
});

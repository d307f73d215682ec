import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, hexAt, hexesIn, pathsFrom } from "../../main/resources/web/console/battle/hexes.js";
import { optionsIn } from "../../main/resources/web/console/campaign/order-options.js";
import { Names } from "../../main/resources/web/console/names.js";

const hex = (col, row) => ({ col, row });
const map = { columns: 4, rows: 4 };

test("a tap near a hex's centre finds it, and one off the map finds none", () => {
  for (const one of hexesIn(hex(1, 1), hex(4, 4))) {
    const [x, y] = centreOf(one);
    assert.deepEqual(hexAt(map, [x + 11, y - 11]), one);
  }
  assert.equal(hexAt(map, centreOf(hex(5, 2))), undefined);
});

test("an even column stands half a hex south of its neighbours", () => {
  assert.deepEqual([...pathsFrom(map, hex(2, 2), 1, []).keys()].sort(), [
    "0102",
    "0103",
    "0201",
    "0203",
    "0302",
    "0303",
  ]);
  assert.deepEqual([...pathsFrom(map, hex(1, 1), 1, []).keys()].sort(), ["0102", "0201"]);
});

test("a march goes round enemies and walls, within its steps", () => {
  const round = pathsFrom(map, hex(1, 1), 3, [hex(1, 2)]);
  assert.deepEqual(round.get("0103"), [hex(2, 1), hex(2, 2), hex(1, 3)]);
  assert.equal(round.has("0104"), false);
  assert.equal(pathsFrom({ ...map, impassable: [hex(2, 1)] }, hex(1, 1), 3, [hex(1, 2)]).size, 0);
});

const view = {
  countries: [],
  battles: [],
  rules: { marchRoads: 2 },
  armies: [{ id: "legion", name: "Legion", at: "roma" }],
  roads: [
    ["roma", "capua"],
    ["cannae", "capua"],
    ["cannae", "tarentum"],
  ],
};

/** The orders that one variant of the schema allows. */
function options(type, choices) {
  const fields = Object.entries(choices).map(([name, values]) => [name, { enum: values }]);
  const items = { anyOf: [{ properties: { type: { const: type }, ...Object.fromEntries(fields) } }] };
  return optionsIn({ schema: { properties: { orders: { items } } } }, view, new Names(view)).map(
    ({ force, title }) => `${force}: ${title}`,
  );
}

test("an army is offered the schema's routes, or with none listed the shortest in reach", () => {
  assert.deepEqual(options("march", { army: ["legion"], route: [["capua"]] }), ["legion: March to Capua"]);
  assert.deepEqual(options("march", { army: ["legion"] }), [
    "legion: March to Capua",
    "legion: March to Cannae, by Capua",
  ]);
});

test("a voyage is offered to both the fleet and the army", () => {
  assert.deepEqual(options("sail", { fleet: ["navy"], to: ["utica"], army: ["legion"] }), [
    "navy: Sail to Utica",
    "legion: Sail to Utica with the Navy",
    "navy: Sail to Utica with the Legion",
  ]);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  blank,
  choicesOf,
  inlined,
  openFields,
  unfilled,
  variantFor,
} from "../../main/resources/web/console/forms/schema.js";
import { patched } from "../../main/resources/web/console/json.js";

const oneOf = (...values) => ({ oneOf: values.map((value) => ({ const: value, title: value })) });
const loss = {
  type: "object",
  required: ["type", "side", "unit", "amount"],
  properties: {
    type: { const: "report-loss" },
    side: oneOf("french"),
    unit: oneOf("old-guard", "hussars"),
    amount: { type: "integer" },
    witnesses: { type: "array", minItems: 1 },
    dice: { type: "array" },
  },
};

test("a blank form holds only what the schema settles", () => {
  assert.deepEqual(blank(loss), { type: "report-loss", side: "french", unit: undefined, amount: undefined });
});

test("a form asks for neither its type, its only side nor real dice", () => {
  assert.deepEqual(openFields({ schema: loss, value: blank(loss) }), ["unit", "amount", "witnesses"]);
});

test("each missing value is a fault at its field", () => {
  assert.deepEqual(unfilled(loss, { ...blank(loss), witnesses: [] }), [
    { pointer: "/unit", detail: "Choose one." },
    { pointer: "/amount", detail: "Fill this in." },
    { pointer: "/witnesses", detail: "This needs at least 1." },
  ]);
  assert.deepEqual(unfilled(loss, { ...blank(loss), unit: "hussars", amount: 0 }), []);
});

test("a choice with no title of its own is put in words", () => {
  assert.deepEqual(choicesOf(loss.properties.unit)[0], { value: "old-guard", title: "Old guard" });
  assert.equal(choicesOf({ oneOf: [loss] }), undefined);
});

test("of variants that share a type, the one that allows the value is taken", () => {
  const other = { properties: { ...loss.properties, unit: oneOf("lancers") } };
  assert.equal(variantFor([loss, other], { type: "report-loss", unit: "lancers" }), other);
  assert.equal(variantFor([loss, other], { type: "rally" }), undefined);
});

test("a reference gives way to what it names, under its own description", () => {
  const schema = { items: { $ref: "#/components/schemas/Arm", description: "Its arm." } };
  assert.deepEqual(inlined(schema, { Arm: { enum: ["foot"], description: "An arm." } }), {
    items: { enum: ["foot"], description: "Its arm." },
  });
});

test("a patch adds, replaces and removes, in a copy", () => {
  const view = { armies: ["a", "b"], pools: { "x/y": 1, z: 2 } };
  const after = patched(view, [
    { op: "add", path: "/armies/-", value: "c" },
    { op: "add", path: "/armies/1", value: "d" },
    { op: "remove", path: "/armies/0" },
    { op: "replace", path: "/pools/x~1y", value: 5 },
    { op: "remove", path: "/pools/z" },
  ]);
  assert.deepEqual(after, { armies: ["d", "b", "c"], pools: { "x/y": 5 } });
  assert.deepEqual(view.armies, ["a", "b"]);
});

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Draft, takeFormer } from "../../main/resources/web/console/drafts.js";
import { actionKey } from "../../main/resources/web/console/game/actions.js";
import { blankSetup, holdsWork } from "../../main/resources/web/console/start/setup-draft.js";
import { Store } from "../../main/resources/web/console/storage.js";

// Node has no local storage. Two drafts with one key stand for two tabs.
const stored = new Map();
globalThis.localStorage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, text) => stored.set(key, text),
  removeItem: (key) => stored.delete(key),
};
beforeEach(() => stored.clear());

function write(draft, value) {
  draft.value = value;
  draft.announce();
  draft.save();
}

test("a draft outlives a reload, until it is dropped", () => {
  const draft = new Draft("letter");
  write(draft, { text: "Dear cousin," });
  assert.deepEqual(new Draft("letter").value, { text: "Dear cousin," });
  write(draft, undefined);
  assert.equal(stored.size, 0);
});

test("an idle tab takes up another's work, and never writes over it", () => {
  const [busy, idle] = [new Draft("letter"), new Draft("letter")];
  write(busy, "one");
  idle.save();
  assert.equal(new Draft("letter").value, "one");
  idle.load();
  assert.equal(idle.value, "one");
});

test("work that isn't yet stored stands against another tab's", () => {
  const [here, there] = [new Draft("letter"), new Draft("letter")];
  here.value = "mine";
  write(there, "theirs");
  here.load();
  assert.equal(here.value, "mine");
});

test("each change is announced once, a listener's own included", () => {
  const draft = new Draft("map");
  const seen = [];
  draft.addEventListener("change", () => {
    seen.push(draft.text);
    draft.value.capital = "roma";
  });
  write(draft, {});
  draft.announce();
  assert.deepEqual(seen, ["{}", '{"capital":"roma"}']);
  assert.deepEqual(new Draft("map").value, { capital: "roma" });
});

test("a change made while drawing is reported, and still kept", (t) => {
  const error = t.mock.method(console, "error", () => {});
  const draft = new Draft("map");
  write(draft, "by a handler");
  assert.equal(error.mock.callCount(), 0);
  draft.value = "by drawing";
  draft.save();
  assert.deepEqual(error.mock.calls[0].arguments, ["Drawing changed the draft map."]);
  assert.equal(new Draft("map").value, "by drawing");
});

test("an earlier release's draft is taken only once", () => {
  stored.set("muster.draft.roster.0", '"2x3Cv"');
  assert.equal(takeFormer("roster.0"), "2x3Cv");
  assert.equal(takeFormer("roster.0"), undefined);
});

test("a damaged draft opens as none", () => {
  stored.set("muster.draft.letter", '{"text":"Dear');
  assert.equal(new Draft("letter").value, undefined);
});

test("a browser that blocks storage leaves the page working, and that is known", () => {
  const store = new Store(() => {
    throw new Error("SecurityError");
  });
  store.set("gone", null);
  assert.equal(store.failing, false);
  store.set("host", "key");
  assert.deepEqual([store.get("host"), store.get("other"), store.keys(), store.failing], ["key", null, ["host"], true]);
});

test("anything but a blank editor is work", () => {
  for (const games of ["campaigns", "battles"]) {
    const setup = blankSetup(games);
    const reordered = Object.fromEntries(Object.entries(setup).reverse());
    for (const blank of [undefined, { setup: reordered, screen: { tool: "roads" }, tried: true }])
      assert.equal(holdsWork(games, blank), false);
    for (const more of [{ name: "Landen" }, { systems: { sieges: {} } }, { umpire: "none" }])
      assert.equal(holdsWork(games, { setup: { ...setup, ...more } }), true);
    for (const more of [
      { earth: true },
      { rosters: { 1: { text: "2x3Cv" } } },
      { sheets: { file: { name: "a.csv" } } },
    ])
      assert.equal(holdsWork(games, { setup, ...more }), true);
  }
});

/** An action whose fields have these choices. */
function action(type, label, choices = {}) {
  const fields = Object.entries(choices);
  const properties = fields.map(([name, values]) => [name, { oneOf: values.map((value) => ({ const: value })) }]);
  const example = { type, ...Object.fromEntries(fields.map(([name, [first]]) => [name, first])) };
  return { type, label, example, schema: { properties: { type: { const: type }, ...Object.fromEntries(properties) } } };
}
const alone = (one) => actionKey(one, [one]);

test("a form's key doesn't depend on its label", () => {
  assert.equal(alone(action("split-army", "Split the Legion", { army: ["a1"] })), "type=split-army,army=a1");
  assert.equal(alone(action("split-army", "Divide the Host", { army: ["a1"] })), "type=split-army,army=a1");
});

test("a half-written ruling keeps its key when a second dispute comes", () => {
  const [one, two] = [[1], [1, 2]].map((dispute) => action("rule-on-dispute", "Rule", { dispute }));
  assert.equal(alone(one), alone(two));
});

test("no two actions on offer share a key", () => {
  const offered = [
    action("react", "Stand", { option: ["stand"] }),
    action("react", "Intercept with hussars", { option: ["intercept"], unit: ["h1", "h2"] }),
    action("react", "Intercept with lancers", { option: ["intercept"], unit: ["l1", "l2"] }),
  ];
  assert.equal(new Set(offered.map((one) => actionKey(one, offered))).size, 3);
});

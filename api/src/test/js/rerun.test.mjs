import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { asIfOrdering, isPast, optionsIn, orderTold } from "../../main/resources/web/console/campaign/order-options.js";
import { boxRound, markedAgainst, unitDiffers } from "../../main/resources/web/console/rerun/differing.js";
import {
  actionFor,
  editsFor,
  likeliest,
  mendingOf,
  missedOrders,
  swapped,
  thrownAway,
  withEdit,
} from "../../main/resources/web/console/rerun/edits.js";

const spring = { year: 1, round: "spring" };
const summer = { year: 1, round: "summer" };
const entry = (seat, events, more) => ({ n: 5, seat, by: seat, when: spring, events, ...more });

test("a swap gives the win and the losses to the other side, and a draw stays one", () => {
  const sides = ["rome", "gauls"];
  assert.deepEqual(swapped({ winner: "rome", losses: { rome: 1, gauls: 5 }, destroyed: { rome: ["a"] } }, sides), {
    winner: "gauls",
    losses: { rome: 5, gauls: 1 },
    destroyed: undefined,
  });
  assert.deepEqual(swapped({ winner: null, losses: { rome: 2 } }, sides), {
    winner: null,
    losses: { gauls: 2 },
    destroyed: undefined,
  });
});

test("an entry takes one edit, and starting the same one again keeps the work done on it", () => {
  const changed = { type: "replace", entry: 4, command: { type: "ready" } };
  const orders = (seat) => ({ type: "insert", before: 4, seat, command: { type: "submit-orders", orders: [] } });
  const amend = () => ({ type: "insert", before: 4, seat: "umpire", command: { type: "amend" } });
  const edits = [orders("rome"), changed, amend()];
  assert.deepEqual(withEdit(edits, { type: "replace", entry: 4 }), { edits, index: 1 });
  assert.equal(withEdit(edits, { type: "drop", entry: 4 }).edits[1].type, "drop");
  assert.deepEqual(
    [orders("rome"), orders("gauls"), amend()].map((edit) => withEdit(edits, edit).index),
    [0, 3, 3],
  );
});

test("a move can be changed, a deadline only left out, and the record neither", () => {
  const edits = (...given) => editsFor(entry(...given), (seat) => seat === "rome").join();
  assert.equal(edits("rome", []), "replace,drop,insert");
  assert.equal(edits("rome", [{ type: "OrdersSubmitted" }], { by: "deadline" }), "replace,drop,insert");
  assert.equal(edits("rome", [{ type: "ProposalAgreed" }, { type: "ProposalCarried" }]), "drop,insert");
  assert.equal(edits("server", [{ type: "DeadlinePassed" }]), "drop,insert");
  assert.equal(edits("server", [{ type: "BattleSettled" }]), "insert");
  for (const type of ["DisputeRaised", "SeatTaken", "SeatLeft", "SignInMade"])
    assert.equal(edits("rome", [{ type }]), "insert", type);
  assert.equal(edits("rome", [], { voidedBy: 9 }), "");
});

test("orders are missed only at a deadline for orders that stands", () => {
  const passed = (stage, more) => [{ type: "DeadlinePassed", stage, silent: ["rome", "gauls"], ...more }];
  const entries = [
    entry("server", passed("orders", { spared: "gauls" })),
    entry("server", passed("battles")),
    entry("server", passed("orders"), { voidedBy: 9 }),
  ];
  assert.deepEqual(missedOrders(entries), [{ before: 5, seat: "rome", when: spring }]);
});

test("a dispute points first to what its entry or its words name, and then to its own country's troubles", () => {
  const battle = (id, when, attacker) => ({ id, place: id, ...when, attacker, defender: "carthage" });
  const battles = [battle("cirta", spring, "rome"), battle("zama", summer, "rome"), battle("milan", summer, "gauls")];
  const missed = [{ before: 3, seat: "gauls", when: spring }];
  const first = (clues) => likeliest(battles, missed, clues).map((one) => one.id ?? one.before);
  const later = entry("rome", [], { when: { year: 2, round: "spring" } });
  assert.deepEqual(first({ entry: later, seat: "rome" }), ["zama", "cirta"]);
  assert.deepEqual(first({ entry: later, seat: "rome", names: (place) => place === "cirta" }), ["cirta", "zama"]);
  assert.deepEqual(first({ entry: entry("server", [{ battle: "milan" }]), seat: "rome" }), ["milan", "cirta", 3]);
  assert.deepEqual(first({ entry: entry("rome", []), seat: "gauls" }), [3, "milan"]);
  assert.deepEqual(first({}), []);
});

test("of two actions of one type, a command belongs to the one whose settled fields it has", () => {
  const action = (id) => ({ type: "act", schema: { properties: { id: { const: id } } }, example: { id } });
  const actions = [action("fort"), action("levy")];
  assert.equal(actionFor(actions, { type: "act", id: "levy" }), actions[1]);
  assert.equal(actionFor(actions, { type: "other" }), undefined);
});

test("only a result by itself can be mended in the books", () => {
  const result = { type: "result", battle: "b", winner: null };
  assert.deepEqual(mendingOf([result], "Why"), { type: "correct-result", battle: "b", winner: null, reason: "Why" });
  assert.equal(mendingOf([result, { type: "drop", entry: 2 }], "Why"), undefined);
  assert.equal(mendingOf([{ type: "drop", entry: 2 }], "Why"), undefined);
});

test("the games thrown away are counted and named", () => {
  assert.equal(thrownAway([]), "It throws away no game on the table.");
  assert.equal(
    thrownAway([{ name: "The battle of Zama, spring" }, { name: "The assault on Roma, summer" }]),
    "It throws away 2 games on the table: the battle of Zama, spring; the assault on Roma, summer.",
  );
});

test("what one map has and the other lacks is marked, and nothing else", () => {
  const scene = (owner, at) => ({
    spots: [
      { id: "roma", label: "Roma" },
      { id: "capua", label: `Capua of ${owner}` },
    ],
    pieces: [
      { at: "roma", label: "A fleet" },
      { at, label: `An army at ${at}`, state: "remembered" },
    ],
  });
  const marked = markedAgainst(scene("Rome", "po"), scene("Gauls", "zama"));
  assert.deepEqual(marked.differing, ["capua", "po"]);
  assert.deepEqual(
    [...marked.spots, ...marked.pieces].map(({ state }) => state),
    [undefined, "differs", undefined, "remembered differs"],
  );
  assert.deepEqual(markedAgainst(scene("Rome", "po"), scene("Rome", "po")).differing, []);
  assert.deepEqual(
    boxRound(
      [
        [1, 5],
        [3, 2],
      ],
      1,
    ),
    [
      [0, 1],
      [4, 6],
    ],
  );
});

test("a unit is compared with its own side's", () => {
  const sides = [
    { id: "red", units: [{ id: "guard", strength: 4 }] },
    { id: "blue", units: [{ id: "guard", strength: 3 }] },
  ];
  assert.deepEqual(
    sides.map((side) => unitDiffers(side, { id: "guard", strength: 3 }, sides)),
    [true, false],
  );
});

test("an order is told in words", () => {
  const told = (order) => orderTold(order, { of: (id) => id.toUpperCase() });
  assert.equal(told({ type: "march", army: "a", route: ["p", "q"], sack: true }), "A marches to Q, by P, and sacks.");
  assert.equal(told({ type: "sail", fleet: "f", army: "a", to: "q" }), "F sails to Q with the A.");
  assert.equal(told({ type: "assault", army: "a" }), "A assaults where it stands.");
});

test("without a country's eyes, its forces are offered what the map shows", () => {
  const view = asIfOrdering(
    {
      seat: "umpire",
      rules: { marchRoads: 1 },
      places: [
        { id: "port", owner: "rome" },
        { id: "town", owner: "gauls" },
      ],
      roads: [["port", "town"]],
      seaLanes: [["isle", "port"]],
      armies: [
        { id: "a", country: "rome", at: "port" },
        { id: "b", country: "rome", at: "town" },
        { id: "c", country: "gauls", at: "town" },
      ],
      fleets: [{ id: "f", country: "rome", at: "port" }],
    },
    "rome",
  );
  assert.deepEqual(
    optionsIn(view.actions[0], view, { of: (id) => id }).map(({ force, title }) => `${force}: ${title}`),
    [
      "a: March to town",
      "b: March to port",
      "b: Assault where it stands",
      "f: Sail to isle",
      "a: Sail to isle with the f",
      "f: Sail to isle with the a",
    ],
  );
});

test("unsent orders for a later round are not past, in any calendar", () => {
  const view = { year: 2, round: "noon", calendar: { rounds: ["dawn", { id: "noon" }, "dusk"] } };
  const rounds = [
    [1, "dusk"],
    [2, "dawn"],
    [2, "noon"],
    [2, "dusk"],
    [3, "dawn"],
  ];
  assert.deepEqual(
    rounds.map(([year, round]) => isPast({ year, round }, view)),
    [true, true, false, false, false],
  );
});

test("of all that a what-if imports, only the dry run names the route of commands", () => {
  const reached = (start) => {
    const sources = new Map();
    const visit = (url) => {
      if (sources.has(url.href)) return;
      sources.set(url.href, readFileSync(url, "utf8"));
      for (const [, path] of sources.get(url.href).matchAll(/\sfrom "(\.[^"]+)";/g)) visit(new URL(path, url));
    };
    visit(new URL(`../../main/resources/web/console/rerun/${start}`, import.meta.url));
    const sending = [...sources].filter(([, text]) => /\/commands`|outbox\.send/.test(text));
    return sending.map(([href]) => href.replace(/.*console\//, "")).sort();
  };
  assert.deepEqual(reached("what-if.js"), ["rerun/outlook.js"]);
  assert.ok(reached("put-right.js").includes("game/sending.js"));
});

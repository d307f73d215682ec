import assert from "node:assert/strict";
import { test } from "node:test";
import { happenings } from "../../main/resources/web/console/battle/happenings.js";

const event = (summary, weight, side = "blue") => ({ type: summary, summary, weight, side });
const phase = (side, name) => ({ type: "PhaseStarted", summary: "", weight: 0, side, phase: name });
const turn = { type: "TurnStarted", summary: "", weight: 0 };
const go = (side) => ["command", "movement", "combat"].map((name) => [phase(side, name)]);

/** What red is shown, having moved play on after entry `read`. Any event but "outcome" has a deed. */
function shown(entries, read, reader = {}) {
  const log = entries.map((events, index) => ({ n: index + 1, rolls: [], ...(events.events ? events : { events }) }));
  const told = happenings(log, {
    seat: "red",
    unread: (entry) => entry > read,
    doneThrough: 0,
    isReport: (type) => type === "move-counter",
    sides: ["red"],
    elsewhere: [],
    deedOf: ({ type }) => (type === "outcome" ? undefined : "Move"),
    ...reader,
  });
  const words = (lines) => lines.map((line) => line.summary);
  return { lines: words(told.lines), earlier: words(told.earlier), how: words(told.how), rolls: told.rolls };
}

test("entries come in the order of time, each whole, with its outcome first", () => {
  const changes = Array.from({ length: 30 }, (_, index) => `change ${index}`);
  const log = [
    [event("loss", 2)],
    { events: [event("fire", 1), ...changes.map((one) => event(one, 2)), event("outcome", 3)], rolls: ["die"] },
    [event("bookkeeping", 0)],
  ];
  assert.deepEqual(shown(log, 0), {
    lines: ["loss", "outcome", ...changes],
    earlier: [],
    how: ["fire"],
    rolls: ["die"],
  });
});

test("an order of the command phase stays through the movement phase, though he has moved play on", () => {
  const log = [
    [phase("blue", "command"), event("sent", 3), event("loss", 2), event("outcome", 3)],
    ...go("blue").slice(1),
  ];
  assert.deepEqual(shown(log.slice(0, 2), 1).lines, ["sent"]);
  assert.deepEqual(shown(log, 2), { lines: [], earlier: [], how: [], rolls: [] });
  assert.deepEqual(shown(log.slice(0, 2), 1, { doneThrough: 1 }).lines, []);
});

test("his own arrival at the start of a turn waits for his movement phase, and the enemy's doesn't", () => {
  const log = [[turn, event("own", 3, "red"), event("theirs", 3)], ...go("blue"), ...go("red")];
  assert.deepEqual(shown(log.slice(0, 6), 5).lines, ["own"]);
  assert.deepEqual(shown(log, 6).lines, []);
});

test("what he never read is folded only once its time is past, and never if he must not miss it", () => {
  const log = [
    [phase("blue", "command"), event("old", 2), event("ruling", 4)],
    [phase("blue", "movement")],
    [event("move", 2)],
    [phase("blue", "combat")],
  ];
  assert.deepEqual(shown(log.slice(0, 3), 0).earlier, []);
  assert.deepEqual(shown(log, 0), { lines: ["ruling", "move"], earlier: ["old"], how: [], rolls: [] });
});

test("an entry that ends several phases keeps what happened in the first", () => {
  const log = [
    [phase("red", "command")],
    [event("shift", 3, "red"), ...go("red").slice(1).flat(), phase("blue", "command")],
    [event("loss", 2)],
  ];
  assert.deepEqual(shown(log, 2).lines, ["shift", "loss"]);
});

test("voided play, and what is told elsewhere on the screen, are left out", () => {
  const log = [{ events: [event("voided", 3)], voidedBy: 2 }, [event("rewind", 4), event("order", 3)]];
  assert.deepEqual(shown(log, 0, { elsewhere: ["order"] }).lines, ["rewind"]);
});

test("the armies are to be set out until he himself reports on the figures", () => {
  const log = (seat) => [[event("UnitsDeployed", 2)], { seat, events: [event("loss", 2)] }];
  assert.deepEqual(shown(log("blue"), 0).lines, ["UnitsDeployed", "loss"]);
  assert.deepEqual(shown(log("red"), 0).lines, ["loss"]);
});

test("of his own reports only the last stays, beside all that the rules and the enemy did", () => {
  const sent = (seat, type, summary) => ({ seat, command: { type }, events: [event(summary, 2)] });
  const log = [
    sent("red", "react", "square"),
    sent("red", "move-counter", "first"),
    sent("blue", "move-counter", "theirs"),
    sent("red", "move-counter", "second"),
  ];
  assert.deepEqual(shown(log, 0), { lines: ["square", "theirs", "second"], earlier: ["first"], how: [], rolls: [] });
});
